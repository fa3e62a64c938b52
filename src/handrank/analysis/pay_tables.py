"""Pay tables, the common ones by name, and what a draw is worth under one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import combinations_with_replacement
from math import comb, fsum, prod
from numbers import Real
from typing import Any, TypeAlias

from handrank.analysis.pay_lines import CARDS_IN_HAND, FinalHand, Line, finals_of, read_line
from handrank.caching import cached_property
from handrank.cards.card import Card
from handrank.cards.faces import Suit, rank_letter
from handrank.errors import GameError, PokerError, with_location
from handrank.frozen import Catalog
from handrank.grammar import listed, quoted
from handrank.rules.catalog import GAMES
from handrank.rules.category import Category
from handrank.rules.game import Game

MAX_LINES = 100
MAX_PAY = 10**8  # up to this, sums of whole pays are exact in a double
MAX_WORDS_LENGTH = 200
_WILD = 0  # in place of a rank

Row: TypeAlias = tuple[str, object, object]  # where it was written, a hand, and its pay


@dataclass(frozen=True, init=False, repr=False)
class PayTable:
    """What each hand of video poker pays for one coin. Five cards get the highest pay of the lines that they make.

    Args:
        pays: Each hand with its pay. A hand is a `Category`, or words such as "full house", "pair of J+",
            "four of a kind of A with 2-4", "natural royal flush" or "4 wild".
        name: What reports call the table.
        wild: The ranks that are wild, such as "2".
        jokers: How many jokers are added to the deck.

    Attributes:
        game: Five-card draw with the table's wild cards.
        lines: Each hand's words with its pay, in the order given.

    Raises:
        GameError: A hand is not understood, is given twice or would never be paid, or a pay is not a number from 0 to
            100,000,000.

    >>> from handrank import PayTable, holds
    >>> table = PayTable({"royal flush": 800, "flush": 6, "pair of J+": 1})
    >>> holds("As Ks Qs Js Ts", pays=table)[0].value
    800.0
    """

    name: str
    game: Game
    lines: tuple[tuple[str, float], ...]

    def __init__(
        self, pays: Mapping[Any, float], *, name: str = "custom", wild: str | Iterable[int | str] = "", jokers: int = 0
    ) -> None:
        if not isinstance(pays, Mapping):
            raise GameError(f"expected each hand with its pay, as in {{'flush': 6}}, not {quoted(pays)}")
        rows = ((f"line {number}", *line) for number, line in enumerate(pays.items(), 1))
        self._fill(rows, name, GAMES["five-card"].with_wilds(wild, jokers))

    def _fill(self, rows: Iterable[Row], name: str, game: Game) -> None:
        if not isinstance(name, str) or not 0 < len(name) <= MAX_WORDS_LENGTH or not name.isprintable():
            raise GameError(f"a pay table's name must be a short line of text, not {quoted(name)}")
        read: dict[Line, tuple[str, str, float]] = {}
        for place, hand, pay in rows:
            try:
                if len(read) == MAX_LINES:
                    raise GameError(f"a pay table has a limit of {MAX_LINES} hands")
                words = _words_for(hand)
                if (line := read_line(words, game.wilds.ranks)) in read:
                    raise GameError(f"{quoted(words)} is already given, on {read[line][0]}")
                read[line] = place, words, _checked_pay(pay, words)
            except PokerError as error:
                raise with_location(error, place) from None
        if not read:
            raise GameError("the pay table has no hands; expected some, such as a flush that pays 6")
        vars(self).update(name=name, game=game, lines=tuple((words, pay) for _, words, pay in read.values()))
        for line, (place, words, pay) in read.items():
            if why := self._why_never_paid(line, pay):
                raise with_location(GameError(f"{quoted(words)} would never be paid: {why}"), place)

    def _why_never_paid(self, line: Line, pay: float) -> str:
        if any(paid == pay and line.is_made_by(final) for final, paid in self._paid.items()):
            return ""
        final = next(filter(line.is_made_by, self._paid), None)
        if final is None:
            advice = "" if self.game.wilds else "; if some are wild, give 'wild' or 'jokers', as in 'wild: 2'"
            return f"no five cards make it with {self.game.wilds or 'no wild cards'}{advice}"
        better = next(words for words, more in self.lines if more > pay and self._read(words).is_made_by(final))
        advice = "; if that line is for hands with no wild card, start it with 'natural'" if self.game.wilds else ""
        return f"each hand that makes it gets more from another line, such as {quoted(better)}{advice}"

    def _read(self, words: str) -> Line:
        return read_line(words, self.game.wilds.ranks)

    @property
    def pays(self) -> dict[str, float]:
        """Each hand with its pay, as a new dict that can be changed to make another table."""
        return dict(self.lines)

    @cached_property
    def _paid(self) -> dict[FinalHand, float]:
        lines = [(self._read(words), pay) for words, pay in sorted(self.lines, key=lambda line: -line[1])]
        return {
            final: next((pay for line, pay in lines if line.is_made_by(final)), 0) for final in finals_of(self.game)
        }

    def __getstate__(self) -> dict[str, object]:
        return {"name": self.name, "game": self.game, "lines": self.lines}  # the cached pay of every hand is left out

    def __str__(self) -> str:
        """The text of a file that holds the table."""
        wilds = self.game.wilds
        about = {"name": self.name, "wild": " ".join(map(rank_letter, sorted(wilds.ranks))), "jokers": wilds.jokers}
        lines = (*(line for line in about.items() if line[1]), *self.lines)
        return "\n".join(f"{words}: {value}" for words, value in lines)

    def __repr__(self) -> str:
        wilds = self.game.wilds
        return f"<PayTable {self.name}{f' ({wilds})' if wilds else ''}: {self.pays}>"

    def _repr_html_(self) -> str:
        from html import escape

        rows = "".join(f"<tr><td>{escape(words)}</td><td>{pay:,}</td></tr>" for words, pay in self.lines)
        caption = ", ".join(filter(None, (self.name, str(self.game.wilds))))
        return f"<table><caption>{escape(caption)}</caption>{rows}</table>"


Pays: TypeAlias = str | PayTable | Mapping[Any, float]


def table_of_rows(rows: Iterable[Row], name: str, game: Game) -> PayTable:
    """A table from the rows of a file. An error names the line or the row where it is."""
    table = object.__new__(PayTable)
    table._fill(rows, name, game)
    return table


def paid_for(table: PayTable) -> Mapping[FinalHand, float]:
    """The pay of every way that a hand can end."""
    return table._paid


def _words_for(hand: object) -> str:
    if isinstance(hand, Category):
        return hand.name.lower().replace("_", " ")
    if not isinstance(hand, str) or len(hand) > MAX_WORDS_LENGTH:
        raise GameError(f"{quoted(hand)} is not a hand; expected a few words such as 'full house', or a Category")
    return " ".join(hand.split())


def _checked_pay(pay: object, words: str) -> float:
    if isinstance(pay, Real | Decimal) and not isinstance(pay, bool):
        with suppress(OverflowError, ValueError):
            if 0 <= (number := float(pay)) <= MAX_PAY:
                return int(number) if number.is_integer() else number
    raise GameError(
        f"the pay for {quoted(words)} must be a number from 0 to {MAX_PAY}, such as 800 or 2.5, not {quoted(pay)}"
    )


_JACKS = {
    "royal flush": 800,
    "straight flush": 50,
    "four of a kind": 25,
    "full house": 9,
    "flush": 6,
    "straight": 4,
    "three of a kind": 3,
    "two pair": 2,
    "pair of J+": 1,
}
_DOUBLE_DOUBLE_BONUS = {
    "royal flush": 800,
    "four of a kind of A with 2-4": 400,
    "four of a kind of 2-4 with A 2-4": 160,
    "four of a kind of A": 160,
    "four of a kind of 2-4": 80,
    **_JACKS,
    "four of a kind": 50,
    "two pair": 1,
}
_DEUCES = {
    "natural royal flush": 800,
    "4 wild": 200,
    "wild royal flush": 25,
    "five of a kind": 15,
    "straight flush": 9,
    "four of a kind": 5,
    "full house": 3,
    "flush": 2,
    "straight": 2,
    "three of a kind": 1,
}
_COMMON = {  # the pays, and the wild ranks
    "jacks-9/6": (_JACKS, ""),
    "jacks-8/5": ({**_JACKS, "full house": 8, "flush": 5}, ""),
    "double-double-bonus-9/6": (_DOUBLE_DOUBLE_BONUS, ""),
    "deuces-wild": (_DEUCES, "2"),
}


@cache
def _common(name: str) -> PayTable:
    pays, wild = _COMMON[name]
    return PayTable(pays, name=name, wild=wild)


class _PayTables(Catalog[PayTable]):
    """The common pay tables by name: jacks-9/6, jacks-8/5, double-double-bonus-9/6 and deuces-wild.

    The mapping is read-only. `holds` and `payback` take these names too.

    >>> from handrank import PAY_TABLES
    >>> pays = PAY_TABLES["jacks-9/6"].pays
    >>> pays["full house"], pays["flush"]
    (9, 6)
    """

    __slots__ = ()
    names, find = tuple(_COMMON), staticmethod(_common)


PAY_TABLES: Mapping[str, PayTable] = _PayTables()


def find_pay_table(pays: Pays) -> PayTable:
    """The table that a `pays=` argument means."""
    if isinstance(pays, PayTable):
        return pays
    if isinstance(pays, Mapping):
        return PayTable(pays)
    if isinstance(pays, str) and (name := "-".join(pays.lower().replace("_", " ").split())) in _COMMON:
        return PAY_TABLES[name]
    raise GameError(f"{quoted(pays)} is not a pay table; expected {listed([*PAY_TABLES, 'a PayTable'], 'or')}")


def average_pays(
    table: PayTable, hand: tuple[Card, ...], dead: tuple[Card, ...], keeps: list[tuple[Card, ...]]
) -> list[float]:
    """For each keep, the average pay of its draws. Neither the hand nor the dead cards can come."""
    unseen = Counter(table.game.deck) - Counter(hand + dead)
    return [_average_pay(table, keep, list(unseen.elements())) for keep in keeps]


def _average_pay(table: PayTable, keep: tuple[Card, ...], unseen: list[Card]) -> float:
    """Counts the draws of each combination of ranks, and how many of those leave the whole hand in one suit."""
    wilds, draws = table.game.wilds, CARDS_IN_HAND - len(keep)
    kept = [card for card in keep if card not in wilds]
    kept_ranks = [card.rank or _WILD for card in kept]
    left = Counter(_WILD if card in wilds else card.rank or _WILD for card in unseen)
    in_suits = [
        {card.rank for card in unseen if card.suit is suit} for suit in Suit if all(card.suit is suit for card in kept)
    ]
    ways_to: Counter[float] = Counter()
    for drawn in combinations_with_replacement(left, draws):
        ways = prod(comb(left[rank], drawn.count(rank)) for rank in set(drawn))
        natural = [rank for rank in drawn if rank != _WILD]
        ranks = tuple(sorted(kept_ranks + natural))
        suited = 0 if ranks else ways
        if ranks and len(set(ranks)) == len(ranks):
            suited = sum(suit.issuperset(natural) for suit in in_suits) * comb(left[_WILD], draws - len(natural))
        for is_suited, count in (True, suited), (False, ways - suited):
            if count:
                ways_to[table._paid[FinalHand(ranks, is_suited)]] += count
    return fsum(pay * ways for pay, ways in ways_to.items()) / comb(len(unseen), draws)
