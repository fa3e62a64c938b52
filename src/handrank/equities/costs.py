"""Counts of work, for choosing a method and cutting it into chunks.

The unit is about a nanosecond of one core. These are counts and never clocks, so that the same
call takes the same path on every machine.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import ceil, comb, prod

from handrank._kernel.tables import Suiting, suiting_of
from handrank.equities.spot import Seat, Spot
from handrank.rules.game import Game

SECOND = 10**9
HOUR = 3600 * SECOND

_MOST_LISTED = 300_000  # hands of one player that are worth holding in memory
_MOST_IN_A_MATCHUP = 2**22  # one matchup cannot be cut into chunks
_LIGHTEST_SWEPT = 1e-5  # the sweep subtracts sums of weights, which would drown a much lighter one
_ONE_SUIT = 0x1111111111111


@lru_cache(maxsize=64)
def score_cost(game: Game) -> int:
    """To score one hand in every pot."""
    return sum(_pot_cost(game, side) for side in range(len(game.pots)))


def _pot_cost(game: Game, side: int) -> int:
    pot, any_cards = game.pots[side], game._plays_any(side)
    plays, suiting = pot.ranking.plays, suiting_of(pot.ranking)
    counts = pot._hole_counts(game.hole, game.board)
    choices = sum(comb(game.hole, own) * comb(game.board, plays - own) for own in counts)
    if suiting is Suiting.ONE_PER_SUIT:
        return 4 * (game.hole + game.board) if any_cards else 15 * choices
    if any_cards and game.hole + game.board <= 7:
        return 4 + 4 * bool(game.wilds) + 2 * choices // 5 * (suiting is Suiting.FLUSHES_MAY_HURT)
    return choices if counts == range(2, 3) and game.board <= 5 and not game.wilds else 30 + 5 * choices


def deal_count(spot: Spot) -> int:
    """The deals that the walk numbers: more than there are, where ranges clash."""
    left = spot.unseen.bit_count()
    deals = comb(left, spot.to_come) * prod(len(seat.holdings) for seat in spot.seats)
    left -= spot.to_come + 2 * sum(seat.is_range for seat in spot.seats)
    for seat in spot.seats:
        deals *= comb(left, seat.missing)
        left -= seat.missing
    return deals


def walk_cost(spot: Spot) -> int:
    each = score_cost(spot.game)
    boards = comb(spot.unseen.bit_count(), spot.to_come)
    return deal_count(spot) * (each + 2) + boards * (each * len(spot.seats) + 5)


def count_cost(spot: Spot) -> int | None:
    """None if the job is too wide to be counted."""
    varying = [seat for seat in spot.seats if spot.choices(seat) > 1]
    listed, deals, matchups, largest, cases = 0, 1, 1, 1, 2
    for seat in varying:
        hands = spot.choices(seat)
        groups, largest_group = _rank_groups(seat)
        listed += hands * bool(seat.missing)
        deals *= hands
        matchups *= groups
        largest *= largest_group
        cases *= min(hands, groups * 2**spot.game.hole * 3 // 4)
    if varying and spot.to_come > 2:  # suits share their cases only while the same cards of each are unseen
        cases *= len({spot.unseen >> suit & _ONE_SUIT for suit in range(4)})
    if len(varying) > 2:
        fit = _chance_to_fit([seat.holdings for seat in varying if seat.is_range])
        deals, cases = ceil(deals * fit), ceil(cases * fit)
    if listed > _MOST_LISTED or min(largest, deals) > _MOST_IN_A_MATCHUP:
        return None
    steps = comb(12 + spot.to_come, spot.to_come) * (len(spot.seats) + score_cost(spot.game) // 8)
    settling = min(matchups, deals) * steps + min(4 * deals, cases) * (100 + 3 * steps // 4)
    return 80 * listed + 15 * deals + 100 * matchups + settling


def _rank_groups(seat: Seat) -> tuple[int, int]:
    """How many sets of ranks the player can hold, and the most hands that share one."""
    if not seat.is_range:
        return comb(12 + seat.missing, seat.missing), 4**seat.missing
    # Folding the four suits onto one leaves a bit for each rank.
    groups = Counter([(combo | combo >> 1 | combo >> 2 | combo >> 3) & _ONE_SUIT for combo in seat.holdings])
    return len(groups), max(groups.values())


def _chance_to_fit(ranges: list[dict[int, float]]) -> float:
    """Roughly the share of deals without a clash, taking each two ranges by themselves."""
    cards = [Counter([card for combo in combos for card in (combo & -combo, combo & combo - 1)]) for combos in ranges]
    fit = 1.0
    for one, other in combinations(range(len(ranges)), 2):
        clashes = sum(count * cards[other][card] for card, count in cards[one].items())
        clashes -= len(ranges[one].keys() & ranges[other].keys())  # the same combo clashes on both its cards
        fit *= 1 - clashes / (len(ranges[one]) * len(ranges[other]))
    return fit


def sweep_cost(spot: Spot) -> int | None:
    """None if the job is not two players with two cards each, for one pot."""
    if len(spot.seats) != 2 or spot.game.hole != 2 or spot.game._split:
        return None
    if not (spot.seats[0].is_range or spot.seats[0].missing):
        return None  # for one known hand, sorting gains nothing
    for seat in spot.seats:
        if min(seat.holdings.values()) < _LIGHTEST_SWEPT * max(seat.holdings.values()):
            return None
    unseen = spot.unseen.bit_count()
    hands = min(sum(map(spot.choices, spot.seats)), comb(unseen, 2) + 2)
    return 80 * hands + comb(unseen, spot.to_come) * (400 + hands * (6 + score_cost(spot.game)))


def trial_cost(spot: Spot) -> int:
    """To deal from the deck and settle one sampled deal."""
    cards = spot.to_come + sum(seat.missing for seat in spot.seats)
    return cards + len(spot.seats) * score_cost(spot.game)


def in_words(cost: float) -> str:
    """'about 3 hours'."""
    units = [("years", 8766 * HOUR), ("days", 24 * HOUR), ("hours", HOUR), ("minutes", 60 * SECOND)]
    name, size = next((unit for unit in units if cost >= 2 * unit[1]), ("seconds", SECOND))
    return f"about {float(f'{cost / size:.2g}'):,.0f} {name}" if cost < 10**6 * size else f"over a million {name}"
