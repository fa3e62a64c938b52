"""A filter as a circuit for rows of one hand and a board, which `narrow` and `batch.fits` run."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.wires import NEVER
from handrank.features.classify import for_hands
from handrank.questions.deal import one_hand
from handrank.questions.meaning import Reader
from handrank.questions.syntax import EquityLevel, parse_filter
from handrank.ranges.range import Range
from handrank.rules.game import Game


class Part(NamedTuple):
    """The hands that a filter keeps with one weight."""

    weight: float
    circuit: "native.Circuit"


def read_filter(
    keep: str,
    game: Game,
    hole: int,
    board: int,
    weighted: bool = False,
    by_equity: Callable[[EquityLevel, int], Range] | None = None,
) -> list[Part]:
    """For hands and boards of these sizes. No hand is in two parts, and unless `weighted` there is only one."""
    # A range in brackets is read each time, so that it can give its warnings.
    if isinstance(keep, str) and "[" not in keep and "equity" not in keep.lower():
        return _cached_parts(keep, game, hole, board, weighted)
    return _parts(keep, game, hole, board, weighted, by_equity)


def _parts(
    keep: str,
    game: Game,
    hole: int,
    board: int,
    weighted: bool,
    by_equity: Callable[[EquityLevel, int], Range] | None = None,
) -> list[Part]:
    node, reader = parse_filter(keep), Reader(one_hand(game, hole, board), by_equity=by_equity)
    reader.read(node)
    wires = reader.by_weight(node) if weighted else {1.0: reader.wire(node, 0)}
    parts, heavier = [], NEVER
    for weight in sorted(filter(None, wires), reverse=True):
        parts.append(Part(weight, for_hands([wires[weight] & ~heavier], game, hole, board)))
        heavier |= wires[weight]
    return parts


_cached_parts = lru_cache(maxsize=256)(_parts)
