"""A job's results beside their rows: as CSV, as JSON, or as typed cells."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import zip_longest
from operator import add
from typing import Any, Generic, TextIO

from handrank.files.formats.delimited import as_csv
from handrank.files.formats.opening import AddRow
from handrank.files.formats.values import distinct, text_of, value_of
from handrank.files.jobs.job import Job, R
from handrank.files.messages import error_text
from handrank.files.source import AddResult, Source
from handrank.files.table.layout import Layout
from handrank.files.table.rows import Block


def added_columns(job: Job[R], keep_going: bool) -> list[str]:
    return [*job.added_columns, *["error"] * keep_going]


def column_names(layout: Layout) -> list[str]:
    """A name for each of the input's columns, and no two the same."""
    header = layout.header or ([""] * layout.width if layout.delimiter else ["cards"])
    return distinct(name.strip() or str(place + 1) for place, name in enumerate(header))


class CsvWriter(Generic[R]):
    def __init__(self, out: TextIO, delimiter: str, layout: Layout, job: Job[R], added: list[str]) -> None:
        self._out, self._delimiter, self._job, self._added = out, delimiter, job, added
        self._ending_of: Callable[[Any], str] = (
            cache(self._ending_of_result) if job.few_results else self._ending_of_result
        )
        if header := layout.header:
            out.write(as_csv([[*header, *distinct([*header, *added])[len(header) :]]], delimiter)[0] + "\n")

    def __call__(self, block: Block, results: list[R | None]) -> None:
        ending = self._ending_of
        endings = [
            self._ending(_error_cells(self._job, block, place)) if result is None else ending(result)
            for place, result in enumerate(results)
        ]
        self._out.write("".join(map(add, as_csv(block.rows(), self._delimiter), endings)))

    def _ending_of_result(self, result: R) -> str:
        return self._ending(self._job.cells(result))

    def _ending(self, cells: tuple[str, ...]) -> str:
        """What is added to a row's line."""
        padding = [""] * (len(self._added) - len(cells))
        return as_csv([["", *cells, *padding]], self._delimiter)[0] + "\n"


class JsonWriter(Generic[R]):
    def __init__(self, out: TextIO, source: Source, layout: Layout, job: Job[R]) -> None:
        self._out, self._source, self._job = out, source, job
        used = set(layout.columns.places)
        self._carried = {name: place for place, name in enumerate(column_names(layout)) if place not in used}

    def __call__(self, block: Block, results: list[R | None]) -> None:
        self._out.write("".join(json.dumps(self._object(block, *each)) + "\n" for each in enumerate(results)))

    def _object(self, block: Block, place: int, result: R | None) -> dict[str, Any]:
        hand, board = block.hands[place], block.board_at(place)
        found: dict[str, Any] = {"line": block.lines[place]}
        if result is None:
            found |= {"text": f"{hand} {board or ''}".strip(), "error": error_text(block.faults[place])}
        else:
            found |= self._job.fields(result, hand, board)
        if block.cells and self._carried:
            cells: Sequence[object] = block.cells[place]
            if (values := self._source.values(block.lines[place])) is not None:
                cells = list(map(_for_json, _matched(block.cells[place], values)))
            found["columns"] = {name: cells[column] for name, column in self._carried.items()}
        return found


class TypedWriter(Generic[R]):
    """A cell keeps the type that it came with. One from a text file is a number if it is plainly one."""

    def __init__(self, add_row: AddRow, source: Source, job: Job[R], added: list[str]) -> None:
        self._add_row, self._source, self._job, self._added = add_row, source, job, added

    def __call__(self, block: Block, results: list[R | None]) -> None:
        for place, (cells, result) in enumerate(zip(block.rows(), results, strict=False)):
            given = self._source.values(block.lines[place])
            values = list(map(value_of, cells)) if given is None else _matched(cells, given)
            texts, added = _added_cells(self._job, self._added, block, place, result)
            self._add_row([*cells, *texts], values + added)


class ResultWriter(Generic[R]):
    """Hands on only the results, for a source that copies its own columns."""

    def __init__(self, add_result: AddResult, job: Job[R], added: list[str]) -> None:
        self._add_result, self._job, self._added = add_result, job, added

    def __call__(self, block: Block, results: list[R | None]) -> None:
        for place, result in enumerate(results):
            self._add_result(block.lines[place], _added_cells(self._job, self._added, block, place, result)[1])


def _added_cells(
    job: Job[R], names: list[str], block: Block, place: int, result: R | None
) -> tuple[list[str], list[object]]:
    """As text, and as values. `winners` stays text, since a split pot has "1 2" there."""
    found = _error_cells(job, block, place) if result is None else job.cells(result)
    cells = dict(zip_longest(names, found, fillvalue=""))
    return list(cells.values()), [value_of(text) if name == "score" else text or None for name, text in cells.items()]


def _error_cells(job: Job[R], block: Block, place: int) -> tuple[str, ...]:
    return *[""] * len(job.added_columns), error_text(block.faults[place])


def _matched(cells: list[str], values: Sequence[object]) -> list[object]:
    """Each cell's value, or its text if the row has been reshaped since it was read."""
    pairs = zip_longest(cells, values[: len(cells)])
    return [value if text_of(value).strip() == cell.strip() else cell for cell, value in pairs]


def _for_json(value: object) -> object:
    if isinstance(value, float):
        return value if math.isfinite(value) else text_of(value) or None
    return value if value is None or isinstance(value, int) else text_of(value)
