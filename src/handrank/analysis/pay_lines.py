"""One line of a pay table: the words for a hand, and the five cards that make it."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, combinations_with_replacement, permutations
from typing import NamedTuple

from handrank.cards.faces import Rank, ace_high
from handrank.cards.spelling import RANK_WORDS
from handrank.errors import GameError
from handrank.grammar import listed, quoted
from handrank.rules.category import FLUSHES, SETS, STRAIGHTS, Category
from handrank.rules.game import Game

CARDS_IN_HAND = 5

_ANY_RANK = frozenset(map(int, Rank))
_RUNS = {top: {ace_high(top - step) for step in range(CARDS_IN_HAND)} for top in range(Rank.FIVE, Rank.ACE + 1)}
_CATEGORIES = {category.name.lower().replace("_", " "): category for category in reversed(Category)}
_OTHER_NAMES = {
    "royal straight flush": "straight flush of a",
    "royal flush": "straight flush of a",
    "royal": "straight flush of a",
    "quads": "four of a kind",
    "trips": "three of a kind",
    "two pairs": "two pair",
    "one pair": "pair",
    "1 pair": "pair",
    "5 of a kind": "five of a kind",
    "4 of a kind": "four of a kind",
    "3 of a kind": "three of a kind",
    "2 pairs": "two pair",
    "2 pair": "two pair",
}
_OTHER_NAME = re.compile(rf"\b({'|'.join(_OTHER_NAMES)})\b")
_RANK = rf"(?:{'|'.join(RANK_WORDS)})(?:e?s)?\b"
_SET_SIZES = {"3": "three", "4": "four", "5": "five", "quad": "four"}
_WILD_CARDS = "(?:wilds?(?: cards?)?|jokers?|deuces?)"

# How machines name hands, rewritten in this order into the words that `_PARTS` reads.
_SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"[():*]|['\u2019](?=s)", lambda found: "" if found[0] in "'\u2019" else " "),
    (rf"\b({_RANK}) ?(?:-|\u2013|\b(?:thru|through|to)\b) ?(?={_RANK})(?!(?:a.kind|of)\b)", "\\1\u2013"),
    (r"(?<=[a-z]{2})[-_]|[-_](?=of\b|kind\b)| - ", " "),
    (r"\bw/o\b|\bwithout\b|\bwith no\b", "no"),
    (r"\bw/|\bw\b| \+ |\bplus\b", " with "),
    (r"^(?:nothing(?: else)?|no (?:win|pair|hand)|(?:all )?others?(?: hands)?|(?:any|every)thing else)$", "high card"),
    (r"^(?:all |any )?other |\bany\b|\bkickers?\b|(?<=with )an? (?=ace|deuce|joker|wild)", " "),
    (r"[/&]|\band\b", ","),
    (r"^(?:pair,? )?(\w+)(?: or (?:better|higher)|\+)(?: pair)?$", r"pair of \1+"),
    (r" or (?:better|higher)", "+"),
    (_OTHER_NAME.pattern, lambda found: _OTHER_NAMES[found[0]]),
    (rf"^(.+?),? (?:no {_WILD_CARDS}|natural)$", r"natural \1"),
    (r"^(?:four|4) (?:wilds?(?: cards)?|wild deuces)$", "4 wild"),
    (r"^(?:joker|deuces?)(?: wild)? (?=straight)", "wild "),
    (r"^([a-z].+?),? (?:with )?(?:wilds?(?: cards?)?|jokers?)$", r"wild \1"),
    (rf"^(straight flush of a),? with {_WILD_CARDS}$", r"wild \1"),
    (rf"\b(of a kind|^pair),? (?![\d ]+$)(?={_RANK})", r"\1 of "),
    (
        rf"^((?:natural |wild )?)(three|four|five|quad|[345]) (?={_RANK})(?!of a kind)",
        lambda found: f"{found[1]}{_SET_SIZES.get(found[2], found[2])} of a kind of ",
    ),
]
_PARTS = re.compile(
    rf"(?:(?P<wild>natural|wild|[0-5] wilds?) )?(?:(?P<category>{'|'.join(_CATEGORIES)}) )?"
    r"(?:of (?P<ranks>.+?) )??(?:with (?P<kickers>.+) )?"
)


class FinalHand(NamedTuple):
    """A hand after the draw: the ranks of its cards that are not wild, rising, and whether those share a suit."""

    ranks: tuple[int, ...]
    suited: bool


class Line(NamedTuple):
    """What a hand needs to be paid by one line. `ranks` are those allowed for its largest set, or else its top card."""

    category: Category
    ranks: frozenset[int]
    kickers: frozenset[int] | None
    wild_cards: range

    def is_made_by(self, final: FinalHand) -> bool:
        held, wild = final.ranks, CARDS_IN_HAND - len(final.ranks)
        if wild not in self.wild_cards or (self.category in FLUSHES and not final.suited):
            return False
        if sizes := SETS.get(self.category):
            return self._has_sets(held, wild, sizes)
        if not self._has_kicker(held, ()):
            return False
        if self.category in STRAIGHTS:
            tops = self.ranks.intersection(_RUNS) if len(set(held)) == len(held) else ()
            return any(_RUNS[top].issuperset(held) for top in tops)
        return max(self.ranks) >= max(held, default=0) if wild else held[-1] in self.ranks

    def _has_sets(self, held: tuple[int, ...], wild: int, sizes: tuple[int, ...]) -> bool:
        possible = [rank for rank in (_ANY_RANK if wild > 1 else set(held)) if held.count(rank) + wild >= sizes[-1]]
        return any(
            ranks[0] in self.ranks
            and (self.category is not Category.TWO_PAIR or ranks[0] > ranks[1])
            and sum(max(0, size - held.count(rank)) for rank, size in zip(ranks, sizes, strict=True)) <= wild
            and self._has_kicker(held, ranks)
            for ranks in permutations(possible, len(sizes))
        )

    def _has_kicker(self, held: tuple[int, ...], in_sets: tuple[int, ...]) -> bool:
        return self.kickers is None or not self.kickers.intersection(held).issubset(in_sets)


def finals_of(game: Game) -> Iterator[FinalHand]:
    """Every final hand that the game's deck can make."""
    ranks = sorted(_ANY_RANK - game.wilds.ranks)
    wild_cards = sum(card in game.wilds for card in game.deck)
    for size in range(max(0, CARDS_IN_HAND - wild_cards), CARDS_IN_HAND + 1):
        yield from (FinalHand(held, True) for held in combinations(ranks, size))
        for held in combinations_with_replacement(ranks, size) if size > 1 else ():
            if held.count(held[0]) < CARDS_IN_HAND:
                yield FinalHand(held, False)


def read_line(words: str, wild_ranks: frozenset[int] = frozenset()) -> Line:
    """Reads words such as 'natural royal flush', 'four of a kind of 2-4 with A' or '4 Aces w/ 2,3,4'."""
    text = " ".join(words.lower().split())
    for pattern, usual in _SPELLINGS:
        text = " ".join(re.sub(pattern, usual, text).split())
    # A royal flush has only one top card, so a number after it is not a rank.
    parts = None if re.search(r"royal(?: straight)?(?: flush)?\W+\d", words.lower()) else _PARTS.fullmatch(text + " ")
    wild = parts["wild"] or "" if parts else ""
    if not parts or not (parts["category"] or (wild[:1].isdigit() and not parts["ranks"])):
        raise GameError(
            f"{quoted(words)} is not a hand; expected {listed(['royal flush', *_CATEGORIES], 'or')}, "
            "as in 'pair of J+', 'four of a kind of A with 2-4', 'natural royal flush' or '4 wild'"
        )
    category = _CATEGORIES[parts["category"] or "high card"]
    if parts["kickers"] and (category not in SETS or sum(SETS[category]) == CARDS_IN_HAND):
        raise GameError(f"{quoted(words)} has no kicker: all five cards make the hand")
    counts = {"": (0, CARDS_IN_HAND), "natural": (0, 0), "wild": (1, CARDS_IN_HAND)}
    least, most = counts.get(wild) or (int(wild[0]), int(wild[0]))
    ranks = _read_ranks(parts["ranks"]) if parts["ranks"] else _ANY_RANK
    # Machines print a low kicker as A-4.
    kickers = (
        _read_ranks(re.sub("\\b(?:a|aces?)\u2013(?=4|four)", "a 2-", parts["kickers"])) if parts["kickers"] else None
    )
    if category is Category.FOUR_OF_A_KIND and not wild and len(ranks) == 1 and ranks == wild_ranks:
        # Four deuces are four wild cards, which make five of a kind with any kicker.
        return Line(Category.FIVE_OF_A_KIND if kickers else Category.HIGH_CARD, kickers or _ANY_RANK, None, range(4, 5))
    return Line(category, ranks, kickers, range(least, most + 1))


def _read_ranks(text: str) -> frozenset[int]:
    found: set[int] = set()
    for word in re.findall(r"[^\s,]+", re.sub(r"\bor\b", " ", re.sub(" ?[-\u2013] ?", "-", text))) or [text]:
        names = [word[:-1], "a"] if word.endswith("+") else word.split("-", 1)
        ends = [RANK_WORDS.get(name) or RANK_WORDS.get(re.sub("(?<=x)es$|s$", "", name)) for name in names]
        ranks = [int(end) for end in ends if end]
        if len(ranks) < len(ends):
            raise GameError(f"{quoted(word)} is not a rank; expected ranks such as 'A', 'J Q', '2-4' or 'J+'")
        if len(ranks) > 1 and ranks[0] == Rank.ACE and not word.endswith("+"):
            raise GameError(f"in {quoted(word)} the ace could be high or low; write it as in 'J-A' or 'A 2-4'")
        found.update(range(min(ranks), max(ranks) + 1))
    return frozenset(found)
