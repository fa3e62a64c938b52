"""Runs a job over a file's rows, and hands the results to a writer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from handrank.errors import PokerError, Remedy, with_location, with_remedy
from handrank.files.source import Source
from handrank.files.table.cells import looks_like_cards
from handrank.files.table.rows import Block, Rows
from handrank.grammar import quoted

R = TypeVar("R")
Writer = Callable[[Block, list[Any]], None]  # given fewer results than the block has rows, it writes only those


class Job(ABC, Generic[R]):
    """What to work out for each row. `R` is a row's result."""

    added_columns: Sequence[str]
    few_results: bool  # whether results are hashable and often the same, so that their text is worth caching

    @abstractmethod
    def solve(self, block: Block) -> list[R | None]:
        """A result for each row. A bad one gets None, and an entry in `block.errors`."""

    @abstractmethod
    def solve_row(self, block: Block, place: int) -> R:
        """The result of one row. A bad row raises its error."""

    @abstractmethod
    def count(self, results: list[R]) -> None:
        """Adds good rows to the summary."""

    @abstractmethod
    def cells(self, result: R) -> tuple[str, ...]: ...

    @abstractmethod
    def fields(self, result: R, hand: str, board: str | None) -> dict[str, Any]: ...

    @abstractmethod
    def summary(self) -> dict[str, Any]: ...

    def solve_each(self, block: Block, places: Iterable[int]) -> Iterator[R | None]:
        for place in places:
            try:
                yield self.solve_row(block, place)
            except PokerError as error:
                block.errors.setdefault(place, error)
                yield None


def run_job(job: Job[R], source: Source, rows: Rows, write: Writer, keep_going: bool) -> Iterator[list[PokerError]]:
    """Writes a block at a time, and then yields its errors. Without `keep_going` the first error is raised."""
    for number, block in enumerate(rows):
        if known := source.errors:
            block.errors |= {place: known.pop(line) for place, line in enumerate(block.lines) if line in known}
        results = job.solve(block)
        bad = sorted(block.errors)
        for place in bad:
            results[place] = None
        write(block, results[: bad[0]] if bad and not keep_going else results)
        for place in bad:  # The line is added after writing, so that the column of errors leaves it out.
            layout, error = rows.layout, block.errors[place]
            text = (layout.delimiter or "").join(block.cells[place]) if block.cells else block.hands[place]
            if not (number or place or layout.header or layout.delimiter or looks_like_cards(text)):
                with_remedy(error, Remedy("if this is a header, give its name", "columns"))
            with_location(error, f"{source.unit} {block.lines[place]}, {quoted(text, 200)}")
            if not keep_going:
                raise error
        yield [block.errors[place] for place in bad]
