"""The order of a ranking's hands, worked out from its rules.

Hands that tie form a *class*, named by a category and a tiebreak. An order lists its classes
from the worst up, and a class's place in that list, counted from 1, is its score.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, permutations
from operator import itemgetter
from typing import TYPE_CHECKING, TypeAlias

from handrank.caching import cached_property
from handrank.cards.faces import LOW_ACE, Rank, rank_letter
from handrank.rules.category import SETS, STRAIGHTS, Category

if TYPE_CHECKING:
    from handrank.rules.ranking import AnyRanking

Ranks: TypeAlias = tuple[int, ...]
HandClass: TypeAlias = tuple[Category | None, Ranks]
Tier: TypeAlias = tuple[Category | None, list[Ranks]]  # one category's tiebreaks, worst first

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORSE_THAN_ANY_LOW_CARD = Rank.ACE + 1


class _OrderBase:
    def __init__(self, ranking: "AnyRanking") -> None:
        self.ace, self.low, self.plays = ranking.ace, ranking.low, ranking.plays
        self.categories, self.qualifier, self.lowest_rank = ranking.categories, ranking.qualifier, ranking.lowest_rank
        self.ace_two_three = ranking.ace_two_three

    @cached_property
    def ranks(self) -> Ranks:
        """The deck's ranks, from the highest down."""
        others = range(Rank.KING, self.lowest_rank - 1, -1)
        return (*others, LOW_ACE) if self.ace == "low" else (Rank.ACE.value, *others)

    @cached_property
    def straights(self) -> dict[int, Ranks]:
        """Maps each straight's top rank to its ranks, the highest straight first."""
        if Category.STRAIGHT not in self.categories:
            return {}
        row = self.ranks
        if self.ace == "both" and len(row) > self.plays:
            row += (Rank.ACE.value,)
        runs = [row[top : top + self.plays] for top in range(len(row) - self.plays + 1)]
        if self.ace_two_three != "lowest":
            runs.insert(self.ace_two_three == "second", runs.pop())
        return {run[0]: run for run in runs}


class CategoryOrder(_OrderBase):
    """The order of hands that have categories, whether five cards play or three."""

    def tiers(self, five_of_a_kind: bool = False) -> list[Tier]:
        """Every class, from the worst up."""
        if self.qualifier is not None:
            return [(Category.HIGH_CARD, self.unpaired(self.qualifier))]
        categories = (*self.categories, Category.FIVE_OF_A_KIND) if five_of_a_kind else self.categories
        if self.low:
            return [(category, self.tiebreaks(category)) for category in reversed(categories)]
        return [(category, self.tiebreaks(category)[::-1]) for category in categories]

    def tiebreaks(self, category: Category) -> list[Ranks]:
        """The category's tiebreaks, from the highest cards down."""
        if category in STRAIGHTS:
            return [(top,) for top in self.straights]
        sets = SETS.get(category, ())
        if not sets:
            return self.unpaired(Rank.ACE)
        # Aces full of kings is not kings full of aces, but two pair has only one order.
        choose = permutations if len(set(sets)) > 1 else combinations
        return [
            made + kickers
            for made in choose(self.ranks, len(sets))
            for kickers in combinations([rank for rank in self.ranks if rank not in made], self.plays - sum(sets))
        ]

    def unpaired(self, highest: int) -> list[Ranks]:
        """Every hand of different ranks up to `highest` that is not a straight, from the highest cards down."""
        straights = {tuple(sorted(ranks, reverse=True)) for ranks in self.straights.values()}
        allowed = [rank for rank in self.ranks if rank <= highest]
        return [ranks for ranks in combinations(allowed, self.plays) if ranks not in straights]

    def spell(self, category: Category | None, tiebreaks: list[Ranks]) -> list[Ranks]:
        """For each tiebreak, the rank of every card that plays: sets first, then kickers."""
        if category in STRAIGHTS:
            return [self.straights[top] for (top,) in tiebreaks]
        if category is None or not (sets := SETS.get(category)) or not tiebreaks:
            return tiebreaks
        return list(map(_speller(sets, len(tiebreaks[0])), tiebreaks))

    def short_class(self, ranks: Sequence[int]) -> HandClass:
        """The class of a hand of too few cards, which can be neither a straight nor a flush."""
        counts = Counter(ranks)
        sets = tuple(sorted((count for count in counts.values() if count > 1), reverse=True))
        category = next(category for category in SETS if SETS[category] == sets)
        return category, tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))

    def strength(self, hand_class: HandClass) -> Ranks:
        """A key that is greater for the better hand, short hands included."""
        category, tiebreak = hand_class
        assert category is not None
        level = (*self.categories, Category.FIVE_OF_A_KIND).index(category)
        if category in STRAIGHTS:  # Their order is not always that of their top cards.
            key = level, -list(self.straights).index(tiebreak[0])
            return tuple(-part for part in key) if self.low else key
        if not self.low:
            return (level, *tiebreak)
        # A missing card counts as the worst card, so it goes first among the kickers: lows compare from the top.
        made = len(SETS.get(category, ()))
        missing = self.plays - len(self.spell(category, [tiebreak])[0])
        padded = (*tiebreak[:made], *[_WORSE_THAN_ANY_LOW_CARD] * missing, *tiebreak[made:])
        return (-level, *(-rank for rank in padded))

    def label(self, hand_class: HandClass) -> str:
        category, tiebreak = hand_class
        assert category is not None
        if self.low and category is Category.HIGH_CARD:
            return f"{rank_letter(tiebreak[0]) if tiebreak else 'NO'}_LOW"
        return category.name


@cache
def _speller(sets: tuple[int, ...], size: int) -> Callable[[Ranks], Ranks]:
    """Repeats each rank of a tiebreak of this size as often as it plays."""
    copies = sets + (1,) * (size - len(sets))
    return itemgetter(*(place for place, count in enumerate(copies) for _ in range(count)))


class BadugiOrder(_OrderBase):
    def tiers(self, five_of_a_kind: bool = False) -> list[Tier]:
        return [(None, list(combinations(self.ranks, size))) for size in range(1, self.plays + 1)]

    def spell(self, category: Category | None, tiebreaks: list[Ranks]) -> list[Ranks]:
        return tiebreaks

    def short_class(self, ranks: Sequence[int]) -> HandClass:
        """The class of cards that are all of different suits."""
        return None, tuple(sorted(set(ranks), reverse=True))

    def strength(self, hand_class: HandClass) -> Ranks:
        _, tiebreak = hand_class
        return (len(tiebreak), *(-rank for rank in tiebreak))

    def label(self, hand_class: HandClass) -> str:
        _, tiebreak = hand_class
        return f"{NUMBER_WORDS[len(tiebreak)].upper()}_CARD_BADUGI"


def order_of(ranking: "AnyRanking") -> CategoryOrder | BadugiOrder:
    """The ranking's order, which is made on first use and then cached."""
    return ranking._order
