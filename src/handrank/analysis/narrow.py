"""The part of a range that a filter keeps."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache, reduce

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, deck_mask, mask_of
from handrank.analysis.compare import compare
from handrank.analysis.result import game_for
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player, read_possible_hands
from handrank.errors import PokerError, Remedy, with_location, with_remedy
from handrank.features.classify import features_of, sift
from handrank.hands.boards import read_board
from handrank.questions.filters import read_filter
from handrank.questions.syntax import EquityLevel, Word, has_any
from handrank.ranges.range import Range, hands_of, range_of, scaled, within
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.game import Game

_SIGNS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
_DIGITS = 12  # An equity that differs from a level only past these is equal to it, but for rounding.


def narrow(
    range: Player,
    keep: str,
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    against: Player | None = None,
) -> Range:
    """The combos of a range that a filter describes on a board, with their weights. There may be none.

    Args:
        range: A `Range`, its text, or known cards. Combos that need a board card or a dead one are left out.
        keep: The filter. It names the features and hands that `breakdown` counts, or a range in square brackets. `,` is
            or, `&` is and, `!` is not, and round brackets group. `+` after a made hand adds the better ones, `on turn`
            judges on that street, and `:0.5` keeps a part at half its weight, as in "top pair+, gutshot on turn:0.5".
        board: A flop, a turn or a river, in the order dealt. A filter of only ranges and equities needs none.
        dead: Cards that nobody holds.
        game: Hold'em, short deck or any Omaha game, without wild cards.
        against: The player, as in `equity`, against whom a filter such as "equity>50%" is measured. It has no other
            effect. A combo that cannot be dealt with that player has no equity, so it is neither above nor below.

    Raises:
        ArgumentError: The filter cannot be read, or has a word that cannot apply.
        GameError: The game is not one of those.
        PokerError: A range or the cards are bad, or the board is too short.

    >>> narrow("QQ+,99,AKs", "overpair+", board="Kh9h4c")
    Range('AA,KsKd,KsKc,KdKc,9s9d,9s9c,9d9c')
    >>> narrow("AA,QJs", "overpair, flush draw:0.5", board="Kh9h4c")
    Range('AA,QhJh:0.5')
    """
    game, board, dead = read_setting(board, dead, game, keep=keep)
    hands, _ = read_possible_hands(range, game)
    by_equity = _by_equity(hands, against, board, dead, game)
    parts = read_filter(keep, game, game.hole, len(board), weighted=True, by_equity=by_equity)
    given, live = hands_of(hands), deck_mask(game) & ~mask_of(board + dead)
    kept = [scaled(range_of(sift(circuit, given, board, live)[1], game), weight) for weight, circuit in parts]
    return reduce(operator.or_, kept) if kept else Range("", game=game)


def _by_equity(
    hands: Range, against: Player | None, board: tuple[Card, ...], dead: tuple[Card, ...], game: Game
) -> Callable[[EquityLevel, int], Range]:
    """A function for the combos whose equity passes a test, with so many cards of the board out."""

    @cache
    def equities(size: int) -> dict[CardSet, float]:
        assert against is not None
        live = within(hands, deck_mask(game) & ~mask_of(board + dead))
        combos = compare(live, against, board=board[:size], dead=dead, game=game)[0].combos if live else {}
        return {mask_of(cards): combo.equity for cards, combo in zip(combos, combos.values(), strict=True)}

    def passing(test: EquityLevel, size: int) -> Range:
        if against is None:
            raise with_remedy(test.place.error("needs another player"), Remedy("say whom it is against", "against"))
        passes = _SIGNS[test.sign]
        found = {mask: 1.0 for mask, equity in equities(size).items() if passes(round(equity, _DIGITS), test.level)}
        return range_of(Combos.of(game.hole, found), game)

    if against is not None:
        try:
            read_possible_hands(against, game, board, dead)
        except PokerError as error:
            raise with_location(error, "against") from None
    return passing


def read_setting(
    board: Cards | None, dead: Cards | None, game: str | Game, question: str = "narrowing", keep: str | None = None
) -> tuple[Game, tuple[Card, ...], tuple[Card, ...]]:
    """The game, the board and the dead cards, checked for a question about features or for the filter `keep`."""
    game = game_for(question, game, lambda each: bool(features_of(each)), "hold'em and Omaha without wild cards")
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_table(game, [], board, dead)
    if board or keep is None or has_any(Word, keep):
        check_rankable(game, game.hole, len(board))
    return game, board, dead
