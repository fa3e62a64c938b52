"""The types of the page's questions and answers. tools/protocol.py writes their TypeScript.

In JSON a `Card` is its name, and a named tuple is an object whose `kind` is the name of its class.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from handrank.cards.card import Card
from handrank.page.shapes import Drawing as Drawing
from handrank.page.views import View


class Rules(TypedDict):
    game: str
    wild: str
    jokers: int
    bug: bool


class Table(TypedDict):
    """The calculator's fields, as they were typed."""

    rules: Rules
    players: list[str]  # An empty one is a random hand.
    board: str
    boards: list[str]  # if there are several, the cards that each has beside `board`
    dead: str
    draws: NotRequired[int | None]  # how many are left; None is the game's own number
    keep: NotRequired[list[str]]  # by seat, the ranks to keep between draws, as in "7/9"; an empty one is the best


class Example(TypedDict):
    text: str
    meaning: str


class GameSummary(TypedDict):
    name: str
    title: str
    family: str
    rule: str
    hole: int
    board: int
    draws: int  # the game's own number
    maxDraws: int  # the most that can be left
    keepRanks: list[str]  # those that a player may keep up to between draws, from the best
    examples: list[Example]


class HandClass(TypedDict):
    """A square of the 13 by 13 grid, such as AKs, and its combos, such as AsKs."""

    name: str
    combos: list[str]


class Setup(TypedDict):
    games: list[GameSummary]
    chart: list[list[HandClass]]
    maxBoards: int


class Field(TypedDict):
    """What the text of one field was read as."""

    name: str  # such as "player 1", "board", "board 2" or "dead cards"
    cards: Sequence[Card]  # beside a typo, those that could be read
    room: int  # the most cards that it can hold
    combos: float | None  # by weight, if it is a range
    left: str  # in words, how many of a player's combos the cards that are out leave; empty if they leave all
    problem: str | None
    clashes: list[str]  # the names of the other fields that have one of its cards, if that is its problem
    warnings: list[str]


class TableReading(TypedDict):
    players: list[Field]
    board: Field
    boards: list[Field]
    dead: Field
    deck: Sequence[Card]
    wild: Sequence[Card]
    maxPlayers: int
    views: list[View]  # the tabs that suit the game
    hasGrid: bool  # whether the game can answer the question "grid"


class Figure(TypedDict):
    label: str
    figure: str


class Likelihood(Figure):
    chance: float


class PlayerEquity(TypedDict):
    equity: float
    figure: str
    error: str | None
    parts: list[Figure]
    shares: list[Likelihood]  # with several pots or boards, how often the player takes each part of the money
    keep: str  # the ranks that the player kept between draws, if any
    takes: str | None  # at a showdown, of all the money, such as "Wins" or "Wins 1/4"


class MadeHand(TypedDict):
    pot: str  # empty in a game of one pot
    description: str
    best: Sequence[Card]  # empty if the hand does not qualify
    place: Literal["best", "tied"] | None  # None unless it takes some of this pot


class SeatResult(TypedDict):
    seat: int
    takes: str | None  # of this board, such as "Wins" or "Wins 1/2"
    made: list[MadeHand]  # one for each pot


class BoardResult(TypedDict):
    reason: str
    hands: list[SeatResult]


class Equity(TypedDict):
    players: list[PlayerEquity]
    method: str  # a sentence that says whether it is exact
    draws: str  # in a draw game, how many draws were counted and what each player kept between them
    summary: str  # a sentence on who is the favourite, or who takes what in all
    showdown: list[BoardResult] | None  # one for each board, if every card is known
    drawing: Drawing


class RangeReading(TypedDict):
    size: str
    share: float
    weights: dict[str, float] | None  # of each combo, if the range is of two cards
    drawing: Drawing


class Problem(TypedDict):
    """Bad input, in words for players."""

    message: str
    players: list[int]
    place: str  # such as "board" or "flop", or empty
