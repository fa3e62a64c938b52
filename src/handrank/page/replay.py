"""One hand, street by street, with each street as a table for the calculator."""

from collections.abc import Iterable
from typing import TypedDict

from handrank._kernel.chunks import Progress, part_of
from handrank.cards.card import Card
from handrank.display.headings import name_of
from handrank.display.history import one_hand
from handrank.grammar import listed
from handrank.histories.history import History, record_of, result_on, shown_down, states_of
from handrank.histories.record import is_in_catalog
from handrank.histories.streets import StreetState, question_of
from handrank.page.drawing import drawing
from handrank.page.hands import store
from handrank.page.protocol import Rules, Table
from handrank.page.shapes import Drawing
from handrank.rules.facts import draw_count, max_players


class StreetTable(TypedDict):
    street: str
    table: Table | None
    note: str  # who is who at that table, or why there is none


class Replay(TypedDict):
    drawing: Drawing  # a heading, a shape for each street, and the result
    streets: list[StreetTable]
    source: str


def replay(place: int, progress: Progress) -> Replay:
    hand = store().hands[place]
    states = states_of(hand)
    for number, state in enumerate(states):  # The hand keeps these for its picture, which could not report progress.
        result_on(hand, state, progress=part_of(progress, number, 1, len(states)))
    return Replay(
        drawing=drawing(one_hand(hand)),
        streets=[_street_table(hand, number, state) for number, state in enumerate(states)],
        source=f"From line {hand.line:,} of {hand.file}.",
    )


def _street_table(hand: History, number: int, state: StreetState) -> StreetTable:
    if not is_in_catalog(hand.game):
        return StreetTable(street=state.name, table=None, note="The calculator has no stud with a shared card.")
    deal = record_of(hand).deal
    players = shown_down(hand) or _still_in(hand, number)
    if len(players) > (most := max_players(hand.game)):
        return StreetTable(street=state.name, table=None, note=f"The calculator seats at most {most} in this game.")
    hands, board, dead, boards = question_of(deal, state, players)
    table = Table(
        rules=Rules(game=hand.game.name, wild="", jokers=0, bug=False),
        players=list(map(_as_typed, hands)),
        board=_as_typed(board),
        boards=list(map(_as_typed, boards)),
        dead=_as_typed(dead),
        draws=max(state.draws, 1) if draw_count(hand.game) else None,  # One draw deals only the cards that are missing.
        keep=[],
    )
    seats = (
        f"{name_of(player, hand.names)} as Player {seat}{'' if cards else ' (a random hand)'}"
        for seat, (player, cards) in enumerate(zip(players, hands, strict=True), 1)
    )
    return StreetTable(street=state.name, table=table, note=f"With {listed(seats)}.")


def _as_typed(cards: Iterable[Card]) -> str:
    return " ".join(card.short for card in cards)


def _still_in(hand: History, street: int) -> list[int]:
    """Those who were dealt that street, the hero first."""
    folded = record_of(hand).deal.folded
    players = [player for player, last in enumerate(folded) if last is None or last >= street]
    return sorted(players, key=lambda player: player != hand.hero)


QUESTIONS = {"replay": replay}
