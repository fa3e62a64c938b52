"""The players, the board and the dead cards of a call: read, checked, and seated in a spot."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from handrank._kernel import native
from handrank._kernel.masks import mask_of
from handrank._kernel.payouts import finishes
from handrank.arguments import is_iterable
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.seating import check_in_deck, is_any_hand, seat_players
from handrank.equities.setting import Names
from handrank.equities.spot import Spot
from handrank.equities.typos import good_cards_of_hand, lists_hands
from handrank.errors import (
    CardError,
    DeckError,
    PlayerError,
    PokerError,
    RangeError,
    SpotError,
    TooManyCardsError,
    with_player,
)
from handrank.grammar import quoted
from handrank.hands.boards import Boards, read_board, read_boards
from handrank.hands.hand import cards_for
from handrank.hands.showdown import seats
from handrank.ranges.holdem.notation import HOLDEM
from handrank.ranges.range import Range, hands_holding, notation_for, size_of
from handrank.ranges.warnings import warn
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_seats, check_table, too_many_for_a_hand
from handrank.rules.facts import is_flop_game
from handrank.rules.game import Game

Player: TypeAlias = Cards | Range

_STARTS_WITH_TWO_RANKS = re.compile("[2-9TJQKA]{2}")


def read_spot(
    players: Iterable[Player],
    board: Cards | None,
    dead: Cards | None,
    game: str | Game,
    fewest: int = 2,
    may_sample: bool = False,
    boards: Boards | None = None,
) -> Spot:
    """With `may_sample`, a very wide range stays as bitsets for the sampler. Otherwise every range is listed."""
    game = find_dealt_game(game)
    (board, own_cards), dead = read_boards(board, boards, game), read_board(dead, game, "dead cards")
    check_room(game, 0, len(board), board)
    given = seats(players)
    if len(given) < fewest:
        hint = "; an unknown opponent is 'random'" if fewest > 1 else ""
        raise SpotError(f"expected {fewest} or more players, not {len(given)}{hint}")
    check_seats(game, len(given), len(dead))

    hands, names = [], []
    for number, player in enumerate(given):
        try:
            hands.append(hand := read_player(player, game, board))
        except PokerError as error:
            raise with_player(error, number) from None
        names.append(name_of(player, hand))
    check_table(game, [() if isinstance(hand, Range) else hand for hand in hands], sum(own_cards, board), dead)

    spot = Spot.empty(game, board, dead, Names(names))
    if own_cards:
        spot = spot.on_boards(own_cards)
        _check_boards_fit(spot, len(hands))
    return seat_players(spot, hands, may_sample)


def _check_boards_fit(spot: Spot, players: int) -> None:
    who = f"{players} players on {len(spot.boards)} boards"
    needed, left = players * spot.game.hole + spot.to_come, spot.live.bit_count()
    if needed > left:
        raise DeckError(f"{who} need {needed} more cards, and the deck has {left} left")
    if players * len(finishes(players, spot.is_split)) ** len(spot.boards) >= 2**64:
        raise SpotError(f"{who} can share a pot in too many ways to list; use fewer boards")


def read_alone(player: Player, board: Cards | None, dead: Cards | None, game: Game) -> Spot:
    """A spot with one player, who needs no number in an error."""
    try:
        return read_spot([player], board, dead, game, fewest=1)
    except PokerError as error:
        error.players = ()
        raise


def read_possible_hands(
    player: Player, game: Game, board: tuple[Card, ...] = (), dead: tuple[Card, ...] = ()
) -> tuple[Range, str | Range]:
    """Every hand that a player may hold, and the player's name. Unlike a seat in a spot, the range may be empty."""
    check_seats(game, 1, len(dead))
    try:
        hand = read_player(player, game, board)
        if not isinstance(hand, Range):
            check_table(game, [hand], board, dead)
            return hands_holding(mask_of(hand), game), name_of(player, hand)
    except PokerError as error:
        error.players = ()
        if not (isinstance(error, SpotError) and isinstance(player, str)):
            raise
        hand = Range(player)  # blank text, which is how an empty range is written
    if not hand:
        return Range(hand, game=game), ""
    if not is_any_hand(hand, game):
        check_in_deck(hand, game)
    return hand, name_of(player, hand)


def read_player(player: Player, game: Game, board: tuple[Card, ...]) -> tuple[Card, ...] | Range:
    """A player's known cards, or their range."""
    if (common := native.quick_cards(player)) and len(common) <= game.hole:
        warn_if_a_list(player, len(common))
        return common
    hand = _read_text(player, game, board) if isinstance(player, str) else player
    if isinstance(hand, Range):
        if (size := size_of(hand)) != game.hole and len(hand) and (is_flop_game(game) or size > game.hole):
            raise SpotError(
                f"the range is of hands of {size} cards, but {game.name} deals {game.hole}; "
                "make it with this game, as in Range(text, game=...)"
            )
        return hand
    try:
        cards = cards_for(hand, game, board)
    except CardError as error:
        if isinstance(hand, str | Card) or not is_iterable(hand):
            raise
        raise CardError(f"{error}; for a list of terms or weights, make a Range of it first") from None
    check_room(game, len(cards), len(board), cards)
    return cards


def _read_text(text: str, game: Game, board: tuple[Card, ...]) -> tuple[Card, ...] | Range:
    """The text is cards if it reads as no more of them than a hand has. Otherwise it is a range."""
    if len(text) > HOLDEM.max_characters or _STARTS_WITH_TWO_RANKS.match(text):  # so it is plainly not cards
        return Range(text, game=game)
    if text.strip().lower() == "random":
        return ()
    try:
        cards = cards_for(text, game)
    except CardError as not_cards:
        try:
            return Range(text, game=game)
        except RangeError as not_a_range:
            if notation_for(game) is HOLDEM and not good_cards_of_hand(text, game):
                raise
            raise PlayerError(f"{not_cards}. Nor is it a range: {not_a_range}") from None
    if not cards:
        raise SpotError(f"{quoted(text)} is empty: it has no cards and no range; an unknown hand is 'random'")
    if len(cards) <= game.hole:
        return cards
    try:
        return Range(text, game=game)
    except RangeError as error:
        if lists_hands(text, game):
            cause = f"{game.name} deals {game.hole} cards, not {len(cards)}, so this is a range; {error}"
        else:
            cause = too_many_for_a_hand(game, len(cards), len(board), cards)
        raise TooManyCardsError(cause) from None


def warn_if_a_list(text: Player, cards: int) -> None:
    """`AsKs,AhKh` is a range in hold'em, and one hand in any game that has room for it."""
    if cards < 4 or not isinstance(text, str) or text.isalnum():
        return
    first, *others = parts = re.split(r"[,\r\n]+", text.strip())
    sizes = {len(native.quick_cards(part) or ()) for part in parts}
    if others and len(sizes) == 1 and min(sizes) > 1:
        as_range = ",".join([f"{first}@100", *others]).replace(" ", "")
        warn(f"{quoted(text)} is read as one hand of {cards} cards; for a range of {len(parts)} hands write {as_range}")


def name_of(player: Player, hand: tuple[Card, ...] | Range) -> str | Range:
    """What a result calls the player, who has been read as `hand`."""
    if isinstance(player, str):
        return player.strip()
    return hand if isinstance(hand, Range) else spelled(hand) or "random"
