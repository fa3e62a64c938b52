"""Pattern text to a tree of terms."""

import re
from collections.abc import Callable
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple, NoReturn

from handrank.cards.spelling import SUITS as SUIT_SIGNS
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.ranges.patterns import warnings
from handrank.ranges.patterns.limits import MAX_DEPTH, MAX_EXPANSIONS, Work
from handrank.ranges.patterns.macros import CARD_MACROS, FILTER_MACROS, RUNDOWN_MACROS
from handrank.ranges.patterns.order import FULL_TABLE, HEADS_UP
from handrank.ranges.patterns.places import RANK_VARIABLES, RANKS, SUIT_VARIABLES, SUITS, Expansion, Place, slid, span
from handrank.ranges.sets import MAX_CARDS
from handrank.ranges.text import location_in
from handrank.rules.facts import is_flop_game
from handrank.rules.game import Game

_NUMBER = r"([0-9]{1,9}(?:\.[0-9]{0,400})?|\.[0-9]{1,400})"
_TABLE = "[0-9]{1,2}(?:h|-?max)"
_SHARE = re.compile(f"(?:{_NUMBER}(?:%(?P<first_table>{_TABLE})?)?-)?{_NUMBER}%(?P<table>{_TABLE})?")
_SHARE_AND_CARD = re.compile(r"%\s*6\s*[♥♡]")
_WEIGHT = re.compile(f"{_NUMBER}%?")
_HOLDEM_WEIGHT = re.compile(r":(?![2-9]+(?:,|$))([0-9]{0,3}\.?[0-9]{1,20})(?:,|$)")
_LIKE_ANOTHER_MACRO = re.compile(r"\$.(?![akqjt])[a-z](?![a-z])")  # such as $zz, which must be a typing mistake
_SPELLING = (
    {ord(sign): SUITS[suit] for sign, suit in SUIT_SIGNS.items()}
    | {upper: chr(upper).lower() for upper in range(ord("A"), ord("Z") + 1)}
    | {0x2013: "-"}
)
_A_RANK = frozenset(RANKS + RANK_VARIABLES + "*")
_A_SUIT = frozenset(SUITS + SUIT_VARIABLES)
_A_PLACE = "a rank, a suit, a variable, * or ["


class Pattern(NamedTuple):
    """Such as `AK[Q,J]`. Every node begins with the number of cards that it describes."""

    cards: int
    ways: list[Expansion]


class Share(NamedTuple):
    """Such as `5%-15%` or `15%6h`."""

    cards: int
    start: float
    stop: float
    players: int  # at the table for which the hands are ordered
    error: Callable[[str], RangeError]  # adds its location in the text to a cause


class Filtered(NamedTuple):
    """Such as `AA:xxyy!K@50`. A filter with True keeps the hands that it fits, and one with False drops them."""

    cards: int
    first: "Node"
    filters: list[tuple[bool, "Node"]]
    weight: float


class Choice(NamedTuple):
    """Such as `AA,KK`."""

    cards: int
    terms: list["Node"]


class Groups(NamedTuple):
    """Such as `**|A`."""

    cards: int
    groups: list["Node"]


Node = Pattern | Share | Filtered | Choice | Groups


class Parser:
    """Reads one text. `warnings` gains one for each part that likely means something else."""

    def __init__(self, text: str, game: Game, work: Work) -> None:
        self.warnings: list[str] = []
        self._written, self._game, self._work = text, game, work
        self._text = "".join(text.split()).translate(_SPELLING)
        self._at, self._end, self._depth = 0, len(self._text), 0
        self._max_cards = min(game.hole, MAX_CARDS)
        ace_is_low = all(pot.ranking.ace == "low" for pot in game.pots)
        self._order = RANKS[-1] + RANKS[:-1] if ace_is_low else RANKS

    def read(self) -> Node:
        node = self._groups(same_size=not is_flop_game(self._game))
        if self._next():
            self._expect("a comma, :, !, @ or the end of the range")
        return node

    def _next(self) -> str:
        return self._text[self._at] if self._at < self._end else ""

    def _take(self, text: str) -> bool:
        if found := self._text.startswith(text, self._at, self._end):
            self._at += len(text)
        return found

    def _macro(self) -> str:
        """The name of the macro that comes next, if one does."""
        if self._next() != "$":
            return ""
        name = self._text[self._at + 1 : self._at + 3]
        return name if name in FILTER_MACROS or name in RUNDOWN_MACROS else name[:1]

    def _error_at(self, cause: str, at: int) -> RangeError:
        seen = islice(re.finditer(r"\S", self._written), at, None)
        if found := next(seen, None):
            rest, place = self._written[found.start() :], location_in(self._written, found.start())
            return RangeError(f"cannot read {quoted(rest, 24)} at {place}: {cause}")
        place = location_in(self._written, len(self._written.rstrip()))
        return RangeError(f"cannot read {quoted(self._written)}, which stops short at {place}: {cause}")

    def _expect(self, what: str) -> NoReturn:
        if self._next() == "#":
            name = re.split("[,:!@()|]", self._text[self._at : self._at + 20])[0]
            cause = f"{quoted(name)} depends on a board or on another tool's presets; expected a pattern such as AA$ds"
            raise self._error_at(cause, self._at)
        if weight := _HOLDEM_WEIGHT.match(self._text, max(self._text.rfind(":", 0, self._at + 1), 0)):
            percent = float(weight[1]) * (100 if float(weight[1]) <= 1 else 1)
            raise self._error_at(f"in a pattern, a weight is a percent after @, as in AA@{percent:g}", weight.start())
        raise self._error_at(f"expected {what}", self._at)

    def _groups(self, same_size: bool) -> Node:
        """`same_size` is for where the text decides the number of cards, so that all its choices must agree."""
        start = self._at
        groups = [self._choice(same_size)]
        while self._next() == "|":
            if is_flop_game(self._game):
                self._expect("a comma between alternatives; | joins groups of cards in stud and draw games")
            self._at += 1
            groups.append(self._choice(same_size=True))
            self._check_length(sum(group.cards for group in groups), start)
        return Groups(sum(group.cards for group in groups), groups) if groups[1:] else groups[0]

    def _choice(self, same_size: bool) -> Node:
        terms = [self._term(same_size)]
        while self._take(","):
            start = self._at
            terms.append(self._term(same_size))
            if same_size and terms[-1].cards != terms[0].cards:
                raise self._size_error(terms[0].cards, terms[-1].cards, start)
        return Choice(max(term.cards for term in terms), terms) if terms[1:] else terms[0]

    def _size_error(self, expected: int, found: int, at: int) -> RangeError:
        return self._error_at(
            f"in {self._game.name} a pattern stands for as many cards as it has places, so expected "
            f"the same number throughout, not {expected} and {found}; fill out the shorter with *",
            at,
        )

    def _term(self, same_size: bool) -> Node:
        first = None if self._next() == "!" or self._macro() in FILTER_MACROS else self._operand(same_size)
        filters: list[tuple[bool, Node]] = []
        while self._next() in (":", "!") or self._macro() in FILTER_MACROS:
            start, keeps = self._at, True
            if self._next() != "$":
                keeps = self._next() == ":"
                self._at += 1
            if (name := self._macro()) in FILTER_MACROS:
                self._at += 3
                filters.append((keeps, self._filter_macro(name, start)))
            else:
                filters.append((keeps, self._operand(same_size=same_size and first is None)))
            if first and not is_flop_game(self._game) and filters[-1][1].cards > first.cards:
                raise self._size_error(first.cards, filters[-1][1].cards, start)
        cards = max(node.cards for node in [first or filters[0][1], *(node for _, node in filters)])
        weight = self._weight() if self._take("@") else 1.0
        if first and not filters and weight == 1:
            return first
        return Filtered(cards, first or Pattern(0, [()]), filters, weight)

    def _filter_macro(self, name: str, at: int) -> Node:
        if name == "ss" and is_flop_game(self._game) and self._game.hole != 4:
            raise self._error_at("$ss is for hands of four cards; expected suit variables, as in :xx!xxyy", at)
        keeps, text = FILTER_MACROS[name]
        node = self._expanded(text, at)
        return node if keeps else Filtered(node.cards, Pattern(0, [()]), [(False, node)], 1.0)

    def _expanded(self, text: str, at: int) -> Node:
        try:
            return Parser(text, self._game, self._work).read()
        except RangeError:
            self._work.spend(0)  # if the budget ran out, that is the error to report
            raise self._error_at(f"it stands for {text}, but expected at most {self._max_cards} cards", at) from None

    def _weight(self) -> float:
        found = _WEIGHT.match(self._text, self._at)
        if not found or float(found[1]) > 100:
            self._expect("a weight in percent, from 0 to 100, as in AA@25")
        self._at = found.end()
        return float(found[1] + "e-2")

    def _operand(self, same_size: bool) -> Node:
        start = self._at
        self._work.spend(20)
        if self._take("("):
            self._descend()
            node = self._groups(same_size)
            self._close(")")
            return node
        if (name := self._macro()) in RUNDOWN_MACROS:
            self._at += 3
            return self._expanded(RUNDOWN_MACROS[name], start)
        if found := _SHARE.match(self._text, start):
            return self._share(found)
        pattern = self._shorthand() or self._pattern()
        if same_size and isinstance(pattern, Pattern) and (least := min(map(len, pattern.ways))) != pattern.cards:
            raise self._size_error(least, pattern.cards, start)
        return pattern

    def _share(self, found: re.Match[str]) -> Share:
        start, (first, first_table, last, table) = self._at, found.groups()
        low, high = sorted([float(first or 0), float(last)])
        if high > 100:
            self._expect("a share of hands of at most 100%")
        if table not in (None, "6h") or first_table not in (None, table):
            share = f"{first}%-{last}%" if first else f"{last}%"
            self._expect(f"{share}, by equity against one hand, or {share}6h, by equity at a table of six")
        if table and _SHARE_AND_CARD.search(self._written):
            self._expect(f"{last}%6h for a table of six, or {last}%:6h for hands with the six of hearts")
        self._at, advice = found.end(), ""
        if self._text[start - 1 : start] == ":" and not first and not table:
            self.warnings.append(warnings.share_warning(found[0]))
            advice = f", and write a weight as @{last}"
        players = FULL_TABLE if table else HEADS_UP
        return Share(self._game.hole, low, high, players, lambda cause: self._error_at(cause + advice, start))

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._error_at(f"brackets may nest {MAX_DEPTH} deep, which is the limit", self._at - 1)

    def _close(self, bracket: str) -> None:
        if not self._take(bracket):
            self._expect(f"a closing {bracket}")
        self._depth -= 1

    def _shorthand(self) -> Node | None:
        """The next pattern, if it is players' shorthand such as `AKQJds` or `AAxx`, which the grammar would misread."""
        start, text = self._at, warnings.pattern_at(self._text, self._at)
        body, suits = warnings.without_suit_word(text)
        plain = warnings.with_stars(body, self._game.hole)
        if suits and (full := self._full_hand(plain)):
            self._at += len(text)
            self._warn_of(body, start)
            return Filtered(full.cards, full, [(True, self._filter_macro(suits, start + len(body)))], 1.0)
        self._warn_of(text, start)
        if plain != text and not suits and (full := self._full_hand(plain)):
            self._at += len(text)
            return full
        return None

    def _warn_of(self, pattern: str, start: int) -> None:
        end = start + len(pattern)
        before, after = self._text[max(start - 1, 0) : start], self._text[end : end + 1]
        found = warnings.pattern_warnings(pattern, before, after, self._game.hole, is_flop_game(self._game))
        self.warnings += islice(found, 1)

    def _full_hand(self, text: str) -> Pattern | None:
        parser = Parser(text, self._game, self._work)
        try:
            pattern = parser._pattern()
        except RangeError:
            return None
        full = all(len(way) == self._game.hole and not any(place.suit for place in way) for way in pattern.ways)
        return pattern if full and not parser._next() else None

    def _pattern(self) -> Pattern:
        ways = self._span()
        return Pattern(max(map(len, ways)), ways)

    def _span(self) -> list[Expansion]:
        start, ways = self._at, self._places()
        if (sign := self._next()) not in ("+", "-"):
            return ways
        self._at += 1
        ends = self._places() if sign == "-" and self._at_place() else []
        self._check_expansions(len(ways), start)
        try:
            if not ends:
                ways = [each for way in ways for each in slid(way, sign == "+", self._order)]
            elif len(ends) != len(ways):
                raise RangeError("expected the same choices at both ends of a span")
            else:
                ways = [each for way, end in zip(ways, ends, strict=True) for each in span(way, end, self._order)]
        except RangeError as error:
            raise self._error_at(error.args[0], start) from None
        self._check_expansions(len(ways), start)
        return ways

    def _at_place(self) -> bool:
        sign = self._next()
        if sign == "$":
            return self._macro() not in FILTER_MACROS
        return sign in _A_RANK or sign in _A_SUIT or sign in ("[", "{") or self._text.startswith("10", self._at)

    def _places(self) -> list[Expansion]:
        if not self._at_place():
            self._expect(_A_PLACE)
        start = self._at
        ways: list[Expansion] = [()]
        while self._at_place():
            choices = self._place()
            self._check_expansions(len(ways) * len(choices), start)
            ways = [way + choice for way in ways for choice in choices]
            self._check_length(max(map(len, ways)), start)
        return ways

    def _place(self) -> list[Expansion]:
        start = self._at
        if self._next() == "$":
            if (name := self._macro()) not in CARD_MACROS:
                self._expect(
                    "a comma, : or ! before a rundown" if name in RUNDOWN_MACROS else "a macro such as $ds, $np or $B"
                )
            if _LIKE_ANOTHER_MACRO.match(self._text, start):
                self._expect(
                    f"a macro such as $ds, $np or $B; to follow ${name.upper()} with a place, write [${name.upper()}]"
                )
            self._at += 2
            return _as_one([(Place(rank),) for rank in CARD_MACROS[name]])
        if self._take("["):
            self._descend()
            ways = self._span()
            while self._take(","):
                ways += (more := self._span())
                self._check_expansions(len(ways), start, len(more))
            self._close("]")
            return _as_one(ways)
        if self._take("{"):
            self._descend()
            ways = self._span()
            self._close("}")
            return [tuple(place._replace(braces=start + 1) for place in way) for way in ways]
        rank = suit = ""
        if self._take("10"):
            rank = "t"
        elif self._next() in _A_RANK:
            rank = self._next().strip("*")
            self._at += 1
        if self._next() in _A_SUIT:
            suit = self._next()
            self._at += 1
        return [(Place(rank, suit),)]

    def _check_length(self, cards: int, at: int) -> None:
        if cards > self._max_cards:
            raise self._error_at(f"expected at most {self._max_cards} cards in a pattern for {self._game.name}", at)

    def _check_expansions(self, ways: int, at: int, new: int | None = None) -> None:
        if ways > MAX_EXPANSIONS:
            raise self._error_at(f"a pattern may spell out to {MAX_EXPANSIONS:,} others, which is the limit", at)
        self._work.spend(5 * (new or ways))


def _as_one(ways: list[Expansion]) -> list[Expansion]:
    """What stood in square brackets. The plain single cards among it become one place."""
    plain = [way for way in ways if len(way) == 1 and not way[0].has_variable]
    others = [way for way in ways if len(way) > 1 or way[0].has_variable]
    merged: list[Expansion] = [(Place(among=reduce(or_, [way[0].cards for way in plain])),)] if plain else []
    return [tuple(place._replace(bracketed=True) for place in way) for way in merged + others]
