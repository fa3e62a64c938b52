"""What a result is about."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, overload

from handrank.cards.card import Card, spelled
from handrank.ranges.range import Range, size_of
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

    def __str__(self) -> str:
        """'on QH 7H 2C, holdem'."""
        return f"on {spelled(self.board)}, {self.game}" if self.board else f"in {self.game}"
