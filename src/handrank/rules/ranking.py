"""Rankings: which hands exist, and which beats which.

Hands that tie form a *class*, named by a category and a tiebreak. A ranking lists its classes
from the worst up, and a class's place in that list, counted from 1, is its score.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, permutations
from operator import itemgetter
from typing import Any, ClassVar, Literal, TypeAlias

from handrank.cards.faces import LOW_ACE, Rank, rank_letter
from handrank.errors import GameError, quoted, whole_number
from handrank.rules.category import SETS, STRAIGHTS, Category
from handrank.rules.record import Record

Ranks: TypeAlias = tuple[int, ...]
HandClass: TypeAlias = tuple[Category | None, Ranks]
Tier: TypeAlias = tuple[Category | None, list[Ranks]]  # one category's tiebreaks, worst first

USUAL_ORDER = tuple(Category)[: Category.FIVE_OF_A_KIND]
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORSE_THAN_ANY_LOW_CARD = Rank.ACE + 1


class _RankOrder(Record):
    """What every ranking has. Its name is for people, and is no part of its equality."""

    name: str
    ace: Literal["high", "low", "both"]
    low: bool = True
    categories: tuple[Category, ...] = ()
    qualifier: int | None = None
    lowest_rank: int = 2

    @cached_property
    def _ranks(self) -> Ranks:
        """The deck's ranks, from the highest down."""
        others = range(Rank.KING, self.lowest_rank - 1, -1)
        return (*others, LOW_ACE) if self.ace == "low" else (Rank.ACE.value, *others)

    def _key(self) -> tuple[Any, ...]:
        return self.ace, self.low, self.categories, self.qualifier, self.lowest_rank


class Ranking(_RankOrder):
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
        if qualifier is not None and not any(ranks[0] <= qualifier for ranks in self._tiebreaks(Category.HIGH_CARD)):
            raise GameError(f"no hand of {name} is a {qualifier} low or better")

    @cached_property
    def _straights(self) -> dict[int, Ranks]:
        """Each straight under its top rank, the highest first."""
        if Category.STRAIGHT not in self.categories:
            return {}
        row = self._ranks
        if self.ace == "both" and len(row) > self.plays:
            row += (Rank.ACE.value,)
        return {row[top]: row[top : top + self.plays] for top in range(len(row) - self.plays + 1)}

    def _tiers(self, five_of_a_kind: bool = False) -> list[Tier]:
        """Every class, from the worst up."""
        if self.qualifier is not None:
            lows = self._tiebreaks(Category.HIGH_CARD)
            return [(Category.HIGH_CARD, [ranks for ranks in lows if ranks[0] <= self.qualifier])]
        categories = self.categories + (Category.FIVE_OF_A_KIND,) * five_of_a_kind
        if self.low:
            return [(category, self._tiebreaks(category)) for category in reversed(categories)]
        return [(category, self._tiebreaks(category)[::-1]) for category in categories]

    def _tiebreaks(self, category: Category) -> list[Ranks]:
        """The category's tiebreaks, from the highest cards down."""
        if category in STRAIGHTS:
            return [(top,) for top in self._straights]
        sets = SETS.get(category, ())
        if not sets:
            straights = {tuple(sorted(ranks, reverse=True)) for ranks in self._straights.values()}
            return [ranks for ranks in combinations(self._ranks, self.plays) if ranks not in straights]
        # Aces full of kings is not kings full of aces, but two pair has only one order.
        choose = permutations if len(set(sets)) > 1 else combinations
        return [
            made + kickers
            for made in choose(self._ranks, len(sets))
            for kickers in combinations([rank for rank in self._ranks if rank not in made], self.plays - sum(sets))
        ]

    def _spell(self, category: Category | None, tiebreaks: list[Ranks]) -> list[Ranks]:
        """For each tiebreak, the rank of every card that plays, most telling first."""
        if category in STRAIGHTS:
            return [self._straights[top] for (top,) in tiebreaks]
        sets = SETS.get(category, ()) if category is not None else ()
        if not sets or not tiebreaks:
            return tiebreaks
        copies = sets + (1,) * (len(tiebreaks[0]) - len(sets))
        places = [place for place, count in enumerate(copies) for _ in range(count)]
        return list(map(itemgetter(*places), tiebreaks))

    def _short_class(self, ranks: Sequence[int]) -> HandClass:
        """The class of too few cards to make a straight or a flush."""
        counts = Counter(ranks)
        sets = tuple(sorted((count for count in counts.values() if count > 1), reverse=True))
        category = next(category for category in SETS if SETS[category] == sets)
        return category, tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))

    def _strength(self, hand_class: HandClass) -> Ranks:
        """A key that is greater for the better hand, short hands included."""
        category, tiebreak = hand_class
        assert category is not None
        level = (*self.categories, Category.FIVE_OF_A_KIND).index(category)
        if not self.low:
            return (level, *tiebreak)
        # A missing card is the worst there is, and a low is read from its worst card down.
        made = len(SETS.get(category, ()))
        missing = self.plays - len(self._spell(category, [tiebreak])[0])
        padded = (*tiebreak[:made], *[_WORSE_THAN_ANY_LOW_CARD] * missing, *tiebreak[made:])
        return (-level, *(-rank for rank in padded))

    def _label(self, hand_class: HandClass) -> str:
        category, tiebreak = hand_class
        assert category is not None
        if self.low and category is Category.HIGH_CARD:
            return f"{rank_letter(tiebreak[0]) if tiebreak else 'NO'}_LOW"
        return category.name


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


class BadugiRanking(_RankOrder):
    """Up to four cards of different ranks and suits: the most cards win, then the lowest."""

    plays: ClassVar[int] = 4

    def __init__(self, name: str, *, ace: Literal["high", "low"] = "low") -> None:
        if ace not in ("high", "low"):
            raise GameError(f"ace must be 'high' or 'low', not {quoted(ace)}")
        self._set(name=name, ace=ace)

    def _tiers(self, five_of_a_kind: bool = False) -> list[Tier]:
        return [(None, list(combinations(self._ranks, size))) for size in range(1, self.plays + 1)]

    def _spell(self, category: Category | None, tiebreaks: list[Ranks]) -> list[Ranks]:
        return tiebreaks

    def _short_class(self, ranks: Sequence[int]) -> HandClass:
        """The class of cards that are all of different suits."""
        return None, tuple(sorted(set(ranks), reverse=True))

    def _strength(self, hand_class: HandClass) -> Ranks:
        _, tiebreak = hand_class
        return (len(tiebreak), *(-rank for rank in tiebreak))

    def _label(self, hand_class: HandClass) -> str:
        _, tiebreak = hand_class
        return f"{NUMBER_WORDS[len(tiebreak)].upper()}_CARD_BADUGI"


AnyRanking: TypeAlias = Ranking | BadugiRanking
