"""A dealer's words for a hand."""

from handrank.cards.faces import LOW_ACE, Rank, rank_letter, rank_name, rank_plural
from handrank.rules.category import SETS, STRAIGHTS, Category
from handrank.rules.order import NUMBER_WORDS, HandClass, Ranks
from handrank.rules.ranking import AnyRanking, Ranking

_WHEEL = (5, 4, 3, 2, LOW_ACE)
_ROYAL_FLUSH = Category.STRAIGHT_FLUSH, (Rank.ACE,)

# {0} and {1} are the tiebreak's first two ranks, in the plural for sets.
_PHRASES = {
    Category.HIGH_CARD: "{0} high",
    Category.PAIR: "pair of {0}",
    Category.TWO_PAIR: "two pair, {0} and {1}",
    Category.THREE_OF_A_KIND: "three of a kind, {0}",
    Category.STRAIGHT: "straight, {0} high",
    Category.FLUSH: "flush, {0} high",
    Category.FULL_HOUSE: "full house, {0} full of {1}",
    Category.FOUR_OF_A_KIND: "four of a kind, {0}",
    Category.STRAIGHT_FLUSH: "straight flush, {0} high",
    Category.FIVE_OF_A_KIND: "five {0}",
}


def describe(ranking: AnyRanking, hand_class: HandClass) -> str:
    return capitalised(phrase(ranking, hand_class))


def phrase(ranking: AnyRanking, hand_class: HandClass) -> str:
    """The description as it reads within a sentence."""
    category, tiebreak = hand_class
    if not tiebreak:
        return "no cards"
    if category is None:
        return f"{badugi_size(tiebreak)}, {dashed(tiebreak)}"
    if ranking.low and category is Category.HIGH_CARD:
        return "wheel" if tiebreak == _WHEEL else f"{dashed(tiebreak[:2])} low"
    if not (sets := len(SETS.get(category, ()))):
        if is_royal_flush(ranking, hand_class):
            return "royal flush"
        if category in STRAIGHTS and is_raised(ranking, tiebreak):
            return f"{_PHRASES[category].partition(',')[0]}, A-2-3"
        return _PHRASES[category].format(rank_name(tiebreak[0]))
    made = _PHRASES[category].format(rank_plural(tiebreak[0]), rank_plural(tiebreak[sets - 1]))
    if not (kickers := tiebreak[sets:]):
        return made
    return f"{made}, {dashed(kickers)}" if ranking.low else f"{made}, {rank_name(kickers[0])} kicker"


def is_royal_flush(ranking: AnyRanking, hand_class: HandClass) -> bool:
    return hand_class == _ROYAL_FLUSH and isinstance(ranking, Ranking)


def is_raised(ranking: AnyRanking, straight: Ranks) -> bool:
    """Whether a straight's tiebreak is that of an A-2-3 which ranks above its place, so "three high" would mislead."""
    return ranking.ace_two_three != "lowest" and straight == (Rank.THREE,)


def badugi_size(tiebreak: Ranks) -> str:
    return f"{NUMBER_WORDS[len(tiebreak)]}-card badugi"


def dashed(ranks: Ranks) -> str:
    """The ranks as in '8-6-4'."""
    return "-".join(map(rank_letter, ranks))


def in_a_sentence(pot_name: str) -> str:
    """A pot's name within a sentence. The three default names lose their capital, and any other is left as it is."""
    return pot_name.lower() if pot_name in ("High", "Low", "Badugi") else pot_name


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
