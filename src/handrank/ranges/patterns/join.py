"""The hands that groups of cards make together, as `|` joins them.

In `**|A` a hand with two aces can be dealt in two orders, since either ace may be the one that shows. It is twice as
likely as a hand with one, so a hand's weight is the sum over its orders. Weights are whole numbers here, so that equal
sums come out equal.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from math import lcm, prod
from operator import add

from handrank._kernel.masks import ComboSet
from handrank.ranges.patterns.by_rank import BELOW, DRAWS, hands_that_meet
from handrank.ranges.patterns.limits import Work
from handrank.ranges.sets import Sets, check_sets, either, hands_in

_Group = tuple[int, dict[int, ComboSet]]  # a number of cards, and for each weight a set of hands of that size
_Need = frozenset[
    tuple[tuple[int, int], int]
]  # the ids of pairs of sets that are still to be drawn from, each with a weight
_MET: _Need = frozenset({((-1, -1), 0)})


def joined(groups: Sequence[tuple[int, Sets]], work: Work, count_orders: bool) -> tuple[Sets, int]:
    """The hands, and the most orders that any has. Weights are divided by that, so that none is above 1.

    Without `count_orders`, a hand takes the weight of its heaviest order.
    """
    join = partial(_join, combine=add if count_orders else max, work=work)
    exact = [(size, {Fraction(repr(weight)): hands for weight, hands in sets}) for size, sets in groups]
    scales = [lcm(*(weight.denominator for weight in sets)) for _, sets in exact]
    whole = [
        (size, {int(weight * scale): hands for weight, hands in sets.items()})
        for (size, sets), scale in zip(exact, scales, strict=True)
    ]
    _, by_weight = _, by_orders = reduce(join, whole)
    if count_orders and prod(scales) > 1:
        _, by_orders = reduce(join, [(size, {1: hands_in(sets)}) for size, sets in groups])
    orders = max(by_orders, default=1) if count_orders else 1
    return either((weight / (orders * prod(scales)), hands) for weight, hands in by_weight.items()), orders


def _join(one: _Group, other: _Group, combine: Callable[[int, int], int], work: Work) -> _Group:
    sets: list[tuple[int, ComboSet]] = []  # by id, each set of hands that turns up, with their size
    ids: dict[tuple[int, ComboSet], int] = {}
    weights: set[int] = set()

    def id_of(size: int, hands: ComboSet) -> int:
        if (found := ids.setdefault((size, hands), len(sets))) == len(sets):
            sets.append((size, hands))
        return found

    @cache
    def split(which: int, rank: int) -> dict[int, int]:
        """For each set of suits of this rank, the set that must come from the lower ranks."""
        size, hands = sets[which]
        work.spend_on_bits(40 * hands.bit_length())
        parts = {}
        for suits, rest in DRAWS[size]:
            if block := hands & (1 << BELOW[rank][rest]) - 1:
                parts[suits] = id_of(rest, block)
            hands >>= BELOW[rank][rest]
        return parts

    @cache
    def draw(need: _Need, rank: int, left: int) -> list[_Need | int]:
        """What each draw of this rank leaves to be met, or the weight of the hand that it completes."""
        ways: list[dict[tuple[int, int], int]] = [{} for _ in range(16)]
        for (first, second), weight in need:
            mine, theirs = split(first, rank), split(second, rank)
            work.spend(2 + len(mine) * len(theirs) // 4)
            for suits, rest in mine.items():
                for other_suits, other_rest in theirs.items():
                    if not suits & other_suits:
                        row = ways[suits | other_suits]
                        row[rest, other_rest] = combine(row.get((rest, other_rest), 0), weight)
        found = [frozenset(ways[suits].items()) if rest else sum(ways[suits].values()) for suits, rest in DRAWS[left]]
        weights.update(each for each in found if isinstance(each, int) and each)
        return found

    def hands_of(wanted: int | None) -> ComboSet:
        def after(need: _Need, rank: int, left: int) -> list[_Need]:
            return [
                each if not isinstance(each, int) else _MET if each and wanted in (each, None) else frozenset()
                for each in draw(need, rank, left)
            ]

        return hands_that_meet(start, size, after, _MET, work)

    size = one[0] + other[0]
    work.spend(len(one[1]) * len(other[1]))
    start = frozenset(
        ((id_of(one[0], hands), id_of(other[0], other_hands)), weight * other_weight)
        for weight, hands in one[1].items()
        for other_weight, other_hands in other[1].items()
    )
    every = hands_of(None)
    check_sets(len(weights), size)
    return size, {weight: hands_of(weight) if len(weights) > 1 else every for weight in sorted(weights)}
