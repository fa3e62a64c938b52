"""What the names in a header mean, and what a cell looks like."""

import re
from collections.abc import Sequence

from handrank.cards.card import parse_cards
from handrank.errors import CardError, FileError, quoted

Row = Sequence[str]
Places = tuple[int, ...]

_N = "[0-9]{1,2}"
_WHO = f"(?:p|player|seat|hand){_N}"
HAND = re.compile(
    "(?:my|the|poker|players?|starting|dealt|hero)?(?:hands?|cards|holding|(?:hole|pocket)(?:cards)?)|deals?"
)
CARD = re.compile(
    f"(?:{_WHO})?(?:c|h|card|hole|holecard|pocket|handcard){_N}|(?:first|second|third|fourth|fifth|sixth|seventh)card"
)
PLAYER = re.compile(f"cards{_N}|{_WHO}(?:hand|cards|hole)?|(?:hero|villain|opponent)(?:hand|cards)?")
BOARD = re.compile("(?:board|community|flop|turn|river|table|shared|common)(?:cards?)?[0-9]?|b[0-9]")
_SUIT = re.compile(f"(?:s|suit|suitofcard|cardsuit)({_N})|card({_N})suit")
_RANK = re.compile(f"(?:c|r|v|rank|value|rankofcard|cardrank|card)({_N})|card({_N})(?:rank|value)")

# How R, pandas and databases write a cell that has no value.
NO_VALUE = frozenset({"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "-"})
_TWO_CARDS = re.compile(r"(?<![a-z0-9])(?:(?:[2-9tjqka]|10)[cdhs♣♦♥♠][^a-z0-9]*){2}", re.IGNORECASE)


def bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def card_count(cell: str) -> int:
    """0 for a cell that is not cards."""
    try:
        return len(parse_cards(cell))
    except CardError:
        return 0


def looks_like_cards(text: str) -> bool:
    """True of a hand with a slip in it too."""
    return bool(_TWO_CARDS.search(text)) or card_count(text) > 1


def matching(pattern: re.Pattern[str], header: Row) -> Places:
    """In the order of the numbers in their names, so that player 1 is player 1 wherever the column stands."""
    names = {place: bare(name) for place, name in enumerate(header) if pattern.fullmatch(bare(name))}
    one_series = len({re.sub("[0-9]+", "#", name) for name in names.values()}) == 1
    if not one_series or len(set(names.values())) < len(names):
        return tuple(names)
    return tuple(sorted(names, key=lambda place: list(map(int, re.findall("[0-9]+", names[place])))))


def known_places(header: Row) -> set[int]:
    """The columns whose names say that they hold cards."""
    return {place for pattern in (HAND, CARD, PLAYER, _SUIT) for place in matching(pattern, header)}


def suits_and_ranks(header: Row) -> tuple[Places, Places] | None:
    suits, ranks = _numbered(_SUIT, header), _numbered(_RANK, header)
    if len(suits) < 2 or not ranks:
        return None
    if odd := suits.keys() ^ ranks.keys():
        name = header[(suits | ranks)[min(odd)]]
        raise FileError(f"the column {quoted(name)} has no partner: each card needs a suit column and a rank column")
    return tuple(suits[card] for card in sorted(suits)), tuple(ranks[card] for card in sorted(suits))


def _numbered(pattern: re.Pattern[str], header: Row) -> dict[int, int]:
    found = {place: pattern.fullmatch(bare(name)) for place, name in enumerate(header)}
    return {int(match[1] or match[2]): place for place, match in found.items() if match}


def in_words(header: Row, places: Places) -> str:
    """The columns by name, or by number where they have none."""
    names = [header[place].strip() if place < len(header) else "" for place in places]
    shown = [quoted(name) if name else str(place + 1) for place, name in zip(places, names, strict=True)]
    return f"column{'s' * (len(places) > 1)} {', '.join(shown)}"
