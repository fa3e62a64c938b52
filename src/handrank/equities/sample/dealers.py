"""Whether ranges can all be dealt at once, and the quickest way to deal them. See dealer.h."""

from collections.abc import Iterator
from itertools import zip_longest
from math import prod
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, PlayerSet
from handrank._kernel.scorers import Scorer, score_cost, scorer_of
from handrank.equities.spot import Spot
from handrank.errors import SpotError
from handrank.rules.catalog import HIGH
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

_PILOT_TRIALS = 128
_PILOT_WORK = 30_000_000
_CONTESTED = (8, 12, 14, native.MAX_CONTESTED)  # the numbers of contested cards to try
_WIDE = 0.35  # A range with more than this share of all combos may be quicker to deal from the deck.
_MAX_BOARDS_EACH = 64
_MAX_LISTING = 200_000_000  # Listing the ways to deal cannot be interrupted.
_STRATA_COST = 6  # for each attempt
_UNLISTED_COST = 120  # to draw one hand from an unlisted range

# Rough parts of a deal's variance, which choose how many boards each set of hands gets. A poor guess costs only time.
_FEW_TO_COME = 2  # From the flop on, the hands and single cards decide more.
_FROM_HANDS_LATE, _FROM_RANGES_EARLY, _FROM_RANDOM_EARLY = 0.5, 0.15, 0.07  # if no hand is known
_LEFT_BY_STRATA = 0.25  # of the hands' part
_FROM_CARDS_LATE, _FROM_CARDS_EARLY = 0.8, 0.35  # of the boards' part, what comes from single cards

_WAY_COST, _COMBO_COST = 20, 100  # to list one way to deal all but the widest range, and to set up one combo
_REPAID = 10  # Setting up is worth it for work that is this many times as long.


class Dealer(NamedTuple):
    kernel: "native.Dealer"
    hands_cost: int  # to deal one set of hands, including the attempts that fail because two hands share a card
    attempt_cost: int
    by_strata: bool = False  # If so, the hands of a block are not independent.

    def attempts_in(self, work: int) -> int:
        return work // self.attempt_cost


def is_usual_high(game: Game) -> bool:
    """Whether the first pot has the order of hands that high_hands.c is written for."""
    return game.pots[0].ranking == HIGH and not game.wilds and scorer_of(game, 0) is Scorer.ONE_LOOK_UP


def settling_cost(spot: Spot) -> int:
    """The cost of dealing the boards or the later draws for one set of hands, and finding the winners."""
    one_hand = score_cost(spot.game) - (3 if is_usual_high(spot.game) else 0)
    return 1 + spot.to_come // 2 + len(spot.seats) * len(spot.boards) * one_hand + _drawing_cost(spot)


def _drawing_cost(spot: Spot) -> int:
    """The cost of the draws after the first. They are slower where the deck may run out. See draws.c."""
    if not spot.has_several_draws:
        return 0
    players, later = range(len(spot.seats)), draw_count(spot.game) - 1
    slots = sum(map(spot.to_draw, players))
    spare = spot.live.bit_count() - len(players) * spot.game.hole
    return slots * (2 * later + 6 * max(0, later - spare // slots))


def best_boards_each(spot: Spot, dealer: Dealer) -> int:
    """How many boards to settle each set of hands on."""
    return _best_work(spot, dealer)[1] if spot.to_come else 1


def _best_work(spot: Spot, dealer: Dealer) -> tuple[float, int]:
    """The least work to reach an error, in proportion, and the number of boards for each set of hands that gives it.

    Some of the variance comes from the hands, and counts once for each of their boards. Some of the rest comes from
    single cards of the board, and is gone once a whole deck has been cut into boards.
    """
    unknown = sum(seat.is_range or seat.missing > 0 for seat in spot.seats) / len(spot.seats)
    early = _FROM_RANGES_EARLY if any(seat.is_range for seat in spot.seats) else _FROM_RANDOM_EARLY
    is_late = spot.to_come <= _FEW_TO_COME
    hands = unknown * (_FROM_HANDS_LATE if is_late else early)
    left = hands * _LEFT_BY_STRATA if dealer.by_strata else hands
    cards = _FROM_CARDS_LATE if is_late else _FROM_CARDS_EARLY
    in_deck = (spot.live.bit_count() - len(spot.seats) * spot.game.hole) // spot.to_come
    settling = settling_cost(spot)

    def work(boards: int) -> float:
        cut = (min(boards, in_deck) - 1) / max(in_deck - 1, 1)
        return (dealer.hands_cost / boards + settling) * (boards * left + (1 - hands) * (1 - cards * cut))

    return min((work(boards), boards) for boards in range(1 + dealer.by_strata, _MAX_BOARDS_EACH + 1))


def dealer_for_blocks(spot: Spot, dealer: Dealer, deals: int) -> Dealer:
    """The best dealer for so many deals that need not be independent: one with strata, or else the one given."""
    counts = sorted(seat.combos.length for seat in spot.seats if seat.is_range)
    listing = prod(counts) + _WAY_COST * prod(counts[:-1]) + _COMBO_COST * sum(counts)
    if (
        not counts
        or not spot.to_come
        or spot.unlisted
        or listing > min(_MAX_LISTING, deals * settling_cost(spot) // _REPAID)
    ):
        return dealer
    kernel, _ = native.make_dealer(spot.kernel, 0, 0, (None,) * len(spot.seats), True)
    if kernel is None:
        return dealer
    _, attempts, hands, _ = native.run_sample(kernel, 0, 0, _PILOT_TRIALS, 1, 1, False)
    cost = _STRATA_COST * attempts // hands + sum(seat.missing for seat in spot.seats) // 2
    return min(dealer, Dealer(kernel, cost, _STRATA_COST, True), key=lambda each: _best_work(spot, each))


def check_dealable(spot: Spot) -> None:
    """Raises SpotError if the ranges cannot all be dealt at once, without visiting every deal to find out."""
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
    """The quickest way to deal the spot, judged by a short pilot run of each with a fixed seed.

    `sets` is about how many sets of hands will be dealt. A way whose setting up they would not repay is skipped.
    """
    missing = sum(seat.missing for seat in spot.seats)
    combos = sum(seat.combos.length for seat in spot.seats)
    unlisted = spot.unlisted or (None,) * len(spot.seats)
    unlisted_count = sum(each is not None for each in unlisted)
    best = None
    for contested, from_deck in _ways(spot):
        drawn = sum(seat.is_range for seat in spot.seats) - from_deck.bit_count()
        setting_up = _COMBO_COST * combos + drawn * (200 << contested.bit_count())
        if best and best.hands_cost * sets < _REPAID * setting_up:
            continue
        dealer, impossible = native.make_dealer(spot.kernel, contested, from_deck, unlisted)
        if impossible:
            raise clash(spot)
        if dealer is None:
            continue
        one_hand = 8 + (1 << contested.bit_count()) // 4096 if contested else 1 + drawn // 4  # cache misses
        attempt = 1 + drawn * one_hand + 8 * from_deck.bit_count() + _UNLISTED_COST * unlisted_count
        if drawn + unlisted_count < 2 and not from_deck:
            return Dealer(dealer, attempt + missing // 2, attempt)
        _, attempts, hands, _ = native.run_sample(dealer, 0, 0, _PILOT_TRIALS, _PILOT_WORK // attempt, 1, False)
        if hands:
            cost = attempt * attempts // hands + missing // 2
            best = best if best and best.hands_cost <= cost else Dealer(dealer, cost, attempt)
            if cost <= 12 * drawn:  # no other way could be much quicker
                break
    if best is None:
        verdict = "fit together" if _fits_at_first_try(spot) else "cannot all be dealt, or"
        raise clash(spot, f"{verdict} too rarely to sample")
    return best


def clash(spot: Spot, verdict: str = "cannot all be dealt") -> SpotError:
    """The error for ranges that compete for the same cards."""
    seats = zip_longest(spot.seats, spot.unlisted)
    players = [player for player, (seat, unlisted) in enumerate(seats) if seat.is_range or unlisted]
    return SpotError(f"these ranges {verdict}: they need the same cards", players)


def _ways(spot: Spot) -> Iterator[tuple[CardSet, PlayerSet]]:
    """Ways to deal, the simplest first: the contested cards, and the players who are dealt from the deck."""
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
        if len(drawn) > 1 and len(wide) <= len(from_deck) + 2:
            wanted = _most_wanted(drawn)
            for count in sorted({min(count, len(wanted)) for count in _CONTESTED}):
                yield sum(wanted[:count]), players


def _most_wanted(ranges: list[Combos]) -> list[CardSet]:
    """Each card that the ranges use, as a set of one, from the likeliest to be held down."""
    totals = [sum(combos.weights) for combos in ranges]
    shares = [[each / total for each in combos.card_weights()] for combos, total in zip(ranges, totals, strict=True)]
    demand = {1 << card: sum(each) for card, each in enumerate(zip(*shares, strict=True)) if any(each)}
    return sorted(demand, key=demand.__getitem__, reverse=True)
