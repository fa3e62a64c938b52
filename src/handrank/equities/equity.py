"""`equity`: checks the options and chooses between exact and sampled."""

from collections.abc import Iterable
from typing import Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.arguments import whole_number
from handrank.cards.card import Cards
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import best_plan
from handrank.equities.reading import Player, read_spot
from handrank.equities.result import Equity, result_of
from handrank.equities.sample.rounds import MOST_TRIALS, read_error, sample
from handrank.errors import ArgumentError
from handrank.grammar import quoted
from handrank.hands.boards import Boards
from handrank.hands.seeds import random_number, read_seed
from handrank.rules.game import Game

DEFAULT_ERROR = 0.0002
_AUTO_EXACT = 8 * SECOND // 5  # about a second on two cores
_SEED_BYTES = 6  # so that a seed survives JSON, whose readers may keep only 53 bits


def equity(
    players: Iterable[Player],
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    method: Literal["auto", "exact", "sample"] = "auto",
    trials: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    boards: Boards | None = None,
) -> Equity:
    """Each player's average share of the pot, and their chances to win and to tie.

    A player is cards, some of their cards, `"random"`, or a range. `"auto"` is exact
    where that takes about a second or less. Sampling stops after `trials`, or once every standard error
    is at most `error`; with neither, at 0.0002. `progress` is called with the fraction done.
    `boards` is a number of boards, or lists the cards that each has beside those in `board`.
    """
    chosen = method.strip().lower() if isinstance(method, str) else None
    if chosen not in ("auto", "exact", "sample"):
        raise ArgumentError(f"method must be 'auto', 'exact' or 'sample', not {quoted(method)}")
    if trials is not None:
        given: object = trials
        if isinstance(given, float) and given.is_integer():  # as in trials=1e6
            given = int(given)
        trials = whole_number(given, "trials", 1, MOST_TRIALS)
    error = read_error(error)
    seed, threads, progress = read_seed(seed), read_threads(threads), read_progress(progress)
    spot = read_spot(players, board, dead, game, may_sample=chosen != "exact", boards=boards)

    if chosen != "sample" and not spot.unlisted:
        plan = best_plan(spot)
        if chosen == "exact" or plan.cost <= _AUTO_EXACT:
            advice = "sample instead, with method='sample' or --method sample"
            return result_of(spot, plan.run(advice, threads, progress), None)
    if seed is None:
        seed = random_number(_SEED_BYTES, None, "")
    if trials is None and error is None:
        error = DEFAULT_ERROR
    return result_of(spot, sample(spot, trials, error, seed, threads, progress), seed)
