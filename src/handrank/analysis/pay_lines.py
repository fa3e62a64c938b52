"""One line of a pay table: the words for a hand, and the five cards that make it."""

import re
from collections.abc import Iterator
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
    "royal flush": "straight flush of a",
    "royal": "straight flush of a",
    "quads": "four of a kind",
    "trips": "three of a kind",
    "two pairs": "two pair",
    "one pair": "pair",
    "5 of a kind": "five of a kind",
    "4 of a kind": "four of a kind",
    "3 of a kind": "three of a kind",
    "2 pair": "two pair",
}
_OTHER_NAME = re.compile(rf"\b({'|'.join(_OTHER_NAMES)})\b")
_PARTS = re.compile(
    rf"(?:(?P<wild>natural|wild|[0-5] wilds?) )?(?:(?P<category>{'|'.join(_CATEGORIES)}) )?"
    r"(?:of (?P<ranks>.+?) )??(?:with (?P<kickers>.+) )?"
)


class Final(NamedTuple):
    """All that a pay can depend on: the ranks of the cards that are not wild, rising, and if they share a suit."""

    ranks: tuple[int, ...]
    suited: bool


class Line(NamedTuple):
    """What a hand needs, to be paid. `ranks` are for the largest set, or else the top card."""

    category: Category
    ranks: frozenset[int]
    kickers: frozenset[int] | None
    wild_cards: range

    def is_made_by(self, final: Final) -> bool:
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


def finals_of(game: Game) -> Iterator[Final]:
    """Each one that the game's deck can deal."""
    ranks = sorted(_ANY_RANK - game.wilds.ranks)
    wild_cards = sum(card in game.wilds for card in game.deck)
    for size in range(max(0, CARDS_IN_HAND - wild_cards), CARDS_IN_HAND + 1):
        yield from (Final(held, True) for held in combinations(ranks, size))
        for held in combinations_with_replacement(ranks, size) if size > 1 else ():
            if held.count(held[0]) < CARDS_IN_HAND:
                yield Final(held, False)


def read_line(words: str) -> Line:
    """From words such as 'natural royal flush' or 'four of a kind of 2-4 with A'."""
    text = " ".join(re.sub(r"(?<=[a-z]{2})[-_]", " ", words.lower()).split())
    text = re.sub(r"^(\w+) or better$", r"pair of \1+", text).replace(" or better", "+")
    parts = _PARTS.fullmatch(_OTHER_NAME.sub(lambda name: _OTHER_NAMES[name[0]], text) + " ")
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
    return Line(
        category,
        _read_ranks(parts["ranks"]) if parts["ranks"] else _ANY_RANK,
        _read_ranks(parts["kickers"]) if parts["kickers"] else None,
        range(least, most + 1),
    )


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
