"""Rankings: which hands exist, and which beats which."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, TypeAlias

from handrank.arguments import whole_number
from handrank.caching import cached_property
from handrank.cards.faces import Rank
from handrank.errors import GameError
from handrank.grammar import quoted
from handrank.rules.category import SETS, Category
from handrank.rules.order import BadugiOrder, FiveCardOrder
from handrank.rules.record import Record

USUAL_ORDER = tuple(Category)[: Category.FIVE_OF_A_KIND]


class _RankingBase(Record):
    """What every ranking has. Its name is for people, and is no part of its equality."""

    name: str
    ace: Literal["high", "low", "both"]
    low: bool = True
    categories: tuple[Category, ...] = ()
    qualifier: int | None = None
    lowest_rank: int = 2

    def _key(self) -> tuple[Any, ...]:
        return self.ace, self.low, self.categories, self.qualifier, self.lowest_rank


class Ranking(_RankingBase):
    """An order of five-card hands.

    `categories` runs from high card up, whether high or low wins; leave out straights or flushes
    and they do not count. With `ace="both"` the ace is high but also starts the lowest straight.
    A `qualifier` keeps only the unpaired lows of that rank or better. `lowest_rank` strips the deck.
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
        if ace not in ("high", "low", "both"):
            raise GameError(f"ace must be 'high', 'low' or 'both', not {quoted(ace)}")
        if qualifier is not None and not low:
            raise GameError("only a low ranking can have a qualifier")
        self._set(
            name=name,
            low=bool(low),
            ace=ace,
            categories=_checked_categories(categories),
            qualifier=None if qualifier is None else whole_number(qualifier, "qualifier", 5, Rank.ACE, GameError),
            lowest_rank=whole_number(lowest_rank, "lowest_rank", Rank.TWO, Rank.TEN, GameError),
        )
        if qualifier is not None and all(ranks[0] > qualifier for ranks in self._order.tiebreaks(Category.HIGH_CARD)):
            raise GameError(f"no hand of {name} is a {qualifier} low or better")

    @cached_property
    def _order(self) -> FiveCardOrder:
        return FiveCardOrder(self)


def _checked_categories(given: Sequence[Category]) -> tuple[Category, ...]:
    if not isinstance(given, Sequence) or not all(isinstance(each, Category) for each in given):
        raise GameError(f"categories must be a tuple of Category values, not {quoted(given)}")
    optional = {Category.STRAIGHT, Category.FLUSH}
    needed = (set(SETS) - {Category.FIVE_OF_A_KIND}) | (optional & set(given))
    if optional <= needed:
        needed.add(Category.STRAIGHT_FLUSH)
    if sorted(given) != sorted(needed):
        names = ", ".join(category.name for category in sorted(needed))
        raise GameError(f"categories must name each of these once, in any order: {names}")
    return tuple(given)


class BadugiRanking(_RankingBase):
    """Up to four cards of different ranks and suits: the most cards win, then the lowest."""

    plays: ClassVar[int] = 4

    def __init__(self, name: str, *, ace: Literal["high", "low"] = "low") -> None:
        if ace not in ("high", "low"):
            raise GameError(f"ace must be 'high' or 'low', not {quoted(ace)}")
        self._set(name=name, ace=ace)

    @cached_property
    def _order(self) -> BadugiOrder:
        return BadugiOrder(self)


AnyRanking: TypeAlias = Ranking | BadugiRanking
