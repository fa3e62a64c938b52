"""Wild cards: which cards are wild, and what each may stand for."""

import re
from collections.abc import Iterable

from handrank.arguments import is_iterable, whole_number
from handrank.cards.card import JOKER, Card
from handrank.cards.faces import LOW_ACE, Rank, ace_high, rank_plural
from handrank.cards.spelling import RANK_WORDS
from handrank.errors import GameError
from handrank.grammar import counted, listed, quoted
from handrank.rules.category import FLUSHES, STRAIGHTS, Category
from handrank.rules.ranking import AnyRanking
from handrank.rules.record import Record

MAX_JOKERS = 8


class Wilds(Record):
    """The wild cards of a game, as `Game.with_wilds` makes them. With `bug`, each joker is a bug.

    In a low hand a bug is an ace, or with `low_bug` the lowest rank that is not held.
    """

    ranks: frozenset[int]
    jokers: int
    bug: bool
    low_bug: bool = False

    def __init__(
        self, ranks: str | Iterable[int | str] = (), jokers: int = 0, bug: bool = False, low_bug: bool = False
    ) -> None:
        jokers = whole_number(jokers, "jokers", 0, MAX_JOKERS, GameError)
        for name, value in ("bug", bug), ("low_bug", low_bug):
            if value not in (True, False):
                raise GameError(f"{name} must be True or False, not {quoted(value)}")
        only_if_set = {"low_bug": True} if low_bug else {}
        self._set(ranks=_read_ranks(ranks), jokers=jokers, bug=bool(bug or low_bug), **only_if_set)
        if self.bug and not jokers:
            raise GameError("the bug is a joker, and this game has none; ask for one joker as well")

    def __bool__(self) -> bool:
        return bool(self.ranks or self.jokers)

    def __contains__(self, card: Card) -> bool:
        return card is JOKER or card.rank in self.ranks

    def __str__(self) -> str:
        parts = [f"{listed(map(rank_plural, sorted(self.ranks)))} wild"] if self.ranks else []
        if self.jokers:
            parts.append(counted(self.jokers, "lowball bug" if self.low_bug else "bug" if self.bug else "joker"))
        return ", ".join(parts)


def wilds_for(wilds: Wilds, ranking: AnyRanking) -> Wilds:
    """The wild cards as they play for one ranking. The lowest rank not held is a low's best choice of any."""
    return Wilds(wilds.ranks, wilds.jokers) if wilds.low_bug and ranking.low else wilds


def is_bug(wilds: Wilds, card: Card) -> bool:
    return wilds.bug and card is JOKER


def bug_may_be(rank: int, category: Category | None) -> bool:
    """A bug is an ace, or fills a straight or a flush."""
    return rank in (Rank.ACE, LOW_ACE) or category in STRAIGHTS or category in FLUSHES


def _read_ranks(ranks: str | Iterable[int | str]) -> frozenset[int]:
    """Ranks from text such as '2', '2,J' or 'deuces', or from an iterable of ranks."""
    if isinstance(ranks, str):
        return frozenset(rank for word in re.findall(r"[^\s,;]+", ranks.lower()) for rank in _ranks_in(word))
    found: set[int] = set()
    for rank in ranks if is_iterable(ranks) else [ranks]:
        if isinstance(rank, str):
            found |= _read_ranks(rank)
        else:
            found.add(ace_high(whole_number(rank, "a wild rank", LOW_ACE, Rank.ACE, GameError)))
    return frozenset(found)


def _ranks_in(word: str) -> list[int]:
    # '2s' is refused: it could mean the deuces, or just the two of spades.
    names = [re.sub("(?<=x)es$|s$", "", word)] if len(word) > len("10s") else []
    if not names or names[0] not in RANK_WORDS:
        names = [word] if word in RANK_WORDS else re.findall("10|.", word)
    if not all(name in RANK_WORDS for name in names):
        raise GameError(f"{quoted(word)} is not a rank; expected wild ranks such as '2' or '2,J'")
    return [RANK_WORDS[name].value for name in names]
