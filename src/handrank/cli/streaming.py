"""What `rank --file` and `showdown --file` share."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import click

from handrank.cli.output import BAD_INPUT, complain, note
from handrank.cli.process import flush_output
from handrank.display.progress import progress_bar
from handrank.errors import FileError
from handrank.files.formats.opening import Writing, is_parquet, open_table, typed_format
from handrank.files.formats.values import distinct
from handrank.files.jobs.job import Job, Report, Writer
from handrank.files.jobs.writers import CsvWriter, JsonWriter, ResultWriter, TypedWriter, added_columns, column_names
from handrank.files.source import Source
from handrank.files.table.layout import Layout
from handrank.files.table.rows import Rows
from handrank.files.target import check_not_input, has_suffix, open_draft, open_target
from handrank.grammar import counted
from handrank.hands.boards import read_board
from handrank.hands.words.report import game_line
from handrank.rules.checks import check_room, check_table
from handrank.rules.game import Game


@dataclass(frozen=True)
class FileOptions:
    path: str
    encoding: str | None
    output: str | None
    keep_going: bool
    summary: bool
    columns: str | None
    layout: str
    sheet: str | None


def stream(
    job: Job[Any],
    options: FileOptions,
    game: Game,
    board: str,
    players: int,
    as_json: bool,
    in_words: Callable[[dict[str, Any]], str],
) -> None:
    """`in_words` turns the job's summary into text."""
    shared = read_board(board, game)
    check_room(game, 0, len(shared), shared)
    check_table(game, [], shared)
    wanted = [name.strip() for name in (options.columns or "").split(",") if name.strip()]
    if wanted and options.layout == "lines":
        raise click.UsageError("--layout lines has no columns to choose from")
    as_json = as_json or has_suffix(options.output, ".json", ".jsonl", ".ndjson")
    typed = None if as_json or options.summary else typed_format(options.output)

    # The output outlasts the input, which it may replace: Windows will not replace a file that is open.
    advise = partial(note, options=["encoding", "sheet"])
    table = open_table(options.path, options.encoding, players, advise, options.sheet, options.layout == "lines")
    with ExitStack() as outputs, table as source:
        check_not_input(options.output, options.path, holds_it=source.whole and not options.summary)
        if len(source.columns) == 1 and not wanted:  # by itself, a name could be taken for a bad hand
            wanted = list(source.columns)
        rows = Rows(source, game, options.layout, wanted, players, note)
        if board and rows.layout.columns.board:
            raise FileError(f"{source.name} has a board column, so --board cannot be used with it")
        report = Report(source, rows, job, complain if options.keep_going else None)
        if options.summary:
            with open_target(options.output, ".json" if as_json else ".txt") as out:
                _run(report, source, lambda _, results: job.count([each for each in results if each is not None]), True)
                summary = job.summary() | ({"errors": report.faults} if options.keep_going else {})
                out.write(
                    (json.dumps(summary) if as_json else f"{in_words(summary)}\n{game_line(game)}".rstrip()) + "\n"
                )
        elif typed and options.output and source.copying and is_parquet(options.output):
            added = added_columns(job, options.keep_going)
            with source.copying(outputs.enter_context(open_draft(options.output)), added) as add_result:
                _run(report, source, ResultWriter(add_result, job, added), True)
        else:
            write, on_screen = outputs.enter_context(_open_writer(options, as_json, typed, source, rows.layout, job))
            _run(report, source, write, not on_screen)
            if rows.passed_over:  # totals and remarks are not written again
                check_not_input(options.output, options.path)
    end_with(report.faults, "row")


@contextmanager
def _open_writer(
    options: FileOptions, as_json: bool, typed: Writing | None, source: Source, layout: Layout, job: Job[Any]
) -> Iterator[tuple[Writer[Any], bool]]:
    """With it comes whether the rows appear on a terminal."""
    added = added_columns(job, options.keep_going)
    if typed and options.output:
        names = distinct([*column_names(layout), *added])
        with open_draft(options.output) as file, typed(file, names, bool(layout.header)) as add_row:
            yield TypedWriter(add_row, source, job, added), False
    elif as_json:
        with open_target(options.output, ".jsonl") as out:
            yield JsonWriter(out, source, layout, job), out.isatty()
    else:
        delimiter = "\t" if has_suffix(options.output, ".tsv", ".tab") else ","
        with open_target(options.output, ".csv, .xlsx or .parquet") as out:
            yield CsvWriter(out, delimiter, layout, job, added), out.isatty()


def _run(report: Report[Any], source: Source, write: Writer[Any], with_bar: bool) -> None:
    with progress_bar("Reading", wanted=with_bar) as progress:

        def after_block() -> None:
            sys.stdout.flush()  # whoever feeds a pipe may be waiting for these answers
            progress(source.fraction_read())

        report.run(write, after_block)
    if not report.rows:
        note(f"{source.name} has no rows")


def end_with(faults: int, unit: str) -> None:
    """After --keep-going, the status still says that something was wrong."""
    if faults:
        flush_output()
        click.echo(f"{counted(faults, f'bad {unit}')} in all.", err=True)
        raise click.exceptions.Exit(BAD_INPUT)


def columns_of(rows: list[tuple[str, int]], total: int) -> list[str]:
    width = max((len(name) for name, _ in rows), default=0)
    return [f"{name:<{width}}  {count:>{len(f'{total:,}')},}  {count / (total or 1):8.2%}" for name, count in rows]
