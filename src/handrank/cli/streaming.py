"""What `rank --file` and `showdown --file` share."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import click

from handrank.cli.output import BAD_INPUT, complain, note
from handrank.cli.process import flush_output
from handrank.display.progress import progress_bar
from handrank.errors import FileError, PokerError
from handrank.files.formats.opening import is_parquet, open_table, typed_format
from handrank.files.formats.values import distinct
from handrank.files.jobs.job import Job, Writer, run_job
from handrank.files.jobs.writers import column_names, csv_writer, json_writer, result_writer, typed_writer
from handrank.files.source import Source
from handrank.files.table.rows import Rows
from handrank.files.target import check_not_input, delimiter_for, has_json_suffix, open_draft, open_target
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
    """Runs the job from the input file to the output. `in_words` turns its summary into text."""
    shared = read_board(board, game)
    check_room(game, 0, len(shared), shared)
    check_table(game, [], shared)
    wanted = [name.strip() for name in (options.columns or "").split(",") if name.strip()]
    if wanted and options.layout == "lines":
        raise click.UsageError("--layout lines has no columns to choose from")
    as_json = as_json or has_json_suffix(options.output)
    typed = None if as_json or options.summary else typed_format(options.output)

    advise = partial(note, options=["encoding", "sheet"])
    table = open_table(options.path, options.encoding, players, advise, options.sheet, options.layout == "lines")
    # The output is closed after the input, which it may replace: Windows will not replace a file that is open.
    with ExitStack() as outputs, table as source:
        check_not_input(options.output, options.path, holds_it=source.whole and not options.summary)
        if len(source.columns) == 1 and not wanted:  # by itself, a column's name could be taken for a bad hand
            wanted = list(source.columns)
        rows = Rows(source, game, options.layout, wanted, players, note)
        if board and rows.layout.columns.board:
            raise FileError(f"{source.name} has a board column, so --board cannot be used with it")
        added = [*job.added_columns, "error"] if options.keep_going else list(job.added_columns)

        def run(write: Writer, with_bar: bool = True) -> int:
            return _run(run_job(job, source, rows, write, options.keep_going), source, with_bar)

        if options.summary:
            out = outputs.enter_context(open_target(options.output, ".json" if as_json else ".txt"))
            bad = run(lambda _, results: job.count([each for each in results if each is not None]))
            summary = job.summary() | ({"errors": bad} if options.keep_going else {})
            print(json.dumps(summary) if as_json else f"{in_words(summary)}\n{game_line(game)}".rstrip(), file=out)
        elif typed and options.output and source.copying and is_parquet(options.output):
            with source.copying(outputs.enter_context(open_draft(options.output)), added) as add_result:
                bad = run(result_writer(add_result, job, added))
        else:
            if typed and options.output:
                file = outputs.enter_context(open_draft(options.output))
                names = distinct([*column_names(rows.layout), *added])
                add_row = outputs.enter_context(typed(file, names, bool(rows.layout.header)))
                bad = run(typed_writer(add_row, source, job, added))
            elif as_json:
                out = outputs.enter_context(open_target(options.output, ".jsonl"))
                bad = run(json_writer(out, source, rows.layout, job), not out.isatty())
            else:
                out = outputs.enter_context(open_target(options.output, ".csv, .xlsx or .parquet"))
                bad = run(csv_writer(out, delimiter_for(options.output), rows.layout, job, added), not out.isatty())
            if rows.passed_over:  # totals and remarks are not written again, so the input must be kept
                check_not_input(options.output, options.path)
    end_with(bad, "row")


def _run(blocks: Iterator[list[PokerError]], source: Source, with_bar: bool) -> int:
    """Reports the errors of each block as it is done, and returns their number."""
    bad, is_empty = 0, True
    with progress_bar("Reading", wanted=with_bar) as progress:
        for errors in blocks:
            for error in errors:
                complain(error)
            bad, is_empty = bad + len(errors), False
            sys.stdout.flush()  # whoever feeds a pipe may be waiting for these answers
            progress(source.fraction_read())
    if is_empty:
        note(f"{source.name} has no rows")
    return bad


def end_with(errors: int, unit: str) -> None:
    """Exits with a failing status if --keep-going passed over any errors."""
    if errors:
        flush_output()
        click.echo(f"{counted(errors, f'bad {unit}')} in all.", err=True)
        raise click.exceptions.Exit(BAD_INPUT)


def summary_text(total: int, noun: str, rows: list[tuple[str, int]]) -> str:
    """The total, and under it each row's name, count and percentage."""
    width = max((len(name) for name, _ in rows), default=0)
    lines = (f"{name:<{width}}  {count:>{len(f'{total:,}')},}  {count / (total or 1):8.2%}" for name, count in rows)
    return "\n".join([counted(total, noun), *lines])
