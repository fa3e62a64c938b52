"""`--pays`: the name of a pay table, or a file with a hand and its pay on each line."""

import os
from contextlib import suppress
from functools import partial
from pathlib import PurePath

import click

from handrank.analysis.pay_tables import PAY_TABLES, PayTable, find_pay_table
from handrank.cli.output import note
from handrank.errors import GameError
from handrank.grammar import listed, quoted


def read_pays(word: str, sheet: str | None) -> PayTable:
    """The name of a built-in table wins over a file of that name."""
    from handrank.files.formats.opening import open_table
    from handrank.files.pays.table import read_pay_file

    with suppress(GameError):
        table = find_pay_table(word)
        if sheet is not None:
            raise click.UsageError(f"--sheet goes with a workbook, and {word} is the name of a pay table")
        return table
    path = os.path.expanduser(word.removeprefix("@"))
    if path != "-" and not os.path.exists(path):
        raise GameError(f"{quoted(word)} is not a pay table; expected {listed([*PAY_TABLES, 'a file'], 'or')}")
    with open_table(path, None, 1, partial(note, options=["sheet"]), sheet) as source:
        return read_pay_file(source, "custom" if path == "-" else PurePath(path.removesuffix(".gz")).stem, note)
