"""Who gets how much of the pot. Showdowns, batches and equity all split it by this rule."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """Everyone who holds the best score. A score of 0 does not qualify."""
    best = max(scores)
    if best and scores.count(best) == 1:
        return (scores.index(best),)
    return tuple(player for player, score in enumerate(scores) if score == best and score)


def takings(first_ways: int, second_ways: int, second_is_won: bool) -> tuple[Fraction, Fraction]:
    """One player's parts of all the money, from the game's first pot and from its second.

    The player shares the first pot `first_ways` ways and the second `second_ways` ways, where 0 means that they
    lost it. If nobody qualifies for the second pot, the first holds all the money.
    """
    second_pot = Fraction(1, 2) if second_is_won else Fraction(0)
    first = (1 - second_pot) / first_ways if first_ways else Fraction(0)
    second = second_pot / second_ways if second_ways else Fraction(0)
    return first, second


@cache
def share(first_ways: int, second_ways: int, second_is_won: bool) -> Fraction:
    """The two `takings` together."""
    return sum(takings(first_ways, second_ways, second_is_won), Fraction())
