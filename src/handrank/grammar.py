"""Small helpers for the English of messages: quoted values, lists and plurals."""

from collections.abc import Iterable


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
    """Joins words as in 'a', 'a and b' or 'a, b and c'."""
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in '1 card' or '2 cards'."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
