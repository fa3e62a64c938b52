"""Rankings: which hands exist, and which beats which."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, TypeAlias

from handrank.arguments import whole_number
from handrank.caching import cached_property
from handrank.cards.faces import Rank
from handrank.errors import GameError
from handrank.grammar import listed, quoted
from handrank.rules.category import SETS, Category
from handrank.rules.order import BadugiOrder, CategoryOrder
from handrank.rules.record import Record

USUAL_ORDER = tuple(Category)[: Category.FIVE_OF_A_KIND]
THREE_CARD_ORDER = (
    *(Category.HIGH_CARD, Category.PAIR, Category.FLUSH, Category.STRAIGHT),
    *(Category.THREE_OF_A_KIND, Category.STRAIGHT_FLUSH),
)


class _RankingBase(Record):
    """The fields that every ranking has. The name does not count when rankings are compared."""

    name: str
    ace: Literal["high", "low", "both"]
    low: bool = True
    categories: tuple[Category, ...] = ()
    qualifier: int | None = None
    lowest_rank: int = 2
    ace_two_three: Literal["lowest", "second", "highest"] = "lowest"

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        return self.ace, self.low, self.categories, self.qualifier, self.lowest_rank, self.ace_two_three


class Ranking(_RankingBase):
    """An order of five-card hands.

    Args:
        name: What messages call it.
        low: Whether the lowest hand wins.
        ace: "high", "low", or "both": high, but it also starts the lowest straight.
        categories: The categories from high card up, even if low wins. Straights or flushes that are left out do
            not count. Leave out `FIVE_OF_A_KIND`, which wild cards add.
        qualifier: In a low, the highest rank that a hand may hold. A hand with a pair then does not qualify.
        lowest_rank: The lowest rank in the deck, such as 6 for a short deck.

    Raises:
        GameError: A category is missing or repeated, or the other arguments do not fit together.

    >>> from handrank import Game, Hand, rules
    >>> london = Game("london", hole=5, pots=[rules.Pot(rules.Ranking("ace-to-six", low=True, ace="low"))])
    >>> Hand("6c 4d 3h 2s Ac", game=london) > Hand("5c 4d 3h 2s Ac", game=london)  # the second is a straight
    True
    """

    plays: ClassVar[int] = 5

    def __init__(
        self,
        name: str,
        *,
        low: bool = False,
        ace: Literal["high", "low", "both"] = "both",
        categories: Sequence[Category] = USUAL_ORDER,
        qualifier: int | None = None,
        lowest_rank: int = 2,
    ) -> None:
        _check_choice("ace", ace, "high", "low", "both")
        if qualifier is not None and not low:
            raise GameError("only a low ranking can have a qualifier")
        self._set(
            name=name,
            low=bool(low),
            ace=ace,
            categories=_checked_categories(categories, self.plays),
            qualifier=None if qualifier is None else whole_number(qualifier, "qualifier", 5, Rank.ACE, GameError),
            lowest_rank=whole_number(lowest_rank, "lowest_rank", Rank.TWO, Rank.TEN, GameError),
        )
        if qualifier is not None and not self._order.unpaired(qualifier):
            raise GameError(f"no hand of {name} is a {qualifier} low or better")

    @cached_property
    def _order(self) -> CategoryOrder:
        return CategoryOrder(self)


class ThreeCardRanking(_RankingBase):
    """An order of three-card hands. The defaults are those of the casinos' three-card poker.

    Args:
        name, low, ace: As in `Ranking`.
        categories: The categories from high card up, even if low wins. By default they are high card, pair, flush,
            straight, three of a kind and straight flush. Straights or flushes that are left out do not count.
        ace_two_three: Where A-2-3 stands among the straights: "lowest", "second" to A-K-Q, or "highest".

    Raises:
        GameError: A category is missing, repeated or needs more cards, or the other arguments do not fit together.

    >>> from handrank import Game, Hand, rules
    >>> game = Game("runs", hole=3, pots=[rules.Pot(rules.ThreeCardRanking("runs", ace_two_three="highest"))])
    >>> Hand("Ac 2d 3h", game=game) > Hand("As Kd Qh", game=game)
    True
    """

    plays: ClassVar[int] = 3

    def __init__(
        self,
        name: str,
        *,
        low: bool = False,
        ace: Literal["high", "low", "both"] = "both",
        categories: Sequence[Category] = THREE_CARD_ORDER,
        ace_two_three: Literal["lowest", "second", "highest"] = "lowest",
    ) -> None:
        _check_choice("ace", ace, "high", "low", "both")
        _check_choice("ace_two_three", ace_two_three, "lowest", "second", "highest")
        categories = _checked_categories(categories, self.plays)
        if ace_two_three != "lowest" and (ace != "both" or Category.STRAIGHT not in categories):
            raise GameError(f"A-2-3 can be the {ace_two_three} straight only if straights count, and with ace='both'")
        self._set(name=name, low=bool(low), ace=ace, categories=categories, ace_two_three=ace_two_three)

    @cached_property
    def _order(self) -> CategoryOrder:
        return CategoryOrder(self)


def _check_choice(name: str, given: object, *choices: str) -> None:
    if given not in choices:
        raise GameError(f"{name} must be {listed(map(repr, choices), 'or')}, not {quoted(given)}")


def _checked_categories(given: Sequence[Category], plays: int) -> tuple[Category, ...]:
    if not isinstance(given, Sequence) or not all(isinstance(each, Category) for each in given):
        raise GameError(f"categories must be a tuple of Category values, not {quoted(given)}")
    optional = {Category.STRAIGHT, Category.FLUSH}
    needed = {category for category, sets in SETS.items() if sum(sets) <= plays} - {Category.FIVE_OF_A_KIND}
    needed |= optional & set(given)
    if optional <= needed:
        needed.add(Category.STRAIGHT_FLUSH)
    if sorted(given) != sorted(needed):
        names = ", ".join(category.name for category in sorted(needed))
        raise GameError(f"categories must name each of these once, in any order: {names}")
    return tuple(given)


class BadugiRanking(_RankingBase):
    """An order of up to four cards of different ranks and suits: the most cards win, then the lowest.

    Args:
        name: What messages call it.
        ace: "low", or "high" as in badeucey.

    Raises:
        GameError: `ace` is neither.

    >>> from handrank import Game, Hand, rules
    >>> game = Game("aces high", hole=4, pots=[rules.Pot(rules.BadugiRanking("badugi", ace="high"))])
    >>> Hand("Ac 2d 3h 4s", game=game).description
    'Four-card badugi, A-4-3-2'
    """

    plays: ClassVar[int] = 4

    def __init__(self, name: str, *, ace: Literal["high", "low"] = "low") -> None:
        _check_choice("ace", ace, "high", "low")
        self._set(name=name, ace=ace)

    @cached_property
    def _order(self) -> BadugiOrder:
        return BadugiOrder(self)


AnyRanking: TypeAlias = Ranking | ThreeCardRanking | BadugiRanking
