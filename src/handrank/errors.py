"""What handrank raises, and the helpers that word it."""

import operator
from collections.abc import Iterable
from typing import Any, Self


class PokerError(ValueError):
    """Bad input. `players` holds the numbers, from 0, of the players at fault."""

    def __init__(self, cause: str, players: Iterable[int] = ()) -> None:
        super().__init__(cause)
        self.players = tuple(players)
        self._place = ""

    def __str__(self) -> str:
        return self._worded(first_player=0)

    def _worded(self, first_player: int) -> str:
        """The message. It is put together late because the command line counts players from 1."""
        who = ""
        if self.players:
            numbers = listed(str(player + first_player) for player in self.players)
            who = f"players {numbers}" if len(self.players) > 1 else f"player {numbers}"
        return ": ".join(filter(None, (self._place, who, self.args[0])))

    def _at(self, place: str) -> Self:
        """This error, placed on a line, in a row or in an argument."""
        self._place = ": ".join(filter(None, (place, self._place)))
        return self

    def _of(self, player: int) -> Self:
        """This error, laid at one player's door."""
        self.players = (player,)
        return self


class CardError(PokerError):
    """Something is not a card."""


class HandError(PokerError):
    """The cards are real, but the game does not allow them together."""


class OrderError(HandError, TypeError):
    """Two hands of different rankings were compared."""


class DeckError(PokerError):
    """The deck has too few cards."""


class GameError(PokerError):
    """A game is unknown, cannot be made, or does not suit the call."""


class RangeError(PokerError):
    """A range cannot be read."""


class SpotError(PokerError):
    """An equity or analysis question has no answer, or one that is out of reach."""


class ArgumentError(PokerError):
    """An argument such as a count or a seed has a bad value."""


class FileError(PokerError):
    """A file cannot be read or written."""


class RangeWarning(UserWarning):
    """A range was read one way, where its author may have meant another."""


def quoted(value: object, most: int = 60) -> str:
    """The user's value as a message shows it: escaped, and cut short if it is long."""
    if isinstance(value, str):
        return repr(str(value[:most])) + ("..." if len(value) > most else "")
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"
    return text if len(text) <= most else text[:most] + "..."


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """'1 card', '2 cards'."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def as_integer(value: Any) -> int | None:
    """The value of a Python or NumPy integer. A bool is not one: it is always a slip."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def is_iterable(value: object) -> bool:
    """An array of no dimensions claims to be, but is not."""
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def whole_number(
    value: object, name: str, least: int, most: int | None = None, error: type[PokerError] = ArgumentError
) -> int:
    """An argument that has to be an integer within bounds."""
    number = as_integer(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of at least {least}" if most is None else f"from {least} to {most:,}"
        raise error(f"{name} must be a whole number {bounds}, not {quoted(value)}")
    return number
