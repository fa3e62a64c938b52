"""An error in the words of the command line, as it is printed or written beside a bad row."""

from handrank.errors import PokerError, format_error


def error_text(error: PokerError) -> str:
    return format_error(error, 1, _as_flag)


def _as_flag(option: str, value: object) -> str:
    return f"--{option}" if value is None else f"--{option} {value}"
