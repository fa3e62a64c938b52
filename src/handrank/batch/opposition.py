"""The opponents that all rows face, and how a situation is solved against them. See situations.h."""

from collections.abc import Iterator
from math import comb

import numpy as np
from numpy.typing import NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.masks import CardSet, cards_in
from handrank._kernel.payouts import packed_payouts
from handrank._kernel.scorers import Scorer, Suiting, score_cost, scorer_of, suiting_of
from handrank._kernel.tables import rules_of
from handrank.batch.combos import equities_of, parts_of
from handrank.equities.exact.solve import MORE_CARDS
from handrank.equities.measures import UNSEEN_DEALS
from handrank.equities.planner import ALWAYS, SEED_BYTES, effort_for_rows, solve
from handrank.equities.reading import Player, read_alone, read_spot
from handrank.equities.sample.rounds import MAX_TRIALS
from handrank.errors import PokerError
from handrank.hands.seeds import random_number
from handrank.rules.facts import is_split
from handrank.rules.game import Game

_CHUNK = 2_000_000
_LONG = 20_000_000  # A situation that costs more goes to the planner as a spot, which can be cut into chunks.
_COUNTING_COSTS = (400, 6_000, 60_000, 500_000, 4_000_000, 40_000_000)  # by the cards to come
_MIN_TRIALS = 256


def part_of(progress: Progress | None, before: float, size: float, whole: float) -> Progress | None:
    """The progress of one part of a job."""
    return None if progress is None else lambda done: progress(min(1.0, (before + done * size) / whole))


class Opposition:
    """What all the rows of one call share. `kernel` and `suits`, each suit's class, are for the kernel."""

    def __init__(
        self, against: Player, opponents: int, game: Game, error: float, seed: int | None, threads: int | None
    ) -> None:
        self._game, self._against, self._opponents, self._threads = game, against, opponents, threads
        self._error, self._effort = float(error), effort_for_rows(game, opponents, float(error))
        self._key = random_number(8, seed, "rows")
        self._exact = self._effort.exact_up_to == ALWAYS
        spot = self._spot = read_alone(against, (), (), game)
        combos = (spot.listed() if self._exact else spot).seats[0].combos
        weights = np.frombuffer(combos.packed_weights)
        self._combos = combos._replace(packed_weights=(weights / weights.max()).tobytes())
        self.suits = spot.suit_classes
        payout = packed_payouts(1 + opponents, is_split(game))
        self.kernel = (rules_of(game), payout, 1 + opponents, game.hole, self._combos)
        self._means = native.bucket_means(self.kernel) if self._exact and _can_count(game) else b""

    def solve(
        self,
        situations: NDArray[np.uint64],
        shapes: NDArray[np.uint8],
        equities: NDArray[np.float64],
        progress: Progress | None,
    ) -> Iterator[tuple[int, PokerError]]:
        """Fills in `equities`, and yields any situation that has none, with the reason."""
        counts = np.bincount(shapes).tolist()
        sizes = {shape: divmod(shape, native.SHAPE_STEP) for shape, count in enumerate(counts) if count}
        costs = {shape: self._cost(hole, board) for shape, (hole, board) in sizes.items() if hole}
        before, whole = 0.0, sum(cost * counts[shape] for shape, cost in costs.items())
        equities[:] = np.nan
        for shape, cost in costs.items():
            chosen = np.flatnonzero(shapes == shape)
            report = part_of(progress, before, cost * len(chosen), whole)
            if self._exact and sizes[shape] == (2, 0) and not self._game.wilds.jokers:
                equities[chosen] = equities_of(situations[chosen, 0], self._spot, self._threads, report)
                report = None
            elif cost <= _LONG:
                equities[chosen] = self._in_one_pass(situations[chosen], int(_CHUNK // cost) + 1, report)
                report = None
            left = chosen[np.isnan(equities[chosen])].tolist()
            for done, number in enumerate(left):
                hole, board = situations[number].tolist()
                try:
                    equities[number] = self._as_a_spot(hole, board, part_of(report, done, 1, len(left)))
                except PokerError as fault:
                    fault.players = ()
                    yield number, fault
            before += cost * len(chosen)

    def _cost(self, hole: int, board: int) -> float:
        """The work for one situation that has so many hole and board cards."""
        game = self._game
        to_come, live = game.board - board, len(game.deck) - hole - board
        if not self._exact:
            trial = 3 * to_come + (1 + self._opponents) * (3 * game.hole + score_cost(game))
            return trial * min(max(0.25 / self._error / self._error, _MIN_TRIALS), MAX_TRIALS)
        hands = live if hole < game.hole else 1
        if self._means:
            return hands * _COUNTING_COSTS[to_come]
        return hands * comb(live, to_come) * (1 + self._combos.length) * (4 + score_cost(game))

    def _in_one_pass(self, situations: NDArray[np.uint64], step: int, progress: Progress | None) -> NDArray[np.float64]:
        """Solves many short situations in each call to the kernel. The result is NaN where its sampler gave up."""

        def work(chunk: int) -> bytes:
            some = situations[chunk * step : (chunk + 1) * step].tobytes()
            if self._exact:
                return native.solve_situations(self.kernel, self._means, some)
            return native.sample_situations(self.kernel, self._key, self._error, UNSEEN_DEALS, some)

        found = bytearray()
        run_chunks(-(-len(situations) // step), work, found.extend, self._threads, progress)
        shares, weights = np.frombuffer(found).reshape(-1, 2).T
        return parts_of(shares, weights)

    def _as_a_spot(self, hole: CardSet, board: CardSet, progress: Progress | None) -> float:
        spot = read_spot([cards_in(hole), *[self._against] * self._opponents], cards_in(board), (), self._game)
        seed = random_number(SEED_BYTES, self._key, f"{hole} {board}")
        return solve(spot, self._effort._replace(seed=seed), self._threads, progress, MORE_CARDS).players[0].equity


def _can_count(game: Game) -> bool:
    """Whether count_situation.c applies: a score must be the better of what the ranks make and a flush of five."""
    ranking = game.pots[0].ranking
    plain = not game.wilds and not is_split(game) and scorer_of(game, 0) is Scorer.ONE_LOOK_UP
    return plain and suiting_of(ranking) in (Suiting.FLUSHES_HELP, Suiting.SUITS_IGNORED)
