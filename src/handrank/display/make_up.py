"""What a range of patterns is made of, by pairs and by suits. It is counted in bitsets, so no hand is listed."""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from handrank._kernel.masks import CardSet, ComboSet, cards_in
from handrank.errors import RangeError
from handrank.ranges.range import Range, combos_of, masks_at, sets_of, size_of
from handrank.ranges.sets import colex_index, every_hand, hands_in, set_of

_FEW_HANDS = 6
_TRIES_EACH = 4
_GOLDEN = 0.6180339887

# A hand counts under the first pattern that it fits.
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
    examples: dict[CardSet, float]  # with their weights


def make_up(hands: Range) -> MakeUp:
    size, (bits, count) = size_of(hands), _counter(hands)
    few = {mask: hands.weight(cards_in(mask)) for mask in examples(hands, _FEW_HANDS)}
    return MakeUp(count(bits), _by_pattern(count, size, _BY_PAIRS), _by_pattern(count, size, _BY_SUITS), few)


def examples(hands: Range, count: int) -> list[CardSet]:
    """The masks of a few hands from all over the range, with different ranks where it has them. The highest first."""
    tries = min(len(hands), _TRIES_EACH * count)
    # Equal steps would line up with the cycle of suits and keep finding the same ranks. Golden-ratio steps do not.
    indexes = (
        range(tries) if tries == len(hands) else [int(len(hands) * (step * _GOLDEN % 1)) for step in range(1, tries)]
    )
    by_ranks: dict[tuple[int, ...], CardSet] = {}
    others = []
    for mask in masks_at(hands, dict.fromkeys(indexes)):
        if by_ranks.setdefault(tuple(card.id // 4 for card in cards_in(mask)), mask) != mask:
            others.append(mask)
        if len(by_ranks) == count:
            break
    return sorted([*by_ranks.values(), *others][:count], reverse=True)


def _counter(hands: Range) -> tuple[ComboSet, Callable[[ComboSet], float]]:
    """The range's hands as a set, and a function that gives the weight of those that are in another set."""
    try:
        sets = sets_of(hands)
    except RangeError:  # too many weights to have a set for each
        combos = combos_of(hands)
        weights = {colex_index(mask): weight for mask, weight in combos.items()}

        def one_by_one(among: ComboSet) -> float:
            bits = among.to_bytes(every_hand(combos.size).bit_length() // 8 + 1, "little")
            return fsum(weight for index, weight in weights.items() if bits[index // 8] >> index % 8 & 1)

        return set_of(combos.masks), one_by_one
    return hands_in(sets), lambda among: fsum(weight * (bits & among).bit_count() for weight, bits in sets)


def _by_pattern(count: Callable[[ComboSet], float], size: int, patterns: dict[str, str]) -> dict[str, float]:
    counts, taken = {}, 0
    for name, pattern in patterns.items():
        if len(pattern) <= size:
            fitting = hands_in(sets_of(Range(pattern.ljust(size, "*"), game="stud")))
            counts[name] = count(fitting & ~taken)
            taken |= fitting
    return dict(reversed(counts.items()))
