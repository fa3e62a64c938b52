"""Where players' habits differ from the grammar. The text here is in lower case, without spaces."""

import re

from handrank.grammar import quoted

_RANK = "[2-9tjqka]"
_PATTERN = re.compile(r"(?:\[[^\[\]]{0,200}\]|\$(?!ds|ss|rb|np|op|tp|nt)|[^,:!@()|$]){0,200}")
_RANKS_THEN_XS = re.compile(f"{_RANK}+x+")
_CARD_TWICE = re.compile(rf"[\w*]*?({_RANK}[cdhs])[\w*]*?\1[\w*]*")
_SUIT_WORDS = {"ds": "ds", "ss": "ss", "r": "rb"}


def pattern_at(text: str, at: int) -> str:
    found = _PATTERN.match(text, at)
    return found[0] if found else ""


def without_suit_word(pattern: str) -> tuple[str, str]:
    """'akqj' and the macro 'ds', from 'akqjds'."""
    for word, macro in _SUIT_WORDS.items():
        if pattern.endswith(word) and pattern != word:
            return pattern.removesuffix(word), macro
    return pattern, ""


def with_stars(pattern: str, hole: int) -> str:
    """'aa**' from 'aaxx', if the x's fill the hand."""
    ends = re.split("[+-]", pattern.replace("10", "t"))
    if ends[0] and all(len(end) == hole and _RANKS_THEN_XS.fullmatch(end) for end in ends if end):
        return pattern.replace("x", "*")
    return pattern


def doubts(pattern: str, hole: int) -> list[str]:
    body, macro = without_suit_word(pattern)
    if (starred := with_stars(pattern, hole)) != pattern:
        return [
            f"{_shown(pattern)} is read as {_shown(starred)}, with any other cards, though x is strictly a suit; "
            f"write {_shown(starred)} to say so"
        ]
    if macro and len(body) < hole and re.fullmatch(rf"{_RANK}{{2,}}\**", body) and (macro != "ss" or hole == 4):
        ranks, word = body.upper(), pattern.removeprefix(body)
        strictly = "one more rank" if word == "r" else "the suits of two cards"
        meant = {"ds": "double-suited", "ss": "single-suited", "rb": "rainbow"}[macro]
        return [f"in {ranks}{word}, {word} is read as {strictly}; for {meant} hands write {ranks}${macro}"]
    if found := re.fullmatch(rf"({_RANK})(?!\1)({_RANK})s(?:\+|-(?:{_RANK}{{2}}s)?)?", pattern):
        one, other = found[1].upper(), found[2].upper()
        return [f"{one}{other}s is read as any {one} with the {other} of spades; for suited cards write {one}x{other}x"]
    if found := _CARD_TWICE.fullmatch(pattern):
        return [f"{quoted(pattern)} holds {found[1].capitalize()} twice, so no hand matches it"]
    return []


def _shown(pattern: str) -> str:
    return pattern.upper().replace("X", "x")
