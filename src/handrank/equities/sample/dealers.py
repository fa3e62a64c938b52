"""Whether ranges can all be dealt at once, and the quickest way to deal them. See dealer.h."""

from collections.abc import Iterator
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.scorers import score_cost
from handrank.equities.spot import Spot
from handrank.errors import SpotError

_PILOT_TRIALS = 128
_PILOT_WORK = 60_000_000
_CHEAP_TRIAL = 600  # not worth the search for a better way
_WIDE = 0.35  # the share of all combos from which dealing from the deck can pay


class Dealer(NamedTuple):
    kernel: "native.Dealer"
    cost: int  # of one trial, the attempts that clash included
    attempt_cost: int

    def attempts_in(self, work: int) -> int:
        return work // self.attempt_cost


def trial_cost(spot: Spot) -> int:
    """To deal from the deck and settle one sampled deal."""
    cards = spot.to_come + sum(seat.missing for seat in spot.seats)
    return cards + len(spot.seats) * len(spot.boards) * score_cost(spot.game)


def check_dealable(spot: Spot) -> None:
    """For a job too big to find out by trying every deal."""
    if not _fits_at_first_try(spot):
        find_dealer(spot)


def _fits_at_first_try(spot: Spot) -> bool:
    gone = 0
    for seat in sorted(spot.seats, key=lambda seat: seat.combos.length):
        combo = next((combo for combo in seat.combos.masks if not combo & gone), None)
        if combo is None:
            return False
        gone |= combo
    return True


def find_dealer(spot: Spot) -> Dealer:
    """Tries each way of dealing on a short pilot run, with a seed of its own."""
    settle = trial_cost(spot)
    best = None
    for contested, from_deck in _ways(spot):
        dealer, impossible = native.make_dealer(spot.kernel, contested, from_deck)
        if impossible:
            raise clash(spot)
        drawn = sum(seat.is_range for seat in spot.seats) - from_deck.bit_count()
        attempt = 1 + drawn * (120 if contested else 2 + drawn // 8) + settle // 2 * bool(from_deck)
        (dealt, *_), attempts = native.run_sample(dealer, 0, 0, _PILOT_TRIALS, _PILOT_WORK // attempt)
        if dealt:
            cost = settle + attempt * attempts // dealt
            best = best if best and best.cost <= cost else Dealer(dealer, cost, attempt)
            if cost < settle + _CHEAP_TRIAL:
                break
    if best is None:
        raise clash(
            spot, f"{'fit together' if _fits_at_first_try(spot) else 'cannot all be dealt, or'} too rarely to sample"
        )
    return best


def clash(spot: Spot, verdict: str = "cannot all be dealt") -> SpotError:
    players = [player for player, seat in enumerate(spot.seats) if seat.is_range]
    return SpotError(f"these ranges {verdict}: they need the same cards", players)


def _ways(spot: Spot) -> Iterator[tuple[int, int]]:
    """Masks of the contested cards, and of the players to deal from the deck. The simplest comes first."""
    yield 0, 0
    ranges = {player: seat.combos for player, seat in enumerate(spot.seats) if seat.is_range}
    unseen = spot.unseen.bit_count()
    wide = [
        player
        for player, combos in ranges.items()
        if combos.size == 2
        and not spot.seats[player].rows
        and sum(combos.weights) / max(combos.weights) > _WIDE * unseen * (unseen - 1) / 2
    ]
    for from_deck in ([], wide, wide[len(wide) // 2 :]) if wide else ([],):
        players = sum(1 << player for player in from_deck)
        drawn = [combos for player, combos in ranges.items() if player not in from_deck]
        if from_deck:
            yield 0, players
        if len(drawn) > 1 and not wide[len(from_deck) + 2 :]:
            yield _most_wanted(drawn), players


def _most_wanted(ranges: list[Combos]) -> int:
    shares = [
        [weight / total for weight in combos.card_weights()] for combos in ranges for total in [sum(combos.weights)]
    ]
    demand = {1 << card: sum(each) for card, each in enumerate(zip(*shares, strict=True)) if any(each)}
    most = native.MOST_CONTESTED - 2 * (len(ranges) > 10)  # the work doubles with each card, and cannot be interrupted
    return sum(sorted(demand, key=demand.__getitem__, reverse=True)[:most])
