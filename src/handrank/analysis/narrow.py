"""The part of a range that has made something of a board."""

from __future__ import annotations

from functools import lru_cache

from handrank._kernel.masks import mask_of
from handrank.analysis.result import game_for, is_like_holdem
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player, read_possible_hands
from handrank.features.classify import kept_of
from handrank.features.filters import read_filter
from handrank.features.omaha import is_omaha
from handrank.hands.boards import read_board
from handrank.ranges.range import Range
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.game import Game


def narrow(
    range: Player, keep: str, *, board: Cards | None = (), dead: Cards | None = (), game: str | Game = "holdem"
) -> Range:
    """The combos of a range that a filter describes on a board, with their weights. There may be none.

    Args:
        range: A `Range`, its text, or known cards. Combos that need a board card or a dead one are left out.
        keep: The filter. It names the features and hands that `breakdown` counts. `,` is or, `&` is and, `!` is not,
            and `+` after a made hand adds the better ones, as in "top pair+, flush draw & gutshot".
        board: A flop, a turn or a river.
        dead: Cards that nobody holds.
        game: Hold'em, short deck or any Omaha game, without wild cards.

    Raises:
        ArgumentError: The filter cannot be read, or names something that the game lacks.
        GameError: The game is not one of those.
        PokerError: The range or the cards are bad, or the board is too short.

    >>> narrow("QQ+,99,AKs", "overpair+", board="Kh9h4c")
    Range('AA,KsKd,KsKc,KdKc,9s9d,9s9c,9d9c')
    """
    game, board, dead = read_setting(board, dead, game)
    wanted, shown = read_filter(keep, game), mask_of(board)
    hands, _ = read_possible_hands(range, game)
    return kept_of(hands, shown | mask_of(dead), game, lambda piece: wanted.select(piece.classify(shown, game)))


def read_setting(
    board: Cards | None, dead: Cards | None, game: str | Game, question: str = "narrowing"
) -> tuple[Game, tuple[Card, ...], tuple[Card, ...]]:
    """The game, the board and the dead cards, checked for a question about features."""
    game = game_for(question, game, _has_features, "hold'em and Omaha without wild cards")
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_table(game, [], board, dead)
    check_rankable(game, game.hole, len(board))
    return game, board, dead


@lru_cache(maxsize=32)
def _has_features(game: Game) -> bool:
    return is_like_holdem(game) or is_omaha(game)
