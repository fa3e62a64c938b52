"""What handrank raises, and where and on whom an error falls."""

from collections.abc import Iterable
from typing import TypeVar

from handrank.grammar import listed


class PokerError(ValueError):
    """Bad input. `players` holds the numbers, from 0, of the players at fault."""

    def __init__(self, cause: str, players: Iterable[int] = ()) -> None:
        super().__init__(cause)
        self.players = tuple(players)
        self._place = ""

    def __str__(self) -> str:
        return worded(self, first_player=0)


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


class PlayerError(CardError, RangeError):
    """A player's text is neither cards nor a range."""


class SpotError(PokerError):
    """An equity or analysis question has no answer, or one that is out of reach."""


class ArgumentError(PokerError):
    """An argument such as a count or a seed has a bad value."""


class FileError(PokerError):
    """A file cannot be read or written."""


class RangeWarning(UserWarning):
    """A range was read one way, where its author may have meant another."""


E = TypeVar("E", bound=PokerError)


def worded(error: PokerError, first_player: int) -> str:
    """The message. It is put together late because the command line counts players from 1."""
    who = ""
    if error.players:
        numbers = listed(str(player + first_player) for player in error.players)
        who = f"players {numbers}" if len(error.players) > 1 else f"player {numbers}"
    return ": ".join(filter(None, (error._place, who, error.args[0])))


def placed(error: E, place: str) -> E:
    """The error, placed on a line, in a row or in an argument."""
    error._place = ": ".join(filter(None, (place, error._place)))
    return error


def where(error: PokerError) -> str:
    """The place that the error was given, if any."""
    return error._place


def blamed(error: E, player: int) -> E:
    """The error, laid at one player's door."""
    error.players = (player,)
    return error
