"""The categories of a hand, and the shape of each."""

from enum import IntEnum


class Category(IntEnum):
    """The kind of a hand. The values rise in the usual order, though a ranking may use another.

    A royal flush is the best `STRAIGHT_FLUSH`. `FIVE_OF_A_KIND` needs wild cards.

    >>> from handrank import Hand
    >>> Hand("As Ad 7c 7h Qs").category
    <Category.TWO_PAIR: 2>
    """

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


# The sizes of the sets of one rank that make a category. The other cards are kickers.
SETS: dict[Category, tuple[int, ...]] = {
    Category.HIGH_CARD: (),
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4,),
    Category.FIVE_OF_A_KIND: (5,),
}
STRAIGHTS = frozenset({Category.STRAIGHT, Category.STRAIGHT_FLUSH})
FLUSHES = frozenset({Category.FLUSH, Category.STRAIGHT_FLUSH})
