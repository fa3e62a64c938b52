"""Many hands: their list, and a player's luck. `player` is a name, or None for each hand's hero."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, TypedDict

from handrank._kernel.chunks import Progress
from handrank.cards.card import Card
from handrank.display.headings import name_of
from handrank.display.history import luck as luck_pictures
from handrank.display.history import worst_beats
from handrank.display.shapes import percent
from handrank.grammar import listed
from handrank.hands.words.wording import capitalised
from handrank.histories.history import History, record_of, seat_of
from handrank.histories.luck import AllIn, all_in_of, luck
from handrank.histories.record import catalog_title
from handrank.page.drawing import drawing
from handrank.page.hands import store
from handrank.page.shapes import Drawing

Column = Literal["place", "id", "game", "cards", "board", "allIn", "equity", "paid"]


class Sorting(TypedDict):
    by: Column
    descending: bool


class HandRow(TypedDict):
    place: int  # among the hands as they were read
    id: str
    game: str
    cards: Sequence[Card]
    boards: Sequence[Sequence[Card]]
    allIn: str  # the street on which the betting ended, or empty
    equity: str  # the player's then, if it is an all-in that luck counts
    paid: str
    isPaid: bool  # whether the player is among those who were
    disagrees: bool  # whether the site paid otherwise than we rank the hands


class Beat(TypedDict):
    place: int
    id: str


class PlayerLuck(TypedDict):
    drawing: Drawing
    beats: list[Beat]


def _cards(hand: History, seat: int | None) -> tuple[Card, ...]:
    return () if seat is None else hand.cards[seat]


def _paid(hand: History) -> str:
    return listed(name_of(seat, hand.names) for seat in hand.paid) if hand.paid else ""


def _by_ranks(cards: Sequence[Card]) -> list[int] | None:
    return sorted((card.rank or 0 for card in cards), reverse=True) or None


# What each column is sorted by, from a hand and the player's seat. None stands for an empty cell.
_KEYS: dict[Column, Callable[[History, int | None], Any]] = {
    "place": lambda hand, seat: 0,
    "id": lambda hand, seat: (len(hand.id), hand.id) if hand.id else None,  # so that 99 comes before 100
    "game": lambda hand, seat: catalog_title(hand.game).casefold(),
    "cards": lambda hand, seat: _by_ranks(_cards(hand, seat)),
    "board": lambda hand, seat: (len(hand.boards[0]), _by_ranks(hand.boards[0])) if any(hand.boards) else None,
    "allIn": lambda hand, seat: hand.all_in and (record_of(hand).deal.last_bet, hand.all_in),
    "equity": lambda hand, seat: (all_in := all_in_of(hand, seat)) and all_in.equity,
    "paid": lambda hand, seat: (seat not in hand.paid, _paid(hand).casefold()) if hand.paid else None,
}


def hand_list(player: str | None, sorting: Sorting, start: int, count: int, progress: Progress) -> list[HandRow]:
    places = _order(player, sorting, progress)[start : start + count]
    hands = _reporting([store().hands[place] for place in places], progress)
    return [_row(place, hand, seat_of(hand, player)) for place, hand in zip(places, hands, strict=True)]


def _order(player: str | None, sorting: Sorting, progress: Progress) -> list[int]:
    """The hands' places, sorted. Empty cells come last, either way."""
    held = store()
    if held.sorted_by != (player, sorting):
        keys = [_KEYS[sorting["by"]](hand, seat_of(hand, player)) for hand in _reporting(held.hands, progress)]
        filled = sorted((place for place, key in enumerate(keys) if key is not None), key=keys.__getitem__)
        empty = [place for place, key in enumerate(keys) if key is None]
        held.sorted_by, held.order = (player, sorting), (filled[::-1] if sorting["descending"] else filled) + empty
    return held.order


def _row(place: int, hand: History, seat: int | None) -> HandRow:
    all_in = all_in_of(hand, seat)
    return HandRow(
        place=place,
        id=hand.id,
        game=capitalised(catalog_title(hand.game)),
        cards=_cards(hand, seat),
        boards=[board for board in hand.boards if board],
        allIn=capitalised(hand.all_in) if hand.all_in else "",
        equity=percent(all_in.equity, 1) if all_in else "",
        paid=_paid(hand),
        isPaid=seat in hand.paid,
        disagrees=hand.agrees is False,
    )


def player_luck(player: str | None, progress: Progress) -> PlayerLuck:
    """Each hand keeps its equities, so work that was interrupted goes on from where it was."""
    hands = store().hands
    found = luck(_reporting(hands, progress), player=player)

    def place_of(beat: AllIn) -> int:
        same_id = (place for place, hand in enumerate(hands) if hand.id == beat.id)
        return next(place for place in same_id if all_in_of(hands[place], seat_of(hands[place], player)) == beat)

    beats = [Beat(place=place_of(beat), id=beat.id) for beat in worst_beats(found)]
    return PlayerLuck(drawing=drawing(luck_pictures(found)), beats=beats)


def _reporting(hands: list[History], progress: Progress) -> Iterator[History]:
    for place, hand in enumerate(hands):
        if hand.all_in or place % 256 == 0:  # An all-in may take long. Other hands take less time than a report.
            progress(place / len(hands))
        yield hand


QUESTIONS = {"handList": hand_list, "luck": player_luck}
