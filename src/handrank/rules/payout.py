"""Who gets how much of the pot. Showdowns, batches and equity all split it by this rule."""

from collections.abc import Sequence
from fractions import Fraction


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """Everyone who holds the best score. A score of 0 does not qualify."""
    best = max(scores)
    return tuple(player for player, score in enumerate(scores) if score == best and score)


def takings(high_ways: int, low_ways: int, low_made: bool) -> tuple[Fraction, Fraction]:
    """One player's parts of the whole pot, from the high side and from the low.

    The player shares the high `high_ways` ways and the low `low_ways` ways, where 0 means
    that they lost it. If nobody has made a low, the high takes all.
    """
    low_side = Fraction(1, 2) if low_made else Fraction(0)
    high = (1 - low_side) / high_ways if high_ways else Fraction(0)
    low = low_side / low_ways if low_ways else Fraction(0)
    return high, low
