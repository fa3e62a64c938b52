"""`@FILE`, which stands for the range in that file."""

import os
import re
from pathlib import PurePath
from typing import NamedTuple

from handrank.cli.output import note
from handrank.cli.players import Pieces, cards_in
from handrank.errors import FileError, RangeError, placed
from handrank.ranges.parse import MOST_CHARACTERS
from handrank.ranges.patterns import limits
from handrank.ranges.range import Range
from handrank.rules.game import Game

_BARE_LINE_BREAK = re.compile(r"[\w*][ \t]*[\r\n]\s*[\w*]")


class Given(NamedTuple):
    """A player or a range from the command line."""

    text: str
    paths: tuple[str, ...] = ()  # of the files that went into it
    name: str = ""  # 'button', if it is just ranges/button.txt


def read_words(words: Pieces, game: Game) -> Given:
    """One player or range, with each file's text in the place of its name."""
    text, paths = "", []
    for word in words:
        if (bare := word.strip(",")).startswith("@"):
            paths.append(path := os.path.expanduser(bare[1:]))
            held = _read_file(path, game)
            # In a pattern, an operator beside the file applies to all of it.
            word = word.replace(bare, f"({held})" if game.hole != 2 and len(words) > 1 else held)
        text += word if not text or text.endswith(",") or word.startswith(",") else " " + word
    is_a_file = len(words) == 1 and paths not in ([], ["-"])
    return Given(text, tuple(paths), PurePath(paths[0].removesuffix(".gz")).stem if is_a_file else "")


def _read_file(path: str, game: Game) -> str:
    from handrank.files.formats.unpacking import open_bytes
    from handrank.files.source import TextSource

    if not path:
        raise FileError("'@' needs the name of a file after it, with no space, as in @button.txt")
    text, most = "", MOST_CHARACTERS if game.hole == 2 else limits.MOST_CHARACTERS
    with open_bytes(path) as data:
        # No note on the encoding: a letter that it could change has no place in a range.
        source = TextSource(data, None, lambda _: None)
        for piece in source.pieces():
            text += piece
            if len(text) > most:
                raise FileError(f"{source.name} is longer than a range's limit of {most // 10**6} MB")
    if not text.strip():
        raise FileError(f"{source.name} is empty; expected a range, such as {'QQ+,AKs' if game.hole == 2 else 'AA,KK'}")
    text = text.rstrip().rstrip(",")
    if game.hole == 2 or not (0 < cards_in(text) <= game.hole or text.strip().lower() == "random"):
        try:
            Range(text, game="holdem" if game.hole == 2 else game)
        except RangeError as error:
            raise placed(error, source.name) from None
        if game.hole != 2 and _BARE_LINE_BREAK.search(text):
            note(f"a new line in {source.name} does not end a pattern; between two patterns, put a comma")
    return text.strip()
