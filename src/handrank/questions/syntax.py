"""Reads the text of a filter or a question into a tree. What its words mean is left to `meaning.py`.

question = clauses joined by `and` and `or`, with brackets
clause   = WHO `:` filter
filter   = terms joined by `&` and `,`; what a comma joins may end in `:WEIGHT`
term     = `!` term, or else a word, `[range]`, `equity>50%` or `(filter)`, perhaps with `on STREET`
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from handrank.errors import ArgumentError
from handrank.grammar import quoted

MAX_CHARACTERS = 2000
MAX_DEPTH = 20

_FILTER_EXAMPLE = "'top pair+, flush draw & gutshot'"
_QUESTION_EXAMPLE = "'p1: set on flop'"
_KEYWORD = r"(?i:on|and|or)(?![\w-])"
_NAME = re.compile(rf"\s*((?!{_KEYWORD})[^\s,&!()\[\]:+<>=]+(?:\s+(?!{_KEYWORD})[^\s,&!()\[\]:+<>=]+)*)")
_WHO = re.compile(r"\s*([^\s,&!()\[\]:][^,&!()\[\]:]*):")
_SHARE = re.compile(r"\s*([0-9]+\.?[0-9]*|\.[0-9]+)\s*(?:(%)|/\s*([1-9][0-9]*))?(?![\w./])")


class Place(NamedTuple):
    """Some of the user's text, for an error to point at."""

    whole: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]

    def __str__(self) -> str:
        if not self.text:
            return f"the end of {quoted(self.whole)}"
        if self.text == self.whole.strip():
            return quoted(self.text)
        return f"{quoted(self.text, 30)}, at character {self.start + 1} of {quoted(self.whole)},"

    def error(self, problem: str) -> ArgumentError:
        return ArgumentError(f"{self} {problem}")


@dataclass(frozen=True)
class Word:
    place: Place
    or_better: bool


@dataclass(frozen=True)
class Holding:
    place: Place  # of the range between the brackets


@dataclass(frozen=True)
class EquityLevel:
    place: Place
    sign: str  # <, >, <= or >=
    level: float


@dataclass(frozen=True)
class OnStreet:
    part: Node
    street: Place


@dataclass(frozen=True)
class Not:
    part: Node


@dataclass(frozen=True)
class Joined:
    parts: tuple[Node, ...]
    needs_all: bool


@dataclass(frozen=True)
class Weighted:
    part: Node
    weight: float
    place: Place


@dataclass(frozen=True)
class Clause:
    who: Place
    filter: Node


Node: TypeAlias = Word | Holding | EquityLevel | OnStreet | Not | Joined | Weighted | Clause


def spelling_of(name: str) -> str:
    """The name in small letters, with underscores between its words."""
    return "_".join(name.lower().replace("_", " ").replace("-", " ").split())


def has_any(kind: type[Node], text: str) -> bool:
    """Whether a filter has a part of that kind."""
    return any(isinstance(leaf, kind) for leaf in _leaves(parse_filter(text)))


def _leaves(node: Node) -> Iterator[Node]:
    if isinstance(node, Joined | OnStreet | Not | Weighted):
        for part in node.parts if isinstance(node, Joined) else [node.part]:
            yield from _leaves(part)
    else:
        yield node


def parse_filter(text: str) -> Node:
    parser = _Parser(text, "a filter", _FILTER_EXAMPLE)
    return parser.whole(parser.filter)


def parse_question(text: str) -> Node:
    parser = _Parser(text, "a question", _QUESTION_EXAMPLE)
    return parser.whole(parser.question)


class _Parser:
    def __init__(self, text: str, kind: str, example: str) -> None:
        if not isinstance(text, str):
            raise ArgumentError(f"{kind} is text, such as {example}, not {quoted(text)}")
        if len(text) > MAX_CHARACTERS:
            raise ArgumentError(f"{kind} has at most {MAX_CHARACTERS:,} characters, but {quoted(text)} has more")
        if not text.strip():
            raise ArgumentError(f"expected {kind}, such as {example}, but the text is empty")
        self._text, self._at, self._depth = text, 0, 0

    def whole(self, read: Callable[[], Node]) -> Node:
        node = read()
        if (rest := self._next()).text:
            raise self._unexpected(rest)
        return node

    def question(self) -> Node:
        return self._joined(lambda: self._joined(self._clause, r"and\b", True), r"or\b", False)

    def filter(self) -> Node:
        return self._joined(self._weighted, ",", False)

    def _joined(self, read: Callable[[], Node], sign: str, needs_all: bool) -> Node:
        parts = [read()]
        while self._take(sign):
            parts.append(read())
        return parts[0] if len(parts) == 1 else Joined(tuple(parts), needs_all)

    def _clause(self) -> Node:
        if who := self._take(_WHO):
            return Clause(who._replace(end=who.start + len(who.text.rstrip())), self.filter())
        if self._next().text == "(":
            return self._group(self.question)
        before = self._text[: self._at].strip()
        advice = "; within one clause, '&' is and, and ',' is or" if before else ""
        raise self._next().error(f"is not the start of a clause, which says who, as in {_QUESTION_EXAMPLE}{advice}")

    def _weighted(self) -> Node:
        node = self._joined(self._term, "&", True)
        if not (colon := self._take(":")):
            return node
        if not _SHARE.match(self._text, self._at):
            raise colon.error("needs a weight after it, as in 'gutshot:0.5'; clauses are joined by 'and' or 'or'")
        return Weighted(node, self._share(), colon._replace(end=self._at))

    def _term(self) -> Node:
        if self._take("!"):
            return Not(self._deeper(self._term))
        sign = self._next().text
        node = self._group(self.filter) if sign == "(" else self._holding() if sign == "[" else self._word()
        if not self._take(r"on\b"):
            return node
        if not (street := self._take(_NAME)):
            raise self._next().error("is where a street was expected, as in 'set on flop'")
        return OnStreet(node, street)

    def _word(self) -> Node:
        if not (name := self._take(_NAME)):
            raise self._next().error(f"is where a word was expected, as in {_FILTER_EXAMPLE}")
        if name.text.lower() == "equity":
            if not (sign := self._take("[<>]=?")):
                raise name.error("needs a level, as in 'equity>50%' or 'equity<30%'")
            level = self._share()
            return EquityLevel(name._replace(end=self._at), sign.text, level)
        return Word(name, bool(self._take(r"\+|or\s+better\b")))

    def _holding(self) -> Node:
        opening, depth = self._next(), 0
        for at in range(opening.start, len(self._text)):
            depth += (self._text[at] == "[") - (self._text[at] == "]")
            if not depth:
                self._at = at + 1
                return Holding(Place(self._text, opening.end, at))
        raise opening.error("is never closed; expected ']'")

    def _group(self, read: Callable[[], Node]) -> Node:
        opening = self._next()
        self._at = opening.end
        node = self._deeper(read)
        if not self._take(r"\)"):
            raise (
                self._unexpected(self._next()) if self._next().text else opening.error("is never closed; expected ')'")
            )
        return node

    def _deeper(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._next().error(f"is within more than {MAX_DEPTH} brackets and '!' signs, which is the limit")
        node = read()
        self._depth -= 1
        return node

    def _share(self) -> float:
        if found := _SHARE.match(self._text, self._at):
            share = float(f"{found[1]}e-2") if found[2] else float(found[1]) / float(found[3] or 1)
            if share <= 1:
                self._at = found.end()
                return share
        raise self._next().error("is not a number from 0 to 1, such as 0.5, 50% or 1/2")

    def _take(self, pattern: str | re.Pattern[str]) -> Place | None:
        """Moves past the next text if it fits. A compiled pattern must have what is wanted as its first group."""
        compiled = re.compile(rf"\s*((?i:{pattern}))") if isinstance(pattern, str) else pattern
        if not (found := compiled.match(self._text, self._at)):
            return None
        self._at = found.end()
        return Place(self._text, *found.span(1))

    def _next(self) -> Place:
        """The next name or sign, without moving past it. It is empty at the end."""
        found = _NAME.match(self._text, self._at) or re.compile(r"\s*(\w+|\S?)").match(self._text, self._at)
        assert found
        return Place(self._text, *found.span(1))

    def _unexpected(self, place: Place) -> ArgumentError:
        advice = {
            "and": "in a filter, write '&'",
            "or": "in a filter, write ','",
            "+": "it goes straight after a made hand, as in 'set+ on flop'",
            ")": "no bracket is open",
            "&": "a weight goes last, as in 'pair & gutshot:0.5'",
            "on": "a word has one street, which comes before any weight, as in 'gutshot on flop:0.5'",
        }.get(place.text.lower(), "join words with ',' for or and '&' for and, and put '!' before one for not")
        return place.error(f"was not expected there; {advice}")
