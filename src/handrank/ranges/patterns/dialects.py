"""Other ways to write a hand, rewritten as patterns. The grammar would refuse each as it stands."""

import re
from functools import cache
from itertools import permutations

from handrank._kernel.masks import CardSet
from handrank.ranges.patterns.places import RANKS, SUIT_VARIABLES
from handrank.rules.facts import is_flop_game, is_stud
from handrank.rules.game import Game

_RANK = "(?:[2-9tjqka]|10)"
_CARD = f"(?:{_RANK}[cdhs♣♦♥♠]?|[x*])"
_DASH = " ?[-\u2013] ?"
# A dash at the end would make a span of it, so such text is left for the grammar to refuse.
_DASHED = re.compile(
    rf"(?<![\w\[\]*$-]){_RANK}[cdhs♣♦♥♠]?(?:{_DASH}{_CARD}){{2,6}}+(?:{_DASH}(?=ds|ss|r\b))?(?!{_DASH})", re.IGNORECASE
)
_TERM_START, _TERM_END = r"(?<![^\s,:!])", r"(?=\s{0,20}(?:[,:!@$]|\Z))"
_SUITED_GROUPS = re.compile(r"(?:\([2-9tjqka]{2,6}\)|[2-9tjqka]){1,7}", re.IGNORECASE)
_MONKER_HAND = re.compile(_TERM_START + _SUITED_GROUPS.pattern + _TERM_END, re.IGNORECASE)
_GROUP = re.compile(r"\((\w+)\)|(\w)")
_SHOWING = r"[^()\n,:!@|]{1,40}"
_STUD_HAND = re.compile(rf"{_TERM_START}\(([^()|]{{1,40}})\)({_SHOWING})(?:\(({_SHOWING})\))?{_TERM_END}")
_UNKNOWN = re.compile(r"(?<![^\s,|(])(?:\?\?|[xX]{2})(?![^\s,|)])|\?\?")


def as_pattern(text: str, game: Game) -> str:
    """Rewrites `Q-Q-J-T`, Monker's `(KQ)(JT)` in a game with a board, and `(QQ)5` in stud."""
    if "-" in text or "\u2013" in text:
        text = _DASHED.sub(lambda hand: re.sub("[-\u2013xX]", " ", hand[0]), text)
    if "(" in text and is_flop_game(game):
        text = _MONKER_HAND.sub(_with_suit_variables, text)
    elif "(" in text and is_stud(game):
        text = _STUD_HAND.sub(_with_streets, text)
    return text.replace("??", "*")


def _groups(hand: str) -> list[str]:
    return [several or one for several, one in _GROUP.findall(hand)]


def _with_suit_variables(hand: re.Match[str]) -> str:
    """Monker puts the cards of one suit in brackets, and each other card has a suit to itself."""
    groups = _groups(hand[0])
    if "(" not in hand[0] or not 1 < len(groups) <= len(SUIT_VARIABLES):
        return hand[0]
    return "".join(rank + suit for ranks, suit in zip(groups, "xyzw", strict=False) for rank in ranks)


def _with_streets(hand: re.Match[str]) -> str:
    """Stud players put the cards that are face down in brackets, with x or ? for those that they do not know."""
    down, up, last = hand.groups("")
    if not up.strip():
        return hand[0]
    if not down.strip("xX?* "):
        down = "**"
    elif known := re.fullmatch(rf"\s*({_CARD})\s*(?:x|xx|\?\??)\s*", down, re.IGNORECASE):
        down = f"{known[1]}*"
    groups = [down, _UNKNOWN.sub("*", up), "*" if last and not last.strip("xX?* ") else last]
    return f"({'|'.join(filter(None, groups))})"


def monker_warnings(text: str, game: Game) -> list[str]:
    """Monker means a hand with no brackets to be rainbow, and a pattern does not."""
    hands = _MONKER_HAND.findall(text) if "(" in text and is_flop_game(game) else []
    plain = next((hand for hand in hands if len(hand) == game.hole == 4 and len(set(hand)) > 1 and hand.isalnum()), "")
    if plain and any("(" in hand for hand in hands):
        return [f"{plain} is read as any suits; for a rainbow hand, as Monker means it, write {plain}r"]
    return []


def monker_hands(hand: str, size: int) -> set[CardSet]:
    """The combos of a whole hand in Monker's notation, or none for other text. This is far quicker than the parser."""
    if not _SUITED_GROUPS.fullmatch(hand):
        return set()
    clubs = list(map(_in_clubs, _groups(hand.lower())))
    if sum(map(int.bit_count, clubs)) != size:
        return set()
    return {sum(map(int.__lshift__, clubs, suits)) for suits in permutations(range(4), len(clubs))}


@cache
def _in_clubs(ranks: str) -> CardSet:
    return sum({1 << 4 * RANKS.index(rank) for rank in ranks})
