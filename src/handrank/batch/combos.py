"""Equity for all 1,326 two-card combos at once."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel.chunks import Progress
from handrank._kernel.combos import Combos
from handrank._kernel.totals import Totals
from handrank.analysis.result import game_for
from handrank.arguments import whole_number
from handrank.cards.card import Cards
from handrank.cards.faces import JOKER_ID
from handrank.equities.exact.solve import MORE_CARDS, Plan, best_plan
from handrank.equities.measures import NOISE
from handrank.equities.reading import Player, read_alone
from handrank.equities.spot import Seat, Spot
from handrank.ranges.holdem import classes
from handrank.ranges.items import is_labelled
from handrank.ranges.range import Range
from handrank.rules.checks import check_seats
from handrank.rules.facts import is_split
from handrank.rules.game import Game

MAX_BINS = 1000
_COUNT = len(classes.COMBOS)
_MASKS = np.array(classes.COMBOS, np.uint64)

# Every combo, the higher id first, in colex order. It is a view of bytes, so that nothing can make it writable.
COMBOS: NDArray[np.uint8] = np.frombuffer(
    bytes(id for high in range(JOKER_ID) for low in range(high) for id in (high, low)), np.uint8
).reshape(_COUNT, 2)


def combo_equity(
    against: Player | ArrayLike = "random",
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """The exact equity of every two-card combo against one opponent.

    Args:
        against: The opponent: cards, "random", a range, or 1,326 weights in the order of `COMBOS`.
        board, dead, progress: As in `handrank.equity`.
        game: A game with two hole cards and no jokers.

    Returns:
        `(1326,)` equities in the order of `COMBOS`, with NaN for a combo that cannot be dealt.

    Raises:
        GameError: The game is unknown, or is not of that kind.
        CardError, HandError, RangeError, SpotError: The cards or the range are bad, as in `handrank.equity`.

    >>> from handrank import batch
    >>> batch.COMBOS[-1].tolist(), round(float(batch.combo_equity()[-1]), 3)  # As Ah against a random hand
    ([51, 50], 0.852)
    """
    spot = _facing_every_hand(against, board, dead, two_card_game("combo_equity", game))
    return _equities(_plan_by_combo(spot).run(MORE_CARDS, progress=progress))


def equities_of(
    hands: NDArray[np.uint64], opponent: Spot, threads: int | None, progress: Progress | None
) -> NDArray[np.float64]:
    """For masks of two cards, the equity against the spot's only player. NaN where they cannot both be dealt."""
    [seat] = opponent.seats
    theirs = np.frombuffer(seat.combos.packed_masks, np.uint64)
    own = Combos.of(2, {hand: 1.0 for hand in hands.tolist() if not (theirs & np.uint64(hand)).all()})
    if not own.length:
        return np.full(len(hands), np.nan)
    unseen = opponent.unseen & ~own.masks[0] if own.length == 1 else opponent.unseen
    facing = Seat(seat.combos.within(unseen), seat.missing) if seat.is_range else seat
    # Solving every hand can cost less than solving only some, because it keeps the suits isomorphic.
    spots = opponent.seating([Seat(own), facing], unseen), opponent.facing_every_hand()
    plan = min(map(_plan_by_combo, spots), key=attrgetter("cost"))
    return _equities(plan.run(MORE_CARDS, threads, progress))[_colex_indexes(hands)]


def matrix(
    *, board: Cards | None = (), dead: Cards | None = (), game: str | Game = "holdem", progress: Progress | None = None
) -> NDArray[np.float64]:
    """The exact equity of every two-card combo against every other.

    Args:
        board, dead, game, progress: As in `combo_equity`.

    Returns:
        `(1326, 1326)` equities of the row's combo against the column's, both in the order of `COMBOS`. Two combos
        that cannot both be dealt have NaN.

    Raises:
        GameError, CardError, HandError: As in `combo_equity`.

    >>> from handrank import batch
    >>> aces, deuces = 1325, 0
    >>> equities = batch.matrix(board="Kc 9d 7h 4s 3c")
    >>> equities[aces, [deuces, aces]].tolist()
    [1.0, nan]
    """
    spot = _facing_every_hand("random", board, dead, two_card_game("matrix", game)).listed()
    spot = spot.by_matchup([(_seat_indexes(spot, 0) * _COUNT).tobytes(), _seat_indexes(spot, 1).tobytes()], _COUNT**2)
    return _equities(best_plan(spot).run(MORE_CARDS, progress=progress)).reshape(_COUNT, _COUNT)


def histograms(
    board: Cards | None,
    *,
    bins: int = 50,
    against: Player | ArrayLike = "random",
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """For every two-card combo, the distribution of its exact equity once the board is complete.

    Args:
        board: The board so far.
        bins: The number of equal steps from 0 to 1, at most 1,000. Each includes its lower end, and the last also 1.
        against, dead, progress: As in `combo_equity`.
        game: A game with two hole cards, one pot and no jokers.

    Returns:
        `(1326, bins)` chances in the order of `COMBOS`. A row adds up to 1, or is NaN if its combo cannot be dealt.

    Raises:
        ArgumentError: `bins` is not from 1 to 1,000.
        GameError, CardError, HandError, RangeError, SpotError: As in `combo_equity`.

    >>> from handrank import batch
    >>> chances = batch.histograms("Kh 9d 7h 4s", bins=2, against="KsKd")
    >>> (chances[-1] * 44).round().tolist()  # As Ah wins on 2 of the 44 rivers
    [42.0, 2.0]
    """
    bins = whole_number(bins, "bins", 1, MAX_BINS)
    game = game_for("histograms", two_card_game("histograms", game), _has_one_pot, "two-card games with one pot")
    spot = _facing_every_hand(against, board, dead, game)
    spot = spot.by_bin((_seat_indexes(spot, 0) * bins).tobytes(), _COUNT * bins, bins)
    weights = _rows(best_plan(spot).run(MORE_CARDS, progress=progress))[:, 0].reshape(_COUNT, bins)
    with np.errstate(invalid="ignore"):
        chances: NDArray[np.float64] = weights / weights.sum(axis=1, keepdims=True)
    return chances


def read_against(against: Any) -> Player:
    """Numbers are a hand's card ids if they are few and whole, and otherwise a range's weights."""
    if isinstance(against, str | Range) or not hasattr(against, "__len__"):
        return against  # type: ignore[no-any-return]
    if isinstance(against, Mapping) or is_labelled(against):
        return Range(against)
    is_weights = len(against) > JOKER_ID or any(isinstance(each, float | np.floating) for each in against)
    return Range.from_weights(against) if is_weights else against


def two_card_game(question: str, game: str | Game) -> Game:
    return game_for(question, game, lambda game: game.hole == 2 and not game.wilds.jokers, "two-card games, no jokers")


def _has_one_pot(game: Game) -> bool:
    return game.hole == 2 and not is_split(game)


def _facing_every_hand(against: Player | ArrayLike, board: Cards | None, dead: Cards | None, game: Game) -> Spot:
    spot = read_alone(read_against(against), board, dead, game)
    check_seats(game, 2, len(spot.setting.dead))
    return spot.facing_every_hand()


def _plan_by_combo(spot: Spot) -> Plan:
    return best_plan(spot.by_holding({0: _seat_indexes(spot, 0).tobytes()}, _COUNT))


def _seat_indexes(spot: Spot, player: int) -> NDArray[np.uint32]:
    return _colex_indexes(np.frombuffer(spot.seats[player].combos.packed_masks, np.uint64))


def _colex_indexes(masks: NDArray[np.uint64]) -> NDArray[np.uint32]:
    return _MASKS.searchsorted(masks).astype(np.uint32)


def _rows(totals: Totals) -> NDArray[np.float64]:
    return np.frombuffer(totals.packed_rows).reshape(-1, 1 + totals.players)


def _equities(totals: Totals) -> NDArray[np.float64]:
    weights, shares, _ = _rows(totals).T
    return parts_of(shares, weights)


def parts_of(shares: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """`measures.parts` for arrays, with NaN where there is no weight."""
    with np.errstate(invalid="ignore"):
        equities: NDArray[np.float64] = shares / weights
    equities[equities < NOISE] = 0
    equities[equities > 1 - NOISE] = 1
    return equities
