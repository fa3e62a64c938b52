"""Derives the kernel's look-up tables from a game's rules. See tables.h."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, combinations

from handrank._kernel import native
from handrank._kernel.masks import deck_mask, mask_of
from handrank._kernel.scorers import scorer_of, suiting_of
from handrank.cards.faces import ace_high
from handrank.rules.category import FLUSHES, Category
from handrank.rules.facts import can_rank
from handrank.rules.game import Game
from handrank.rules.ladder import Ladder, ladder_of
from handrank.rules.order import Ranks, order_of
from handrank.rules.wilds import bug_may_be, is_bug, wilds_for

# Scored hands that go into one look-up table: how many wild cards and bugs they hold, whether the table is by_mask,
# the number of natural cards in each hand, the ranks of those cards, and the scores.
Run = tuple[int, int, bool, int, bytes, bytes]
# For one number of wild cards and bugs: from (by_mask, the ranks of the natural cards) to the best score.
Layer = dict[tuple[bool, Ranks], int]

_TO_KERNEL_RANKS = bytes(ace_high(rank) - 2 if 1 <= rank <= 14 else 255 for rank in range(256))


@lru_cache(maxsize=64)
def rules_of(game: Game) -> "native.Rules":
    """The game for the kernel, with its tables built on first use."""
    wild = [card for card in game.deck if card in game.wilds]
    bugs = [card for card in wild if is_bug(game.wilds, card)]
    sizes = range(game.hole + game.board + 1)
    shapes = tuple((hole, board) for hole in sizes for board in sizes if can_rank(game, hole, board))
    pots = []
    for side, pot in enumerate(game.pots):
        plays = pot.ranking.plays
        held = min(len(wild) - len(bugs), plays), min(len(bugs), plays)
        tables = _tables(ladder_of(game, side), *held, bool(bugs) and not wilds_for(game.wilds, pot.ranking).bug)
        pots.append((tables, scorer_of(game, side), pot.selection.least, pot.selection.most, plays))
    return native.make_rules(deck_mask(game), mask_of(wild), mask_of(bugs), shapes, tuple(pots))


def rules_by_ranks(scores: Mapping[tuple[int, int, Ranks], int], own: int, shared: int) -> "native.Rules":
    """Rules that only score, with suits ignored, the best `own` hole cards together with `shared` of the board.

    `scores` has each such hand, by its numbers of wild cards and of bugs, and the ranks of its other cards.
    """
    runs = tuple(_run(wilds, bugs, False, [ranks], [score]) for (wilds, bugs, ranks), score in scores.items())
    tables = native.make_tables(native.SUITS_IGNORED, max(run[0] for run in runs), max(run[1] for run in runs), runs)
    return native.make_rules(0, 0, 0, (), ((tables, native.EVERY_CHOICE, own, own, own + shared),))


@lru_cache(maxsize=32)
def _tables(ladder: Ladder, wilds: int, bugs: int, free_bugs: bool) -> "native.Tables":
    runs = [_run(0, 0, _by_mask(category), hands, scores) for category, hands, scores in _natural_hands(ladder)]
    if wilds or bugs:
        runs += _wild_runs(ladder, wilds, bugs, free_bugs)
    return native.make_tables(suiting_of(ladder.ranking), wilds, bugs, tuple(runs))


def _by_mask(category: Category | None) -> bool:
    """Flushes and badugis never repeat a rank, so the kernel finds them by a mask of ranks."""
    return category is None or category in FLUSHES


def _natural_hands(ladder: Ladder) -> Iterator[tuple[Category | None, list[Ranks], range]]:
    first = 1
    for category, tiebreaks in ladder.tiers:
        if tiebreaks:
            yield category, order_of(ladder.ranking).spell(category, tiebreaks), range(first, first + len(tiebreaks))
        first += len(tiebreaks)


def _run(wilds: int, bugs: int, by_mask: bool, hands: list[Ranks], scores: Iterable[int]) -> Run:
    ranks = bytes(chain.from_iterable(hands)).translate(_TO_KERNEL_RANKS)
    return wilds, bugs, by_mask, len(hands[0]), ranks, array("H", scores).tobytes()


def _wild_runs(ladder: Ladder, max_wilds: int, max_bugs: int, free_bugs: bool) -> Iterator[Run]:
    """Finds the hands with wild cards by taking from each natural hand the cards that they could stand for."""
    for bugs in range(max_bugs + 1):
        layer = _less_bugs(ladder, bugs, free_bugs)
        for wilds in range(max_wilds + 1):
            if wilds:
                layer = _less_one_card(layer)
            if wilds or bugs:
                yield from _layer_runs(wilds, bugs, layer)


def _less_bugs(ladder: Ladder, bugs: int, free_bugs: bool) -> Layer:
    layer: Layer = {}
    for category, hands, scores in _natural_hands(ladder):
        by_mask = _by_mask(category)
        may_be = {rank for rank in order_of(ladder.ranking).ranks if free_bugs or bug_may_be(rank, category)}
        for hand, score in zip(hands, scores, strict=True):  # from the worst up, so the best is written last
            for taken in combinations([rank for rank in hand if rank in may_be], bugs):
                left = sorted(hand)
                for rank in taken:
                    left.remove(rank)
                layer[by_mask, tuple(left)] = score
    return layer


def _less_one_card(layer: Layer) -> Layer:
    worst_first = sorted(layer.items(), key=lambda entry: entry[1])
    return {
        (by_mask, hand[:place] + hand[place + 1 :]): score
        for (by_mask, hand), score in worst_first
        for place in range(len(hand))
    }


def _layer_runs(wilds: int, bugs: int, layer: Layer) -> Iterator[Run]:
    by_size: defaultdict[tuple[bool, int], dict[Ranks, int]] = defaultdict(dict)
    for (by_mask, hand), score in layer.items():
        by_size[by_mask, len(hand)][hand] = score
    for (by_mask, _), scores in by_size.items():
        yield _run(wilds, bugs, by_mask, list(scores), scores.values())
