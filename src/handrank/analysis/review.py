"""A range narrowed street by street, against a hero's hand."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.narrow import narrow, read_combos, read_setting
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.equity import equity
from handrank.equities.reading import Player
from handrank.equities.setting import Setting
from handrank.errors import HandError, PokerError, SpotError, placed
from handrank.grammar import quoted
from handrank.hands.showdown import read_board
from handrank.ranges.range import Range, combos_of, range_of
from handrank.rules.checks import check_table
from handrank.rules.game import Game

STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}  # the cards on the board


class Street(NamedTuple):
    name: str
    board: tuple[Card, ...]
    keep: str | None
    left: Range  # without the combos that the hero blocks
    combos: float  # the weight of those left
    blocked: float  # the weight of those that would be left too, but for the hero's cards
    equity: float | None  # the hero's, if there is a hero and a combo is left


class Review(NamedTuple):
    setting: Setting
    hero: tuple[Card, ...]
    streets: tuple[Street, ...]


def review(
    range: Player, keeps: Mapping[str, str], *, hero: Cards | None, board: Cards, dead: Cards, game: str | Game
) -> Review:
    """`keeps` has a filter for some of the streets. Each street knows only the cards that have come by then."""
    game, board, dead = read_setting(board, dead, game)
    for name in keeps:
        if STREETS[name] > len(board):
            raise SpotError(f"the {name}'s filter needs {STREETS[name]} board cards, not {quoted(spelled(board))}")
    hero = () if hero is None else _read_hero(hero, board, dead, game)
    hands, streets = range_of(read_combos(range, game)), []
    for name, size in STREETS.items():
        if size > len(board):
            break
        shown = board[:size]
        if name in keeps:
            try:
                hands = narrow(hands, keeps[name], board=shown, game=game)
            except PokerError as error:
                raise placed(error, name) from None
        hands = _without(hands, shown + dead, game)
        left, chance = _without(hands, hero, game), None
        if hero and left:
            chance = equity([hero, left], board=shown, dead=dead, game=game, method="exact").players[0].equity
        streets.append(Street(name, shown, keeps.get(name), left, _weight(left), _weight(hands - left), chance))
    players = (str(range), spelled(hero)) if hero else (str(range),)
    return Review(Setting(game, board, dead, players), hero, tuple(streets))


def _read_hero(hero: Cards, board: tuple[Card, ...], dead: tuple[Card, ...], game: Game) -> tuple[Card, ...]:
    cards = read_board(hero, game, "hero")
    if len(cards) != game.hole:
        raise HandError(f"the hero holds {game.hole} cards, such as AhKh, not {quoted(spelled(cards))}")
    try:
        check_table(game, [cards], board, dead)
    except PokerError as error:
        error.players = ()
        raise placed(error, "hero") from None
    return cards


def _without(hands: Range, cards: tuple[Card, ...], game: Game) -> Range:
    return range_of(combos_of(hands).within(deck_mask(game) & ~mask_of(cards)))


def _weight(hands: Range) -> float:
    return fsum(combos_of(hands).weights)
