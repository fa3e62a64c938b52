"""Wild cards: which cards are wild, and what each may stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable

from handrank.arguments import is_iterable, whole_number
from handrank.cards.card import JOKER, Card
from handrank.cards.faces import LOW_ACE, Rank, ace_high, rank_plural
from handrank.cards.spelling import RANK_WORDS
from handrank.errors import GameError, Remedy
from handrank.grammar import counted, listed, quoted
from handrank.rules.category import FLUSHES, STRAIGHTS, Category
from handrank.rules.ranking import AnyRanking
from handrank.rules.record import Record

MAX_JOKERS = 8


class Wilds(Record):
    """The wild cards of a game, as `Game.with_wilds` makes them. `card in wilds` says whether a card is wild.

    Args:
        ranks: The ranks that are wild: text such as "2", "2,J" or "deuces", or an iterable of ranks.
        jokers: How many jokers are added to the deck, up to 8.
        bug: Whether each joker is a bug, which can only be an ace or fill a straight or a flush.
        low_bug: The same, except that in a low hand the bug is the lowest rank that is not held.

    Raises:
        GameError: A rank cannot be read, or there is a bug but no joker.

    >>> from handrank.rules import Wilds
    >>> print(Wilds("2", jokers=1))
    twos wild, 1 joker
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
        only_if_set = {"low_bug": True} if low_bug else {}  # so that the repr names it only when it is set
        self._set(ranks=_read_ranks(ranks), jokers=jokers, bug=bool(bug or low_bug), **only_if_set)
        if self.bug and not jokers:
            raise GameError("the bug is a joker, and this game has none", remedy=Remedy("add one", "jokers", 1))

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
    """The wild cards as they play under one ranking. In a low, a `low_bug` does just what a plain joker would."""
    return Wilds(wilds.ranks, wilds.jokers) if wilds.low_bug and ranking.low else wilds


def is_bug(wilds: Wilds, card: Card) -> bool:
    return wilds.bug and card is JOKER


def bug_may_be(rank: int, category: Category | None) -> bool:
    """Whether a bug may play as this rank in this category: as an ace, or to fill a straight or a flush."""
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
    """The ranks in a word such as 'deuces', 'J' or '2J'. '2s' is no plural here, since it may be the two of spades."""
    name = re.sub("(?<=x)es$|s$", "", word) if len(word) > len("10s") else word
    names = [name] if name in RANK_WORDS else re.findall("10|.", word)
    if not all(name in RANK_WORDS for name in names):
        raise GameError(f"{quoted(word)} is not a rank; expected wild ranks such as '2' or '2,J'")
    return [RANK_WORDS[name].value for name in names]
