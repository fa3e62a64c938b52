"""A fast reader for text that only lists whole hands, such as that of a narrowed range."""

import re

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet
from handrank.ranges.patterns.places import RANKS, SUITS
from handrank.ranges.sets import MAX_CARDS, MAX_LISTED

_CARDS = {rank + suit: 1 << 4 * high + low for high, rank in enumerate(RANKS) for low, suit in enumerate(SUITS)}
# A list may be long, so cards are looked up two at a time.
_MASKS = {"": 0} | _CARDS | {a + b: one | other for a, one in _CARDS.items() for b, other in _CARDS.items()}
_HAND = re.compile(r"\s{0,200}(?:[2-9tjqka][cdhs] ?){1,7}\s*(?:[,@]|$)", re.IGNORECASE | re.ASCII)
_HANDS = re.compile(r"(?:\s*+(?:[2-9tjqka][cdhs]\s*+)++(?:@[0-9.]++%?)?\s*+(?:,|$))*+", re.IGNORECASE | re.ASCII)
_PERCENT = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,400})?)%?")


def read_hand(text: str) -> CardSet:
    """The mask of different cards such as 'AsKh', or else 0."""
    return _mask("".join(text.split()).lower()) if len(text) < 100 and text.isascii() else 0


def read_whole_hands(text: str) -> Combos | None:
    """Returns None for any other text, so that the parser reads it or reports its error."""
    if not _HAND.match(text) or not text.isascii() or text.count(",") >= MAX_LISTED:
        return None
    weights: dict[CardSet, float] = {}
    percents = {"": 1.0}
    for term in text.lower().translate(dict.fromkeys(b" \t\r\n")).split(","):
        hand, sign, percent = term.partition("@")
        if (weight := percents.get(sign + percent)) is None:
            if not (number := _PERCENT.fullmatch(percent)) or float(number[1]) > 100:
                return None
            weight = percents[sign + percent] = float(number[1] + "e-2")
        if not (mask := _mask(hand)):
            return None
        if weights.setdefault(mask, weight) < weight:
            weights[mask] = weight
    size, *others = set(map(int.bit_count, weights))
    return None if others else Combos.of(size, weights)


def end_of_whole_hands(text: str) -> int:
    """Where a list of whole hands gives way to something else, or 0."""
    found = _HANDS.match(text)
    return found.end() if found and found.end() < len(text) else 0


def _mask(hand: str) -> CardSet:
    try:
        mask = _MASKS[hand[:4]] | _MASKS[hand[4:8]]
        if len(hand) > 8:
            mask |= _MASKS[hand[8:12]] | _MASKS[hand[12:]]
    except KeyError:
        return 0
    return mask if 2 * mask.bit_count() == len(hand) <= 2 * MAX_CARDS else 0
