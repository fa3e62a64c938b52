"""What the readers of files tell the user: notes, and errors as the command line words them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from handrank.errors import PokerError, Remedy, format_error, with_location
from handrank.grammar import listed


class Guess(NamedTuple):
    """A note about a choice that an option would overrule. Not every command has that option."""

    text: str
    remedy: Remedy


Note = Callable[[str | Guess], object]


@contextmanager
def at_location(location: str) -> Iterator[None]:
    """Adds the file, line or row to an error that is raised in the block."""
    try:
        yield
    except PokerError as error:
        raise with_location(error, location) from None


def error_text(error: PokerError) -> str:
    return format_error(error, 1, _as_flag)


def _as_flag(option: str, value: object) -> str:
    return f"--{option}" if value is None else f"--{option} {value}"


def numbered(unit: str, numbers: list[str]) -> str:
    """'line 1', 'lines 1 and 2'."""
    return f"{unit}s {listed(numbers)}" if len(numbers) > 1 else f"{unit} {numbers[0]}"
