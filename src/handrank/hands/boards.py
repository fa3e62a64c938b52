"""Reading a call's board, or its several boards."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeAlias

from handrank._kernel import native
from handrank.arguments import is_list_like, whole_number
from handrank.cards.card import Card, Cards, in_order
from handrank.errors import ArgumentError, GameError, PokerError, with_location
from handrank.grammar import quoted
from handrank.hands.hand import cards_for
from handrank.rules.catalog import board_streets
from handrank.rules.checks import check_room
from handrank.rules.game import Game

Boards: TypeAlias = int | str | Iterable[Cards | None]
SharedAndOwn: TypeAlias = tuple[tuple[Card, ...], tuple[tuple[Card, ...], ...]]

_NO_CARDS = ()  # Python has one empty tuple, so `is` finds a default argument quickly


def read_board(board: Cards | None, game: Game, name: str = "board") -> tuple[Card, ...]:
    """Reads a board, or dead cards. An error gives `name` as its location."""
    try:
        return () if board is None or board is _NO_CARDS else cards_for(board, game)
    except PokerError as error:
        raise with_location(error, name) from None


def read_boards(board: Cards | None, boards: Boards | None, game: Game) -> SharedAndOwn:
    """The cards that all boards share, and if there are several, each one's own."""
    shared = read_board(board, game)
    if boards is None:
        return shared, ()
    if not (game.board or game.ranks_only):
        raise GameError(f"{game.name} has no board, so it cannot have several")
    own = tuple(read_board(cards, game, f"board {number}") for number, cards in enumerate(_list_boards(boards), 1))
    if common := _common_start(own, shared, game):
        shared, own = own[0][:common], tuple(cards[common:] for cards in own)
    for number, cards in enumerate(own, 1):
        try:
            check_room(game, 0, len(shared + cards), shared + cards)
        except PokerError as error:
            location = f"board {number}, with the shared cards" if shared else f"board {number}"
            raise with_location(error, location) from None
    return (shared + own[0], ()) if len(own) == 1 else (shared, own)


def _common_start(boards: tuple[tuple[Card, ...], ...], shared: tuple[Card, ...], game: Game) -> int:
    """How many cards all the boards start with, when each is written out in full. These count as shared.

    It is 0 for fewer than the first street of the board: such a repeat is a mistake, and is refused later.
    """
    for size in range(min(map(len, boards)), max(board_streets(game)[0], len(shared)) - 1, -1):
        starts = {in_order(cards[:size]) for cards in boards}
        if len(starts) == 1 and len(boards) > 1 and in_order(boards[0][: len(shared)]) == in_order(shared):
            return size
    return 0


def _list_boards(boards: Boards) -> list[Cards | None]:
    if isinstance(boards, str):  # as on the command line: '2', or 'Ts9s2d/6h5h2c'
        if "/" not in boards and not (boards.strip().isdecimal() and len(boards) < 10):
            raise ArgumentError(
                f"boards must be their number, or their cards as in 'Ts9s2d/6h5h2c', not {quoted(boards)}"
            )
        boards = boards.split("/") if "/" in boards else int(boards)
    if not is_list_like(boards):
        return [None] * whole_number(boards, "boards, unless it lists their cards,", 1, native.MAX_BOARDS)
    found: list[Cards | None] = list(islice(boards, native.MAX_BOARDS + 1))  # type: ignore[arg-type]
    if not 1 <= len(found) <= native.MAX_BOARDS:
        raise ArgumentError(f"boards must list from 1 to {native.MAX_BOARDS} boards, not {quoted(boards)}")
    return found
