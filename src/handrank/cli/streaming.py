"""What `rank --file` and `showdown --file` share."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

from handrank.cli.output import BAD_INPUT, complain
from handrank.display.progress import progress_bar
from handrank.errors import FileError, counted
from handrank.files.report import Job, Report
from handrank.files.rows import Rows
from handrank.files.source import open_source
from handrank.files.target import has_suffix, open_target
from handrank.hands.showdown import read_board
from handrank.rules.checks import check_room, check_table
from handrank.rules.game import Game


@dataclass(frozen=True)
class FileOptions:
    path: str
    output: str | None
    keep_going: bool
    summary: bool
    columns: str | None
    layout: str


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
    as_json = as_json or has_suffix(options.output, ".json", ".jsonl")
    form = "summary" if options.summary else "json" if as_json else "csv"
    delimiter = "\t" if has_suffix(options.output, ".tsv", ".tab") else ","

    with open_source(options.path) as source:
        rows = Rows(source, game, options.layout, wanted, players, _note)
        if board and rows.layout.columns.board:
            raise FileError(f"{source.name} has a board column, so --board cannot be used with it")
        with open_target(options.output) as out:
            report = Report(rows, job, form, out, delimiter, complain if options.keep_going else None)
            with progress_bar("Reading", wanted=options.summary or not out.isatty()) as progress:
                report.run(lambda: progress(source.fraction_read()))
            if not report.rows:
                _note(f"{source.name} has no rows")
            if options.summary:
                summary = job.summary() | ({"errors": report.faults} if options.keep_going else {})
                out.write((json.dumps(summary) if as_json else in_words(summary)) + "\n")
    end_with(report.faults, "row")


def _note(text: str) -> None:
    click.echo(f"Note: {text}.", err=True)


def end_with(faults: int, unit: str) -> None:
    """After --keep-going, the status still says that something was wrong."""
    if faults:
        sys.stdout.flush()
        click.echo(f"{counted(faults, f'bad {unit}')} in all.", err=True)
        raise click.exceptions.Exit(BAD_INPUT)


def columns_of(rows: list[tuple[str, int]], total: int) -> list[str]:
    width = max((len(name) for name, _ in rows), default=0)
    return [f"{name:<{width}}  {count:>{len(f'{total:,}')},}  {count / (total or 1):8.2%}" for name, count in rows]
