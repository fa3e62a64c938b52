"""A question: whom each clause is about, its wire, and the whole in plain words."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import NamedTuple

from handrank._kernel.wires import BOARD, Wire, all_of, any_of, at_least
from handrank.errors import Remedy, with_remedy
from handrank.grammar import counted, listed
from handrank.questions.meaning import Reader, when
from handrank.questions.syntax import Clause, Joined, Node, Not, OnStreet, Place, parse_question
from handrank.rules.catalog import title_of

_GROUPS: dict[str, tuple[str, Callable[[list[Wire]], Wire]]] = {
    "anyone": ("at least one", any_of),
    "everyone": ("every", all_of),
    "nobody": ("no", lambda wires: ~any_of(wires)),
}
_SAME_AS = {"anybody": "anyone", "someone": "anyone", "somebody": "anyone", "everybody": "everyone", "no one": "nobody"}
_EXPECTED = "expected p1, p2 and so on, anyone, everyone, nobody, anyone else, 2 players, 2+ players or board"


class Question(NamedTuple):
    wire: Wire
    in_words: str
    outcome: tuple[int, str] | None = None  # the player and the word, if that is all of it, as in "p1: wins"


class _Who(NamedTuple):
    subject: str
    owners: range
    combine: Callable[[list[Wire]], Wire] = any_of
    is_plural: bool = False


def read_question(text: str, reader: Reader) -> Question:
    return _question(parse_question(text), reader)


def check_words(node: Node, reader: Reader) -> None:
    """Raises ArgumentError for a word that cannot apply. It is quicker than `read_question`, and needs no cards."""
    if isinstance(node, Clause):
        reader.read(node.filter, of_board=BOARD in _who(node.who, reader).owners)
    elif isinstance(node, Joined):
        for part in node.parts:
            check_words(part, reader)


def subjects(reader: Reader) -> dict[str, str]:
    """The usual ways to say whom a clause is about, each with its plain wording."""
    texts = [*(f"p{seat + 1}" for seat in range(reader.deal.players)), *_GROUPS]
    if reader.deal.players > 1:
        texts += [*(f"{group} else" for group in _GROUPS), "2 players", "2+ players"]
    if reader.deal.game.board:
        texts.append("board")
    return {text: _who(Place(text, 0, len(text)), reader).subject for text in texts}


def _question(node: Node, reader: Reader, is_inner: bool = False) -> Question:
    if isinstance(node, Joined):
        parts = [_question(part, reader, is_inner=True) for part in node.parts]
        words = (", and " if node.needs_all else ", or ").join(part.in_words for part in parts)
        wire = (all_of if node.needs_all else any_of)(part.wire for part in parts)
        return Question(wire, f"({words})" if is_inner else words)
    assert isinstance(node, Clause)
    who = _who(node.who, reader)
    reader.read(node.filter, of_board=BOARD in who.owners)
    wire = who.combine([reader.wire(node.filter, owner) for owner in who.owners])
    fact = reader.facts.get(node.filter)
    outcome = (who.owners[0], fact.name) if fact and who.subject.startswith("player") else None
    return Question(wire, f"{who.subject} {_predicate(node.filter, reader, who.is_plural)}", outcome)


def _who(place: Place, reader: Reader) -> _Who:
    text, players = " ".join(place.text.lower().split()), reader.deal.players

    def check_seated(count: int) -> int:
        if count > players:
            error = place.error(f"needs {counted(count, 'player')}, and the table has {players}")
            raise with_remedy(error, Remedy("add players", "players", count))
        return count

    if text in ("board", "the board"):
        if not reader.deal.game.board:
            raise place.error(f"cannot apply, since {title_of(reader.deal.game)} has no board")
        return _Who("the board", range(BOARD, BOARD + 1))
    if found := re.fullmatch(r"(?:p|player) ?([1-9][0-9]?)", text):
        number = check_seated(int(found[1]))
        return _Who(f"player {number}", range(number - 1, number))
    if found := re.fullmatch(r"([0-9]{1,2}) ?(\+?) ?players?", text):
        count, or_more = check_seated(int(found[1])), found[2]

        def so_many(wires: list[Wire]) -> Wire:
            *_, enough, too_many = at_least(wires, count + 1)
            return enough if or_more else enough & ~too_many

        subject = f"{'at least' if or_more else 'exactly'} {counted(count, 'player')}"
        return _Who(subject, range(players), so_many, is_plural=count != 1)
    group = text.removesuffix(" else")
    if (known := _SAME_AS.get(group, group)) in _GROUPS:
        how_many, combine = _GROUPS[known]
        if group == text:
            return _Who(f"{how_many} player", range(players), combine)
        check_seated(2)
        return _Who(f"{how_many} opponent of player 1", range(1, players), combine)
    near = get_close_matches(text, [*_GROUPS, "anyone else", "board"], 1, 0.75)
    raise place.error(f"does not say who; {f'did you mean {near[0]!r}?' if near else _EXPECTED}")


def _predicate(node: Node, reader: Reader, is_plural: bool, is_inner: bool = False, is_negated: bool = False) -> str:
    """A filter as what follows the subject of a sentence, such as "has a set on the flop"."""
    if isinstance(node, OnStreet | Not):
        return _predicate(node.part, reader, is_plural, is_inner, is_negated != isinstance(node, Not))
    parts = node.parts if isinstance(node, Joined) else (node,)
    needs_all = isinstance(node, Joined) and node.needs_all
    facts = [reader.facts[part] for part in parts if part in reader.facts]
    says_the_same = len(facts) == len(parts) and len({(fact.verb, fact.stage) for fact in facts}) == 1
    if says_the_same and not (is_negated and needs_all):
        nouns = [fact.noun for fact in facts]
        noun = listed(nouns, "and" if needs_all else "or")
        if len(nouns) > 1 and any(" or " in each for each in nouns):
            noun = (", and " if needs_all else ", or ").join(nouns)
        street = when(facts[0].stage, reader.deal) if facts[0].stage else ""
        return " ".join(filter(None, (_conjugated(facts[0].verb, is_plural, is_negated), noun, street)))
    # "Not both" is said as "not one, or not the other", and "not either" as "not one, and not the other".
    conjunction = " and " if needs_all != is_negated else " or "
    words = conjunction.join(_predicate(part, reader, is_plural, True, is_negated) for part in parts)
    return f"({words})" if is_inner else words


def _conjugated(verb: str, is_plural: bool, is_negated: bool) -> str:
    if verb == "is":  # said only of the board
        return "is not" if is_negated else verb
    stem = "have" if verb == "has" else verb.removesuffix("s")
    return f"{'do' if is_plural else 'does'} not {stem}" if is_negated else stem if is_plural else verb
