"""The hands that fill the places of a pattern."""

from collections.abc import Iterable
from functools import cache
from math import prod

from handrank._kernel.masks import CardSet, ComboSet
from handrank.ranges.patterns.by_rank import DRAWS, hands_that_meet
from handrank.ranges.patterns.limits import Work
from handrank.ranges.patterns.places import Expansion, Slot, with_suits
from handrank.ranges.sets import every_hand, set_of

_Way = tuple[Slot, ...]  # the places still to fill
_Filling = tuple[_Way, str, frozenset[int]]  # a way, with the variable and the braces that have used the current rank
_Need = frozenset[int]  # the ids of ways, any one of which will do
_MET: _Need = frozenset({0})
_FEW_HANDS = 1000


def matching(pattern: Iterable[Expansion], size: int, work: Work) -> ComboSet:
    ways: set[_Way] = set()
    for places in pattern:
        settled = list(with_suits(places))
        work.spend(10 + 2 * len(settled))
        ways.update(way for way in settled if all(cards for cards, _, _ in way))
    if () in ways:
        return every_hand(size)
    if (count := sum(_most_hands(way, size) for way in ways)) < _FEW_HANDS:
        work.spend(2 * count)
        return set_of({hand for way in ways for hand in _listed(way)})
    return _Matcher(ways, work).hands(size)


def _most_hands(way: _Way, size: int) -> int:
    if len(way) < size or any(variable or braces for _, variable, braces in way):
        return _FEW_HANDS
    return prod(cards.bit_count() for cards, _, _ in way)


def _listed(way: _Way) -> set[CardSet]:
    hands = {0}
    for cards, _, _ in way:
        longer: set[CardSet] = set()
        while card := cards & -cards:
            longer.update([hand | card for hand in hands if not hand & card])
            cards ^= card
        hands = longer
    return hands


class _Matcher:
    def __init__(self, ways: set[_Way], work: Work) -> None:
        self._work = work
        self._ways: list[_Way] = []
        self._floors: list[int] = []  # for each way, the lowest rank from which it can still be filled
        self._ids: dict[_Way, int] = {}
        self._id_of(())
        self._start = frozenset(map(self._id_of, ways))
        # Ranks that no place tells apart share their work, under the lowest of them.
        choices = {cards for way in ways for cards, _, _ in way}
        signatures = [[cards >> 4 * rank & 15 for cards in choices] for rank in range(13)]
        self._same_as = [signatures.index(signature) for signature in signatures]

    def hands(self, size: int) -> ComboSet:
        moves = cache(self._moves)

        @cache
        def drawn(need: _Need, rank: int, left: int) -> list[_Need]:
            self._work.spend(len(need) * len(DRAWS[left]) // 2)
            return [frozenset().union(*ways) for ways in zip(*[moves(way, rank, left) for way in need], strict=True)]

        @cache
        def possible(need: _Need, rank: int) -> _Need:
            return _MET if 0 in need else frozenset([way for way in need if self._floors[way] < rank])

        def after(need: _Need, rank: int, left: int) -> list[_Need]:
            return [then and possible(then, rank) for then in drawn(need, self._same_as[rank], left)]

        return hands_that_meet(self._start, size, after, _MET, self._work) if self._start else 0

    def _id_of(self, way: _Way) -> int:
        if way not in self._ids:
            self._ids[way] = len(self._ways)
            self._ways.append(way)
            self._floors.append(max([((cards & -cards).bit_length() - 1) // 4 for cards, _, _ in way], default=0))
        return self._ids[way]

    def _moves(self, way: int, rank: int, left: int) -> list[list[int]]:
        """For each draw of this rank, the ways that it can leave."""
        fillings: dict[int, set[_Filling]] = {0: {(self._ways[way], "", frozenset())}}
        moves = []
        for suits, rest in DRAWS[left]:
            if suits:
                before = fillings[suits & suits - 1]
                fillings[suits] = before.union(_filled(before, (suits & -suits) << 4 * rank))
            moves.append(
                [
                    self._id_of(slots)
                    for slots, taken, _ in fillings[suits]
                    if len(slots) <= rest and not (taken and any(variable == taken for _, variable, _ in slots))
                ]
            )
        self._work.spend(2 * sum(map(len, fillings.values())))
        return moves


def _filled(fillings: set[_Filling], card: int) -> list[_Filling]:
    """Each way to put the card in a place. A rank may serve only one variable, and one place in each pair of braces."""
    return [
        (slots[:at] + slots[at + 1 :], taken or variable, served | {braces} if braces else served)
        for slots, taken, served in fillings
        for at, (cards, variable, braces) in enumerate(slots)
        if cards & card and braces not in served and (not taken or variable in ("", taken))
    ]
