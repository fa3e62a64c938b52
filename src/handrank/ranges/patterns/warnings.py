"""Warnings for text that follows the grammar, but likely means something else.

Patterns here are in lower case, without spaces.
"""

import re
from collections import Counter
from collections.abc import Iterator

from handrank.cards.faces import Rank, rank_letter, rank_name, rank_plural
from handrank.grammar import listed, quoted
from handrank.ranges.patterns.macros import ANY_FILTER_MACRO
from handrank.ranges.patterns.places import RANK_VARIABLES
from handrank.rules.facts import is_flop_game
from handrank.rules.game import Game
from handrank.rules.ranking import BadugiRanking

_RANK = "[2-9tjqka]"
_PATTERN = re.compile(rf"(?:\[[^\[\]]{{0,200}}\]|\$(?!{ANY_FILTER_MACRO})|[^,:!@()|$]){{0,200}}")
_RANKS_THEN_XS = re.compile(f"{_RANK}+x+")
_CARD_TWICE = re.compile(rf"[\w*]*?({_RANK}[cdhs])[\w*]*?\1[\w*]*")
_SUIT_WORDS = {"ds": "ds", "ss": "ss", "r": "rb"}
_SUIT_MACROS = {"ds": "double-suited", "ss": "single-suited", "rb": "rainbow"}
_USUAL_VARIABLES = frozenset("ronp")
_RANK_WORDS = {rank_name(rank): rank_letter(rank) for rank in Rank} | {
    rank_plural(rank): 2 * rank_letter(rank) for rank in Rank
}
# Words whose letters are all ranks, suits or the usual variables.
_OTHER_WORDS = re.compile(r"all|any|and|or|no[tn]?|top|trash|draw|wrap|cards?|hands?|dry|crap|random")
_WEIGHT = re.compile(r"@([0-9.]++)(?!%)")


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


def pattern_warnings(pattern: str, before: str, after: str, hole: int, has_board: bool) -> Iterator[str]:
    """The likeliest other meaning comes first. `before` and `after` are the signs beside the pattern, if any."""
    shown, (body, macro) = _shown(pattern), without_suit_word(pattern)
    is_filter = before in (":", "!")
    if not has_board and re.fullmatch(f"(?:{_RANK}[cdhs]?)+x+", pattern) and (len(pattern) == hole or "xx" in pattern):
        starred = _shown(with_stars(pattern, hole))
        meaning = "with x for a suit that its cards share" if starred == shown else f"as {starred}, a whole hand"
        yield f"{shown} is read {meaning}; to have the rest dealt, write {shown.rstrip('x')}"
    if (starred := with_stars(pattern, hole)) != pattern:
        starred = _shown(starred)
        yield f"{shown} is read as {starred}, with any other cards, though x is strictly a suit; write {starred}"
    if macro and len(body) < hole and re.fullmatch(rf"{_RANK}{{2,}}\**", body) and (macro != "ss" or hole == 4):
        ranks, word = body.upper(), pattern.removeprefix(body)
        strictly = "one more rank" if word == "r" else "the suits of two cards"
        yield f"in {ranks}{word}, {word} is read as {strictly}; for {_SUIT_MACROS[macro]} hands write {ranks}${macro}"
    if pattern in ("ds", "rb") or (pattern == "r" and is_filter):
        strictly, name = ("a diamond and a spade", "ds") if pattern == "ds" else ("cards of any rank", "rb")
        yield f"{before}{pattern} is read as {strictly}; for {_SUIT_MACROS[name]} hands write {before}${name}"
    if found := re.fullmatch(rf"({_RANK})(?!\1)({_RANK})([so])(?:\+|-(?:{_RANK}{{2}}[so])?)?", pattern):
        one, other = found[1].upper(), found[2].upper()
        if found[3] == "s":
            suited = f"{one}x{other}x"
            yield f"{one}{other}s is read as any {one} with the {other} of spades; for suited cards write {suited}"
        yield f"in {one}{other}o, o is read as a card of another rank; for offsuit cards write {one}x{other}y"
    if hole == 3 and (found := re.fullmatch(rf"({_RANK}{{3}})s[+-]?", pattern)):
        ranks = found[1].upper()
        yield f"in {ranks}s, only the {ranks[-1]} is read as a spade; for three of one suit write {ranks}:xxx"
    if found := _CARD_TWICE.fullmatch(pattern):
        yield f"{quoted(pattern)} holds {found[1].capitalize()} twice, so no hand matches it"
    if before == ":" and pattern in ("25", "75"):
        yield f":{pattern} is read as a {pattern[0]} and a 5; for a weight write @{pattern}"
    if found := re.search(r"(\[[-+,2-9tjqka]++\])([cdhswxyz])(?![cdhswxyz])", pattern):
        cards, suit = found[1].upper(), found[2]
        inside = re.sub("[2-9TJQKA]", rf"\g<0>{suit}", cards)
        yield f"{cards}{suit} is read as two cards; for one of that suit write {inside}, and for two {cards}*{suit}"
    if _xs_are_unknown_cards(pattern, is_filter, after, hole):
        yield f"in {shown}, x is read as a suit that its cards share; for unknown cards write {shown.replace('x', '*')}"
    if len(re.findall("[wxyz]", pattern)) == 1 and re.search(f"{_RANK}[cdhs]", pattern):
        for rank, suit in re.findall(f"({_RANK})([wxyz])", pattern):
            card = _shown(rank)
            yield f"in {shown}, {card}{suit} is read as a suit that no other card names; for any suit write {card}"
    yield from _word_warnings(pattern)


def _xs_are_unknown_cards(pattern: str, is_filter: bool, after: str, hole: int) -> bool:
    """An author who puts x after several ranks, or who uses y too, knows that x is a suit."""
    if re.search("[wyz]", pattern) or len(re.findall(f"(?:{_RANK}|[*{RANK_VARIABLES}])x", pattern)) > 1:
        return False
    if not pattern.strip("x"):
        return bool(pattern) and not is_filter and (after == "|" or len(pattern) == hole)
    return bool(re.search(r"(?:^|[xcdhs])x", pattern)) and bool(re.search(_RANK, pattern))


def _word_warnings(pattern: str) -> Iterator[str]:
    """Nearly any short word is a pattern, since each letter is a rank, a suit or a variable."""
    if pattern in _RANK_WORDS:
        yield f"{quoted(pattern)} is read letter by letter, as ranks, suits and variables; write {_RANK_WORDS[pattern]}"
    letters = Counter(re.sub(r"\$.", "", pattern))
    odd = [letter for letter in RANK_VARIABLES if letters[letter] == 1 and letter not in _USUAL_VARIABLES]
    if odd or _OTHER_WORDS.fullmatch(pattern):
        odd = odd or [letter for letter in RANK_VARIABLES if letters[letter]]
        yield (
            f"{quoted(pattern)} is read letter by letter, with {listed(odd)} standing for any rank; "
            "write ranks and suits, as in AA or AsKs, and * for any card"
        )


def share_warning(share: str) -> str:
    """For a percentage after a colon, which is a weight in hold'em."""
    return (
        f":{share} is read as those that are in the best {share} of all hands; for a weight write @{share[:-1]}, "
        f"and to keep this meaning put the share first, as in {share}:AA"
    )


def text_warnings(text: str, game: Game) -> Iterator[str]:
    """The warnings that depend on the whole of a range's text."""
    if "@" in text and (weights := set(_WEIGHT.findall(text))) and all(_number(each) <= 1 for each in weights):
        for weight in sorted(each for each in weights if 0 < _number(each) < 1)[:1]:
            yield (
                f"@{weight} is read as {weight} percent; "
                f"for a weight of {weight} write @{100 * float(weight):g}, or else add a % sign"
            )
    if len(text) > 1000:
        return
    bare = "".join(text.split()).lower().replace("10", "t")
    if found := re.search(r"\s(or|and|not)\s", text.lower()):
        sign = {"or": "a comma", "and": ":", "not": "!"}[found[1]]
        yield f"{found[1]!r} is read letter by letter, as more cards; write {sign} between the patterns"
    if _are_one_hand(cards := bare.split(","), game):
        hand = _shown("".join(cards))
        yield f"{quoted(text.strip())} is read as any one of these cards; for all of them write {hand}"
    if found := re.fullmatch(f"({_RANK})-({_RANK})", bare):
        one, other = found[1].upper(), found[2].upper()
        yield (
            f"{one}-{other} is read as one card from {one} to {other}; "
            f"for both cards write {one}{other}, and for one [{one}-{other}]"
        )
    if found := re.match(r"([0-9]+\.[0-9]+%),[^%]+$", bare):
        yield f"{found[1]} is read as the best {found[1]} of all hands; if it is the size of the rest, leave it out"
    if isinstance(game.pots[0].ranking, BadugiRanking):
        yield from _badugi_warnings(bare)
    if shared := _shared_variable(bare):
        yield f"{shared} stands on both sides of a |, but a letter's meaning ends there; name the rank or suit instead"
    if is_flop_game(game) and (found := re.search(rf"(?:^|,)\(({_RANK}{{{game.hole}}})\)(?:[,@]|$)", bare)):
        ranks = found[1].upper()
        yield f"({ranks}) is read as any suits; for one suit, as Monker means it, write {'x'.join(ranks)}x"


def _badugi_warnings(text: str) -> Iterator[str]:
    """A term that names a suit, or a macro for suits, shows that its author has thought of them."""
    terms = [text] if "(" in text else re.findall(r"(?:\[[^]]*\]|[^,])+", text)
    for term in terms:
        found = re.search(rf"(?:{_RANK}|\[[^]]*\]){{2,4}}", term)
        if found and not re.search("[cdhswxyzr♣♦♥♠]", term):
            ranks = found[0].upper()
            suits = {2: "xy", 3: "xyz", 4: "wxyz"}[len(re.findall(r"\[[^]]*\]|.", ranks))]
            yield (
                f"{ranks} is read as any suits, so it includes cards that share one and do not all play; "
                f"for different suits write {ranks}:{suits}"
            )


def _number(text: str) -> float:
    return float(text) if re.fullmatch(r"[0-9]*\.?[0-9]+", text) else 100


def _are_one_hand(cards: list[str], game: Game) -> bool:
    """Whether these terms are single cards, and too many to be meant as choices."""
    if not 1 < len(cards) <= game.hole or not all(re.fullmatch(f"{_RANK}[cdhs]?", card) for card in cards):
        return False
    if is_flop_game(game):
        return len(cards) == game.hole or len(set(cards)) < len(cards)
    return len(cards) > 2 or game.pots[0].ranking.low


def _shared_variable(text: str) -> str:
    for groups in re.findall(r"[^()]*\|[^()]*", re.sub(rf"\$(?:{ANY_FILTER_MACRO}|[0-2]g|.)", "", text)):
        seen = Counter(
            letter for group in groups.split("|") for letter in set(group) if letter in f"wxyz{RANK_VARIABLES}"
        )
        for letter, count in seen.items():
            if count > 1:
                return _shown(letter)
    return ""


def _shown(pattern: str) -> str:
    """With ranks in capitals and suits in lower case."""
    return re.sub("[^cdhswxyz]+", lambda letters: letters[0].upper(), pattern)
