"""An equity for each row."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, part_of, read_progress, read_threads
from handrank._kernel.masks import CardSet, cards_in
from handrank._kernel.scorers import score_cost
from handrank.batch.arrays import NO_CARD
from handrank.batch.combos import equities_of, parts_of
from handrank.batch.opposition import Opposition, check_one_player, read_opponents
from handrank.batch.ragged import ragged_rows
from handrank.batch.situations import Faults, Situations, by_shape, in_chunks, solve_rows
from handrank.cards.card import Cards
from handrank.equities.exact.solve import MORE_CARDS
from handrank.equities.measures import UNSEEN_DEALS
from handrank.equities.planner import ALWAYS, SEED_BYTES, Effort, effort_for_rows, solve
from handrank.equities.reading import Player
from handrank.equities.sample.rounds import MAX_TRIALS, read_error
from handrank.errors import HandError, PokerError, with_location
from handrank.hands.seeds import random_number, read_seed
from handrank.rules.catalog import find_dealt_game
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

_DEFAULT_ERROR = 0.005
_LONG = 20_000_000  # A situation that costs more goes to the planner as a spot, which can be cut into chunks.
_MIN_TRIALS = 256


def equity(
    hands: ArrayLike,
    *,
    board: ArrayLike | Cards | None = None,
    against: Player | ArrayLike = "random",
    opponents: int | Iterable[Player | ArrayLike] = 1,
    game: str | Game = "holdem",
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    dead: Cards | None = (),
) -> NDArray[np.float64]:
    """The equity of each row's hand against the same opponents.

    Against one opponent in a two-card game the result is exact, however long that takes: `error` does not limit the
    work. Otherwise each row is sampled. Rows that are the same but for suits are worked out once.

    Args:
        hands: `(n, k)` card ids. If this or `board` is a masked array, rows may be on different streets. The result
            is then masked too, where a row has no hand.
        board: `(n, b)` card ids, a column of text, or one board for all the rows.
        against: What each opponent holds: cards, "random", a range, or 1,326 weights in the order of `COMBOS`.
        opponents: How many opponents there are. Or, in place of `against`, a list of what each one holds.
        game: A name in `GAMES`, or a `Game`.
        error: A row is sampled until its standard error is at most this. None means 0.005.
        seed: Any integer. It fixes each row's sample, whatever the other rows and the threads.
        threads, progress: As in `handrank.equity`.
        dead: Cards that are out of the deck in every row.

    Returns:
        `(n,)` equities.

    Raises:
        CardError, HandError: An array has the wrong shape, or a row's cards are not legal in the game.
        RangeError: An opponent cannot be read.
        SpotError: A row leaves the opponents no hands that they can all hold.
        DeckError: The deck is too small for so many opponents.
        ArgumentError, GameError: Another argument has a bad value.

    >>> from handrank import batch
    >>> batch.equity(batch.parse(["AsAh", "7c2d"])).round(3).tolist()
    [0.852, 0.346]
    >>> batch.equity(batch.parse(["AdQc"]), board="3h4cJh", opponents=["QQ+", "30%"], dead="As", seed=1).round(1)
    array([0.1])
    """
    game = find_dealt_game(game)
    check_one_player(against, game)
    players = read_opponents(against, opponents, game)
    error, seed = float(read_error(error) or _DEFAULT_ERROR), read_seed(seed)
    threads, progress = read_threads(threads), read_progress(progress)
    effort = effort_for_rows(game, len(players), error)
    opposition = Opposition(players, dead, game, exact=effort.exact_up_to == ALWAYS)
    holes, boards, masked = ragged_rows(hands, board, game)
    if len(holes) and not holes.shape[1] and not masked:
        raise with_location(HandError("the hand has no cards; expected one or more"), "row 0")
    solver = _Solver(opposition, effort, error, seed, threads)
    equities: NDArray[np.float64] = solve_rows(opposition, holes, boards, solver.solve, 1, progress)[0]
    return np.ma.MaskedArray(equities, (holes[:, :1] == NO_CARD).all(axis=1)) if masked else equities


class _Solver:
    """Chooses how to find the equity of each situation."""

    def __init__(
        self, opposition: Opposition, effort: Effort, error: float, seed: int | None, threads: int | None
    ) -> None:
        self._opposition, self._effort, self._error, self._threads = opposition, effort, error, threads
        self._key = random_number(8, seed, "rows")
        if opposition.exact:
            self._in_kernel = partial(native.solve_situations, opposition.kernel, opposition.means)
        else:
            self._in_kernel = partial(native.sample_situations, opposition.kernel, self._key, error, UNSEEN_DEALS)

    def solve(
        self, situations: Situations, shapes: NDArray[np.uint8], results: NDArray[np.float64], progress: Progress | None
    ) -> Faults:
        opposition, equities = self._opposition, results[:, 0]
        for sizes, chosen, report in by_shape(shapes, self._cost, progress):
            if opposition.exact and sizes == (2, 0) and not opposition.game.wilds.jokers:
                equities[chosen] = equities_of(situations[chosen, 0], opposition.spot, self._threads, report)
                report = None
            elif (cost := self._cost(*sizes)) <= _LONG and draw_count(opposition.game) < 2:
                # The kernel deals the missing cards once, so a game of several draws is left to the spot.
                shares, weights = in_chunks(self._in_kernel, situations[chosen], cost, self._threads, report).T
                equities[chosen] = parts_of(shares, weights)  # NaN where the kernel's sampler gave up
                report = None
            left = chosen[np.isnan(equities[chosen])].tolist()
            for done, number in enumerate(left):
                hole, board = situations[number].tolist()
                try:
                    equities[number] = self._as_a_spot(hole, board, part_of(report, done, 1, len(left)))
                except PokerError as fault:
                    yield number, opposition.with_names(fault, first=1)

    def _cost(self, hole: int, board: int) -> float:
        """The work for one situation that has so many hole and board cards."""
        opposition, game = self._opposition, self._opposition.game
        if not hole:
            return 0
        if opposition.exact:
            return opposition.exact_cost(hole, board)
        trial = 3 * (game.board - board) + (1 + len(opposition.opponents)) * (3 * game.hole + score_cost(game))
        return trial * min(max(0.25 / self._error / self._error, _MIN_TRIALS), MAX_TRIALS)

    def _as_a_spot(self, hole: CardSet, board: CardSet, progress: Progress | None) -> float:
        spot = self._opposition.spot_of(cards_in(hole), cards_in(board))
        seed = random_number(SEED_BYTES, self._key, f"{hole} {board}")
        return solve(spot, self._effort._replace(seed=seed), self._threads, progress, MORE_CARDS).players[0].equity
