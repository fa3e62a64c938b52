"""The arguments that say whether to count or to sample, and how far."""

from handrank.arguments import whole_number
from handrank.equities.planner import ALWAYS, NEVER, QUICK, Effort
from handrank.equities.sample.rounds import MAX_TRIALS, read_error
from handrank.errors import ArgumentError
from handrank.grammar import quoted
from handrank.hands.seeds import read_seed

_USUAL = {"auto": Effort(QUICK), "exact": Effort(ALWAYS)}  # made once, for the sake of small calls


def read_effort(method: str, trials: int | None, error: float | None, seed: int | None, quick: float = QUICK) -> Effort:
    """The arguments are as in `equity`. `quick` is the most work that "auto" counts."""
    if trials is error is seed is None and quick == QUICK and isinstance(method, str) and method in _USUAL:
        return _USUAL[method]
    limits = {"auto": quick, "exact": ALWAYS, "sample": NEVER}
    if (limit := limits.get(method.strip().lower() if isinstance(method, str) else "")) is None:
        raise ArgumentError(f"method must be 'auto', 'exact' or 'sample', not {quoted(method)}")
    if isinstance(trials, float) and trials.is_integer():  # as in trials=1e6
        trials = int(trials)
    if trials is not None:
        trials = whole_number(trials, "trials", 1, MAX_TRIALS)
    return Effort(limit, trials, read_error(error), read_seed(seed))
