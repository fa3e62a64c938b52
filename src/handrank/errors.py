"""The exceptions. An error holds its location, players and advice as data, which `format_error` puts into words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from handrank.grammar import listed


class Remedy(NamedTuple):
    """Advice for an error. If an option of the call follows the advice, `option` names it, with a `value` to try."""

    action: str
    option: str = ""
    value: object = None


class PokerError(ValueError):
    """The base class of every error that handrank raises for bad input.

    Attributes:
        players: The numbers, from 0, of the players at fault, if any.

    >>> import handrank as hr
    >>> try:
    ...     hr.equity(["AhKh", "AhQd"])
    ... except hr.PokerError as error:
    ...     print(error.players, error)
    (0, 1) players 0 and 1: AH is in both hands; the deck has only one
    """

    _remedy: Remedy | None = None  # the default for an error from an older pickle

    def __init__(self, cause: str, players: Iterable[int] = (), *, remedy: Remedy | None = None) -> None:
        super().__init__(cause)
        self.players = tuple(players)
        self._place, self._remedy = "", remedy

    def __str__(self) -> str:
        return format_error(self, 0, _as_argument)


class CardError(PokerError):
    """A value is not a card, as in `Card('1x')`."""


class HandError(PokerError):
    """The game does not allow these cards together: one is repeated or not in the deck, or their number is wrong."""


class OrderError(HandError, TypeError):
    """Two hands of different rankings were compared."""


class DeckError(PokerError):
    """The deck has too few cards, or lacks the one that was asked for."""


class GameError(PokerError):
    """A game is unknown, has rules that cannot work, or does not suit the call, as stud does not suit `next_card`."""


class RangeError(PokerError):
    """Text cannot be read as a range."""


class PlayerError(CardError, RangeError):
    """A player's text is neither cards nor a range."""


class TooManyCardsError(HandError, RangeError):
    """A player's text has more cards than a hand, and is not a range either."""


class SpotError(PokerError):
    """A question of equity or analysis has no answer, or would take too long to answer."""


class ArgumentError(PokerError):
    """An argument such as a count or a seed has a bad value."""


class FileError(PokerError):
    """A file cannot be read or written."""


class HistoryError(PokerError):
    """A hand history cannot be read: it is cut short, cancelled, or of a site or a game that we do not know.

    Attributes:
        file: The file that the hand is in, if any.
        line: The hand's first line there, from 1. It is 0 if the whole file cannot be read.
        id: The hand's number, if that could be read.
    """

    file = ""
    line = 0
    id = ""


class RangeWarning(UserWarning):
    """A range was read one way, where its author may have meant another."""


E = TypeVar("E", bound=PokerError)


def _as_argument(option: str, value: object) -> str:
    """An option as a caller in Python writes it."""
    if option == "jokers":
        return f"game.with_wilds(jokers={value})"
    return f"{option}=" if value is None else f"{option}={value!r}"


def format_error(error: PokerError, first_player: int, name_option: Callable[[str, object], str] | None) -> str:
    """The message, with players counted from `first_player`.

    `name_option` writes an option and its value as the front end takes them. With None, no option is named.
    """
    advice = ""
    if remedy := error._remedy:
        advice = remedy.action
        if remedy.option and name_option:
            advice += f", with {name_option(remedy.option, remedy.value)}"
    return message_with(error, first_player, advice)


def message_with(error: PokerError, first_player: int, advice: str) -> str:
    """The error's location, players and cause, followed by a front end's own words for its remedy."""
    who = ""
    if error.players:
        numbers = listed(str(player + first_player) for player in error.players)
        who = f"players {numbers}" if len(error.players) > 1 else f"player {numbers}"
    cause = f"{error.args[0]}; {advice}" if advice else error.args[0]
    return ": ".join(filter(None, (error._place, who, cause)))


def with_location(error: E, location: str) -> E:
    """Adds the line, row or argument that the error is in, ahead of any location that it has. Returns the error."""
    error._place = ": ".join(filter(None, (location, error._place)))
    return error


def location_of(error: PokerError) -> str:
    return error._place


def remedy_of(error: PokerError) -> Remedy | None:
    return error._remedy


def with_remedy(error: E, remedy: Remedy) -> E:
    """The error, with advice that only the caller can give."""
    error._remedy = remedy
    return error


def with_player(error: E, player: int) -> E:
    """Records which player is at fault. Returns the error."""
    error.players = (player,)
    return error
