"""Values, lists and counts as a message words them."""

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
    """'a', 'a and b', 'a, b and c'."""
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """'1 card', '2 cards'."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
