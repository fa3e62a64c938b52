"""Writers of a job's results beside their rows: as CSV, as JSON, or as typed cells."""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from operator import add
from typing import Any, TextIO

from handrank.files.formats.delimited import as_csv
from handrank.files.formats.opening import AddRow
from handrank.files.formats.values import distinct, text_of, value_of
from handrank.files.jobs.job import Job, Writer
from handrank.files.messages import error_text
from handrank.files.source import AddResult, Source
from handrank.files.table.layout import Layout
from handrank.files.table.rows import Block


def column_names(layout: Layout) -> list[str]:
    """A name for each of the input's columns, and no two the same."""
    header = layout.header or ([""] * layout.width if layout.delimiter else ["cards"])
    return distinct(name.strip() or str(place + 1) for place, name in enumerate(header))


def csv_writer(out: TextIO, delimiter: str, layout: Layout, job: Job[Any], added: list[str]) -> Writer:
    if header := layout.header:
        out.write(as_csv([[*header, *distinct([*header, *added])[len(header) :]]], delimiter)[0] + "\n")

    def ending(cells: tuple[str, ...]) -> str:
        """The text that is added to a row's line."""
        return as_csv([["", *cells, *[""] * (len(added) - len(cells))]], delimiter)[0] + "\n"

    def result_ending(result: Any) -> str:
        return ending(job.cells(result))

    ending_of = cache(result_ending) if job.few_results else result_ending

    def write(block: Block, results: list[Any]) -> None:
        endings = [
            ending(_error_cells(job, block, place)) if result is None else ending_of(result)
            for place, result in enumerate(results)
        ]
        out.write("".join(map(add, as_csv(block.rows(), delimiter), endings)))

    return write


def json_writer(out: TextIO, source: Source, layout: Layout, job: Job[Any]) -> Writer:
    carried = {name: place for place, name in enumerate(column_names(layout)) if place not in layout.columns.places}

    def line(block: Block, place: int, result: Any) -> str:
        hand, board = block.hands[place], block.board_at(place)
        found: dict[str, Any] = {"line": block.lines[place]}
        if result is None:
            found |= {"text": f"{hand} {board or ''}".strip(), "error": error_text(block.errors[place])}
        else:
            found |= job.fields(result, hand, board)
        if block.cells and carried:
            cells: Sequence[object] = block.cells[place]
            if (values := source.values(block.lines[place])) is not None:
                cells = list(map(_for_json, _typed_cells(block.cells[place], values)))
            found["columns"] = {name: cells[column] for name, column in carried.items()}
        return json.dumps(found) + "\n"

    return lambda block, results: out.writelines(line(block, *each) for each in enumerate(results))


def typed_writer(add_row: AddRow, source: Source, job: Job[Any], added: list[str]) -> Writer:
    """A cell keeps the type that it came with. One from a text file becomes a number if it is plainly one."""

    def write(block: Block, results: list[Any]) -> None:
        for place, (cells, result) in enumerate(zip(block.rows(), results, strict=False)):
            given = source.values(block.lines[place])
            values = list(map(value_of, cells)) if given is None else _typed_cells(cells, given)
            texts, added_values = _added_cells(job, added, block, place, result)
            add_row([*cells, *texts], values + added_values)

    return write


def result_writer(add_result: AddResult, job: Job[Any], added: list[str]) -> Writer:
    """Hands on only the results, for a source that copies its own columns."""

    def write(block: Block, results: list[Any]) -> None:
        for place, result in enumerate(results):
            add_result(block.lines[place], _added_cells(job, added, block, place, result)[1])

    return write


def _added_cells(job: Job[Any], names: list[str], block: Block, place: int, result: Any) -> tuple[list[str], list[Any]]:
    """The cells as text, and as values. `winners` stays text, since a split pot has "1 2" there."""
    found = _error_cells(job, block, place) if result is None else job.cells(result)
    cells = dict(zip_longest(names, found, fillvalue=""))
    return list(cells.values()), [value_of(text) if name == "score" else text or None for name, text in cells.items()]


def _error_cells(job: Job[Any], block: Block, place: int) -> tuple[str, ...]:
    return *[""] * len(job.added_columns), error_text(block.errors[place])


def _typed_cells(cells: list[str], values: Sequence[object]) -> list[object]:
    """Each cell's value, or its text if the two no longer agree because a bad row was cut to the table's width."""
    pairs = zip_longest(cells, values[: len(cells)])
    return [value if text_of(value).strip() == cell.strip() else cell for cell, value in pairs]


def _for_json(value: object) -> object:
    if isinstance(value, float):
        return value if math.isfinite(value) else text_of(value) or None
    return value if value is None or isinstance(value, int) else text_of(value)
