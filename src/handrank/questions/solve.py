"""Chooses how to answer a question: by every deal, by the methods of `equity`, or by a sample."""

from collections.abc import Sequence
from fractions import Fraction

from handrank._kernel.chunks import Progress
from handrank._kernel.wires import ALWAYS
from handrank.equities import planner
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.exact.solve import best_plan
from handrank.equities.planner import NEVER, SAMPLE_INSTEAD, Effort
from handrank.equities.sample.dealers import check_dealable, clash
from handrank.equities.spot import Spot
from handrank.errors import Remedy, SpotError
from handrank.questions.clauses import Question
from handrank.questions.exact import Count
from handrank.questions.job import Findings, Job
from handrank.questions.sampled import sample
from handrank.questions.vocabulary import OUTCOMES
from handrank.ranges.range import Range

_TRIALS_FOR_EXAMPLES = 20_000
_AT_ONCE = SECOND // 10


def solve(
    job: Job,
    asked: Question,
    given: Question | None,
    ranges: Sequence[Range],
    effort: Effort,
    threads: int | None,
    progress: Progress | None,
) -> tuple[Findings, int | None]:
    """The findings, with their seed if they were sampled. `ranges` are those that the questions name."""
    can_count = not (job.spot.unlisted or job.keep)
    seed, findings = None, None
    if can_count and effort.exact_up_to != NEVER:
        count = Count(job, ranges)
        if not given and asked.outcome and count.cost > _AT_ONCE:
            cheaper = effort._replace(exact_up_to=min(effort.exact_up_to, count.cost, HOUR))
            findings = _by_equity(job, *asked.outcome, cheaper, threads, progress)
        if not findings and count.cost <= effort.exact_up_to:
            findings = _counted(count, job.spot, threads, progress)
    if not findings:
        if given and can_count:  # What is given may be quick to count by itself, which saves sampling in vain.
            count = Count(alone := Job(job.whole_spot, [given.wire, given.wire, ALWAYS]), ranges)
            if count.cost <= _AT_ONCE and not _counted(count, alone.spot, threads, None).given:
                raise _never_given(given, None)
        findings = sample(job, effort.trials, effort.error, seed := effort.chosen_seed(), threads, progress)
    if given and not findings.given:
        raise _never_given(given, None if seed is None else findings.deals)
    return findings, seed


def _counted(count: Count, spot: Spot, threads: int | None, progress: Progress | None) -> Findings:
    check_dealable(spot)
    if count.cost > HOUR:
        cause = f"an exact answer means up to {count.deals:,} deals, or {in_words(count.cost)} of work"
        raise SpotError(cause, remedy=SAMPLE_INSTEAD)
    findings = count.run(threads, progress)
    if not findings.all:
        raise clash(spot)
    return findings


def _by_equity(
    job: Job, player: int, word: str, effort: Effort, threads: int | None, progress: Progress | None
) -> Findings | None:
    """One player's outcome is a figure of `equity`, whose exact methods need not visit every deal."""
    if word not in OUTCOMES or best_plan(job.whole_spot).cost > effort.exact_up_to:
        return None
    equity = planner.solve(job.whole_spot, effort, threads, progress)
    own = equity.players[player]
    findings = sample(job, _TRIALS_FOR_EXAMPLES, None, 0, threads, None)
    findings.deals, findings.given, findings.all = equity.deals, 1.0, 1.0
    findings.found = (own.win, own.tie, own.shares.get(Fraction(), 0.0))[OUTCOMES.index(word)]
    return findings


def _never_given(given: Question, sampled: int | None) -> SpotError:
    if sampled is None:
        return SpotError(f"given: it cannot happen that {given.in_words}")
    return SpotError(
        f"given: in {sampled:,} deals it never happened that {given.in_words}",
        remedy=Remedy("if it can, give the cards that make it likely, or sample more deals", "trials"),
    )
