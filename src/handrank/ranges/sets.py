"""Hands of one size as bitsets, which hold millions without a list. A hand's bit is its colex index."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from math import comb
from operator import or_

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, ComboSet
from handrank.errors import RangeError

Sets = tuple[tuple[float, ComboSet], ...]  # each weight with its hands: the heaviest first, none empty, no hand twice

MAX_CARDS = 7
MAX_LISTED = 3_000_000
_MAX_BITS = 1 << 30  # in all the sets that are held at once
_CHOOSE = [[comb(card, count) for card in range(52)] for count in range(1, MAX_CARDS + 1)]
_BITS_IN_A_CHUNK = 65_536


def check_sets(count: int, size: int) -> None:
    """Refuses more sets than fit in memory. Each weight of a range takes one."""
    if count > (limit := _MAX_BITS // comb(52, size)):
        raise RangeError(
            f"the range has too many different weights, or brackets within brackets: with {size} cards "
            f"the limit is {limit:,} in all"
        )


def every_hand(size: int) -> ComboSet:
    return (1 << comb(52, size)) - 1


def colex_index(mask: CardSet) -> int:
    """How many hands of the same size have a lower mask."""
    index = 0
    for choose in _CHOOSE:
        if not mask:
            break
        index += choose[(mask & -mask).bit_length() - 1]
        mask &= mask - 1
    return index


def set_of(masks: Iterable[CardSet]) -> ComboSet:
    indexes = list(map(colex_index, masks))
    least = min(indexes, default=0)
    bits = bytearray((max(indexes, default=0) - least) // 8 + 1)
    for index in indexes:
        bits[(index - least) >> 3] |= 1 << ((index - least) & 7)
    return int.from_bytes(bits, "little") << least


def masks_by_weight(combos: Combos) -> list[tuple[float, list[CardSet]]]:
    """Each weight with its combos, the heaviest first."""
    by_weight = defaultdict(list)
    for mask, weight in combos.items():
        by_weight[weight].append(mask)
    return sorted(by_weight.items(), reverse=True)


def sets_in(combos: Combos) -> Sets:
    by_weight = masks_by_weight(combos)
    check_sets(len(by_weight), combos.size)
    return tuple((weight, set_of(masks)) for weight, masks in by_weight)


def masks_down(hands: ComboSet, size: int) -> Iterator[CardSet]:
    """The hands from the highest down. They are listed a chunk at a time, to keep memory small."""
    while hands:
        cut = max(hands.bit_length() - _BITS_IN_A_CHUNK, 0)
        chunk = hands >> cut << cut
        hands ^= chunk
        yield from reversed(Combos.from_bitsets(size, [(1, chunk)]).masks)


def mask_at(hands: ComboSet, size: int, index: int) -> CardSet:
    """The hand of the set that has `index` others below it."""
    bit = 0
    while half := hands.bit_length() // 2:
        low = hands & ((1 << half) - 1)
        if index < (count := low.bit_count()):
            hands = low
        else:
            hands, index, bit = hands >> half, index - count, bit + half
    mask = 0
    for choose in reversed(_CHOOSE[:size]):
        card = bisect_right(choose, bit) - 1
        mask, bit = mask | 1 << card, bit - choose[card]
    return mask


def hands_in(sets: Sets) -> ComboSet:
    """The hands of every weight."""
    return reduce(or_, (hands for _, hands in sets)) if sets else 0


def either(weighted: Iterable[tuple[float, ComboSet]], *, lightest: bool = False) -> Sets:
    """The union. A hand that comes twice keeps the larger weight, or with `lightest` the smaller."""
    by_weight: dict[float, ComboSet] = {}
    for weight, hands in weighted:
        by_weight[weight] = by_weight[weight] | hands if weight in by_weight else hands
    settled, sets = 0, []
    for weight in sorted(filter(None, by_weight), reverse=not lightest):
        if fresh := by_weight[weight] ^ (by_weight[weight] & settled) if settled else by_weight[weight]:
            sets.append((weight, fresh))
            settled = settled | fresh if settled else fresh
    return tuple(sorted(sets, reverse=True))


def both(one: Sets, other: Sets) -> Sets:
    shared = hands_in(one) & hands_in(other)
    return either(((weight, hands & shared) for weight, hands in one + other), lightest=True)


def without(one: Sets, other: Sets) -> Sets:
    dropped = hands_in(other)
    return either((weight, hands ^ (hands & dropped)) for weight, hands in one)
