"""The part of a range that has made something of a board."""

from handrank._kernel.combos import Combos
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.result import game_for, is_like_holdem
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player, read_alone, read_player
from handrank.errors import SpotError
from handrank.features.classify import classify, combos_in
from handrank.features.filters import read_filter
from handrank.features.omaha import is_omaha
from handrank.features.pieces import kept_of
from handrank.hands.boards import read_board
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
    shown, gone = mask_of(board), mask_of(board + dead)
    if is_omaha(game):
        hands, held = read_omaha(range, game)
        return kept_of(hands, lambda piece: wanted.select(piece.classified(shown, game)), game, held=held, gone=gone)
    live = _read_combos(range, game).within(~gone & deck_mask(game))
    return range_of(combos_in(live, wanted.select(classify(live, board, game))), game)


def without(player: Player, cards: tuple[Card, ...], game: Game) -> Range:
    """All that the player may hold, of the combos that need none of these cards."""
    if is_omaha(game):
        hands, held = read_omaha(player, game)
        return kept_of(hands, lambda piece: piece.hands, game, held=held, gone=mask_of(cards))
    return range_of(_read_combos(player, game).within(deck_mask(game) & ~mask_of(cards)), game)


def read_setting(
    board: Cards | None, dead: Cards | None, game: str | Game, question: str = "narrowing"
) -> tuple[Game, tuple[Card, ...], tuple[Card, ...]]:
    game = game_for(question, game, _has_features, "hold'em and Omaha without wild cards")
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_table(game, [], board, dead)
    check_rankable(game, game.hole, len(board))
    return game, board, dead


def _has_features(game: Game) -> bool:
    return is_like_holdem(game) or is_omaha(game)


def read_omaha(player: Player, game: Game) -> tuple[Range, int]:
    """An Omaha player, with no hand listed: a range, and the cards that a hand in it must hold."""
    player = read_player(player, game, ())
    if not isinstance(player, Range):
        [held] = read_alone(player or "random", (), (), game).seats[0].combos.masks
        return Range("*", game=game), held
    if not player:
        return Range(player, game=game), 0
    return player, 0


def _read_combos(player: Player, game: Game) -> Combos:
    """All that the player may hold. Unlike a seat in a spot, that may be nothing."""
    if isinstance(player, Range) and (len(game.deck) == _FULL_DECK or not player):
        return combos_of(player)
    try:
        return read_alone(player, (), (), game).listed().seats[0].combos
    except SpotError:
        if isinstance(player, str) and not (nothing := Range(player)):
            return combos_of(nothing)
        raise
