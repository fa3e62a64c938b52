"""What the kernel adds up. See tally.h."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.payouts import finishes

ChunkTotals = tuple[int, float, dict[int, float], bytearray]  # deals, weight, outcomes and rows


class Outcome(NamedTuple):
    """One player takes `part` of the whole pot. `share` is that as a float, and `high` is how much is from the high."""

    player: int
    part: Fraction
    share: float
    high: float


class Totals:
    """The number and the weight of the deals so far. Who won is in rows if the spot is grouped, else in outcomes."""

    def __init__(self, players: int, boards: int, split: bool, row_size: int) -> None:
        self.players, self._boards, self._split, self._row_size = players, boards, split, row_size
        self.deals = 0
        self.weight = 0.0
        self._outcomes: dict[int, float] = {}
        self.packed_rows = bytearray()

    def add(self, chunk: ChunkTotals) -> None:
        deals, weight, outcomes, rows = chunk
        self.deals += deals
        self.weight += weight
        for key, amount in outcomes.items():
            self._outcomes[key] = self._outcomes.get(key, 0.0) + amount
        if self.packed_rows:
            native.add_rows(self.packed_rows, rows)
        else:
            self.packed_rows = rows

    def outcomes(self) -> list[tuple[Outcome, float]]:
        """Each way that a player takes something, with its weight."""
        layout = self.players, self._boards, self._split
        return [(_outcome(key, *layout), weight) for key, weight in self._outcomes.items()]

    @property
    def row_weights(self) -> list[float]:
        return self._column(0)

    def row_shares(self, player: int) -> list[float]:
        """By row, the player's shares of the pot, each times the weight of its deal."""
        return self._column(1 + player)

    def _column(self, place: int) -> list[float]:
        return memoryview(self.packed_rows).cast("d")[place :: self._row_size].tolist()  # type: ignore[return-value]


@lru_cache(maxsize=4096)
def _outcome(key: int, players: int, boards: int, split: bool) -> Outcome:
    """Decodes the key of an Outcome in tally.h."""
    takings = finishes(players, split)
    key, player = divmod(key, players)
    sides = [takings[key // len(takings) ** board % len(takings)] for board in range(boards)]
    high, low = (sum(side, Fraction()) / boards for side in zip(*sides, strict=True))
    return Outcome(player, high + low, float(high + low), float(high))
