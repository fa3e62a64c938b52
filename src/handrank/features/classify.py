"""What each of many combos has made of a board. docs/study.md defines each feature.

A set of combos is an int, with a bit for each place in the `Combos`. The kernel finds those that hold some cards and
those in a run of scores, and the rest is `&`, `|` and `~`.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ClassVar, NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank._kernel.tables import rules_of
from handrank.cards.card import CARDS, Card
from handrank.cards.faces import LOW_ACE, Rank, Suit
from handrank.rules.category import Category
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of
from handrank.rules.order import Ranks, order_of

_PAIRINGS = ("set", "trips", "two_pair", "overpair", "top_pair", "second_pair", "weak_pair", "underpair", "overcards")
_FLUSH_DRAWS = ("flush_draw", "nut_flush_draw", "backdoor_flush_draw")
_STRAIGHT_DRAWS = ("open_ender", "gutshot")
_KICKERS = ("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker")
_BLENDS = ("pair_plus_draw", "air")
FEATURES = (*_PAIRINGS, *_FLUSH_DRAWS, *_STRAIGHT_DRAWS, *_KICKERS, "middle_pocket_pair", *_BLENDS)

# The made hands, each with those that a player who keeps it would keep too; see `Classified.or_better`.
_NEXT_BETTER = {
    "underpair": "weak_pair",
    "weak_pair": "second_pair",
    "second_pair": "middle_pocket_pair",
    "middle_pocket_pair": "top_pair",
    "top_pair": "overpair",
    "top_pair_weak_kicker": "top_pair",
    "top_pair_good_kicker": "top_pair_top_kicker",
    "top_pair_top_kicker": "overpair",
    "overpair": "two_pair",
    "two_pair": "trips",
    "top_two_pair": "trips",
    "trips": "set",
    "set": None,
    "top_set": None,
}
MADE_FEATURES = tuple(_NEXT_BETTER)

FLOP, RIVER = 3, 5
_GOOD_KICKERS = 3
UP_TO_TRIPS = [category.name for category in Category if category <= Category.THREE_OF_A_KIND]
OF_RANK = {rank.value: mask_of(card for card in CARDS if card.rank is rank) for rank in Rank}
_EACH_RANK = list(OF_RANK.values())
OF_RANK[LOW_ACE] = OF_RANK[Rank.ACE]
OF_SUIT = [mask_of(card for card in CARDS if card.suit is suit) for suit in Suit]


def classify(combos: Combos, board: tuple[Card, ...], game: Game) -> "Classified":
    """The combos must be live on the board."""
    return Classified(combos, mask_of(board), game)


def weights_of(combos: Combos, sets: Iterable[int]) -> list[float]:
    size = _set_bytes(combos)
    return native.set_weights(combos, [each.to_bytes(size, "little") for each in sets])


def combos_in(combos: Combos, kept: int) -> Combos:
    return Combos(combos.size, *native.set_combos(combos, kept.to_bytes(_set_bytes(combos), "little")))


def _set_bytes(combos: Combos) -> int:
    return -(-combos.length // 64) * 8


Finder = tuple[tuple[str, ...], Callable[..., tuple[int, ...]]]  # features, and the method that finds them all


def finders(*groups: Finder) -> dict[str, Finder]:
    return {name: (names, find) for names, find in groups for name in names}


class Classified:
    """Sets of combos: `made` by label, the best first, and `features`, which are worked out when first asked for."""

    def __init__(self, combos: Combos, board: int, game: Game) -> None:
        self._lay(board, game)
        self._combos = combos
        self._names: tuple[str, ...] = FEATURES
        found = native.sets_by_score(rules_of(game), combos, board, self._scheme.run_of)
        self.made = {label: int.from_bytes(found[run], "little") for run, label in enumerate(self._scheme.labels)}
        self.all = (1 << combos.length) - 1
        self._found: dict[str, int] = {}

    def _lay(self, board: int, game: Game) -> None:
        self._board, self._scheme = board, _scheme(game)
        self._ranks = _board_ranks(self._scheme.ranks, board)

    @property
    def features(self) -> dict[str, int]:
        return {name: self.feature(name) for name in self._names}

    def feature(self, name: str) -> int:
        if name not in self._found:
            names, find = self._FINDERS[name]
            self._found.update(zip(names, find(self), strict=True))
        return self._found[name]

    def or_better(self, name: str) -> int:
        """A label, or one of MADE_FEATURES, with every better hand."""
        if name in self.made:
            return self._union((name, *self._scheme.above[name]))
        beaten = Category.THREE_OF_A_KIND if name in ("trips", "set", "top_set") else Category.TWO_PAIR
        kept = self._union(self._scheme.above.get(beaten.name, ())) & ~self._union(UP_TO_TRIPS)
        if name == "weak_pair":
            kept |= self._underpairs_above(self._ranks.shown[-1])
        step: str | None = name
        while step:
            kept |= self.feature(step)
            step = _NEXT_BETTER[step]
        return kept

    def holding(self, *wanted: tuple[int, int]) -> list[int]:
        """For each mask of cards and number, the combos that hold at least so many of those cards."""
        return [int.from_bytes(each, "little") for each in native.sets_holding(self._combos, wanted)]

    def _union(self, labels: Iterable[str]) -> int:
        found = 0
        for label in labels:
            found |= self.made.get(label, 0)
        return found

    def _drawing_to(self, category: Category) -> int:
        """The combos that would gain by making it, while there is a card to come."""
        if self._board.bit_count() == RIVER or category.name not in self.made:
            return 0
        return self.all ^ self.or_better(category.name)

    def _underpairs_above(self, rank: int) -> int:
        [above] = self.holding((self._ranks.above(rank), 2))
        return self.feature("underpair") & above

    def _pairings(self) -> tuple[int, ...]:
        """A combo has at most one, and none if it makes a straight or better."""
        ranks = self._ranks
        top, second, *_ = *ranks.shown, 0
        pocket = sum(self.holding(*[(rank, 2) for rank in ranks.every]))
        hit, hit_top, hit_second, both_play, over = self.holding(
            (sum(ranks.shown), 1), (top, 1), (second, 1), (ranks.uncounterfeited, 2), (ranks.above(top), 2)
        )
        three = self.made.get(Category.THREE_OF_A_KIND.name, 0) & hit
        less = self._union(UP_TO_TRIPS) ^ three
        paired, unpaired = less & pocket, less & ~pocket
        two_pair = unpaired & both_play
        one_pair = unpaired & hit & ~two_pair
        lower = one_pair & ~hit_top
        return (
            *(three & pocket, three & ~pocket, two_pair, paired & over),
            *(one_pair & hit_top, lower & hit_second, lower & ~hit_second, paired & ~over, unpaired & over),
        )

    def _kickers(self) -> tuple[int, ...]:
        top, good = self.holding((sum(self._ranks.unshown[:1]), 1), (sum(self._ranks.good_kickers), 1))
        pairs = self.feature("top_pair")
        return pairs & top, pairs & good, pairs & ~(top | good)

    def _middle_pocket_pairs(self) -> tuple[int, ...]:
        return (self._underpairs_above(self._ranks.shown[:2][-1]),)

    def _flush_draws(self) -> tuple[int, ...]:
        drawing, draw, nut, backdoor = self._drawing_to(Category.FLUSH), 0, 0, 0
        for suit in OF_SUIT if drawing else ():
            short = self._scheme.plays - (self._board & suit).bit_count()
            four = three = 0
            if 1 <= short - 1 <= self._combos.size:
                best = next(card for rank in self._scheme.ranks if (card := OF_RANK[rank] & suit & ~self._board))
                four, holds_best = self.holding((suit, short - 1), (best, 1))
                draw, nut = draw | four, nut | four & holds_best
            if 1 <= short - 2 <= self._combos.size and self._board.bit_count() == FLOP:
                [three] = self.holding((suit, short - 2))
                backdoor |= three & ~four
        return drawing & draw, drawing & nut, drawing & backdoor

    def _straight_draws(self) -> tuple[int, ...]:
        drawing, one_out, two_outs = self._drawing_to(Category.STRAIGHT), 0, 0
        if drawing:
            wanted, outs = _straight_outs(self._scheme.straights, sum(self._ranks.shown), self._combos.size)
            holds = self.holding(*wanted)
            for ways in outs:
                helped = 0
                for way in ways:
                    holds_all = drawing
                    for place in way:
                        holds_all &= holds[place]
                    helped |= holds_all
                one_out, two_outs = one_out | helped, two_outs | one_out & helped
        return two_outs, one_out ^ two_outs

    def _blends(self) -> tuple[int, ...]:
        of = self.feature
        pair = of("overpair") | of("top_pair") | of("second_pair") | of("weak_pair") | of("underpair")
        draw = of("flush_draw") | of("open_ender") | of("gutshot")
        return pair & draw, self._union(UP_TO_TRIPS) & ~(pair | draw | of("two_pair") | of("trips") | of("set"))

    _FINDERS: ClassVar[dict[str, Finder]] = finders(
        (_PAIRINGS, _pairings),
        (_KICKERS, _kickers),
        (("middle_pocket_pair",), _middle_pocket_pairs),
        (_FLUSH_DRAWS, _flush_draws),
        (_STRAIGHT_DRAWS, _straight_draws),
        (_BLENDS, _blends),
    )


class _Scheme(NamedTuple):
    """What classifying needs of a game."""

    labels: tuple[str, ...]  # the best first
    above: dict[str, tuple[str, ...]]
    run_of: bytes  # for each score, the place of its label
    plays: int
    ranks: Ranks
    straights: tuple[int, ...]  # the cards of each one's ranks, the highest first


@lru_cache(maxsize=32)
def _scheme(game: Game) -> _Scheme:
    runs, order = ladder_of(game).labels, order_of(game.pots[0].ranking)
    labels, run_of = tuple(runs), bytearray(1 << native.SCORE_BITS)
    for place, run in enumerate(runs.values()):
        run_of[run] = [place] * (run.stop - run.start)
    above = {label: labels[:place] for place, label in enumerate(labels)}
    straights = tuple(sum(OF_RANK[rank] for rank in ranks) for ranks in order.straights.values())
    return _Scheme(labels, above, bytes(run_of), order.plays, order.ranks, straights)


class _BoardRanks(NamedTuple):
    """Each rank is the mask of its cards, and the highest is first."""

    every: list[int]
    shown: list[int]
    unshown: list[int]
    uncounterfeited: int  # the board's ranks that have no pair of the board's above them

    @property
    def good_kickers(self) -> list[int]:
        return self.unshown[1 : 1 + _GOOD_KICKERS]

    def above(self, rank: int) -> int:
        return sum(self.every[: self.every.index(rank)])


def _board_ranks(ranks: Ranks, board: int) -> _BoardRanks:
    every = [OF_RANK[rank] for rank in ranks]
    shown = [rank for rank in every if rank & board]
    uncounterfeited = 0
    for rank in shown:
        uncounterfeited |= rank
        if (rank & board).bit_count() > 1:
            break
    return _BoardRanks(every, shown, [rank for rank in every if not rank & board], uncounterfeited)


def _ranks_in(cards: int) -> list[int]:
    return [rank for rank in _EACH_RANK if rank & cards]


@lru_cache(maxsize=1024)
def _straight_outs(
    straights: tuple[int, ...], shown: int, hole: int
) -> tuple[list[tuple[int, int]], list[list[list[int]]]]:
    """The ranks that matter; and for each rank that can come, the ways to hold some of those, by their places, so
    that it makes a straight better than the board's own."""
    places: dict[int, int] = {}
    outs = []
    for out in _ranks_in(~shown):
        ways = []
        for straight in straights:
            needed = _ranks_in(straight & ~shown & ~out)
            if not needed:
                break
            if straight & out and len(needed) <= hole:
                ways.append([places.setdefault(rank, len(places)) for rank in needed])
        outs += [ways] * bool(ways)
    return [(rank, 1) for rank in places], outs
