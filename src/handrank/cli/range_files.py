"""`@FILE`, which stands for the range in that file."""

import os
from pathlib import PurePath
from typing import NamedTuple

from handrank.errors import FileError, RangeError, placed
from handrank.ranges.parse import MOST_CHARACTERS
from handrank.ranges.range import Range
from handrank.rules.game import Game


class Given(NamedTuple):
    """A player or a range from the command line."""

    text: str
    path: str | None = None  # of the file that it came from

    @property
    def name(self) -> str:
        """'button' for ranges/button.txt."""
        return "" if self.path in (None, "-") else PurePath(str(self.path).removesuffix(".gz")).stem


def read_word(word: str, game: Game) -> Given:
    if not word.startswith("@"):
        return Given(word)
    from handrank.files.source import open_source

    path = os.path.expanduser(word[1:].rstrip(","))
    if not path:
        raise FileError("'@' needs the name of a file after it, with no space, as in @button.txt")
    text = ""
    # No note on the encoding: a letter that it could change has no place in a range.
    with open_source(path, None, lambda _: None) as source:
        for lines in source.blocks():
            text += "".join(lines)
            if len(text) > MOST_CHARACTERS:
                raise FileError(f"{source.name} is longer than a range's limit of 1 MB")
    if not text.strip():
        raise FileError(f"{source.name} is empty; expected a range, such as QQ+,AKs")
    if game.hole == 2:
        try:
            Range(text)
        except RangeError as error:
            raise placed(error, source.name) from None
    return Given(text.strip().rstrip(",") + "," * word.endswith(","), path)
