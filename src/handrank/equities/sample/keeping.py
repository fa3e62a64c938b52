"""The search for the ranks that each player does best to keep.

One player changes at a time, while the others stay. A *race* tries several rules for that player on the same deals, and
the better ones on more. First each player races every rank for each draw. Then they take turns to move to the best
rule that is within a step of their own, until nobody would move.

Best replies can go in a circle, as in rock, paper, scissors. So the races are counted, and if they run out, the answer
is the point of the circle at which the others had the least to gain.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, product

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.drawing import drawing_of
from handrank._kernel.masks import cards_in
from handrank._kernel.totals import Totals
from handrank.equities.costs import SECOND
from handrank.equities.measures import measures_of
from handrank.equities.sample.dealers import Dealer, find_dealer, settling_cost
from handrank.equities.spot import Spot
from handrank.hands.seeds import random_number
from handrank.rules.drawing import Keep, drawn_as, ranks_up
from handrank.rules.facts import draw_count

# What a player gets from some deals, given each player's ranks, the number of a stream of deals, and how many.
Trial = Callable[[int, Sequence[Keep], int, int], float]

_MOVES_EACH = 10
_DEALS_FOR_EACH = 12  # the most that the search may play, for each deal of the answer
_HEATS = (13, 1), (5, 4), (3, 12)  # how many rules are still in, and the heat's size in batches of deals
_MIN_BATCH = 256
_MAX_WORK = 4 * SECOND  # if every race is run and none repeats a trial; most searches take a third of it
_WORTH_THREADS = 50_000  # the work of one batch
# The search has deals of its own, so a rule that was lucky in them gains nothing in the figure that is reported. They
# are always the same, so that the seed does not change the rule.
_KEY = random_number(8, 0, "keep")


def best_keep(
    spot: Spot,
    given: Sequence[Keep | None] | None,
    deals: float,
    threads: int | None = None,
    progress: Progress | None = None,
    trial: Trial | None = None,
) -> list[Keep]:
    """Every player's ranks: those that are given, and the best for the rest. Players seek equity, or else `trial`.

    `deals` is about how many the answer will be sampled from. A rougher answer gets a rougher search.
    """
    ranks, choices = ranks_up(spot.game), draw_count(spot.game) - 1
    given = given or [None] * len(spot.seats)
    keep = [own or (ranks[len(ranks) // 2],) * choices for own in given]
    free = {seat: _ranks_to_try(spot, seat) for seat, own in enumerate(given) if own is None and spot.to_draw(seat)}
    if not free:
        return keep
    dealer = find_dealer(spot, deals)
    cost, races = settling_cost(spot) + dealer.hands_cost, len(free) * (choices + _MOVES_EACH)
    batches = races * sum((count + 1) * size for count, size in _HEATS)
    batch = max(1, min(max(int(_DEALS_FOR_EACH * deals) // batches, _MIN_BATCH), _MAX_WORK // cost // batches))
    threads = threads if batch * cost > _WORTH_THREADS else 1
    search = _Search(keep, trial or _share_in(spot, dealer), batch, races, threads, progress)
    for player, tried in free.items():
        # What to keep early depends on what will be kept later, so the later ranks are settled first.
        for choice in reversed(range(choices)):
            now = search.keep[player]
            search.race(player, [(*now[:choice], rank, *now[choice + 1 :]) for rank in tried])
    return search.settle(free)


def _ranks_to_try(spot: Spot, player: int) -> list[int]:
    """A player who holds a 7 can keep no other, so a limit of 6 is the same as one of 7, and is left out."""
    ranks, seat = ranks_up(spot.game), spot.seats[player]
    held = set() if seat.is_range else {drawn_as(spot.game, card) for card in cards_in(seat.combos.masks[0])}
    return [rank for rank, above in zip(ranks, (*ranks[1:], 0), strict=True) if above not in held]


class _Search:
    def __init__(
        self, keep: list[Keep], trial: Trial, batch: int, races: int, threads: int | None, progress: Progress | None
    ) -> None:
        self.keep = keep
        self._trial, self._batch, self._threads, self._progress = cache(trial), batch, threads, progress
        self._races, self._done = races, 0

    def settle(self, free: dict[int, list[int]]) -> list[Keep]:
        """`free` has the ranks to try for each player who may change."""
        tables: list[list[Keep]] = []  # as each turn left them
        gains: list[float] = []
        judged: list[tuple[float, list[Keep]]] = []
        for player in cycle(free):
            gain = 0.0
            while self._done < self._races and (more := self._step(player, free[player])):
                gain += more
            if self._done == self._races:
                break
            tables.append(list(self.keep))
            gains.append(gain)
            # Whoever has just moved is content, so a table is judged by the turns of the others that follow it.
            if len(gains) >= len(free):
                regret = sum(gains[len(gains) - len(free) + 1 :])
                judged.append((regret, tables[-len(free)]))
                if not regret:
                    break
        return min(judged)[1] if judged else self.keep

    def _step(self, player: int, ranks: list[int]) -> float:
        places = map(ranks.index, self.keep[player])
        return self.race(player, list(product(*(ranks[max(place - 1, 0) : place + 2] for place in places))))

    def race(self, player: int, entrants: list[Keep]) -> float:
        """Gives the player the best entrant, and returns the gain. In a tie, that is the nearest to their own rule."""
        now = self.keep[player]
        sums = dict.fromkeys(
            sorted(entrants, key=lambda own: sum(abs(a - b) for a, b in zip(own, now, strict=True))), 0.0
        )
        for stream, (count, size) in enumerate(_HEATS):
            best = sorted(sums, key=sums.__getitem__, reverse=True)[:count]
            still_in = [own for own in sums if own in best or own == now]
            found = self._heat(player, still_in, stream, size * self._batch)
            sums = {own: sums[own] + more for own, more in zip(still_in, found, strict=True)}
        self.keep[player] = winner = max(sums, key=sums.__getitem__)
        self._done += 1
        if self._progress:
            self._progress(self._done / self._races)
        return sums[winner] - sums.get(now, 0)

    def _heat(self, player: int, entrants: list[Keep], stream: int, deals: int) -> list[float]:
        tables = [(*self.keep[:player], own, *self.keep[player + 1 :]) for own in entrants]
        found: list[float] = []
        run_chunks(len(tables), lambda at: self._trial(player, tables[at], stream, deals), found.append, self._threads)
        return found


def trial_totals(spot: Spot, dealer: Dealer, keep: Sequence[Keep], stream: int, deals: int) -> Totals:
    """Plays some of the search's own deals."""
    attempts = dealer.attempts_in(4 * deals * dealer.hands_cost) + deals
    run = native.run_sample(dealer.kernel, _KEY, stream, deals, attempts, 1, False, drawing_of(spot.game, keep))
    totals = spot.new_totals()
    totals.add(run[0])
    return totals


def _share_in(spot: Spot, dealer: Dealer) -> Trial:
    return lambda player, *run: measures_of(trial_totals(spot, dealer, *run))[player].share
