"""The flops that `flops` reports on: every one, or the user's own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple, TypeAlias

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
from handrank.arguments import as_integer, is_iterable
from handrank.cards.card import Card, Cards, run_together
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError, HandError, PokerError, with_location
from handrank.features.textures import FLOP_CARDS, FLOPS, canonical_flops, distinct_flops
from handrank.grammar import counted, quoted
from handrank.hands.hand import cards_for
from handrank.ranges.items import is_labelled, plain_items
from handrank.rules.checks import check_room
from handrank.rules.game import Game

OwnFlops: TypeAlias = Iterable[Cards | tuple[Cards, float]] | Mapping[Any, float]
Flop: TypeAlias = tuple[Card, ...]

_HAS_A_WEIGHT = re.compile(r"[:=]|[\s,;][0-9.]+%?$")


class Row(NamedTuple):
    """The flops that are reported as one.

    `flops` are those of them that the known cards allow. Where swapping some suits changes nothing in the spot, one
    flop stands for several, and its weight is their number.
    """

    cards: Flop
    flops: Combos
    weight: float = 1.0  # the user's, as a part of their largest
    given_weight: float | None = None


def every_row(spot: Spot) -> list[Row]:
    """A row for each flop that differs from the others by more than suits."""
    stands_for = Counter(canonical_in(spot))
    members: defaultdict[CardSet, dict[CardSet, float]] = defaultdict(dict)
    for flop, row in zip(FLOPS, canonical_flops(), strict=True):
        if flop in stands_for and not flop & ~spot.unseen:
            members[row][flop] = stands_for[flop]
    return [Row(cards_in(row), Combos.of(FLOP_CARDS, members[row])) for row in distinct_flops() if row in members]


def canonical_in(spot: Spot) -> list[CardSet]:
    """For each flop in colex order, the one that stands for it in this spot."""
    return canonical_flops(_suit_classes(spot))


def _suit_classes(spot: Spot) -> bytes:
    """The spot's own classes take no account of a range that is too wide to list, so such a range may split them."""
    sets = [(bits, wide.size) for wide in spot.unlisted if wide for _, bits in wide.sets]

    def are_alike(one: int, other: int) -> bool:
        in_one_class = spot.suit_classes[one] == spot.suit_classes[other]
        return in_one_class and all(native.bitset_can_swap(bits, size, one, other) for bits, size in sets)

    classes: list[int] = []
    for suit in range(len(spot.suit_classes)):
        classes.append(next((lower for lower in sorted(set(classes)) if are_alike(lower, suit)), suit))
    return bytes(classes)


def own_rows(only: OwnFlops, spot: Spot) -> list[Row]:
    """A row for each of the user's flops."""
    try:
        weights = _read_flops(only, spot.game)
    except PokerError as error:
        raise with_location(error, "only") from None
    largest = max(weights.values())
    return [
        Row(flop, Combos.one(mask_of(flop)).within(spot.unseen), weight / largest, weight)
        for flop, weight in weights.items()
    ]


def _read_flops(only: Any, game: Game) -> dict[Flop, float]:
    if isinstance(only, bytes | Card) or hasattr(only, "columns") or not (isinstance(only, str) or is_iterable(only)):
        raise ArgumentError(f"expected a list of flops such as ['Kh9h4c'], or a mapping to weights, not {quoted(only)}")
    if isinstance(only, Mapping) or is_labelled(only):
        items = only.items()
    else:  # One more than there are flops is enough to find a repeat.
        items = [
            _with_weight(item) for item in ([only] if isinstance(only, str) else plain_items(only, len(FLOPS) + 1))
        ]
    return weighted_flops(((f"item {at}", flop, weight) for at, (flop, weight) in enumerate(items)), game)


def _with_weight(item: Any) -> tuple[Any, Any]:
    """An item of a list is a flop, or a pair of a flop and its weight. Two cards are a flop that is too short."""
    if isinstance(item, tuple | list) and len(item) == 2:
        cards, weight = item
        if not isinstance(cards, Card) and as_integer(cards) is None and not isinstance(weight, str | Card):
            return cards, weight
    if isinstance(item, str) and _HAS_A_WEIGHT.search(item.strip()):
        raise ArgumentError(f"{quoted(item)} is not just a flop; for weights, give a mapping such as {{'Kh9h4c': 2.5}}")
    return item, 1


def weighted_flops(items: Iterable[tuple[str, Cards, object]], game: Game) -> dict[Flop, float]:
    """Checks flops and their weights. Each comes after its location, such as "line 3"."""
    weights: dict[Flop, float] = {}
    locations: dict[CardSet, str] = {}
    for location, cards, weight in items:
        try:
            flop = _read_flop(cards, game)
            if (mask := mask_of(flop)) in locations:
                raise ArgumentError(f"{run_together(flop)} repeats {locations[mask]}; give it once, with a weight")
            locations[mask], weights[flop] = location, _read_weight(weight, flop)
        except PokerError as error:
            raise with_location(error, location) from None
    if not any(weights.values()):
        raise ArgumentError("no flop has a weight above 0" if weights else "expected one or more flops, such as Kh9h4c")
    return weights


def _read_flop(cards: Cards, game: Game) -> Flop:
    flop = cards_for(cards, game)
    if len(flop) != FLOP_CARDS:
        raise HandError(f"a flop is three cards, as in Kh9h4c, and {quoted(cards)} is {counted(len(flop), 'card')}")
    check_room(game, 0, len(flop), flop)
    if len(set(flop)) < len(flop):
        raise HandError(f"{run_together(flop)} has a card twice")
    if outside := [card for card in flop if card not in game.deck]:
        raise HandError(f"{outside[0]} is not in the {game.name} deck")
    return flop


def _read_weight(value: Any, flop: Flop) -> float:
    if not isinstance(value, str | bytes) and not is_iterable(value):
        with suppress(TypeError, ValueError, ArithmeticError):
            if 0 <= float(value) < inf:
                return float(value)
    raise ArgumentError(f"the weight of {run_together(flop)} must be a number from 0 up, not {quoted(value)}")
