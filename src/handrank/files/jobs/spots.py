"""`equity --file`: each spot is a JSON object of `equity`'s arguments, and of any fields to carry through."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain
from types import NoneType
from typing import Any, NamedTuple

from handrank.cards.spelling import read_ids
from handrank.equities.many import ARGUMENTS
from handrank.errors import CardError, FileError, GameError, PokerError
from handrank.files.formats.json_cards import with_cards_as_text
from handrank.files.formats.json_text import Numbered, Splitter, cause_of, decode_all
from handrank.files.source import MAX_LINE_LENGTH, Source
from handrank.grammar import quoted
from handrank.rules.catalog import find_game
from handrank.rules.facts import draw_count

_OF_DRAWS = {"draws": (int, NoneType), "keep": (str, list, NoneType)}
_ARGUMENTS = [name for name in ARGUMENTS if name not in ("progress", *_OF_DRAWS)]
_RESULT_FIELDS = ("line", "deals")  # the fields of a result, other than those that are arguments too
_NOT_TYPOS = ("deal", "speed")  # one letter away from an argument, but words in their own right
_BLANK = " \t\r\n\x1a\ufeff"
_MANY_LINES = re.compile(r"\[\s*(?:[{\]]|$)|\{$")  # the start of an array of spots, or of a pretty-printed spot
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*+"?)|(?://|#|```)[^\r\n]*|/\*.*?\*/|(/\*)[^\r\n]*')
_OTHER_NAMES = {
    **dict.fromkeys(["variant", "gametype"], '"game"'),
    **dict.fromkeys(["iterations", "samples", "simulations", "deals"], '"trials"'),
    **dict.fromkeys(["community", "communitycards", "boardcards", "flop"], '"board"'),
    **dict.fromkeys(["deadcards", "discards"], '"dead"'),
    **dict.fromkeys(["draw", "drawsleft"], '"draws"'),
    "wild": "--wild",
    "wilds": "--wild",
    "jokers": "--jokers",
    "bug": "--bug",
    "low_bug": "--low-bug",
}


class Entry(NamedTuple):
    """Where a spot starts in its file, and the fields that go out with its result."""

    line: int
    text: str
    carried: dict[str, Any]

    def __str__(self) -> str:
        return f"line {self.line}, {quoted(' '.join(map(str.strip, self.text.splitlines())), 200)}"


def read_spots(source: Source, defaults: dict[str, Any], note: Callable[[str], None]) -> Iterator[tuple[Entry, object]]:
    """Each entry with its spot, or with the error that it gave."""
    note_once, line = cache(note), 0
    for line, text in _spot_texts(source):
        carried: dict[str, Any] = {}
        try:
            fields = _fields(text, line)
            arguments = _arguments(fields, defaults)
            carried = _carried(fields, arguments, defaults)
            spot: object = _spot(fields, arguments, defaults)
            for warning in _warnings(fields, arguments):
                note_once(warning)
        except PokerError as error:
            spot = error
        yield Entry(line, text, carried), spot
    if not line:
        note(f"{source.name} has no spots")


def _spot_texts(source: Source) -> Iterator[Numbered]:
    """The text of each spot, as soon as it has arrived."""
    splitter = Splitter(_without_comments(source), source.name, MAX_LINE_LENGTH, by_line=True)
    while splitter.read_on():
        text = splitter.text.strip(_BLANK)
        if _MANY_LINES.match(text):
            yield from splitter.values()
        else:
            line, _ = splitter.take(len(splitter.text))
            if text:
                yield line, text


def _without_comments(source: Source) -> Iterator[str]:
    opened_on = 0  # the line of a /* that is still open
    for number, line in enumerate(chain.from_iterable(source.blocks()), 1):
        text = ("/*" if opened_on else "") + line.rstrip("\r\n")
        is_open = "/*" in text and any(found[2] for found in _STRING_OR_COMMENT.finditer(text))
        opened_on = (opened_on or number) if is_open else 0
        yield _STRING_OR_COMMENT.sub(r"\1", text) + "\n"
    if opened_on:
        raise FileError(f"the comment on line {opened_on} of {source.name} has no closing */")


def _fields(text: str, line: int) -> dict[str, Any]:
    try:
        fields = decode_all(json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_number), text)
    except json.JSONDecodeError as error:
        place = f"on line {line + error.lineno - 1}" if "\n" in text else f"at character {error.colno}"
        raise FileError(f"the spot is not JSON: {cause_of(error).lower()} {place}") from None
    return fields if isinstance(fields, dict) else {}


def _arguments(fields: dict[str, Any], defaults: dict[str, Any]) -> list[str]:
    """Older files may have a `draws` or a `keep` of their own, so those are arguments only where they fit."""
    if fields.keys().isdisjoint(_OF_DRAWS) or not _may_draw(fields, defaults):
        return _ARGUMENTS
    return _ARGUMENTS + [name for name, kinds in _OF_DRAWS.items() if type(fields.get(name)) in kinds]


def _may_draw(fields: dict[str, Any], defaults: dict[str, Any]) -> bool:
    try:
        return draw_count(find_game(fields.get("game") or defaults["game"])) > 0
    except GameError:
        return True  # The spot is refused for its game.


def _carried(fields: dict[str, Any], arguments: list[str], defaults: dict[str, Any]) -> dict[str, Any]:
    carried = {}
    taken = (*_RESULT_FIELDS, "draws") if "draws" in fields and _may_draw(fields, defaults) else _RESULT_FIELDS
    for name, value in fields.items():
        if name not in arguments:
            free = name
            while free in taken or (free != name and free in fields):
                free = f"input_{free}"
            carried[free] = value
    return carried


def _spot(fields: dict[str, Any], arguments: list[str], defaults: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in fields.items() if value is not None}
    for name in given:
        meant = None if name in arguments else _misspelt(name)
        if meant and (meant not in given or _letters(name) == meant):
            raise FileError(
                f'{quoted(name)} is not an argument of equity; write "{meant}", '
                f"or to carry it through, a name such as {json.dumps('my_' + name[:20])}"
            )
    if "players" not in given:
        raise FileError('expected a JSON object with "players" for each spot, such as {"players": ["AhKh", "QQ"]}')
    spot = defaults | {name: with_cards_as_text(value, []) for name, value in given.items() if name in arguments}
    if wilds := defaults["game"].wilds:
        spot["game"] = find_game(spot["game"]).with_wilds(wilds.ranks, wilds.jokers, wilds.bug, wilds.low_bug)
    return spot


@lru_cache
def _misspelt(name: str) -> str | None:
    letters = _letters(name)
    return None if letters in _NOT_TYPOS else next((each for each in _ARGUMENTS if _is_typo(letters, each)), None)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _is_typo(typed: str, word: str) -> bool:
    """Whether one letter is dropped, added, swapped or changed. The first may not change: `name` is not `game`."""
    at = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), min(len(typed), len(word)))
    typed, word = typed[at:], word[at:]
    swapped = typed[1::-1] + typed[2:]
    return word in (swapped, typed[1:]) or typed == word[1:] or (at > 0 and typed[1:] == word[1:])


def _warnings(fields: dict[str, Any], arguments: list[str]) -> Iterator[str]:
    """A warning for each field that is only carried through, though its author may expect it to count."""
    for name, value in fields.items():
        if name in arguments or value is None:
            continue
        if name in _OF_DRAWS:
            example = '"draws": 3, "keep": "8,9"'
            yield f"the field {quoted(name)} is only carried through; it counts in a draw game, as in {example}"
        elif meant := _OTHER_NAMES.get(_letters(name)):
            yield f"the field {quoted(name)} is only carried through; to make it count, use {meant}"
        elif name != "id" and _holds_cards(value):
            yield f'the field {quoted(name)} is only carried through; cards count in "players", "board" and "dead"'


def _holds_cards(value: object) -> bool:
    parts: list[Any] = value if isinstance(value, list) else [value]
    with suppress(CardError):
        return all(isinstance(part, str) for part in parts) and bool(read_ids(" ".join(parts)))
    return False


def _number(text: str) -> float:
    """A whole number becomes an int, since some programs write 7 as 7.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise FileError(f"{quoted(name)} is given twice")
        found[name] = value
    return found
