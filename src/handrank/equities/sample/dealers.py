"""Whether ranges can all be dealt at once, and the quickest way to deal them. See dealer.h."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.scorers import Scorer, score_cost, scorer_of
from handrank.equities.spot import Spot
from handrank.errors import SpotError
from handrank.rules.catalog import HIGH
from handrank.rules.game import Game

_PILOT_TRIALS = 128
_PILOT_WORK = 30_000_000
_CONTESTED = (8, 12, 14, native.MAX_CONTESTED)
_WIDE = 0.35  # the share of all combos from which dealing from the deck can pay
_MAX_BOARDS_EACH = 64
_COUNTING_ALONG = 120  # to draw a hand of an unlisted range


class Dealer(NamedTuple):
    kernel: "native.Dealer"
    hands_cost: int  # of one set of hands, the attempts that clash included
    attempt_cost: int

    def attempts_in(self, work: int) -> int:
        return work // self.attempt_cost


def is_usual_high(game: Game) -> bool:
    """Whether the first pot can be settled without tables. See high_hands.c."""
    return game.pots[0].ranking == HIGH and not game.wilds and scorer_of(game, 0) is Scorer.ONE_LOOK_UP


def settling_cost(spot: Spot) -> int:
    """To deal the boards for one set of hands, and settle them."""
    one_hand = score_cost(spot.game) - 3 * is_usual_high(spot.game)
    return 1 + spot.to_come // 2 + len(spot.seats) * len(spot.boards) * one_hand


def best_boards_each(spot: Spot, dealer: Dealer) -> int:
    """How many boards to settle each set of hands on.

    If the hands account for a part p of the variance, the work to reach an error with n boards each is in proportion
    to (hands_cost / n + settling_cost) * (1 - p + n * p). A poor guess at p costs only time.
    """
    if not spot.to_come:
        return 1
    part = 0.5 if spot.to_come < 3 else 0.15 if any(seat.is_range for seat in spot.seats) else 0.06
    best = sqrt(dealer.hands_cost / settling_cost(spot) * (1 - part) / part)
    return max(1, min(round(best), _MAX_BOARDS_EACH))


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


def find_dealer(spot: Spot, sets: float = 0) -> Dealer:
    """Tries ways of dealing on a short pilot run with its own seed, while so many `sets` of hands repay the search."""
    missing = sum(seat.missing for seat in spot.seats)
    combos = sum(seat.combos.length for seat in spot.seats)
    unlisted = spot.unlisted or (None,) * len(spot.seats)
    counted = sum(each is not None for each in unlisted)
    best = None
    for contested, from_deck in _ways(spot):
        drawn = sum(seat.is_range for seat in spot.seats) - from_deck.bit_count()
        setting_up = 100 * combos + drawn * (200 << contested.bit_count())
        if best and best.hands_cost * sets < 10 * setting_up:
            continue
        dealer, impossible = native.make_dealer(spot.kernel, contested, from_deck, unlisted)
        if impossible:
            raise clash(spot)
        if dealer is None:
            continue
        one_hand = 8 + (1 << contested.bit_count()) // 4096 if contested else 1 + drawn // 4  # large tables are slow
        attempt = 1 + drawn * one_hand + 8 * from_deck.bit_count() + _COUNTING_ALONG * counted
        if drawn + counted < 2 and not from_deck:
            return Dealer(dealer, attempt + missing // 2, attempt)
        _, attempts, hands, _ = native.run_sample(dealer, 0, 0, _PILOT_TRIALS, _PILOT_WORK // attempt, 1, False)
        if hands:
            cost = attempt * attempts // hands + missing // 2
            best = best if best and best.hands_cost <= cost else Dealer(dealer, cost, attempt)
            if cost <= 12 * drawn:  # no other way could be much quicker
                break
    if best is None:
        raise clash(
            spot, f"{'fit together' if _fits_at_first_try(spot) else 'cannot all be dealt, or'} too rarely to sample"
        )
    return best


def clash(spot: Spot, verdict: str = "cannot all be dealt") -> SpotError:
    players = [player for player, seat in enumerate(spot.seats) if seat.is_range or any(spot.unlisted[player:][:1])]
    return SpotError(f"these ranges {verdict}: they need the same cards", players)


def _ways(spot: Spot) -> Iterator[tuple[int, int]]:
    """Masks of the contested cards, and of the players to deal from the deck. The simplest comes first."""
    yield 0, 0
    if spot.unlisted:
        return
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
            wanted = _most_wanted(drawn)
            for count in sorted({min(count, len(wanted)) for count in _CONTESTED}):
                yield sum(wanted[:count]), players


def _most_wanted(ranges: list[Combos]) -> list[int]:
    shares = [
        [weight / total for weight in combos.card_weights()] for combos in ranges for total in [sum(combos.weights)]
    ]
    demand = {1 << card: sum(each) for card, each in enumerate(zip(*shares, strict=True)) if any(each)}
    return sorted(demand, key=demand.__getitem__, reverse=True)
