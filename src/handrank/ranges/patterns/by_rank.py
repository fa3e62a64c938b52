"""Builds a set of hands rank by rank, without visiting the hands.

In colex order, hands come in blocks by the suits that they hold of the top rank, and each block lists
the hands of the lower ranks in the same way. What a block holds depends only on what is still *needed* of those
ranks. Few needs differ, so each block is built once and copied to wherever it belongs.
"""

from collections.abc import Callable, Hashable
from math import comb
from typing import TypeVar

from handrank._kernel.masks import ComboSet
from handrank.ranges.patterns.limits import Work
from handrank.ranges.sets import MAX_CARDS

Need = TypeVar("Need", bound=Hashable)

# For a number of cards to come: each set of suits that a rank can give, and the cards to come after it.
DRAWS = [
    [(suits, left - suits.bit_count()) for suits in range(16) if suits.bit_count() <= left]
    for left in range(MAX_CARDS + 1)
]
# For a rank from 0 and a number of cards: the hands that lower ranks make.
BELOW = [[comb(4 * rank, cards) for cards in range(MAX_CARDS + 1)] for rank in range(14)]


def hands_that_meet(
    need: frozenset[Need],
    size: int,
    after: Callable[[frozenset[Need], int, int], list[frozenset[Need]]],
    met: frozenset[Need],
    work: Work,
) -> ComboSet:
    """The hands of `size` cards that meet a need, which is a set of alternatives.

    `after(need, rank, left)` gives, for each of `DRAWS[left]`, what is still needed once those cards of the rank are
    drawn. That is `met` if nothing is, and the empty set if the need can no longer be met.
    """
    layers = []
    needs = {(size, need)}
    for rank in reversed(range(13)):
        work.spend(10 * len(needs))
        layer = {(left, need): after(need, rank, left) for left, need in needs}
        layers.append(layer)
        needs = {
            (rest, need)
            for (left, _), row in layer.items()
            for (_, rest), need in zip(DRAWS[left], row, strict=True)
            if rest and need and need is not met
        }
    blocks: dict[tuple[int, frozenset[Need]], ComboSet] = {}
    for rank, layer in enumerate(reversed(layers)):
        lower, blocks, widths = blocks, {}, BELOW[rank]
        work.spend_on_bits(4 * sum(BELOW[rank + 1][left] for left, _ in layer))
        for (left, need), row in layer.items():
            hands = 0
            for (_, rest), then in zip(reversed(DRAWS[left]), reversed(row), strict=True):
                hands <<= widths[rest]
                if then:
                    hands |= (1 << widths[rest]) - 1 if then is met else lower.get((rest, then), 0)
            blocks[left, need] = hands
    return blocks.popitem()[1]
