"""The 169 classes of two-card hands, such as AKs, and their combos."""

from itertools import combinations, product

from handrank._kernel.masks import CardSet
from handrank.cards.faces import Rank, Suit, card_id, rank_letter

RANKS_DOWN = range(Rank.ACE, Rank.TWO - 1, -1)


def class_name(high: int, low: int, suited: bool = False) -> str:
    return rank_letter(high) + rank_letter(low) + ("" if high == low else "s" if suited else "o")


def _combos(high: int, low: int, suited: bool) -> tuple[CardSet, ...]:
    suits = combinations(range(len(Suit)), 2) if high == low else product(range(len(Suit)), repeat=2)
    return tuple(1 << card_id(high, a) | 1 << card_id(low, b) for a, b in suits if (a == b) == suited)


def _cell(row: int, column: int) -> tuple[int, int, bool]:
    return max(row, column), min(row, column), row > column


# The order is that of the usual chart: aces first, suited hands above the diagonal.
_CHART = [_cell(row, column) for row in RANKS_DOWN for column in RANKS_DOWN]
CLASSES = {class_name(*cell): _combos(*cell) for cell in _CHART}
CLASS_OF = {combo: name for name, combos in CLASSES.items() for combo in combos}
COMBOS = sorted(CLASS_OF)  # which is PioSOLVER's order


def combo_index(one: int, other: int) -> int:
    """The index in COMBOS of the combo with these two card ids."""
    high = max(one, other)
    return high * (high - 1) // 2 + min(one, other)


_BIT_OF = {combo: 1 << index for index, combo in enumerate(COMBOS)}
CLASS_SETS = {name: sum(map(_BIT_OF.__getitem__, combos)) for name, combos in CLASSES.items()}
EVERY_COMBO = (1 << len(COMBOS)) - 1
