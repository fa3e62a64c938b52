"""Makes a seat of each player's cards or range, leaving out the combos that need a card which is elsewhere."""

from collections.abc import Iterable
from dataclasses import replace
from math import comb

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, deck_mask, mask_of
from handrank._kernel.unlisted import Unlisted
from handrank.cards.card import Card
from handrank.cards.faces import JOKER_ID
from handrank.equities.spot import MAX_LISTED, NO_CARDS, Seat, Spot
from handrank.errors import RangeError, SpotError
from handrank.grammar import counted, quoted
from handrank.ranges.range import Range, combos_of, is_unweighted, sets_of, size_of
from handrank.ranges.sets import Sets
from handrank.ranges.warnings import warn
from handrank.rules.facts import cards_without_jokers, draw_count
from handrank.rules.game import Game

_QUICK_TO_LIST = 300_000  # combos
EMPTY = "the range is empty: no combo has a weight above 0"
_EMPTIED = "the range has no combo left: each needs a card that is on the board, dead or in another hand"


def seat_players(spot: Spot, hands: list[tuple[Card, ...] | Range], may_sample: bool) -> Spot:
    game, unseen = spot.game, spot.live
    deck = deck_mask(game)
    seats: list[Seat] = []
    ranges: dict[int, Range] = {}
    for player, hand in enumerate(hands):
        if isinstance(hand, Range):
            if not hand:
                raise SpotError(EMPTY, [player])
            # Any four cards that are kept are not the same as four to draw, if there are more draws.
            if not is_any_hand(hand, game) or draw_count(game) > 1:
                ranges[player] = hand
            seats.append(Seat(NO_CARDS, game.hole))
        else:
            unseen ^= (mask := mask_of(hand, deck ^ unseen))
            seats.append(Seat(Combos.one(mask), game.hole - len(hand)))
    if not ranges:
        return spot.seating(seats, unseen)

    unlisted: dict[int, Unlisted] = {}
    for player, hand in ranges.items():
        combos = _combos(hand, game, player, unseen, may_sample)
        if isinstance(combos, Unlisted):
            unlisted[player] = combos
        else:
            seats[player] = Seat(combos, game.hole - size_of(hand))
    left = _narrow_ranges(seats, [player for player in ranges if player not in unlisted], unseen)
    if not unlisted:
        return spot.seating(seats, left)
    for player in unlisted if left != unseen else ():
        unlisted[player] = unlisted[player].within(left)
        if not unlisted[player].length:
            raise SpotError(_EMPTIED, [player])
    return replace(spot.seating(seats, left), unlisted=tuple(map(unlisted.get, range(len(seats)))))


def is_any_hand(hand: Range, game: Game) -> bool:
    """Whether the range says nothing, so that the player can be dealt from the deck."""
    return len(hand) == comb(JOKER_ID, size_of(hand)) and not game.wilds.jokers and is_unweighted(hand)


def _sets(hand: Range) -> Sets:
    """Empty if the range has so many different weights that it can only be listed."""
    try:
        return sets_of(hand)
    except RangeError:
        return ()


def _combos(hand: Range, game: Game, player: int, unseen: CardSet, may_sample: bool) -> Combos | Unlisted:
    if len(hand) <= _QUICK_TO_LIST or not (sets := _sets(hand)):
        check_in_deck(hand, game, [player])
        return combos_of(hand)
    live = Unlisted.of(size_of(hand), sets)
    if ~unseen & (1 << JOKER_ID) - 1:
        live = live.within(unseen)
    if may_sample and live.length > _QUICK_TO_LIST and len(live.sets) <= native.MAX_WEIGHTS:
        return live
    if live.length > MAX_LISTED:
        cause = f"the range has {live.length:,} live combos, and an exact answer can take {MAX_LISTED:,}"
        raise SpotError(f"{cause}; narrow it, or ask for a sampled equity", [player])
    return live.listed()


def check_in_deck(hand: Range, game: Game, players: Iterable[int] = ()) -> None:
    """Warns of combos that a short deck cannot deal, and refuses a range that has no others."""
    if cards_without_jokers(game) < JOKER_ID:
        outside = len(hand) - combos_of(hand).within(deck_mask(game)).length
        if outside == len(hand):
            raise SpotError(f"no combo of the range {quoted(str(hand))} is in the {game.name} deck", players)
        if outside:
            warn(f"{counted(outside, 'combo')} of {quoted(str(hand))} left out, for cards not in the {game.name} deck")


def _narrow_ranges(seats: list[Seat], ranges: list[int], unseen: CardSet) -> CardSet:
    """Takes out the combos that need a card which is gone. Returns the cards still unseen."""
    before = None
    while ranges and unseen != before:
        before = unseen
        for player in list(ranges):
            combos = seats[player].combos.within(unseen)
            if not combos.length:
                raise SpotError(_EMPTIED, [player])
            seats[player] = Seat(combos, seats[player].missing)
            if combos.length == 1:  # now a known hand, which narrows the others in turn
                unseen ^= combos.masks[0]
                ranges.remove(player)
    return unseen
