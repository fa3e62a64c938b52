"""The question that a result answers: its game, board, dead cards and players."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar, overload

from handrank.cards.card import Card, to_cards
from handrank.frozen import Frozen, set_fields
from handrank.notebook import Pictured
from handrank.ranges.range import Range, size_of
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game


class Names(Sequence[str]):
    """Each player as text. Writing out a range can take longer than its equity, so it is done only when read."""

    __slots__ = ("unwritten",)

    def __init__(self, players: Iterable[str | Range]) -> None:
        self.unwritten = tuple(players)

    @overload
    def __getitem__(self, place: int) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> "Names": ...

    def __getitem__(self, place: int | slice) -> "str | Names":
        return Names(self.unwritten[place]) if isinstance(place, slice) else str(self.unwritten[place])

    def __len__(self) -> int:
        return len(self.unwritten)

    def __reduce__(self) -> tuple[type["Names"], tuple[list[str | Range]]]:
        """Pickles each player as text, except a range of more than two cards, whose text may be too long."""
        players = [each if isinstance(each, Range) and size_of(each) != 2 else str(each) for each in self.unwritten]
        return Names, (players,)


class Setting(NamedTuple):
    """The question as it was asked. Pictures take their titles from it."""

    game: Game
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    hands: Sequence[str]  # each player as text
    boards: tuple[tuple[Card, ...], ...] = ()  # if there are several, the cards that each has beside `board`
    # Empty unless several draws were played. Then it has each player's ranks, or None for one who has no single rule.
    keep: tuple[str | None, ...] = ()

    @property
    def unwritten_hands(self) -> Sequence[str | Range]:
        """`hands`, with each `Range` left as it is."""
        return self.hands.unwritten if isinstance(self.hands, Names) else self.hands


class Result(Frozen, Pictured):
    """The base class of results, which remember their `Setting`. It does not count when they are compared."""

    _setting: Setting | None = None  # a part of a result may have none
    _caption = ""  # an old pickle's description of its question, if no setting can be rebuilt from it

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickles of 1.0.0 store the setting as text, such as 'AhKh v JJ on QH 7H 2C, holdem', which is read here."""
        if isinstance(words := state.pop("_subject", state.get("_setting")), str):
            found = re.fullmatch(r"(?:against )?(.*?) ?\b(?:on ((?:\w\w |Joker )*\w+), |in )(.*)", words, re.DOTALL)
            if found and found[3] in GAMES:
                state["_setting"] = Setting(GAMES[found[3]], to_cards(found[2] or ""), (), found[1].split(" v "))
            else:
                state.update(_setting=None, _caption=words)
        set_fields(self, **state)


R = TypeVar("R", bound=Result)


def with_setting(result: R, setting: Setting | None) -> R:
    """Gives a new result its setting, and returns the result."""
    set_fields(result, _setting=setting)
    return result


def setting_of(result: Result) -> Setting | None:
    return result._setting


def caption_of(result: Result) -> str:
    return result._caption
