"""`@FILE`, which stands for the range in that file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import NamedTuple

from handrank.cli.argv.players import Pieces
from handrank.cli.output import note
from handrank.errors import FileError, RangeError, with_location
from handrank.ranges.charts import read_saved
from handrank.ranges.notation import Notation
from handrank.ranges.range import Range, notation_for
from handrank.rules.game import Game


class Given(NamedTuple):
    """A player or a range from the command line. What comes from a file is a `Range`, so it is never read as cards."""

    player: str | Range
    paths: tuple[str, ...] = ()  # of the files that went into it
    name: str = ""  # 'button', if it is just ranges/button.txt


def read_words(words: Pieces, game: Game) -> Given:
    """One player or range, with each file's range in the place of its name."""
    names = [bare for word in words if (bare := word.strip(", ")).startswith("@")]
    paths = tuple(os.path.expanduser(name[1:]) for name in names)
    notation = notation_for(game)
    files = {name: _read_file(path, notation) for name, path in zip(names, paths, strict=True)}
    if len(words) == len(files) == 1:
        return Given(files[names[0]], paths, "" if paths == ("-",) else PurePath(paths[0].removesuffix(".gz")).stem)
    text = ""
    for word in words:
        if (bare := word.strip(", ")) in files:
            word = word.replace(bare, notation.enclose(str(files[bare])))
        text += word if not text or text.endswith(",") or word.startswith(",") else " " + word
    return Given(Range(text, game=game) if files and not notation.is_compact else text, paths)


def _read_file(path: str, notation: Notation) -> Range:
    from handrank.files.target import has_suffix

    if not path:
        raise FileError("'@' needs the name of a file after it, with no space, as in @button.txt")
    text = ""
    with _opened(path) as (name, pieces):
        for piece in pieces:
            text += piece
            if len(text) > notation.max_characters:
                raise FileError(f"{name} is longer than a range's limit of {notation.max_characters // 10**6} MB")
    if not text.strip():
        raise FileError(f"{name} is empty; expected a range, such as {notation.example}")
    try:
        saved = read_saved(text.rstrip().rstrip(","), is_table=has_suffix(path, ".csv", ".tsv", ".xlsx"))
        return Range(saved, game=notation.game)  # type: ignore[arg-type]
    except RangeError as error:
        raise with_location(error, name) from None


@contextmanager
def _opened(path: str) -> Iterator[tuple[str, Iterator[str]]]:
    """What to call the file, and its text in pieces. A workbook's text is CSV."""
    from handrank.files.formats.opening import open_table
    from handrank.files.formats.unpacking import open_bytes
    from handrank.files.source import TextSource

    if path.lower().endswith(".xlsx"):
        with open_table(path, None, 1, note) as table:
            yield table.name, map("".join, table.blocks())
        return
    with open_bytes(path) as data:
        # A wrong guess at the encoding could only change letters that no range has, so it needs no note.
        yield data.name, TextSource(data, None, lambda _: None).pieces()
