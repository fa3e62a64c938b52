"""`showdown --file`: a deal in each row."""

from collections import Counter, defaultdict
from collections.abc import Sequence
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
Settled = Shares | Showdown  # the whole showdown only where its reason is wanted

_FEW_PLAYERS = 10  # with more, the ways to share a pot are too many to remember


class ShowdownJob(Job[Settled]):
    def __init__(self, game: Game, board: str | None, players: int, explain: bool) -> None:
        self._game, self._board, self._players, self._explain = game, board, players, explain
        self.few_results = not explain and players <= _FEW_PLAYERS
        self._counts: Counter[int | None] = Counter()  # by the player who took the whole pot
        self.added_columns = ["winners", "shares", *["reason"] * explain]

    def solve(self, block: Block) -> list[Settled | None]:
        rows = range(len(block.hands))
        if self._explain or has_labels(" ".join(block.hands)):
            return [self._solve_row(block, place) for place in rows]
        texts = block.hands
        if block.boards or self._board:
            texts = [
                f"{hands}\r{board}"
                for hands, board in zip(texts, block.boards or [self._board or ""] * len(rows), strict=True)
            ]
        shapes = shapes_of(texts)
        if len(set(shapes)) == 1:
            return self._solve_alike(block, rows, texts)
        alike = defaultdict(list)
        for place, shape in enumerate(shapes):
            alike[shape].append(place)
        results: dict[int, Settled | None] = {}
        for places in alike.values():
            results.update(
                zip(places, self._solve_alike(block, places, [texts[place] for place in places]), strict=True)
            )
        return [results[place] for place in rows]

    def seat_row(self, block: Block, place: int) -> Seating:
        return seat(block.hands_at(place), block.board_at(place, self._board), self._players, self._game)

    def _solve_alike(self, block: Block, places: Sequence[int], texts: list[str]) -> list[Settled | None]:
        """In one batch, if the rows are good and all hands have one size. Otherwise row by row."""
        try:
            hands, _ = self.seat_row(block, places[0])
            if len(set(map(len, hands))) == 1 and len(places) > 1:
                cards, held = batch.parse(texts), sum(map(len, hands))
                holes = cards[:, :held].reshape(len(cards), len(hands), len(hands[0]))
                shares = batch.showdown(holes, board=cards[:, held:], game=self._game, threads=1)
                return list(zip(*shares.T.tolist(), strict=True))
        except PokerError:
            pass
        return [self._solve_row(block, place) for place in places]

    def _solve_row(self, block: Block, place: int) -> Settled | None:
        try:
            hands, board = self.seat_row(block, place)
            result = showdown(hands, board=board, game=self._game)
        except PokerError as error:
            block.faults.setdefault(place, error)
            return None
        return result if self._explain else _shares(result)

    def count(self, results: list[Settled]) -> None:
        for result, count in Counter(results).items():
            winners = _winners(_shares(result))
            self._counts[winners[0] if len(winners) == 1 else None] += count

    def cells(self, result: Settled) -> tuple[str, ...]:
        return (*_words(_shares(result)), result.reason) if isinstance(result, Showdown) else _words(result)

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


def _words(shares: Shares) -> tuple[str, ...]:
    """Decimals, since a spreadsheet takes 1/2 for a date."""
    return " ".join(map(str, _winners(shares))), " ".join(f"{share:.6g}" for share in shares)
