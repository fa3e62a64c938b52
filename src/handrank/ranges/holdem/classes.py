"""The 169 classes of two-card hands, such as AKs, and their combos.

A combo is two cards as a mask, with a bit for each card id.
"""

from itertools import combinations, product

from handrank._kernel.masks import cards_in
from handrank.cards.faces import Rank, Suit, card_id, rank_letter

RANKS_DOWN = range(Rank.ACE, Rank.TWO - 1, -1)


def class_name(high: int, low: int, suited: bool = False) -> str:
    return rank_letter(high) + rank_letter(low) + ("" if high == low else "s" if suited else "o")


def _combos(high: int, low: int, suited: bool) -> tuple[int, ...]:
    suits = combinations(range(len(Suit)), 2) if high == low else product(range(len(Suit)), repeat=2)
    return tuple(1 << card_id(high, a) | 1 << card_id(low, b) for a, b in suits if (a == b) == suited)


def _cell(row: int, column: int) -> tuple[int, int, bool]:
    return max(row, column), min(row, column), row > column


# As the usual chart reads: aces first, suited hands above the diagonal.
_CHART = [_cell(row, column) for row in RANKS_DOWN for column in RANKS_DOWN]
CLASSES = {class_name(*cell): _combos(*cell) for cell in _CHART}
CLASS_OF = {combo: name for name, combos in CLASSES.items() for combo in combos}
COMBOS = sorted(CLASS_OF)  # which is PioSOLVER's order


def place_of(one: int, other: int) -> int:
    """The place in COMBOS of two card ids."""
    high = max(one, other)
    return high * (high - 1) // 2 + min(one, other)


# Sets of combos, with a bit for each place.
_BIT_OF = {combo: 1 << place for place, combo in enumerate(COMBOS)}
CLASS_BITS = {name: sum(map(_BIT_OF.__getitem__, combos)) for name, combos in CLASSES.items()}
EVERY_COMBO = (1 << len(COMBOS)) - 1

_CARD_NAMES = [card.short for place in range(64) for card in cards_in(1 << place)]


def combo_name(combo: int) -> str:
    """'AsKh': in a range, suits are in lower case."""
    name = ""
    while combo:
        place = combo.bit_length() - 1
        name += _CARD_NAMES[place]
        combo ^= 1 << place
    return name
