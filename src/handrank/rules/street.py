"""Streets: the rounds in which a game's cards are dealt."""

from collections.abc import Sequence

from handrank.arguments import whole_number
from handrank.errors import GameError
from handrank.grammar import quoted
from handrank.rules.record import Record

_FLOP = 3
_THIRD_STREET = 3
_ORDINALS = "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"


class Street(Record):
    """One round of a deal.

    Args:
        name: What players call it, such as "flop".
        hole: The cards that each player gets.
        board: The cards that go to the board.
        up: How many of the hole cards are dealt face up.
        draw: Whether players exchange cards. Such a street deals no others.

    Raises:
        GameError: The numbers do not make a street.

    >>> from handrank import GAMES
    >>> GAMES["razz"].streets[0] == Street("third", hole=3, up=1)
    True
    """

    name: str
    hole: int
    board: int
    up: int
    draw: bool

    def __init__(self, name: str, *, hole: int = 0, board: int = 0, up: int = 0, draw: bool = False) -> None:
        if not isinstance(name, str) or not name.strip():
            raise GameError(f"a street's name must be text, not {quoted(name)}")
        hole, board = whole_number(hole, "hole", 0, error=GameError), whole_number(board, "board", 0, error=GameError)
        up = whole_number(up, f"with {hole} hole cards, up", 0, hole, GameError)
        if draw not in (True, False) or bool(draw) == bool(hole or board):
            raise GameError(f"the street {quoted(name)} must either deal cards or have draw=True")
        self._set(name=name, hole=hole, board=board, up=up, draw=bool(draw))


DRAWS = tuple(Street(f"{ordinal} draw", draw=True) for ordinal in ("first", "second", "third"))
MAX_DRAWS = len(DRAWS)


def usual_streets(hole: int, board: int, plays: int) -> tuple[Street, ...]:
    """The streets of a flop game, a draw game or stud, whichever has this shape. `plays` is the size of a hand.

    A hand of three cards is dealt at once, and nobody draws to it.
    """
    if board:
        later = ["turn", "river", *(f"{ordinal} card" for ordinal in _ORDINALS[3:])][: max(board - _FLOP, 0)]
        flop = Street("flop", board=min(board, _FLOP))
        return Street("preflop", hole=hole), flop, *(Street(name, board=1) for name in later)
    if hole == _THIRD_STREET:
        return (Street("deal", hole=hole),)
    if hole == plays:
        return Street("predraw", hole=hole), DRAWS[0]
    first, *middle, last = _ORDINALS[: hole - _THIRD_STREET + 1]
    return (
        Street(first, hole=_THIRD_STREET, up=1),
        *(Street(name, hole=1, up=1) for name in middle),
        Street(last, hole=1),
    )


def checked_streets(streets: Sequence[Street], hole: int, board: int) -> tuple[Street, ...]:
    if not isinstance(streets, Sequence) or not all(isinstance(street, Street) for street in streets):
        raise GameError(f"streets must be a tuple of Streets, not {quoted(streets)}")
    dealt = sum(street.hole for street in streets), sum(street.board for street in streets)
    if dealt != (hole, board):
        raise GameError(f"the streets deal {dealt[0]} hole and {dealt[1]} board cards, not {hole} and {board}")
    if len({street.name for street in streets}) < len(streets):
        raise GameError("two streets have the same name")
    if not streets[0].hole:
        raise GameError(f"the first street must deal hole cards, and {quoted(streets[0].name)} deals none")
    return tuple(streets)
