"""`equity`: checks its arguments, and hands the spot to the planner."""

from collections.abc import Iterable
from typing import Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.arguments import whole_number
from handrank.cards.card import Cards
from handrank.equities.planner import ALWAYS, NEVER, QUICK, Effort, solve
from handrank.equities.reading import Player, read_spot
from handrank.equities.result import Equity
from handrank.equities.sample.rounds import MAX_TRIALS, read_error
from handrank.errors import ArgumentError
from handrank.grammar import quoted
from handrank.hands.boards import Boards
from handrank.hands.seeds import read_seed
from handrank.rules.game import Game

_EXACT_UP_TO = {"auto": QUICK, "exact": ALWAYS, "sample": NEVER}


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
    chosen = method.strip().lower() if isinstance(method, str) else ""
    if chosen not in _EXACT_UP_TO:
        raise ArgumentError(f"method must be 'auto', 'exact' or 'sample', not {quoted(method)}")
    if trials is not None:
        given: object = trials
        if isinstance(given, float) and given.is_integer():  # as in trials=1e6
            given = int(given)
        trials = whole_number(given, "trials", 1, MAX_TRIALS)
    error = read_error(error)
    seed, threads, progress = read_seed(seed), read_threads(threads), read_progress(progress)
    spot = read_spot(players, board, dead, game, may_sample=chosen != "exact", boards=boards)
    return solve(spot, Effort(_EXACT_UP_TO[chosen], trials, error, seed), threads, progress)
