"""A question about equity: read, checked, and laid out for the kernel."""

from array import array
from collections.abc import Iterable
from math import comb
from typing import NamedTuple, TypeAlias

from handrank._kernel import native
from handrank._kernel.payouts import payout_table
from handrank._kernel.tables import deck_mask, mask_of, rules_of
from handrank.cards.card import Card, Cards, spelled
from handrank.errors import CardError, PokerError, RangeError, SpotError, counted, quoted
from handrank.hands.hand import cards_for
from handrank.hands.showdown import read_board, seats
from handrank.ranges.classes import CLASS_OF
from handrank.ranges.doubts import warn
from handrank.ranges.parse import MOST_CHARACTERS
from handrank.ranges.range import Range
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_seats, check_table
from handrank.rules.game import Game

Player: TypeAlias = Cards | Range


class Seat(NamedTuple):
    """One set of known cards and how many more are unknown, or a range of two or more combos."""

    holdings: dict[int, float]  # masks of cards, and their weights
    missing: int = 0

    @property
    def is_range(self) -> bool:
        return len(self.holdings) > 1


class Spot(NamedTuple):
    game: Game
    board: tuple[Card, ...]
    seats: tuple[Seat, ...]
    names: tuple[str, ...]  # what to call each player's hand
    board_mask: int
    live: int  # the deck, less the board and the dead cards
    unseen: int  # that, less the cards that players are known to hold
    to_come: int

    @property
    def setting(self) -> str:
        """For a title: 'on QH 7H 2C, holdem'."""
        return f"on {spelled(self.board)}, {self.game}" if self.board else f"in {self.game}"

    def choices(self, seat: Seat) -> int:
        """The hands that a player could hold, were they the only one not known."""
        return len(seat.holdings) * comb(self.unseen.bit_count(), seat.missing)

    def for_kernel(self, listed: bool = False, by_class: bool = False) -> "native.Spot":
        """With `listed`, each player's unknown cards become a range of all that they could be.

        With `by_class`, the first player's hands are marked with their classes, such as AKs.
        """
        packed = tuple(
            (
                array("Q", seat.holdings).tobytes(),
                array("d", seat.holdings.values()).tobytes(),
                seat.missing,
            )
            for seat in self.seats
        )
        payout = payout_table(len(packed), self.game._split)
        return native.make_spot(
            rules_of(self.game), payout, self.live, self.board_mask, self.to_come, packed, listed, by_class
        )


def read_spot(players: Iterable[Player], board: Cards, dead: Cards, game: str | Game, fewest: int = 2) -> Spot:
    game = find_dealt_game(game)
    board, dead = read_board(board, game), read_board(dead, game, "dead cards")
    check_room(game, 0, len(board), board)
    given = seats(players)
    if len(given) < fewest:
        hint = "; an unknown opponent is 'random'" * (fewest > 1)
        raise SpotError(f"expected {fewest} or more players, not {len(given)}{hint}")
    check_seats(game, len(given), len(dead))

    hands = []
    for number, player in enumerate(given):
        try:
            hands.append(_read_player(player, game, board))
        except PokerError as error:
            raise error._of(number) from None
    check_table(game, [() if isinstance(hand, Range) else hand for hand in hands], board, dead)

    board_mask = mask_of(board)
    gone = board_mask | mask_of(dead, used=board_mask)
    live = deck_mask(game) & ~gone
    taken: list[Seat] = []
    for hand in hands:
        if isinstance(hand, Range):
            taken.append(_range_seat(hand, game, len(taken)))
        else:
            gone |= (mask := mask_of(hand, used=gone))
            taken.append(Seat({mask: 1.0}, game.hole - len(hand)))
    unseen = _narrow_ranges(taken, [isinstance(hand, Range) for hand in hands], live & ~gone)
    names = tuple(map(_name, given, hands))
    return Spot(game, board, tuple(taken), names, board_mask, live, unseen, game.board - len(board))


def read_alone(player: Player, board: Cards, dead: Cards, game: Game) -> Spot:
    """A spot with one player, who needs no number in an error."""
    try:
        return read_spot([player], board, dead, game, fewest=1)
    except PokerError as error:
        error.players = ()
        raise


def _read_player(player: Player, game: Game, board: tuple[Card, ...]) -> tuple[Card, ...] | Range:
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
    weights, deck = hand._weights, deck_mask(game)
    if not weights:
        raise SpotError("the range is empty: no combo has a weight above 0", [player])
    if len(weights) == len(CLASS_OF) and not game.wilds.jokers and len(set(weights.values())) == 1:
        return Seat({0: next(iter(weights.values()))}, 2)
    if len(game.deck) - game.wilds.jokers < 52:
        outside = sum(bool(combo & ~deck) for combo in weights)
        if outside == len(weights):
            raise SpotError(f"no combo of the range {quoted(str(hand))} is in the {game.name} deck", [player])
        if outside:
            warn(f"{counted(outside, 'combo')} of {quoted(str(hand))} left out, for cards not in the {game.name} deck")
    return Seat(weights)


def _narrow_ranges(table: list[Seat], are_ranges: list[bool], unseen: int) -> int:
    """Takes out the combos that need a card which is gone. Returns the cards still unseen."""
    open_seats = [player for player, seat in enumerate(table) if are_ranges[player] and not seat.missing]
    while open_seats:
        before = unseen
        for player in list(open_seats):
            blocked = ~unseen
            holdings = {combo: weight for combo, weight in table[player].holdings.items() if not combo & blocked}
            if not holdings:
                raise SpotError(
                    "the range is emptied: every combo needs a card that is on the board, dead or in another hand",
                    [player],
                )
            table[player] = Seat(holdings)
            if len(holdings) == 1:  # now a known hand, which narrows the others in turn
                unseen &= ~next(iter(holdings))
                open_seats.remove(player)
        if unseen == before:
            break
    return unseen


def _name(player: Player, hand: tuple[Card, ...] | Range) -> str:
    if isinstance(player, str):
        return player.strip()
    return str(hand) if isinstance(hand, Range) else spelled(hand) or "random"
