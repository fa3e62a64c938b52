"""Sampled totals, in rounds that go on until the error is small enough."""

from collections.abc import Sequence
from math import ceil, inf, sqrt
from numbers import Real

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.drawing import drawing_of
from handrank._kernel.totals import ChunkTotals, Totals
from handrank.equities import costs
from handrank.equities.measures import BlockSums, SampledTotals, measures_of, unseen_variance
from handrank.equities.sample.dealers import (
    best_boards_each,
    clash,
    dealer_for_blocks,
    find_dealer,
    is_usual_high,
    settling_cost,
)
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError
from handrank.grammar import quoted
from handrank.hands.seeds import random_number
from handrank.rules.drawing import Keep

MAX_TRIALS = 10**15  # a double counts exactly up to 9 * 10**15

_CHUNK = 4_000_000
_WORK_FOR_A_ROW = 300  # Each chunk has its own rows, and its work must repay clearing them and adding them up.
_BLOCK = 256  # the most sets of hands in one of the kernel's blocks
_FIRST_LOOK = 10_000  # The standard error is not trusted before this many trials.
_BLOCKS_BELIEVED = 200  # Where hands have several boards each, it also needs this many blocks.
_UNSEEN_PART = 0.02  # the most of a run's variance that several boards may add by their allowance for rare hands
_RARE = 100  # If a trial costs this many times its showdown, the error for a run that is too long names the ranges.


def read_error(error: float | None) -> float | None:
    if error is not None and (isinstance(error, bool) or not isinstance(error, Real) or not 0 < error < inf):
        raise ArgumentError(f"error must be a number above 0, such as 0.001, not {quoted(error)}")
    return error


def likely_deals(trials: int | None, error: float | None) -> float:
    most = trials or MAX_TRIALS
    return most if error is None else min(most, 0.1 / error / error)


def _most_boards_each(error: float, done: int, needed: int) -> int:
    """More boards for each set of hands would leave too few blocks, or need too large an allowance for rare hands."""
    by_allowance = error * needed * sqrt(_UNSEEN_PART / unseen_variance(1))
    return min((needed - done) // (_BLOCK * _BLOCKS_BELIEVED), int(by_allowance))


def sample(
    spot: Spot,
    trials: int | None,
    error: float | None,
    seed: int,
    threads: int | None,
    progress: Progress | None,
    keep: Sequence[Keep] | None = None,
) -> Totals:
    """Runs in rounds. Each is sized from the results so far alone, so the threads cannot change them.

    Several draws are played only if `keep` gives each player's ranks.
    """
    most = trials or MAX_TRIALS
    drawing = drawing_of(spot.game, keep) if keep else None
    likely_boards_each = 8 if trials is None and spot.to_come else 1
    dealer = find_dealer(spot, likely_deals(trials, error) / likely_boards_each)
    key = random_number(8, seed, "equity")
    settling, usual_high = settling_cost(spot), is_usual_high(spot.game)
    totals = SampledTotals(spot.new_totals())
    streams = done = 0
    boards_each = chunk_trials = 1
    goal = needed = most if error is None else min(most, _FIRST_LOOK)  # for this round, and for the whole run
    shown = 0.0
    chunk_work = max(_CHUNK, _WORK_FOR_A_ROW * spot.grouping.rows)

    def work(chunk: int) -> tuple[ChunkTotals, int, int, BlockSums]:
        size = min(chunk_trials, goal - done - chunk * chunk_trials)
        attempts = dealer.attempts_in(10 * chunk_work)
        return native.run_sample(dealer.kernel, key, streams + chunk, size, attempts, boards_each, usual_high, drawing)

    def report(fraction: float) -> None:
        nonlocal shown
        if done or error is None:  # Otherwise the size of the job is not yet known.
            shown = max(shown, 0.99 * (done + fraction * (goal - done)) / needed)
        if progress:
            progress(shown)

    while done < needed:
        # A caller who sets `trials` gets independent trials, with one board each.
        if trials is None and error and (most_boards := _most_boards_each(error, done, needed)) > boards_each:
            if boards_each == 1:
                dealer = dealer_for_blocks(spot, dealer, needed - done)
            if (best := min(best_boards_each(spot, dealer), most_boards)) > boards_each:
                # Such deals may vary less, so a part of the run shows how many are needed.
                goal = min(needed, done + max(_BLOCK * _BLOCKS_BELIEVED * best, needed // 4))
                boards_each = totals.boards_each = best
        cost = settling + dealer.hands_cost // boards_each
        # A block's hands are all dealt first, so a chunk that ended within a block would waste most of their boards.
        step = _BLOCK * boards_each if boards_each > 1 else 1
        chunk_trials = step * max(1, chunk_work // cost // step)
        if needed * cost > costs.HOUR and cost > _RARE * settling:
            work_needed = costs.in_words(needed * cost)
            raise clash(spot, f"fit together so rarely that sampling takes {work_needed} (ask for fewer trials)")
        chunks = -(-(goal - done) // chunk_trials)
        run_chunks(chunks, work, totals.add_run, threads, report if progress else None)
        streams, done = streams + chunks, totals.deals  # A chunk may run out of attempts, and so of deals.
        if error is not None and done == goal:
            if (worst := max(own.error for own in measures_of(totals))) <= error:
                break
            excess = min(worst / error, MAX_TRIALS)
            # An error falls as 1 / sqrt(trials), but as 1 / trials where it is mostly the allowance for unseen deals.
            growth = excess if (worst * done) ** 2 < 2 * unseen_variance(boards_each) else excess**2
            goal = needed = min(most, ceil(1.002 * done * growth))
    if progress:
        progress(1.0)
    return totals
