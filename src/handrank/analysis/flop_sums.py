"""What happens on each row of flops, counted or sampled. See flops.h.

A sample deals the hands afresh for every flop, so the flops' results are independent and their errors add up simply.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import ceil, inf, sqrt
from operator import add, mul
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
from handrank._kernel.scorers import score_cost
from handrank.analysis.flop_rows import Row, canonical_in
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.exact.solve import best_plan
from handrank.equities.measures import UNSEEN_DEALS, parts
from handrank.equities.planner import ALWAYS, SAMPLE_INSTEAD, Effort, solve
from handrank.equities.reading import read_spot
from handrank.equities.sample.dealers import clash, find_dealer
from handrank.equities.spot import MAX_LISTED, Seat, Spot
from handrank.errors import SpotError
from handrank.features.classify import FeatureCounts, count_features
from handrank.hands.seeds import random_number
from handrank.ranges.range import range_of

_PIECE = 50_000_000  # the most work between two looks for Ctrl-C
_HAND_COST = 40  # to list one hand on a flop, and find its features
_EQUITY_PART = 0.8  # of the progress of a count
_USUAL_ATTEMPTS, _USUAL_FOR_A_FLOP, _USUAL_WORK = 20_000_000, 2_000_000, 6 * SECOND
_FEWEST_ATTEMPTS, _FEWEST_FOR_A_FLOP = 20_000, 20


class Sums(NamedTuple):
    """The deals on one flop: their weight, and the sums of the first player's shares and of their squares.

    In a sample each deal weighs 1, and `attempts` includes the deals that were dropped because they held a card of the
    flop. In a count it is 0.
    """

    weight: float
    shares: float = 0.0
    squares: float = 0.0
    attempts: float = 0.0


class RowSums(NamedTuple):
    row: Row
    flops: list[Sums]
    hits: list[FeatureCounts]  # for each player; empty if the row has no deal

    @property
    def weight(self) -> float:
        return sum(flop.weight for flop in self.flops)


def added(counts: Sequence[FeatureCounts], weights: Sequence[float]) -> FeatureCounts:
    """The sum of the counts, each times its weight."""

    def table(tables: list[dict[str, float]]) -> dict[str, float]:
        columns = zip(*(each.values() for each in tables), strict=True)
        return dict(zip(tables[0], (sum(map(mul, weights, column)) for column in columns), strict=True))

    total = sum(weight * each.total for weight, each in zip(weights, counts, strict=True))
    return FeatureCounts(total, table([each.made for each in counts]), table([each.features for each in counts]))


def standard_error(weighted: Iterable[tuple[float, RowSums]], has_equity: bool) -> float:
    """The error of the equity over rows with these weights. With no equity, it is the most that any hit's can be.

    An equity is a ratio of two sums. Its variance is that of each deal's share less the equity, taken as 0 for a deal
    that was dropped, added up over the attempts and divided by the weight squared.
    """
    flops = [(weight, flop) for weight, each in weighted for flop in each.flops if flop.attempts and flop.weight]
    if not (total := sum(weight * flop.weight for weight, flop in flops)):
        return 0.0
    flops = [(weight / total, flop) for weight, flop in flops]
    evenness = sum(weight * weight * flop.weight for weight, flop in flops)  # 1 over the deals, if weights are equal
    if not has_equity:
        return 0.5 * sqrt(evenness)
    equity = sum(weight * flop.shares for weight, flop in flops)
    variance = UNSEEN_DEALS * evenness * evenness
    for weight, (deals, shares, squares, attempts) in flops:
        off, off_squared = shares - equity * deals, squares - equity * (2 * shares - equity * deals)
        variance += weight * weight * max(attempts * off_squared - off * off, 0) / (attempts - 1)
    return min(0.5, sqrt(variance))


def flop_error(weighted: Iterable[tuple[float, RowSums]]) -> float:
    """The usual error of one flop's equity: the root of the mean of its variance, with each flop by its chance."""
    flops = [(weight, flop) for weight, each in weighted for flop in each.flops if flop.attempts and flop.weight]
    total = sum(weight * flop.weight for weight, flop in flops)
    variance = 0.0
    for weight, (deals, shares, squares, _) in flops:
        of_a_deal = max(squares - shares * shares / deals, 0) / (deals - 1) if deals > 1 else 0.25
        variance += weight * of_a_deal  # The flop's chance grows with its deals as its variance shrinks.
    return sqrt(variance / total) if total else 0.0


Piece = tuple[Sequence[Combos], list[Sums]]  # part of a row's work: each player's hands, and the sums by flop


def _run(
    spot: Spot,
    rows: list[Row],
    pieces: int,
    work: Callable[[int, int], Piece],
    threads: int | None,
    progress: Progress | None,
) -> list[RowSums]:
    """Adds up the pieces of each row. `work` takes the number of a row and that of a piece."""
    found: list[RowSums] = []

    def classified(chunk: int) -> tuple[int, RowSums]:
        number, piece = divmod(chunk, pieces)
        row, (hands, sums) = rows[number], work(number, piece)
        has_deals = any(each.length for each in hands)
        hits = [count_features(each, mask_of(row.cards), spot.game) for each in hands] if has_deals else []
        return piece, RowSums(row, sums, hits)

    def collect(result: tuple[int, RowSums]) -> None:
        piece, new = result
        if piece:
            old = found.pop()
            flops = [Sums(*map(add, *both)) for both in zip(old.flops, new.flops, strict=True)]
            hits = [added(both, (1.0, 1.0)) for both in zip(old.hits, new.hits, strict=False)]
            new = RowSums(new.row, flops, hits or old.hits or new.hits)
        found.append(new)

    run_chunks(len(rows) * pieces, classified, collect, threads, progress)
    return found


class Count:
    """The exact sums for some rows. With `one_by_one` each row is one flop, whose equity is counted by itself."""

    def __init__(self, spot: Spot, rows: list[Row], one_by_one: bool) -> None:
        self._spot, self._rows, self._one_by_one = spot, rows, one_by_one
        self._flops = [flop for row in rows for flop in row.flops.masks]
        unlisted = spot.unlisted or (None,) * len(spot.seats)
        self._sizes = [
            wide.length if wide else spot.choices(seat) for seat, wide in zip(spot.seats, unlisted, strict=True)
        ]
        first, second, *_ = *self._sizes, 0
        self._hits_cost = _HAND_COST * (first + second) + (0 if spot.game.hole == 2 else first * second)  # on a flop

    def cost(self, limit: float) -> float:
        """The work, or else some figure above `limit`. Listing wide ranges to find the rest would be slow."""
        cost: float = self._hits_cost * len(self._flops)
        if cost > limit:
            return cost
        if max(self._sizes) > MAX_LISTED:
            return inf
        self._spot = _listed(self._spot)
        if len(self._sizes) == 1:
            return cost
        if not self._one_by_one:
            return cost + best_plan(self._by_flop()).cost
        for flop in self._flops:
            with suppress(SpotError):  # The flop leaves a player no hand.
                return cost + best_plan(self._on(flop)).cost * len(self._flops)
        return cost

    def run(self, threads: int | None, progress: Progress) -> list[RowSums]:
        if (cost := self.cost(HOUR)) > HOUR:
            work_needed = "too many hands to list" if cost == inf else f"{in_words(cost)} of work, or more"
            raise SpotError(f"an exact answer means {work_needed}", remedy=SAMPLE_INSTEAD)
        spot, rows = self._spot, self._rows
        ranges = [seat.combos for seat in spot.seats]
        others = ranges[::-1] if ranges[1:] else [Combos(spot.game.hole, b"", b"")]
        most_flops = max(row.flops.length for row in rows)
        pieces = 1 if spot.game.hole == 2 else 1 + self._hits_cost * most_flops // _PIECE

        def work(number: int, piece: int) -> Piece:
            cards, flops, *_ = rows[number]
            folded = [
                native.hands_on_flops(_slice(own, piece, pieces), other, flops, mask_of(cards))
                for own, other in zip(ranges, others, strict=True)
            ]
            hands = [Combos(spot.game.hole, masks, weights) for masks, weights, _ in folded]
            return hands, list(map(Sums, array("d", folded[0][2])))

        if len(ranges) == 1:
            return _run(spot, rows, pieces, work, threads, progress)
        found = _run(spot, rows, pieces, work, threads, lambda done: progress((1 - _EQUITY_PART) * done))
        weights = [flop.weight for each in found for flop in each.flops]
        equities = iter(self._equities(weights, threads, lambda done: progress(1 - _EQUITY_PART * (1 - done))))
        return [
            each._replace(flops=[Sums(flop.weight, flop.weight * next(equities)) for flop in each.flops])
            for each in found
        ]

    def _equities(self, weights: list[float], threads: int | None, progress: Progress) -> list[float]:
        """The first player's on each flop, given the weight of its deals."""
        if not self._one_by_one:
            totals = best_plan(self._by_flop()).run(SAMPLE_INSTEAD, threads, progress)
            return parts(totals.row_shares(0), totals.row_weights)
        equities = [0.0] * len(weights)
        for index, flop in enumerate(self._flops):
            if weights[index]:
                equities[index] = solve(self._on(flop), Effort(ALWAYS), threads, None).players[0].equity
            progress((index + 1) / len(weights))
        return equities

    def _by_flop(self) -> Spot:
        """The flops that cannot come share a last row."""
        places = {flop: place for place, flop in enumerate(self._flops)}
        rows = array("I", [places.get(flop, len(places)) for flop in canonical_in(self._spot)])
        return self._spot.by_flop(rows.tobytes(), len(places) + 1)

    def _on(self, flop: CardSet) -> Spot:
        game, _, dead, *_ = self._spot.setting
        return read_spot([range_of(seat.combos, game) for seat in self._spot.seats], cards_in(flop), dead, game)


def _listed(spot: Spot) -> Spot:
    if not spot.unlisted:
        return spot.listed()
    seats = [Seat(wide.listed()) if wide else seat for seat, wide in zip(spot.seats, spot.unlisted, strict=True)]
    return spot.seating(seats, spot.unseen).listed()


def _slice(combos: Combos, piece: int, pieces: int) -> Combos:
    start, stop = (8 * (combos.length * end // pieces) for end in (piece, piece + 1))
    return Combos(combos.size, combos.packed_masks[start:stop], combos.packed_weights[start:stop])


def sample(
    spot: Spot, rows: list[Row], effort: Effort, seed: int, threads: int | None, progress: Progress
) -> list[RowSums]:
    """Every flop gets as many attempts. A short pilot run finds how many the `effort` needs, and is not reported."""
    dealer, key = find_dealer(spot, _USUAL_ATTEMPTS), random_number(8, seed, "flops")
    game, players = spot.game, len(spot.seats)
    cost = dealer.hands_cost + players * _HAND_COST + (players - 1) * 4 * score_cost(game)  # of one attempt
    flops = round(sum(sum(row.flops.weights) for row in rows))
    fewest = max(_FEWEST_FOR_A_FLOP, ceil(_FEWEST_ATTEMPTS / flops))
    if fewest * flops * cost > HOUR:
        raise clash(spot, "fit together too rarely to sample on every flop")
    streams = 0

    def run(attempts: int, report: Progress | None, with_hits: bool = True) -> list[RowSums]:
        nonlocal streams
        if attempts * flops * cost > HOUR:
            work_needed = in_words(attempts * flops * cost)
            raise SpotError(f"such a sample takes {work_needed}; ask for a larger error, or for fewer trials")
        pieces = 1 + int(attempts * cost * max(sum(row.flops.weights) for row in rows)) // _PIECE
        each, first_stream = ceil(attempts / pieces), streams
        streams += len(rows) * pieces

        def work(number: int, piece: int) -> Piece:
            cards, own, *_ = rows[number]
            stream = first_stream + number * pieces + piece
            *masks, packed = native.deals_on_flops(dealer.kernel, key, stream, own, mask_of(cards), each)
            sums = array("d", packed)
            hands = [Combos(game.hole, held, b"").unweighted() for held in masks[:players]] if with_hits else []
            return hands, list(map(Sums, sums[::3], sums[1::3], sums[2::3], [each * count for count in own.weights]))

        return _run(spot, rows, pieces, work, threads, report)

    def error_of(found: list[RowSums]) -> float:
        return standard_error(((each.row.weight, each) for each in found), players > 1)

    _, trials, error, _ = effort
    if trials is None and error is None:
        return run(max(fewest, min(_USUAL_FOR_A_FLOP, min(_USUAL_ATTEMPTS, _USUAL_WORK // cost) // flops)), progress)
    found, attempts = run(fewest, None, with_hits=False), fewest
    deals = sum(each.weight for each in found)
    most = inf if trials is None else max(fewest, ceil(trials * fewest / max(deals, 1)))
    while True:
        wanted = inf if error is None else 1.05 * attempts * min(error_of(found) / error, HOUR) ** 2
        attempts = ceil(max(fewest, min(wanted, most)))
        found = run(attempts, progress)
        if error is None or attempts == most or error_of(found) <= error:
            return found
