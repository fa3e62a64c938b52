"""Sets of hands of one size. A set is an int, with a bit for each hand in the order of their masks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import reduce
from math import comb
from operator import or_

from handrank._kernel.combos import Combos
from handrank.ranges.patterns.limits import MAX_CARDS, check_sets

Sets = tuple[tuple[float, int], ...]  # each weight with its hands: the heaviest first, none empty, no hand twice

_CHOOSE = [[comb(card, count) for card in range(52)] for count in range(1, MAX_CARDS + 1)]
_BYTES_IN_A_BUNCH = 8192


def every_hand(size: int) -> int:
    return (1 << comb(52, size)) - 1


def number_of(mask: int) -> int:
    """The place of a hand among those of its size."""
    number = 0
    for before in _CHOOSE:
        if not mask:
            break
        number += before[(mask & -mask).bit_length() - 1]
        mask &= mask - 1
    return number


def set_of(masks: Iterable[int]) -> int:
    numbers = list(map(number_of, masks))
    least = min(numbers, default=0)
    bits = bytearray((max(numbers, default=0) - least) // 8 + 1)
    for number in numbers:
        bits[(number - least) >> 3] |= 1 << ((number - least) & 7)
    return int.from_bytes(bits, "little") << least


def sets_in(combos: Combos) -> Sets:
    by_weight: dict[float, list[int]] = {}
    for mask, weight in combos.items():
        by_weight.setdefault(weight, []).append(mask)
    check_sets(len(by_weight), combos.size)
    return tuple((weight, set_of(by_weight[weight])) for weight in sorted(by_weight, reverse=True))


def masks_down(hands: int, size: int) -> Iterator[int]:
    """The highest first, listed a bunch at a time."""
    while hands:
        cut = max(hands.bit_length() - 8 * _BYTES_IN_A_BUNCH, 0)
        bunch = hands >> cut << cut
        hands ^= bunch
        yield from reversed(Combos.numbered(size, [(1, bunch)]).masks)


def mask_at(hands: int, size: int, index: int) -> int:
    """The hand of the set that has `index` others below it."""
    place = 0
    while half := hands.bit_length() // 2:
        low = hands & ((1 << half) - 1)
        if index < (count := low.bit_count()):
            hands = low
        else:
            hands, index, place = hands >> half, index - count, place + half
    mask = 0
    for before in reversed(_CHOOSE[:size]):
        card = bisect_right(before, place) - 1
        mask, place = mask | 1 << card, place - before[card]
    return mask


def held(sets: Sets) -> int:
    return reduce(or_, (hands for _, hands in sets)) if sets else 0


def either(weighted: Iterable[tuple[float, int]], *, lightest: bool = False) -> Sets:
    """A hand that comes twice keeps the larger weight, or else the `lightest`."""
    by_weight: dict[float, int] = {}
    for weight, hands in weighted:
        by_weight[weight] = by_weight[weight] | hands if weight in by_weight else hands
    settled, sets = 0, []
    for weight in sorted(filter(None, by_weight), reverse=not lightest):
        if fresh := by_weight[weight] ^ (by_weight[weight] & settled) if settled else by_weight[weight]:
            sets.append((weight, fresh))
            settled = settled | fresh if settled else fresh
    return tuple(sorted(sets, reverse=True))


def both(one: Sets, other: Sets) -> Sets:
    shared = held(one) & held(other)
    return either(((weight, hands & shared) for weight, hands in one + other), lightest=True)


def without(one: Sets, other: Sets) -> Sets:
    dropped = held(other)
    return either((weight, hands ^ (hands & dropped)) for weight, hands in one)
