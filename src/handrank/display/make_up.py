"""What a range of patterns is made of. It is counted in sets of hands, so millions take no list."""

from collections.abc import Callable, Iterator
from math import fsum
from typing import NamedTuple

from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.errors import RangeError
from handrank.ranges.patterns.sets import every_hand, held, number_of, set_of
from handrank.ranges.range import Range, combos_of, sets_of, size_of

_FEW_HANDS = 6

# A hand is of the first kind that it fits.
_BY_PAIRS = {"trips_or_more": "RRR", "two_pairs_or_more": "RROO", "one_pair": "RR", "no_pair": ""}
_BY_SUITS = {
    "triple_suited": "xxyyzz",
    "double_suited": "xxyy",
    "four_or_more_of_a_suit": "xxxx",
    "three_of_a_suit": "xxx",
    "single_suited": "xx",
    "rainbow": "",
}


class MakeUp(NamedTuple):
    """Each count is of weighted combos."""

    combos: float
    pairs: dict[str, float]
    suits: dict[str, float]
    examples: dict[int, float]  # masks, with their weights


def make_up(hands: Range) -> MakeUp:
    size, (bits, count) = size_of(hands), _counter(hands)
    few = Combos.numbered(size, [(1, sum(_spread(bits)))]).masks
    examples = {mask: hands.weight(cards_in(mask)) for mask in reversed(few)}
    return MakeUp(count(bits), _by_kind(count, size, _BY_PAIRS), _by_kind(count, size, _BY_SUITS), examples)


def _counter(hands: Range) -> tuple[int, Callable[[int], float]]:
    """The range's hands as a set, and what gives its weight in any set."""
    try:
        sets = sets_of(hands)
    except RangeError:  # too many weights to have a set for each
        combos = combos_of(hands)
        weights = {number_of(mask): weight for mask, weight in combos.items()}

        def one_by_one(among: int) -> float:
            bits = among.to_bytes(every_hand(combos.size).bit_length() // 8 + 1, "little")
            return fsum(weight for number, weight in weights.items() if bits[number // 8] >> number % 8 & 1)

        return set_of(combos.masks), one_by_one
    return held(sets), lambda among: fsum(weight * (bits & among).bit_count() for weight, bits in sets)


def _by_kind(count: Callable[[int], float], size: int, kinds: dict[str, str]) -> dict[str, float]:
    counts, taken = {}, 0
    for kind, pattern in kinds.items():
        if len(pattern) <= size:
            fitting = held(sets_of(Range(pattern.ljust(size, "*"), game="stud")))
            counts[kind] = count(fitting & ~taken)
            taken |= fitting
    return dict(reversed(counts.items()))


def _spread(bits: int) -> Iterator[int]:
    """A few of the bits, each alone, at even steps."""
    count = bits.bit_count()
    few = min(count, _FEW_HANDS)
    for step in range(few):
        yield 1 << _place(bits, count * (2 * step + 1) // (2 * few))


def _place(bits: int, below: int) -> int:
    """Of the bit that has so many below it."""
    place = 0
    while half := bits.bit_length() // 2:
        low = bits & ((1 << half) - 1)
        if below < (count := low.bit_count()):
            bits = low
        else:
            bits, below, place = bits >> half, below - count, place + half
    return place
