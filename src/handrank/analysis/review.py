"""A range narrowed street by street, against a hero's hand."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from handrank._kernel.masks import mask_of
from handrank.analysis.narrow import narrow, read_setting
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.equity import equity
from handrank.equities.reading import Player, read_possible_hands
from handrank.equities.setting import Names, Setting
from handrank.errors import HandError, PokerError, SpotError, with_location
from handrank.features.classify import kept_of
from handrank.features.omaha import is_omaha
from handrank.grammar import quoted
from handrank.hands.boards import read_board
from handrank.ranges.range import Range, weight_of
from handrank.rules.checks import check_table
from handrank.rules.facts import board_sizes
from handrank.rules.game import Game


class Step(NamedTuple):
    """What is left of the range on one street."""

    name: str
    board: tuple[Card, ...]
    dealt: tuple[Card, ...]  # the cards that this street added to the board
    keep: str | None
    left: Range  # without the combos that the hero blocks
    combos: float  # the weight of those left
    blocked: float  # the weight of those that would be left too, but for the hero's cards
    equity: float | None  # the hero's, if there is a hero and a combo is left
    error: float  # its standard error, which is 0 if it is exact


class Review(NamedTuple):
    setting: Setting
    hero: tuple[Card, ...]
    streets: tuple[Step, ...]


def review(
    range: Player, keeps: Mapping[str, str], *, hero: Player | None, board: Cards, dead: Cards, game: str | Game
) -> Review:
    """`keeps` has filters by the names of streets. Each is applied to the board as it was on that street."""
    game, board, dead = read_setting(board, dead, game)
    sizes = board_sizes(game)
    for name in keeps:
        if sizes[name] > len(board):
            raise SpotError(f"the {name}'s filter needs {sizes[name]} board cards, not {quoted(spelled(board))}")
    hero = () if hero is None else _read_hero(hero, board, dead, game)
    hands, _ = read_possible_hands(range, game)
    method: Literal["auto", "exact"] = "auto" if is_omaha(game) else "exact"
    steps, before = [], 0
    for name, size in sizes.items():
        if size > len(board):
            break
        shown = board[:size]
        if name in keeps:
            try:
                hands = narrow(hands, keeps[name], board=shown, game=game)
            except PokerError as error:
                raise with_location(error, name) from None
        hands = _without(hands, shown + dead, game)
        left, share, spread = _without(hands, hero, game), None, 0.0
        if hero and left:
            own = equity([hero, left], board=shown, dead=dead, game=game, method=method, seed=0).players[0]
            share, spread = own.equity, own.error
        combos, blocked = weight_of(left), weight_of(hands - left)
        steps.append(Step(name, shown, shown[before:], keeps.get(name), left, combos, blocked, share, spread))
        before = size
    villain = range if isinstance(range, Range) else str(range)
    players = Names([villain, spelled(hero)] if hero else [villain])
    return Review(Setting(game, board, dead, players), hero, tuple(steps))


def _without(hands: Range, cards: tuple[Card, ...], game: Game) -> Range:
    return kept_of(hands, mask_of(cards), game, lambda piece: piece.hands)


def _read_hero(hero: Player, board: tuple[Card, ...], dead: tuple[Card, ...], game: Game) -> tuple[Card, ...]:
    if isinstance(hero, Range):
        if len(hero) != 1:
            raise HandError(f"the hero holds one hand, not a range of {len(hero):,}")
        [hero] = hero
    cards = read_board(hero, game, "hero")
    if len(cards) != game.hole:
        example = "AhKhQsJsTd9d"[: 2 * game.hole]
        raise HandError(f"the hero holds {game.hole} cards, such as {example}, not {quoted(spelled(cards))}")
    try:
        check_table(game, [cards], board, dead)
    except PokerError as error:
        error.players = ()
        raise with_location(error, "hero") from None
    return cards
