"""`showdown --file`: a deal in each row."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from handrank import batch
from handrank.errors import PokerError
from handrank.files.jobs.job import Job
from handrank.files.jobs.seating import Seating, label_fields, seat, shapes_of
from handrank.files.table.labels import has_labels
from handrank.files.table.rows import Block
from handrank.hands.showdown import Showdown, showdown
from handrank.rules.game import Game

Shares = tuple[float, ...]
Settled = Shares | Showdown  # the whole showdown is kept only if its reason is wanted
OnDeal = Callable[[set[int], int], None]  # takes the sizes of a deal's hands, and the size of its board

_FEW_PLAYERS = 10  # with more, there are too many ways to share a pot to cache them


class ShowdownJob(Job[Settled]):
    """`on_first_deal` is called before any deal is ranked."""

    def __init__(self, game: Game, board: str | None, players: int, explain: bool, on_first_deal: OnDeal) -> None:
        self._game, self._board, self._players, self._explain = game, board, players, explain
        self._on_first_deal: OnDeal | None = on_first_deal
        self.few_results = not explain and players <= _FEW_PLAYERS
        self._counts: Counter[int | None] = Counter()  # by the player who took the whole pot
        self.added_columns = ["winners", "shares", "reason"] if explain else ["winners", "shares"]

    def solve(self, block: Block) -> list[Settled | None]:
        if self._on_first_deal:
            with suppress(PokerError):  # the row's error is found again below
                hands, board = self._seat_row(block, 0)
                self._on_first_deal(set(map(len, hands)), len(board))
                self._on_first_deal = None
        rows, texts = range(len(block.hands)), block.hands
        if self._explain or has_labels(" ".join(texts)):
            return list(self.solve_each(block, rows))
        if block.boards or self._board:
            boards = block.boards or [self._board or ""] * len(rows)
            texts = [f"{hands}\r{board}" for hands, board in zip(texts, boards, strict=True)]
        shapes = shapes_of(texts)
        if len(set(shapes)) == 1:
            return self._solve_one_shape(block, rows, texts)
        by_shape = defaultdict(list)
        for place, shape in enumerate(shapes):
            by_shape[shape].append(place)
        results: dict[int, Settled | None] = {}
        for places in by_shape.values():
            results |= zip(places, self._solve_one_shape(block, places, [texts[at] for at in places]), strict=True)
        return [results[place] for place in rows]

    def _seat_row(self, block: Block, place: int) -> Seating:
        return seat(block.hands_at(place), block.board_at(place, self._board), self._players, self._game)

    def _solve_one_shape(self, block: Block, places: Sequence[int], texts: list[str]) -> list[Settled | None]:
        """Settles the rows in one batch if they are good and all hands have one size, and otherwise one by one."""
        with suppress(PokerError):
            hands, _ = self._seat_row(block, places[0])
            if len(set(map(len, hands))) == 1 and len(places) > 1:
                cards, held = batch.parse(texts), sum(map(len, hands))
                holes = cards[:, :held].reshape(len(cards), len(hands), len(hands[0]))
                shares = batch.showdown(holes, board=cards[:, held:], game=self._game, threads=1)
                return list(zip(*shares.T.tolist(), strict=True))
        return list(self.solve_each(block, places))

    def solve_row(self, block: Block, place: int) -> Settled:
        hands, board = self._seat_row(block, place)
        result = showdown(hands, board=board, game=self._game)
        return result if self._explain else _shares(result)

    def count(self, results: list[Settled]) -> None:
        for result, count in Counter(results).items():
            winners = _winners(_shares(result))
            self._counts[winners[0] if len(winners) == 1 else None] += count

    def cells(self, result: Settled) -> tuple[str, ...]:
        shares = _shares(result)  # written as decimals, since a spreadsheet takes 1/2 for a date
        cells = " ".join(map(str, _winners(shares))), " ".join(f"{share:.6g}" for share in shares)
        return (*cells, result.reason) if isinstance(result, Showdown) else cells

    def fields(self, result: Settled, hand: str, board: str | None) -> dict[str, Any]:
        hands, shared = seat(hand, self._board if board is None else board, self._players, self._game)
        fields = {
            "hands": [list(map(str, cards)) for cards in hands],
            "board": list(map(str, shared)),
            "winners": _winners(_shares(result)),
            "shares": _shares(result),
        }
        return fields | label_fields(hand) | ({"reason": result.reason} if isinstance(result, Showdown) else {})

    def summary(self) -> dict[str, Any]:
        wins = [self._counts[player + 1] for player in range(self._players)]
        return {"deals": self._counts.total(), "wins": wins, "ties": self._counts[None]}


def _shares(result: Settled) -> Shares:
    return tuple(map(float, result.shares)) if isinstance(result, Showdown) else result


def _winners(shares: Shares) -> list[int]:
    return [player + 1 for player, share in enumerate(shares) if share]
