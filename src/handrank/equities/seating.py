"""From each player's cards or range to their seat, without the combos that need a card which is gone."""

from dataclasses import replace
from math import comb

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import deck_mask, mask_of
from handrank._kernel.unlisted import Unlisted
from handrank.cards.card import Card
from handrank.cards.faces import JOKER_ID
from handrank.equities.spot import MAX_LISTED, NO_CARDS, Seat, Spot
from handrank.errors import RangeError, SpotError
from handrank.grammar import counted, quoted
from handrank.ranges.range import Range, combos_of, sets_of, size_of
from handrank.ranges.warnings import warn
from handrank.rules.game import Game

_SOON_LISTED = 300_000
_EMPTIED = "the range is emptied: every combo needs a card that is on the board, dead or in another hand"


def seat_players(spot: Spot, hands: list[tuple[Card, ...] | Range], may_sample: bool) -> Spot:
    game, unseen = spot.game, spot.live
    deck = deck_mask(game)
    table: list[Seat] = []
    ranges: dict[int, Range] = {}
    for player, hand in enumerate(hands):
        if isinstance(hand, Range):
            if not _is_any_hand(hand, game, player):
                ranges[player] = hand
            table.append(Seat(NO_CARDS, game.hole))
        else:
            unseen ^= (mask := mask_of(hand, deck ^ unseen))
            table.append(Seat(Combos.one(mask), game.hole - len(hand)))
    if not ranges:
        return spot.seating(table, unseen)

    unlisted: dict[int, Unlisted] = {}
    for player, hand in ranges.items():
        combos = _combos(hand, game, player, unseen, may_sample)
        if isinstance(combos, Unlisted):
            unlisted[player] = combos
        else:
            table[player] = Seat(combos, game.hole - size_of(hand))
    left = _narrow_ranges(table, [player for player in ranges if player not in unlisted], unseen)
    if not unlisted:
        return spot.seating(table, left)
    for player in unlisted if left != unseen else ():
        unlisted[player] = unlisted[player].within(left)
        if not unlisted[player].length:
            raise SpotError(_EMPTIED, [player])
    return replace(spot.seating(table, left), unlisted=tuple(map(unlisted.get, range(len(table)))))


def _is_any_hand(hand: Range, game: Game, player: int) -> bool:
    if not len(hand):
        raise SpotError("the range is empty: no combo has a weight above 0", [player])
    if len(hand) != comb(JOKER_ID, size_of(hand)) or game.wilds.jokers:
        return False
    if size_of(hand) == 2:
        return combos_of(hand) == combos_of(hand).unweighted()
    return [weight for weight, _ in _sets(hand)] == [1]


def _sets(hand: Range) -> tuple[tuple[float, int], ...]:
    """None, for a range with so many weights that it can only be listed."""
    try:
        return sets_of(hand)
    except RangeError:
        return ()


def _combos(hand: Range, game: Game, player: int, unseen: int, may_sample: bool) -> Combos | Unlisted:
    if len(hand) <= _SOON_LISTED or not (sets := _sets(hand)):
        return _in_the_deck(hand, game, player)
    live = Unlisted.of(size_of(hand), sets)
    if ~unseen & (1 << JOKER_ID) - 1:
        live = live.within(unseen)
    if may_sample and live.length > _SOON_LISTED and len(live.sets) <= native.MAX_WEIGHTS:
        return live
    if live.length > MAX_LISTED:
        cause = f"the range has {live.length:,} live combos, and an exact answer can take {MAX_LISTED:,}"
        raise SpotError(f"{cause}; narrow it, or ask for a sampled equity", [player])
    return live.listed()


def _in_the_deck(hand: Range, game: Game, player: int) -> Combos:
    combos = combos_of(hand)
    if len(game.deck) - game.wilds.jokers < JOKER_ID:
        outside = combos.length - combos.within(deck_mask(game)).length
        if outside == combos.length:
            raise SpotError(f"no combo of the range {quoted(str(hand))} is in the {game.name} deck", [player])
        if outside:
            warn(f"{counted(outside, 'combo')} of {quoted(str(hand))} left out, for cards not in the {game.name} deck")
    return combos


def _narrow_ranges(table: list[Seat], ranges: list[int], unseen: int) -> int:
    """Takes out the combos that need a card which is gone. Returns the cards still unseen."""
    before = None
    while ranges and unseen != before:
        before = unseen
        for player in list(ranges):
            combos = table[player].combos.within(unseen)
            if not combos.length:
                raise SpotError(_EMPTIED, [player])
            table[player] = Seat(combos, table[player].missing)
            if combos.length == 1:  # now a known hand, which narrows the others in turn
                unseen ^= combos.masks[0]
                ranges.remove(player)
    return unseen
