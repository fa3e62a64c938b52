"""A game's name as a set of words, so that "PL Omaha H/L", "Omaha 8 or Better" and "plo8" come out the same."""

import re

# Each meaning, with the ways to write it. The words of the first say nothing about the game.
_MEANINGS = {
    "": "no-limit pot-limit fixed-limit spread-limit limit nl pl fl l poker card hi high game",
    "holdem": "holdem texas he h",
    "omaha": "omaha o",
    "hi/lo": "hi-lo hi-low high-low high-lo hl 8 eight 8-or-better eight-or-better 8b 8ob split",
    "short-deck": "short-deck short 6+ six+ 6-plus six-plus",
    "2-7": "2-7 2-to-7 deuce-to-seven deuce-seven kansas-city",
    "a-5": "a-5 a-to-5 ace-to-five california",
    "draw": "draw single-draw triple-draw td double-draw lowball low",
    "3": "3 three tri",
    "4": "4 four",
    "5": "5 five",
    "6": "6 six",
    "7": "7 seven",
    "badeucey": "badeucey badeucy baducey baducy baduci badeuci",
    "badacey": "badacey badacy badaci",
    "drawmaha": "drawmaha dramaha sviten sviten-special",
    "no-qualifier": "no-qualifier without-qualifier with-no-qualifier no-qual nq",
    **{word: word for word in ("stud", "razz", "badugi", "big", "trips", "regular")},
    **{word: word for word in ("courchevel", "lazy", "crazy", "pineapple", "tahoe")},
}
_WORDS = {word.replace("-", ""): meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_DRAWS = {"singledraw": 1, "doubledraw": 2, "tripledraw": 3, "td": 3}
# The words that each word makes redundant. For example, "7 card stud" is just "stud".
_IMPLIED = {
    "omaha": {"4"},
    "stud": {"7"},
    "razz": {"7", "stud"},
    "short-deck": {"holdem"},
    "2-7": {"draw", "5"},
    "a-5": {"draw", "5"},
    "badugi": {"draw"},
    "badeucey": {"draw", "2-7"},
    "badacey": {"draw", "a-5"},
    "drawmaha": {"5"},
    "courchevel": {"omaha", "5"},
    "pineapple": {"holdem", "3"},
    "tahoe": {"holdem", "3"},
    "no-qualifier": {"hi/lo"},
    "big": {"hi/lo", "5"},
}


def bare(name: str) -> str:
    """The name without case or punctuation, so that "Hold'em" is "holdem"."""
    return "".join(letter for letter in name.lower() if letter.isalnum() or letter == "+")


def draws_in(name: str) -> int | None:
    """The number of draws, if the name says it."""
    return next((_DRAWS[word] for word in _words_in(name) if word in _DRAWS), None)


def _words_in(name: str) -> list[str]:
    return re.findall("|".join([*map(re.escape, sorted(_WORDS, key=len, reverse=True)), "."]), bare(name))


def is_well_spelled(name: str) -> bool:
    """Whether the name is all made of words that games' names have."""
    return all(word in _WORDS for word in _words_in(name))


def words_of(name: str) -> frozenset[str]:
    """The meanings of the words in a name. An unknown letter stays in the set, so that the name matches no game."""
    words = {_WORDS.get(word, word) for word in _words_in(name)} - {""}
    if words == {"draw"} and draws_in(name) == 3:  # In a card room, "triple draw" alone is deuce-to-seven.
        words = {"2-7"}
    if "low" in bare(name) and not words & {"hi/lo", "2-7", "a-5", "razz", "badugi", "badeucey", "badacey"}:
        words.add("low")
    implying = words - {"2-7"} if "razz" in words else words  # in razz, "2-7" names only the ranking
    return frozenset(words.difference(*(_IMPLIED.get(word, ()) for word in implying)))
