"""The players, the board and the dead cards of a call: read, checked, and seated in a spot."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import deck_mask, mask_of
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.setting import Names
from handrank.equities.spot import NO_CARDS, Seat, Spot
from handrank.errors import CardError, PokerError, RangeError, SpotError, blamed
from handrank.grammar import counted, quoted
from handrank.hands.hand import cards_for
from handrank.hands.showdown import read_board, seats
from handrank.ranges.classes import CLASS_OF
from handrank.ranges.doubts import warn
from handrank.ranges.parse import MOST_CHARACTERS
from handrank.ranges.range import Range, combos_of
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_seats, check_table
from handrank.rules.game import Game

Player: TypeAlias = Cards | Range

_STARTS_WITH_A_CLASS = re.compile("[2-9TJQKA]{2}")


def read_spot(
    players: Iterable[Player], board: Cards | None, dead: Cards | None, game: str | Game, fewest: int = 2
) -> Spot:
    game = find_dealt_game(game)
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_room(game, 0, len(board), board)
    given = seats(players)
    if len(given) < fewest:
        hint = "; an unknown opponent is 'random'" * (fewest > 1)
        raise SpotError(f"expected {fewest} or more players, not {len(given)}{hint}")
    check_seats(game, len(given), len(dead))

    hands, names, table, ranges = [], [], [], []
    for number, player in enumerate(given):
        try:
            hands.append(hand := _read_player(player, game, board))
        except PokerError as error:
            raise blamed(error, number) from None
        names.append(_name(player, hand))
    check_table(game, [() if isinstance(hand, Range) else hand for hand in hands], board, dead)

    spot = Spot.empty(game, board, dead, Names(names))
    deck, unseen = deck_mask(game), spot.live
    for number, hand in enumerate(hands):
        if isinstance(hand, Range):
            table.append(seat := _range_seat(hand, game, number))
            ranges += [number] * bool(seat.combos.size)
        else:
            unseen ^= (mask := mask_of(hand, deck ^ unseen))
            table.append(Seat(Combos.one(mask), game.hole - len(hand)))
    if ranges:
        unseen = _narrow_ranges(table, ranges, unseen)
    return spot.seating(table, unseen)


def read_alone(player: Player, board: Cards | None, dead: Cards | None, game: Game) -> Spot:
    """A spot with one player, who needs no number in an error."""
    try:
        return read_spot([player], board, dead, game, fewest=1)
    except PokerError as error:
        error.players = ()
        raise


def _read_player(player: Player, game: Game, board: tuple[Card, ...]) -> tuple[Card, ...] | Range:
    if (common := native.quick_cards(player)) and len(common) <= game.hole:
        return common
    hand = _read_text(player, game) if isinstance(player, str) else player
    if isinstance(hand, Range):
        if game.hole != 2:
            raise SpotError(
                f"{quoted(str(player))} is a range of two-card hands, but {game.name} deals {game.hole}; "
                "give cards, some of the cards, or 'random'"
            )
        return hand
    cards = cards_for(hand, game, board)
    check_room(game, len(cards), len(board), cards)
    return cards


def _read_text(text: str, game: Game) -> tuple[Card, ...] | Range:
    if len(text) > MOST_CHARACTERS:
        return Range(text)
    if text.strip().lower() == "random":
        return ()
    if game.hole == 2 and _STARTS_WITH_A_CLASS.match(text):  # a quick way to know that it is not cards
        return Range(text)
    try:
        cards = cards_for(text, game)
    except CardError as not_cards:
        try:
            return Range(text)
        except RangeError:
            if game.hole == 2:
                raise
            raise not_cards from None
    if not cards:
        raise SpotError(f"{quoted(text)} is empty: it has no cards and no range; an unknown hand is 'random'")
    if game.hole != 2 or len(cards) <= 2:
        return cards
    try:
        return Range(text)
    except RangeError as error:
        raise RangeError(f"{game.name} deals 2 cards, not {len(cards)}, so this is a range; {error}") from None


def _range_seat(hand: Range, game: Game, player: int) -> Seat:
    combos = combos_of(hand)
    if not combos.length:
        raise SpotError("the range is empty: no combo has a weight above 0", [player])
    if combos.length == len(CLASS_OF) and not game.wilds.jokers and combos == combos.unweighted():
        return Seat(NO_CARDS, combos.size)
    if len(game.deck) - game.wilds.jokers < 52:
        outside = combos.length - combos.within(deck_mask(game)).length
        if outside == combos.length:
            raise SpotError(f"no combo of the range {quoted(str(hand))} is in the {game.name} deck", [player])
        if outside:
            warn(f"{counted(outside, 'combo')} of {quoted(str(hand))} left out, for cards not in the {game.name} deck")
    return Seat(combos, game.hole - combos.size)


def _narrow_ranges(table: list[Seat], ranges: list[int], unseen: int) -> int:
    """Takes out the combos that need a card which is gone. Returns the cards still unseen."""
    before = None
    while ranges and unseen != before:
        before = unseen
        for player in list(ranges):
            combos = table[player].combos.within(unseen)
            if not combos.length:
                raise SpotError(
                    "the range is emptied: every combo needs a card that is on the board, dead or in another hand",
                    [player],
                )
            table[player] = Seat(combos, table[player].missing)
            if combos.length == 1:  # now a known hand, which narrows the others in turn
                unseen ^= combos.masks[0]
                ranges.remove(player)
    return unseen


def _name(player: Player, hand: tuple[Card, ...] | Range) -> str | Range:
    if isinstance(player, str):
        return player.strip()
    return hand if isinstance(hand, Range) else spelled(hand) or "random"
