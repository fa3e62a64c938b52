"""`chance`: how often something happens."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank._kernel.wires import ALWAYS
from handrank.arguments import as_integer, whole_number
from handrank.cards.card import Cards
from handrank.equities.draws import KeepRanks, read_draws, read_keep
from handrank.equities.effort import read_effort
from handrank.equities.reading import Player, read_spot
from handrank.equities.setting import Result, with_setting
from handrank.errors import PokerError, with_location
from handrank.hands.showdown import seats
from handrank.questions.clauses import read_question
from handrank.questions.deal import Deal, stages_of
from handrank.questions.job import Example, Job
from handrank.questions.meaning import Reader
from handrank.questions.sampled import standard_error
from handrank.questions.solve import solve
from handrank.questions.table import Table
from handrank.ranges.range import Range
from handrank.rules.checks import check_seats
from handrank.rules.drawing import keep_text
from handrank.rules.facts import draw_count
from handrank.rules.game import Game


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
        draws: How many draws were played. It is 0 if every hand was taken as it was dealt.
        keep: With several draws, each player's ranks, as in `PlayerEquity`. Otherwise it is empty.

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
    draws: int
    keep: tuple[str | None, ...]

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
    draws: int | None = None,
    keep: KeepRanks | None = None,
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
        draws, keep: As in `equity`. A player who is alone keeps the ranks that make the strongest hand. A random hand
            that is alone is taken as it is dealt, unless one of these is given.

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
    seated = _read_players(players, game := read_draws(game, draws))
    spot = read_spot(seated, board, dead, game, fewest=1, may_sample=effort.exact_up_to < inf)
    table = Table(spot, seated)
    reader = Reader(Deal(game, len(seated), stages_of(game), table.view), is_question=True)
    asked = read_question(question, reader)
    try:
        condition = None if given is None else read_question(given, reader)
    except PokerError as bad:
        raise with_location(bad, "given") from None

    ranks = table.ranks_to_keep(read_keep(keep, game, len(seated)), draws is not None, effort, threads)
    counts = condition.wire if condition else ALWAYS
    job = Job(spot, [asked.wire & counts, counts, ALWAYS], ranks)
    findings, seed = solve(job, asked, condition, reader.ranges, effort, threads, progress)
    if progress:
        progress(1.0)
    result = Chance(
        chance=min(1.0, findings.found / findings.given),
        error=0.0 if seed is None else standard_error(findings),
        method="exact" if seed is None else "sample",
        deals=findings.deals,
        seed=seed,
        question=asked.in_words,
        given=condition.in_words if condition else None,
        given_chance=min(1.0, findings.given / findings.all),
        examples=tuple(job.example(ids, table.known_cards()) for _, ids in findings.examples),
        draws=draw_count(game) if ranks else int(table.has_a_draw),
        keep=tuple(keep_text(own) if spot.to_draw(player) else None for player, own in enumerate(ranks)),
    )
    return with_setting(result, spot.setting._replace(keep=result.keep))


def _read_players(players: int | Iterable[Player], game: Game) -> list[Player]:
    if isinstance(players, str | Range):
        return [players]
    if as_integer(players) is None and not isinstance(players, bool | float):
        return seats(players)  # type: ignore[arg-type]
    check_seats(game, count := whole_number(players, "players", 1))
    return ["random"] * count
