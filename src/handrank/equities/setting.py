"""What a result is about."""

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
    """Each player as text. Writing out a range can take longer than its equity, so that waits until it is read."""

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

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Names | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type["Names"], tuple[list[str | Range]]]:
        """A range of more than two cards may have too many to write out."""
        return Names, (
            [each if isinstance(each, Range) and size_of(each) != 2 else str(each) for each in self.unwritten],
        )

    def __repr__(self) -> str:
        return repr(tuple(self))


class Setting(NamedTuple):
    """The question as it was asked. Pictures take their titles from it."""

    game: Game
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    hands: Sequence[str]  # each player as text
    boards: tuple[tuple[Card, ...], ...] = ()  # if there are several, the cards that each has beside `board`

    @property
    def unwritten_hands(self) -> Sequence[str | Range]:
        """`hands`, with each `Range` left as it is."""
        return self.hands.unwritten if isinstance(self.hands, Names) else self.hands


class Result(Frozen, Pictured):
    """A result that knows the question which it answers. The setting is no part of its equality."""

    _setting: Setting | None = None  # a part of a result may have none
    _caption = ""  # in place of a setting that an old pickle gives only in words, and that cannot be rebuilt

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The pickles of 1.0.0 have words such as 'AhKh v JJ on QH 7H 2C, holdem' for a setting."""
        if isinstance(words := state.pop("_subject", state.get("_setting")), str):
            found = re.fullmatch(r"(?:against )?(.*?) ?\b(?:on ((?:\w\w |Joker )*\w+), |in )(.*)", words, re.DOTALL)
            if found and found[3] in GAMES:
                state["_setting"] = Setting(GAMES[found[3]], to_cards(found[2] or ""), (), found[1].split(" v "))
            else:
                state.update(_setting=None, _caption=words)
        set_fields(self, **state)


R = TypeVar("R", bound=Result)


def with_setting(result: R, setting: Setting | None) -> R:
    """Completes a result that is being made."""
    set_fields(result, _setting=setting)
    return result


def setting_of(result: Result) -> Setting | None:
    return result._setting


def caption_of(result: Result) -> str:
    return result._caption
