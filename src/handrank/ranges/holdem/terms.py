"""One term of a range, such as `ATs+`, to the combos that it names."""

import re
from functools import reduce
from operator import or_
from typing import NamedTuple

from handrank._kernel.masks import ComboSet
from handrank.cards.faces import JOKER_ID, SUIT_LETTERS, Rank, Suit, card_id, rank_letter
from handrank.cards.spelling import RANKS, SUITS, read_ids
from handrank.errors import CardError, RangeError
from handrank.ranges.holdem.best_first import best_hands
from handrank.ranges.holdem.classes import CLASS_SETS, EVERY_COMBO, RANKS_DOWN, class_name, combo_index
from handrank.rules.catalog import other_game_hint

_RANK = "([2-9tjqka]|10)"
_KICKER = "([2-9tjqkax]|10)"
_SUIT = f"([{''.join(SUITS)}])"
_CLASS = re.compile(f"{_RANK}{_KICKER}([so]?)")
_WITH_SUITS = re.compile(f"{_RANK}{_SUIT}{_KICKER}{_SUIT}?")
_NUMBER = r"([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_PERCENT = re.compile(f"(?:{_NUMBER}%?-)?{_NUMBER}%")
_EXPECTED = "expected a term such as AA, AKs, TT+, A5s-A2s, AsKh or 15%"
_EVERY_HAND = "random", "any", "*", "**", "xx"
_DASHED = re.compile(f"^{_RANK}-{_RANK}(?=[so]?[+]?$)")  # as in A-K
_MORE_CARDS = re.compile(f"(?:{_RANK}{_SUIT}?|[*]){{4,7}}")
_ANY_LOWER = 0  # the rank of `x`
_SETS_BY_RANKS = {
    suits: {
        (high, low): reduce(or_, [CLASS_SETS[class_name(high, low, suited)] for suited in choices])
        for high in RANKS_DOWN
        for low in range(Rank.TWO, high + 1)
    }
    for suits, choices in [("s", [True]), ("o", [False]), ("", [True, False])]
}


def _plain_terms() -> dict[str, ComboSet]:
    """Terms such as `qq`, `qq+`, `ats` and `at+`. One such as `76s+` is left out, since it may need a warning."""
    letters = {rank: rank_letter(rank).lower() for rank in RANKS_DOWN}
    terms, pairs = {}, 0
    for high, letter in letters.items():
        terms[2 * letter] = own = _SETS_BY_RANKS[""][high, high]
        terms[2 * letter + "+"] = pairs = pairs | own
        for suits, sets in _SETS_BY_RANKS.items():
            above = 0
            for low in range(high - 1, Rank.TWO - 1, -1):
                terms[name := letter + letters[low] + suits] = sets[high, low]
                above |= sets[high, low]
                if low < high - 1 or high == Rank.ACE:
                    terms[name + "+"] = above
    return terms


PLAIN_TERMS = _plain_terms()


class _Shorthand(NamedTuple):
    """`suits` is "s", "o" or "", or else a letter for each card, with "?" for any suit."""

    high: int
    low: int
    suits: str


def combos_named(term: str) -> ComboSet:
    """`term` is in lower case. An error says only what is wrong; the caller says where."""
    if term in PLAIN_TERMS:
        return PLAIN_TERMS[term]
    if term in _EVERY_HAND:
        return EVERY_COMBO
    if term.endswith("%") and (found := _PERCENT.fullmatch(term)):
        start, stop = sorted(float(end or 0) for end in found.groups())
        if stop > 100:
            raise RangeError("a share of hands is at most 100%")
        return best_hands(start, stop)
    if term.endswith("%6h") and _PERCENT.fullmatch(share := term.replace("%6h", "%")):
        raise RangeError(f"6h orders Omaha hands for a table of six; write {share}, or choose a game such as omaha")
    first, dash, last = _DASHED.sub(r"\1\2", term).partition("-")
    if last:
        return _span(_read(first), _read(last))
    hand = _read(first if dash else first.removesuffix("+"))
    return _run(hand, down=bool(dash), up=term.endswith("+"))


def connectors_above(term: str) -> ComboSet:
    """What a term such as `76s+` would add if `+` raised both cards, as it does in some tools."""
    high, low, suits = _read(_DASHED.sub(r"\1\2", term).removesuffix("+"))
    return _combos([(top, top - 1) for top in range(high + 1, Rank.ACE + 1)], suits) if high == low + 1 else 0


def _read(text: str) -> _Shorthand:
    if found := _CLASS.fullmatch(text):
        one, other, suits = RANKS[found[1]], RANKS.get(found[2], _ANY_LOWER), found[3]
        if one == other and suits:
            raise RangeError("a pair is neither suited nor offsuit")
        return _Shorthand(max(one, other), min(one, other), suits)
    if found := _WITH_SUITS.fullmatch(text):
        cards = [
            (RANKS.get(rank, _ANY_LOWER), SUITS.get(suit, -1)) for rank, suit in (found.group(1, 2), found.group(3, 4))
        ]
    else:
        cards = [(id // 4 + 2, id % 4) for id in _two_cards(text)]
    if cards[0] == cards[1]:
        raise RangeError("it holds the same card twice")
    (high, first), (low, second) = sorted(cards, reverse=True)
    return _Shorthand(high, low, (SUIT_LETTERS + "?")[first] + (SUIT_LETTERS + "?")[second])


def _two_cards(text: str) -> list[int]:
    try:
        ids = read_ids(text)
    except CardError:
        ids = []
    if len(ids) != 2 or JOKER_ID in ids:
        size = len(re.findall(f"{_RANK}|[*]", text)) if _MORE_CARDS.fullmatch(text) else 0
        raise RangeError(_EXPECTED + other_game_hint(size))
    return ids


def _run(hand: _Shorthand, down: bool, up: bool) -> ComboSet:
    high, low, suits = hand
    if low == _ANY_LOWER:
        if high == Rank.TWO and not up:
            raise RangeError("x stands for a lower card, and there is none")
        tops = range(Rank.TWO if down else high, (Rank.ACE if up else high) + 1)
        return _combos([(top, kicker) for top in tops for kicker in range(Rank.TWO, top)], suits)
    if high == low:
        ranks = range(Rank.TWO if down else low, (Rank.ACE if up else low) + 1)
        return _combos([(rank, rank) for rank in ranks], suits)
    return _combos([(high, kicker) for kicker in range(Rank.TWO if down else low, high if up else low + 1)], suits)


def _span(one: _Shorthand, other: _Shorthand) -> ComboSet:
    first, last = sorted([one, other])
    gap = first.high - first.low
    if _ANY_LOWER in (one.low, other.low):
        raise RangeError(_EXPECTED)
    if one.suits != other.suits and {one.suits, other.suits} not in ({"", "s"}, {"", "o"}):
        raise RangeError("both ends must be suited, both offsuit, or both of the same suits")
    suits, lows = one.suits or other.suits, range(first.low, last.low + 1)
    if gap == last.high - last.low:
        return _combos([(low + gap, low) for low in lows], suits)
    if first.high == last.high != last.low:
        return _combos([(first.high, low) for low in lows], suits)
    raise RangeError("both ends must have the same top card, as in A5s-A2s, or the same gap, as in T9s-54s")


def _combos(ranks: list[tuple[int, int]], suits: str) -> ComboSet:
    bits = 0
    if len(suits) < 2:
        for both in ranks:
            bits |= _SETS_BY_RANKS[suits][both]
        return bits
    firsts, seconds = (list(Suit) if letter == "?" else [SUIT_LETTERS.index(letter)] for letter in suits)
    for high, low in ranks:
        for one, other in ((card_id(high, first), card_id(low, second)) for first in firsts for second in seconds):
            if one != other:
                bits |= 1 << combo_index(one, other)
    return bits
