"""`chance`: how often something happens."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank._kernel.wires import ALWAYS
from handrank.arguments import as_integer, whole_number
from handrank.cards.card import Cards
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.effort import read_effort, seed_of
from handrank.equities.exact.solve import best_plan
from handrank.equities.measures import parts
from handrank.equities.planner import NEVER, Effort, solve
from handrank.equities.reading import Player, read_spot
from handrank.equities.sample.dealers import check_dealable, clash
from handrank.equities.setting import Result, with_setting
from handrank.equities.spot import Spot
from handrank.errors import PokerError, Remedy, SpotError, with_location
from handrank.hands.showdown import seats
from handrank.questions.clauses import Question, read_question
from handrank.questions.exact import Count
from handrank.questions.job import Example, Findings, Job, deal_of
from handrank.questions.meaning import Reader
from handrank.questions.sampled import sample, standard_error
from handrank.questions.vocabulary import OUTCOMES
from handrank.ranges.range import Range
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_seats
from handrank.rules.game import Game

_ALWAYS = Question(ALWAYS, "")
_TRIALS_FOR_EXAMPLES = 20_000


@dataclass(frozen=True, repr=False)
class Chance(Result):
    """What `chance` returns.

    Attributes:
        chance: From 0 to 1. If it is a sampled 0, the thing was never seen, which does not make it impossible.
        error: The standard error of `chance`. It is 0 if that is exact, and otherwise above 0.
        method: "exact" or "sample".
        deals: How many deals were counted or sampled, whether or not `given` happened in them.
        seed: The seed that repeats a sampled result. None if it is exact.
        question, given: What was asked, in plain words. `given` is None if there was none.
        given_chance: How often `given` happened.
        examples: Up to two deals in which it happened, each with `hands` and a `board`.

    >>> from handrank import chance
    >>> found = chance("p1: [AA]")
    >>> found.question, found.method, found.deals, round(found.one_in)
    ('player 1 holds AA', 'exact', 1326, 221)
    """

    chance: float
    error: float
    method: Literal["exact", "sample"]
    deals: int
    seed: int | None
    question: str
    given: str | None
    given_chance: float
    examples: tuple[Example, ...]

    @property
    def one_in(self) -> float:
        """1 over the chance. It is `math.inf` if the chance is 0."""
        return 1 / self.chance if self.chance else inf

    def __repr__(self) -> str:
        figure = "exact" if self.method == "exact" else f"± {self.error:.1g}"
        given = f", given that {self.given}" if self.given else ""
        return f"<Chance {self.chance:.6g} ({figure}) that {self.question}{given}>"


def chance(
    question: str,
    players: int | Iterable[Player] = 1,
    *,
    given: str | None = None,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    method: Literal["auto", "exact", "sample"] = "auto",
    trials: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Chance:
    """How often something happens, when every hand is dealt to the end and nobody folds.

    Args:
        question: Clauses `WHO: FILTER`, joined by `and` and `or`, as in "p1: flush draw on flop & loses". WHO is `p1`,
            `p2` and so on, `anyone`, `everyone`, `nobody`, `anyone else`, `2 players`, `2+ players` or `board`. The
            filter is as in `narrow`, and may also say `wins`, `splits`, `loses` or `ahead`.
        players: The players, as in `equity`, or a number of random hands.
        given: A second question. Only the deals in which it happens count.
        board, dead, game, method, seed, threads, progress: As in `equity`.
        trials, error: As in `equity`. With neither, sampling stops at an error of 0.0002 or 2% of the chance,
            whichever is smaller, or else after 100 million deals.

    Raises:
        ArgumentError: A question cannot be read, or has a word that cannot apply.
        SpotError: `given` cannot happen or was never seen, or an exact answer would take too long.
        PokerError: Other bad input, as in `equity`.

    >>> from handrank import chance
    >>> round(chance("p1: set+ on flop", ["88"]).one_in, 1)
    8.3
    >>> chance("p1: flush", ["AhKh"], board="Qh 7h 2c 3d").chance == 9 / 46
    True
    """
    effort, threads, progress = read_effort(method, trials, error, seed), read_threads(threads), read_progress(progress)
    seated = _read_players(players, game := find_dealt_game(game))
    spot = read_spot(seated, board, dead, game, fewest=1, may_sample=effort.exact_up_to < inf)
    reader = Reader(deal_of(spot, seated), is_question=True)
    asked = read_question(question, reader)
    try:
        condition = _ALWAYS if given is None else read_question(given, reader)
    except PokerError as bad:
        raise with_location(bad, "given") from None

    job = Job(spot, [asked.wire & condition.wire, condition.wire, ALWAYS])
    count = None if effort.exact_up_to == NEVER or spot.unlisted else Count(job, reader.ranges)
    if given is None and (findings := _by_equity(asked, spot, job, count, effort, threads, progress)):
        seed = None
    elif count and count.cost <= effort.exact_up_to:
        findings, seed = _counted(count, job, threads, progress), None
    else:
        if given is not None and not spot.unlisted:
            _check_possible(condition, spot, reader.ranges, threads)
        seed = seed_of(effort)
        findings = sample(job, effort.trials, effort.error, seed, threads, progress)
    if not findings.given:
        raise _never_given(condition, None if seed is None else findings.deals)
    if progress:
        progress(1.0)
    found, given_chance = parts((findings.found, findings.given), (findings.given, findings.all))
    result = Chance(
        chance=found or findings.found / findings.given,  # nothing was subtracted, so a tiny chance is not rounding
        error=0.0 if seed is None else standard_error(findings),
        method="exact" if seed is None else "sample",
        deals=findings.deals,
        seed=seed,
        question=asked.in_words,
        given=condition.in_words or None,
        given_chance=given_chance,
        examples=tuple(job.example(ids) for _, ids in findings.examples),
    )
    return with_setting(result, spot.setting)


def _read_players(players: int | Iterable[Player], game: Game) -> list[Player]:
    if isinstance(players, str | Range):
        return [players]
    if as_integer(players) is None and not isinstance(players, bool | float):
        return seats(players)  # type: ignore[arg-type]
    check_seats(game, count := whole_number(players, "players", 1))
    return ["random"] * count


def _counted(count: Count, job: Job, threads: int | None, progress: Progress | None) -> Findings:
    check_dealable(job.spot)
    if count.cost > HOUR:
        cause = f"an exact answer means up to {count.deals:,} deals, or {in_words(count.cost)} of work"
        raise SpotError(cause, remedy=Remedy("sample instead", "method", "sample"))
    findings = count.run(threads, progress)
    if not findings.all:
        raise clash(job.spot)
    return findings


def _by_equity(
    asked: Question,
    spot: Spot,
    job: Job,
    count: Count | None,
    effort: Effort,
    threads: int | None,
    progress: Progress | None,
) -> Findings | None:
    """If only one player's outcome is asked, the methods of `equity` may count it where every deal is too many."""
    if not (count and asked.outcome and asked.outcome[1] in OUTCOMES):
        return None
    if (cost := best_plan(spot).cost) > min(effort.exact_up_to, HOUR) or count.cost < max(cost, SECOND // 100):
        return None
    player, outcome = asked.outcome
    equity = solve(spot, effort, threads, progress)
    own = equity.players[player]
    loses = own.shares.get(Fraction(), 0.0)
    findings = sample(job, _TRIALS_FOR_EXAMPLES, None, 0, threads, None)
    findings.deals, findings.given, findings.all = equity.deals, 1.0, 1.0
    findings.found = dict(zip(OUTCOMES, (own.win, own.tie, loses), strict=True))[outcome]
    return findings


def _check_possible(condition: Question, spot: Spot, ranges: list[Range], threads: int | None) -> None:
    """A condition alone may be quick to count, which saves sampling in vain."""
    job = Job(spot, [condition.wire, condition.wire, ALWAYS])
    if (count := Count(job, ranges)).cost <= SECOND // 10 and not _counted(count, job, threads, None).given:
        raise _never_given(condition, None)


def _never_given(condition: Question, sampled: int | None) -> SpotError:
    if sampled is None:
        return SpotError(f"given: it cannot happen that {condition.in_words}")
    return SpotError(
        f"given: in {sampled:,} deals it never happened that {condition.in_words}",
        remedy=Remedy("if it can, give the cards that make it likely, or sample more deals", "trials"),
    )
