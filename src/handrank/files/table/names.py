"""What a column's name says: what it holds, whose that is, and which card of theirs."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Role(Enum):
    HAND = auto()  # such as `hand`, `hole cards` or `hero`
    CARDS = auto()  # such as `card3` or `cards`, which with no owner may be anyone's
    DEAL = auto()  # every player's cards
    BOARD = auto()
    ASIDE = auto()  # cards that are out of play, or repeat others
    UNKNOWN = auto()


class Name(NamedTuple):
    role: Role
    owner: tuple[str, ...] = ()  # ("hero",), ("2",), ("villain", "2"); empty if the name gives none
    position: tuple[int, ...] = ()  # sorts the cards of a hand or of the board
    familiar: bool = False  # every word is one that we know
    says_cards: bool = False  # false for `player1`, which may head a column of people's names
    part: bool = False  # only some of a hand, such as the up cards in stud

    @property
    def seat_number(self) -> int | None:
        return int(self.owner[0]) if len(self.owner) == 1 and self.owner[0].isdecimal() else None


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SEAT = _set("p player players seat position pos")
_OWNER = _set(
    "hero villain vill opponent opp dealer banker bank house my me mine our your you their them his her other "
    "north south east west left right sb bb btn button utg mp hj lj co cutoff ip oop small big"
)
_CARD = _set("card cards")
_HOLE = _set("hole pocket hc holding")
_HAND = _HOLE | {"hand"}
_PART = _set("up down door")
_DEAL = _set("deal deals hands showdown")
FLOP, TURN, RIVER = 1, 2, 3  # the first number in the `position` of a board's column
_STREETS = {"flop": FLOP, "turn": TURN, "river": RIVER}
_BOARD = _set("board community comm table shared common runout boards runouts") | _STREETS.keys()
_ASIDE = _set(
    "dead muck mucked discard discards discarded burn burned burnt folded exposed unused deck stub kicker kickers "
    "outs best winning winner losing loser final made previous result"
)
_SUIT = _set("suit s")
_RANK = _set("rank value r v")
_FILLER = _set("the of poker starting all blind")
_NOUNS = _CARD | _HAND | _PART | _DEAL
_WORDS = _SEAT | _OWNER | _NOUNS | _BOARD | _ASIDE | _FILLER | {"suit", "rank", "value"}

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_GLUED = "|".join(sorted(_WORDS - {"p"} | {*_ORDINALS, *_NUMBERS}, key=lambda word: (-len(word), word)))
# `card_1_2` could be the first player's second card, or the second player's first.
_AMBIGUOUS = re.compile(r"(?:c|card|h|hole|holecard)[\W_]*\d+(?:[a-z]|[\W_]+\d+)|hand[\W_]*\d+[\W_]+[a-z]")
_MAX_NAME_LENGTH = 80


@lru_cache(1024)
def bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


@lru_cache(1024)
def words_of(name: str) -> tuple[str, ...]:
    """`Player2HoleCards`, `second player's hole cards` and `player2holecards` have the same words."""
    text = re.sub(r"['\u2019]s\b", "", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:_MAX_NAME_LENGTH]).lower())
    words = [
        word for run in re.findall(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", text.replace("_", " ")) for word in _cut(run)
    ]
    for at in reversed(range(len(words))):
        word = words[at]
        if word in _NUMBERS:
            words[at] = str(_NUMBERS.index(word) + 1)
        elif word in _ORDINALS or (word[0].isdecimal() and not word.isdecimal()):
            number = str(_ORDINALS.index(word) + 1) if word in _ORDINALS else word[:-2]
            words[at : at + 2] = [*words[at + 1 : at + 2], number]
        elif word.isdecimal():
            words[at] = str(int(word))
    return tuple(words)


def _cut(run: str) -> list[str]:
    """Splits words that are run together, as in `holecards`."""
    if run in _WORDS:
        return [run]
    if run.endswith("s") and run[:-1] in _OWNER:
        return [run[:-1]]
    if "".join(words := re.findall(_GLUED, run)) == run:
        return words
    found = re.fullmatch(f"(.+?)(hand|cards?|hole)|({_GLUED})([ch])", run)
    return [word for piece in found.groups() if piece for word in _cut(piece)] if found else [run]


@lru_cache(1024)
def read_name(name: str, one_card: bool = False) -> Name:
    """`one_card` tells what a number counts: `hero2` is a second card, but `villain2` with two cards is a player."""
    if _AMBIGUOUS.fullmatch(name.strip().lower()):
        return Name(Role.CARDS)
    return _read(_spelled_out(words_of(name)), one_card)


def _read(words: list[str], one_card: bool) -> Name:
    present = set(words)
    marks = [at for at, word in enumerate(words) if _is_mark(word) and word != "p"]
    unknown = [word for word in words if word not in _WORDS and not _is_mark(word)]
    owners = [word for word in words if word in _OWNER]
    seated = bool(owners or present & _SEAT)

    if present & _ASIDE and not (present & _BOARD and "final" in present):
        return Name(Role.ASIDE, says_cards=bool(present & _HAND))
    if words == ["players"]:
        return Name(Role.DEAL)
    if present & _BOARD and not (seated or present & _HAND):
        street = max(_STREETS.get(word, 0) for word in words)
        says_cards = "table" not in present or bool(street or present & _CARD)
        return Name(Role.BOARD, (), (street, *(_number(words[at]) for at in marks)), not unknown, says_cards)

    place = _card_mark(words, marks) if one_card else None
    labels = [words[at] for at in marks if at != place]
    # If the name gives an owner, its unknown words are ignored, so that they do not make a second player.
    owner = (*owners, *labels) if owners or (seated and labels) else (*unknown, *labels)
    if seated and not owner:
        owner = ("player",)
    if present & _DEAL and not (owners or labels):
        return Name(Role.DEAL, familiar=not unknown, says_cards=True)
    role = Role.HAND if seated or present & (_NOUNS - _CARD) else Role.CARDS if present & _CARD else Role.UNKNOWN
    position = () if place is None else (_number(words[place]),)
    return Name(role, owner, position, not unknown, bool(present & _NOUNS), bool(present & _PART))


def _spelled_out(words: Sequence[str]) -> list[str]:
    """In `c1` and `h1` the letter is short for a word. In `hand C` it is a player."""
    short = {"c": "card", "h": "hole"}
    after = [*words[1:], ""]
    return [short.get(word, word) if then.isdecimal() else word for word, then in zip(words, after, strict=False)]


def _is_mark(word: str) -> bool:
    """A mark is a number or a single letter, which counts either players or cards."""
    return word.isdecimal() or (len(word) == 1 and word.isascii())


def _number(mark: str) -> int:
    return int(mark) if mark.isdecimal() else ord(mark)


def _card_mark(words: list[str], marks: list[int]) -> int | None:
    """Which of the numbers and letters counts the cards, where others may count the players."""

    def following(nouns: frozenset[str]) -> list[int]:
        return [at for at in marks if at and words[at - 1] in nouns]

    numbers = [at for at in marks if words[at].isdecimal()]
    free = [at for at in marks if at not in following(_SEAT | {"hand"})]
    likeliest_first = (
        [at for at in following(_CARD) if at in numbers],
        [at for at in following(_HOLE) if at in numbers],
        [at for at in free if at in numbers],
        [at for at in free if at == len(words) - 1],
        following(frozenset({"hand"})),
        [] if _CARD.intersection(words) else marks,
    )
    return next((found[-1] for found in likeliest_first if found), None)


def card_half(name: str) -> tuple[str, tuple[str, ...]] | None:
    """For a name that may head half a card: "suit" or "rank", and the words that the other half has too."""
    words = _spelled_out(words_of(name))
    for half, signs in ("suit", _SUIT), ("rank", _RANK):
        if (at := _sign(words, signs)) is not None:
            return half, tuple(word for word in words[:at] + words[at + 1 :] if word not in ("card", "of"))
    if (_CARD | _HOLE | _BOARD).intersection(words):
        return "rank", tuple(word for word in words if word not in ("card", "of"))
    return None


def read_suit_name(name: str) -> Name:
    """What the name of a suit's column says of its card."""
    words = _spelled_out(words_of(name))
    return _read(["card" if at == _sign(words, _SUIT) else word for at, word in enumerate(words)], one_card=True)


def _sign(words: list[str], signs: frozenset[str]) -> int | None:
    """The index of the word for a suit or a rank. A single letter counts only before a number, or at the end."""
    found = [at for at, word in enumerate(words) if word in signs]
    numbered = [at for at in found if "".join(words[at + 1 : at + 2]).isdecimal()]
    spelled = [at for at in found if len(words[at]) > 1]
    return next(iter(spelled or numbered or [at for at in found if at == len(words) - 1]), None)


def heads_cards(name: str) -> bool:
    """Whether the name is enough to make its row a header."""
    found, words = read_name(name), words_of(name)
    if _sign(list(words), _SUIT) is not None and any(map(str.isdecimal, words)):
        return True
    is_seat = found.role is Role.HAND and (found.seat_number is not None or words[0] in ("hero", "villain", "opponent"))
    return found.familiar and (found.says_cards or is_seat)
