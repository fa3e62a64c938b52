"""Whether the named parts of a row make one board."""

from collections.abc import Sequence

from handrank.errors import HandError
from handrank.files.table.names import RIVER, TURN, Name, bare
from handrank.grammar import listed, quoted
from handrank.rules.catalog import board_streets
from handrank.rules.game import Game

SEVERAL_BOARDS = "boards", "runouts"


def is_surely_board(name: Name) -> bool:
    """False for names such as `table` and `board id`, whose column may hold a code that reads as a card: 9D."""
    return name.familiar and name.says_cards


def check_one_board(parts: Sequence[tuple[str, Name, int]], game: Game) -> None:
    """Refuses parts that make several boards. Each is a title, its meaning, and the number of cards under it."""
    parts = [part for part in parts if part[2]]
    streets = [name.position[0] if name.position else 0 for _, name, _ in parts]
    is_one_series = not any(streets) and all(size == 1 and len(name.position) <= 2 for _, name, size in parts)
    too_many = len(parts) > 1 and sum(size for _, _, size in parts) > sum(board_streets(game)) and not is_one_series
    two_in_a_cell = any(size == 2 and bare(title) in ("turn", *SEVERAL_BOARDS) for title, _, size in parts)
    if too_many or two_in_a_cell or streets.count(TURN) > 1 or streets.count(RIVER) > 1:
        raise several_boards(list(dict.fromkeys(title for title, _, _ in parts if title)))


def several_boards(titles: Sequence[str]) -> HandError:
    return HandError(
        f"there is more than one board in {listed(map(quoted, titles or ['']))}, and a row may have only one; "
        "keep one of them, or settle the deal by itself with showdown --boards"
    )
