"""Streams a job over a file's rows: stops at a bad row or keeps it, and writes CSV, JSON or only a summary."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from operator import add
from typing import Any, Generic, TextIO, TypeVar

from handrank.errors import PokerError, quoted
from handrank.files.names import looks_like_cards
from handrank.files.rows import Block, Rows
from handrank.files.target import as_csv

R = TypeVar("R")


class Job(ABC, Generic[R]):
    """What to work out for each row. `R` is a row's result."""

    added_columns: Sequence[str]
    few_results: bool  # they are hashable and come again and again, so each is worded once

    @abstractmethod
    def solve(self, block: Block) -> list[R | None]:
        """A result for each row. A bad one gets None, and an entry in `block.faults`."""

    @abstractmethod
    def count(self, results: list[R]) -> None:
        """Adds good rows to the summary."""

    @abstractmethod
    def cells(self, result: R) -> tuple[str, ...]: ...

    @abstractmethod
    def fields(self, result: R, hand: str, board: str | None) -> dict[str, Any]: ...

    @abstractmethod
    def summary(self) -> dict[str, Any]: ...


class Report(Generic[R]):
    """`form` is "csv", "json" or "summary". With `on_fault`, a bad row is passed to it and the run goes on."""

    def __init__(
        self,
        rows: Rows,
        job: Job[R],
        form: str,
        out: TextIO,
        delimiter: str,
        on_fault: Callable[[PokerError], object] | None,
    ) -> None:
        self._rows, self._job, self._form, self._out = rows, job, form, out
        self._delimiter, self._on_fault = delimiter, on_fault
        self._added = [*job.added_columns, *["error"] * bool(on_fault)]
        layout = rows.layout
        names = _distinct(
            [name.strip() or str(place + 1) for place, name in enumerate(layout.header or [""] * layout.width)]
        )
        used = {*layout.columns.cards, *layout.columns.suits, *layout.columns.board}
        self._carried = {name: place for place, name in enumerate(names) if place not in used}
        self._ending_of: Callable[[Any], str] = (
            cache(self._ending_of_result) if job.few_results else self._ending_of_result
        )
        self.rows = self.faults = 0

    def run(self, tick: Callable[[], object]) -> None:
        if self._form == "csv" and (header := self._rows.layout.header):
            added = _distinct([*header, *self._added])[len(header) :]
            self._out.write(as_csv([[*header, *added]], self._delimiter)[0] + "\n")
        for block in self._rows:
            results = self._job.solve(block)
            for place in sorted(block.faults):
                results[place] = None
                if not self._on_fault:
                    self._write(block, results[:place])
                    raise self._placed(block, place)
            self._write(block, results)
            for place in sorted(block.faults):
                self.faults += 1
                assert self._on_fault
                self._on_fault(self._placed(block, place))
            self.rows += len(results)
            tick()

    def _placed(self, block: Block, place: int) -> PokerError:
        text = (self._rows.layout.delimiter or "").join(block.cells[place]) if block.cells else block.hands[place]
        layout = self._rows.layout
        if not (self.rows or place or layout.header or layout.delimiter or looks_like_cards(text)):
            block.faults[place].args = (
                f"{block.faults[place].args[0]}; if this is a header, give its name to --columns",
            )
        return block.faults[place]._at(f"line {block.lines[place]}, {quoted(text, 200)}")

    def _write(self, block: Block, results: list[R | None]) -> None:
        if self._form == "summary":
            self._job.count([result for result in results if result is not None])
        elif self._form == "csv":
            ending = self._ending_of
            endings = [
                self._ending(self._error_cells(block, place)) if result is None else ending(result)
                for place, result in enumerate(results)
            ]
            self._out.write("".join(map(add, as_csv(block.rows(), self._delimiter), endings)))
        else:
            self._out.write("".join(json.dumps(self._object(block, *each)) + "\n" for each in enumerate(results)))

    def _ending_of_result(self, result: R) -> str:
        return self._ending(self._job.cells(result))

    def _ending(self, cells: tuple[str, ...]) -> str:
        """What is added to a row's line."""
        padding = [""] * (len(self._added) - len(cells))
        return as_csv([["", *cells, *padding]], self._delimiter)[0] + "\n"

    def _error_cells(self, block: Block, place: int) -> tuple[str, ...]:
        return *[""] * len(self._job.added_columns), block.faults[place]._worded(first_player=1)

    def _object(self, block: Block, place: int, result: R | None) -> dict[str, Any]:
        hand, board = block.hands[place], block.board_at(place)
        found: dict[str, Any] = {"line": block.lines[place]}
        if result is None:
            found |= {"text": f"{hand} {board or ''}".strip(), "error": block.faults[place]._worded(first_player=1)}
        else:
            found |= self._job.fields(result, hand, board)
        if block.cells and self._carried:
            found["columns"] = {name: block.cells[place][column] for name, column in self._carried.items()}
        return found


def _distinct(names: list[str]) -> list[str]:
    """A name that comes again gets a number: score, score_2."""
    found: dict[str, None] = {}
    last: dict[str, int] = {}
    for name in names:
        fresh = name
        while fresh in found:
            last[name] = last.get(name, 1) + 1
            fresh = f"{name}_{last[name]}"
        found[fresh] = None
    return list(found)
