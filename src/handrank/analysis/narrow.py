"""The part of a range that has made something of a board."""

from handrank._kernel.combos import Combos
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.result import game_for, is_like_holdem
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player, read_alone
from handrank.errors import SpotError
from handrank.hands.showdown import read_board
from handrank.ranges.classify import classify, combos_in
from handrank.ranges.filters import read_filter
from handrank.ranges.range import Range, combos_of, range_of
from handrank.rules.checks import check_rankable, check_table
from handrank.rules.game import Game

_FULL_DECK = 52


def narrow(
    range: Player, keep: str, *, board: Cards | None = (), dead: Cards | None = (), game: str | Game = "holdem"
) -> Range:
    """The live combos that `keep` describes on a flop, turn or river, with their weights. There may be none.

    In `keep`, `,` is or, `&` is and, `!` is not, and `+` adds the better hands: "top pair+, flush draw & gutshot".
    """
    game, board, dead = read_setting(board, dead, game)
    wanted = read_filter(keep, game)
    live = read_combos(range, game).within(~mask_of(board + dead) & deck_mask(game))
    return range_of(combos_in(live, wanted.select(classify(live, board, game))))


def read_setting(
    board: Cards | None, dead: Cards | None, game: str | Game
) -> tuple[Game, tuple[Card, ...], tuple[Card, ...]]:
    game = game_for("narrowing", game, is_like_holdem, "hold'em without wild cards")
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_table(game, [], board, dead)
    check_rankable(game, game.hole, len(board))
    return game, board, dead


def read_combos(player: Player, game: Game) -> Combos:
    """All that the player may hold. Unlike a seat in a spot, that may be nothing."""
    if isinstance(player, Range) and (len(game.deck) == _FULL_DECK or not player):
        return combos_of(player)
    try:
        return read_alone(player, (), (), game).listed().seats[0].combos
    except SpotError:
        if isinstance(player, str) and not (nothing := Range(player)):
            return combos_of(nothing)
        raise
