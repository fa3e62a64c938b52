"""Samples a question, in rounds that go on until the error is small enough."""

from math import ceil

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.drawing import drawing_of
from handrank.equities.measures import UNSEEN_DEALS, error_of_mean
from handrank.equities.sample.dealers import find_dealer
from handrank.equities.sample.rounds import MAX_TRIALS
from handrank.hands.seeds import random_number
from handrank.questions.job import Findings, Job

USUAL_ERROR, USUAL_SHARE, USUAL_TRIALS = 0.0002, 0.02, 100_000_000

_CHUNK = 4_000_000
_FIRST_LOOK = 20_000
_MAX_GROWTH = 30  # from one round to the next, because the first few sightings of a rare thing say little


def standard_error(findings: Findings) -> float:
    """As for a sampled equity, it allows for a few deals that have not been seen, so it is never 0."""
    if not findings.given:
        return 0.5
    return error_of_mean(findings.found * (1 - findings.found / findings.given), findings.given)


def sample(
    job: Job, trials: int | None, error: float | None, seed: int, threads: int | None, progress: Progress | None
) -> Findings:
    """Each round is sized from the results so far alone, so the threads cannot change them."""
    most = trials or (MAX_TRIALS if error else USUAL_TRIALS)
    dealer, key = find_dealer(job.spot, min(most, USUAL_TRIALS / 10)), random_number(8, seed, "chance")
    drawing = drawing_of(job.spot.game, job.keep) if job.keep else None
    chunk_trials = max(1, _CHUNK // (job.cost + dealer.hands_cost))
    findings, streams, shown = Findings(), 0, 0.0
    goal = likely = most if trials and not error else min(most, _FIRST_LOOK)

    def work(chunk: int) -> tuple[int, bytes, list[tuple[int, bytes]]]:
        size, attempts = min(chunk_trials, goal - done - chunk * chunk_trials), dealer.attempts_in(10 * _CHUNK)
        return native.run_on_sample(job.kernel, dealer.kernel, key, streams + chunk, size, attempts, drawing)

    def report(fraction: float) -> None:
        nonlocal shown
        if done or goal == most:  # Otherwise the size of the job is not yet known.
            shown = max(shown, 0.99 * (done + fraction * (goal - done)) / likely)
        if progress:
            progress(shown)

    while (done := findings.deals) < goal:
        chunks = -(-(goal - done) // chunk_trials)
        run_chunks(chunks, work, findings.add, threads, report if progress else None)
        streams += chunks
        if findings.deals == goal < most:  # A chunk may run out of attempts, and so of deals.
            # With no deal that counts there is no error to reach, so even a caller's error has to end somewhere.
            limit = most if findings.given else min(most, trials or USUAL_TRIALS)
            likely = min(limit, _deals_needed(findings, error))
            goal = min(likely, _MAX_GROWTH * goal)
    return findings


def _deals_needed(findings: Findings, error: float | None) -> int:
    """About how many deals in all will reach the error. It is those so far if they have."""
    wanted = error or min(USUAL_ERROR, USUAL_SHARE * findings.found / max(findings.given, 1))
    if not (wanted and findings.given):
        return MAX_TRIALS
    excess = min(standard_error(findings) / wanted, MAX_TRIALS)
    if excess <= 1:
        return findings.deals
    # An error falls as 1 / sqrt(deals), but as 1 / deals while it is mostly the allowance for unseen deals.
    is_unseen = min(findings.found, findings.given - findings.found) < UNSEEN_DEALS
    return ceil(1.01 * findings.deals * (excess if is_unseen else excess**2))
