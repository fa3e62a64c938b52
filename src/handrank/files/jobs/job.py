"""Streams a job over a file's rows to a writer, and stops at a bad row or keeps it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from handrank.errors import PokerError, with_location
from handrank.files.source import Source
from handrank.files.table.cells import looks_like_cards
from handrank.files.table.rows import Block, Rows
from handrank.grammar import quoted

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


Writer = Callable[[Block, list[R | None]], None]  # given fewer results than rows, it writes only those


class Report(Generic[R]):
    """With `on_fault`, a bad row is passed to it and the run goes on."""

    def __init__(
        self, source: Source, rows: Rows, job: Job[R], on_fault: Callable[[PokerError], object] | None
    ) -> None:
        self._source, self._rows, self._job, self._on_fault = source, rows, job, on_fault
        self.rows = self.faults = 0

    def run(self, write: Writer[R], tick: Callable[[], object]) -> None:
        for block in self._rows:
            if known := self._source.errors:
                block.faults |= {place: known.pop(line) for place, line in enumerate(block.lines) if line in known}
            results = self._job.solve(block)
            for place in sorted(block.faults):
                results[place] = None
                if not self._on_fault:
                    write(block, results[:place])
                    raise self._with_location(block, place)
            write(block, results)
            for place in sorted(block.faults):
                self.faults += 1
                assert self._on_fault
                self._on_fault(self._with_location(block, place))
            self.rows += len(results)
            tick()

    def _with_location(self, block: Block, place: int) -> PokerError:
        layout, fault = self._rows.layout, block.faults[place]
        text = (layout.delimiter or "").join(block.cells[place]) if block.cells else block.hands[place]
        if not (self.rows or place or layout.header or layout.delimiter or looks_like_cards(text)):
            fault.args = (f"{fault.args[0]}; if this is a header, give its name to --columns",)
        return with_location(fault, f"{self._source.unit} {block.lines[place]}, {quoted(text, 200)}")
