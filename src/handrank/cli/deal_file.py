"""`showdown --file`, with a look at the first deal before it is ranked."""

from collections.abc import Callable
from contextlib import suppress

from handrank.errors import PokerError
from handrank.files.jobs.showdowns import Settled, ShowdownJob
from handrank.files.table.rows import Block
from handrank.rules.game import Game

Look = Callable[[set[int], int], None]  # takes the sizes of the hands, and of the board


class DealFile(ShowdownJob):
    def __init__(self, game: Game, board: str | None, players: int, explain: bool, look: Look) -> None:
        super().__init__(game, board, players, explain)
        self._look: Look | None = look

    def solve(self, block: Block) -> list[Settled | None]:
        if self._look and block.hands:
            with suppress(PokerError):  # the row's own error follows
                hands, board = self.seat_row(block, 0)
                self._look(set(map(len, hands)), len(board))
                self._look = None
        return super().solve(block)
