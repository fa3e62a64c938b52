"""Why one hand beats another, or ties with it."""

from collections.abc import Sequence

from handrank.cards.faces import rank_name, rank_plural
from handrank.grammar import listed
from handrank.hands.words.wording import badugi_size, dashed, is_raised, is_royal_flush, phrase
from handrank.rules.category import SETS, STRAIGHTS, Category
from handrank.rules.order import NUMBER_WORDS, HandClass, Ranks, order_of
from handrank.rules.ranking import AnyRanking


def why(ranking: AnyRanking, classes: Sequence[HandClass], is_half: bool = False) -> str:
    """Why the best of these hands, which come best first, win the pot, or with `is_half` one of two pots."""
    best, *others = classes
    if not others:
        return f"{_in_short(ranking, best)} is the only {'one' if is_half else 'hand'}"
    tied = classes.count(best)
    if tied > 1:
        who = "both" if len(classes) == 2 else f"{NUMBER_WORDS[tied] if tied < len(NUMBER_WORDS) else tied} players"
        return f"{who} have the same hand ({_in_full(ranking, best)}), so they split {'it' if is_half else 'the pot'}"
    (category, won), (other_category, lost) = best, others[0]
    if category != other_category or len(won) != len(lost):
        return f"{_in_short(ranking, best)} beats {_in_short(ranking, others[0])}"
    place = next(place for place in range(len(won)) if won[place] != lost[place])
    if category is None:
        return f"both have a {badugi_size(won)}; {dashed(won[: place + 1])} beats {dashed(lost[: place + 1])}"
    if ranking.low and category is Category.HIGH_CARD:
        return _between_lows(won, lost, place)
    if category in STRAIGHTS and (is_raised(ranking, won) or is_raised(ranking, lost)):
        runs = (dashed(order_of(ranking).straights[top][::-1]) for (top,) in (won, lost))
        return f"both have {_noun(category)}; {' beats '.join(runs)}"
    return _within_category(category, won, lost, place)


def naming_both(reason: str, best: str, next_best: str) -> str:
    """The reason from `why`, with the names of the two players that it calls "both"."""
    return f"{best} and {next_best} {reason}" if reason.startswith("both ") else reason


def _in_short(ranking: AnyRanking, hand_class: HandClass) -> str:
    """The hand in as few words as tell it from one of another category."""
    category, tiebreak = hand_class
    if category is None:
        return f"a {badugi_size(tiebreak)}"
    if category is Category.PAIR:
        return f"a pair of {rank_plural(tiebreak[0])}"
    if category is Category.HIGH_CARD:
        return _with_article(phrase(ranking, hand_class)) if ranking.low else phrase(ranking, hand_class)
    return "a royal flush" if is_royal_flush(ranking, hand_class) else _noun(category)


def _in_full(ranking: AnyRanking, hand_class: HandClass) -> str:
    category, tiebreak = hand_class
    if ranking.low and category is Category.HIGH_CARD:
        return f"{dashed(tiebreak)} low"
    return phrase(ranking, hand_class)


def _between_lows(won: Ranks, lost: Ranks, place: int) -> str:
    if place == 0:
        return f"{_with_article(dashed(won[:2]))} low beats {_with_article(dashed(lost[:2]))} low"
    shared = _with_article(dashed(won[:place]))
    return f"both have {shared} low; {dashed(won[: place + 1])} beats {dashed(lost[: place + 1])}"


def _within_category(category: Category, won: Ranks, lost: Ranks, place: int) -> str:
    """Why one hand beats another of its category. `place` is where their tiebreaks first differ."""
    sets = len(SETS.get(category, ()))
    if place == 0 and not sets:
        tops = f"{rank_name(won[0])} high beats {rank_name(lost[0])} high"
        return tops if category is Category.HIGH_CARD else f"both have {_noun(category)}; {tops}"
    if place == 0:
        return f"both have {_noun(category)}; {rank_plural(won[0])} beat {rank_plural(lost[0])}"
    if place < sets:
        shared = f"{rank_plural(won[0])} {'full' if category is Category.FULL_HOUSE else 'up'}"
        return f"both have {shared}; the {rank_plural(won[1])} beat the {rank_plural(lost[1])}"

    assert category not in STRAIGHTS  # their tiebreak has one rank
    equal = won[max(sets, 1) : place]
    after = f"after the {listed(map(rank_name, equal))}, " if equal else ""
    kicker = "" if category is Category.FLUSH else " kicker"
    decider = f"the {rank_name(won[place])}{kicker} beats the {rank_name(lost[place])}"
    return f"both have {_made(category, won)}; {after}{decider}"


def _made(category: Category, tiebreak: Ranks) -> str:
    """What a hand is before its kickers."""
    if category is Category.HIGH_CARD:
        return f"{rank_name(tiebreak[0])} high"
    if category is Category.FLUSH:
        return _with_article(f"{rank_name(tiebreak[0])}-high flush")
    sets = SETS[category]
    ranks = listed(map(rank_plural, tiebreak[: len(sets)]))
    return f"{NUMBER_WORDS[sets[0]]} {ranks}" if sets[0] > 2 else ranks


def _noun(category: Category) -> str:
    """Such as 'a flush'. A name that starts with a number, such as 'two pair', takes no article."""
    words = category.name.lower().split("_")
    return " ".join(words if words[0] in NUMBER_WORDS else ["a", *words])


def _with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aAe8' else 'a'} {words}"
