"""`handrank history` with many hands: a row for each, on the terminal or in a file."""

import json
from collections.abc import Iterable

import click

from handrank.cards.card import spelled
from handrank.display.history_fields import COLUMNS, EQUITY_COLUMNS, row_fields, row_of
from handrank.display.shapes import percent, shortened
from handrank.files.formats.delimited import as_csv
from handrank.files.formats.opening import typed_format
from handrank.files.target import delimiter_for, open_draft, open_target
from handrank.histories.history import History

_HEADINGS = "Hand", "Game", "Hero", "Board", "All in", "Paid"


def write_rows(hands: Iterable[History], output: str | None, as_json: bool, equities: bool) -> None:
    names = [*COLUMNS, *EQUITY_COLUMNS] if equities else list(COLUMNS)
    rows = (row_of(hand, equities) for hand in hands)
    if as_json:
        with open_target(output, ".jsonl") as out:
            for hand in hands:
                out.write(json.dumps(row_fields(hand, equities)) + "\n")
    elif output is None:
        _print_rows(hands, equities)
    elif typed := typed_format(output):
        with open_draft(output) as file, typed(file, names, True) as add_row:
            for row in rows:
                add_row(_texts(row), row)
    else:
        delimiter = delimiter_for(output)
        with open_target(output, ".csv, .xlsx or .parquet") as out:
            out.write(delimiter.join(names) + "\n")
            out.writelines(as_csv([_texts(row)], delimiter)[0] + "\n" for row in rows)


def _texts(row: list[object]) -> list[str]:
    return ["" if value is None else str(value) for value in row]


def _print_rows(hands: Iterable[History], equities: bool) -> None:
    """Each row is printed as soon as it is read, so a column only widens when a longer cell comes."""
    widths = [0, 0, 5, 14, 7, 0]
    for number, hand in enumerate(hands):
        row = dict(zip([*COLUMNS, *EQUITY_COLUMNS], row_of(hand, equities), strict=False))
        paid = shortened(str(row["paid"]), 60)
        if hand.agrees is False:
            paid += f" (we rank {shortened(str(row['winners']), 60)} first)"
        if isinstance(equity := row.get("equity"), float):
            paid += f" (the hero had {percent(equity, 1)})"
        board = spelled(hand.boards[0]) + ("+" if hand.boards[1:] else "") if hand.boards else ""
        cells = shortened(hand.id, 40), hand.game.name, str(row["cards"] or ""), board, hand.all_in or "", paid
        for line in [cells] if number else [_HEADINGS, cells]:
            widths = [max(width, len(cell), len(own)) for width, cell, own in zip(widths, cells, line, strict=True)]
            click.echo("  ".join(map(str.ljust, line, widths)).rstrip())
