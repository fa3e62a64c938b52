"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

from handrank.cli.output import captions
from handrank.grammar import quoted
from handrank.rules.catalog import find_game

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

_MAX_TITLE_LENGTH, _MAX_NAME_LENGTH = 200, 40


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def game(default: str) -> Decorator:
    """--game and the wild-card options, which reach the command as one `Game`."""

    def joined(command: Command) -> Command:
        @wraps(command)
        def with_game(game: str, wild: tuple[str, ...], jokers: int, bug: bool, low_bug: bool, **others: Any) -> None:
            command(game=find_game(game).with_wilds(wild, jokers, bug, low_bug), **others)

        return with_game

    return together(
        click.option("-g", "--game", default=default, show_default=True, help="See `handrank games`."),
        click.option("--wild", multiple=True, metavar="RANKS", help="Ranks that are wild, such as 2 or 2,J."),
        click.option("--jokers", default=0, metavar="N", help="Add jokers to the deck."),
        click.option("--bug", is_flag=True, help="Jokers are aces, or fill a straight or a flush."),
        click.option("--low-bug", is_flag=True, help="In a low hand, the bug is the lowest rank not held."),
        joined,
    )


def _cards(*names: str, help: str) -> Decorator:
    """An option that may be given more than once, and then stands for all those cards."""
    return click.option(
        *names, multiple=True, metavar="CARDS", help=help, callback=lambda _, __, parts: " ".join(parts)
    )


def once(name: str, metavar: str, help: str) -> Decorator:
    """An option that may be given only once. Click alone would keep the last value and silently drop the others."""

    def only(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(values) > 1:
            raise click.UsageError(f"give {name} only once")
        return values[0] if values else None

    return click.option(name, metavar=metavar, multiple=True, callback=only, help=help)


def effort(
    usual_error: str,
    auto: str = "where that takes about a second or less",
    trials: str = "Stop sampling after this many deals.",
) -> Decorator:
    """The options that say how to work an answer out. The arguments are parts of their help."""
    methods = click.Choice(["auto", "exact", "sample"], case_sensitive=False)
    return together(
        click.option("--method", type=methods, default="auto", help=f"auto is exact {auto}."),
        click.option("--trials", type=int, metavar="N", help=trials),
        click.option("--error", type=float, help=f"Stop sampling at this standard error.  [default: {usual_error}]"),
        seed,
        click.option("--threads", type=int, metavar="N", help="[default: all cores]"),
    )


def _caption(text: str, most: int) -> str:
    if len(text) > most:
        raise click.BadParameter(f"{quoted(text)} is longer than the limit of {most} characters")
    return text.strip()


def _keep_title(_: click.Context, __: click.Parameter, title: str | None) -> None:
    captions().title = _caption(title or "", _MAX_TITLE_LENGTH)


def _keep_names(_: click.Context, __: click.Parameter, lists: tuple[str, ...]) -> None:
    captions().names = [_caption(name, _MAX_NAME_LENGTH) for names in lists for name in names.split(",")]


board = _cards("-b", "--board", help="The cards that all players share.")
boards = click.option("--boards", metavar="N|A/B", help="Several boards: their number, or each one's own cards.")
dead = _cards("-d", "--dead", help="Cards that cannot come.")
seed = click.option("--seed", type=int, help="The same seed gives the same result.")
explain = click.option("--explain", is_flag=True, help="Say why the winner won.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
names = click.option("--names", metavar="A,B", multiple=True, expose_value=False, callback=_keep_names,
                     help="What to call each hand or range.")  # fmt: skip
svg = together(
    click.option("--svg", metavar="FILE", help="Also write the picture to an SVG file."),
    click.option("--title", metavar="TEXT", expose_value=False, callback=_keep_title, help="The picture's title."),
    names,
)
spot = together(board, dead, game("holdem"))
picture = together(as_json, svg)

encoding = click.option("--encoding", metavar="NAME", help="The file's encoding, such as cp1250, if it is not Unicode.")
file = together(
    click.option("-f", "--file", "path", metavar="FILE", help="Read a file, or - for standard input."),
    encoding,
    click.option("-o", "--output", metavar="FILE", help="Write to a file, replacing it only if the run succeeds."),
    click.option("--keep-going", is_flag=True, help="Report a bad row, keep it with its error, and go on."),
)
sheet = click.option("--sheet", metavar="NAME|N", help="The sheet of a workbook, by name or by number from 1.")
table = together(
    click.option("--summary", is_flag=True, help="Print only the counts."),
    click.option("--columns", metavar="A,B", help="The columns that hold the cards, by name or by number from 1."),
    click.option(
        "--layout",
        type=click.Choice(["auto", "lines", "uci"], case_sensitive=False),
        default="auto",
        help="lines: each line is cards. uci: a suit and a rank column for each card.",
    ),
    sheet,
)


def check_file_or(name: str, given: object, path: str | None) -> None:
    """Checks that either the arguments or --file are given, and that options for files come only with --file."""
    if bool(given) == (path is not None):
        raise click.UsageError(f"give {name} or --file{', not both' if given else ''}")
    context = click.get_current_context()
    for option in "encoding", "output", "keep_going", "summary", "columns", "layout", "sheet", "dask", "seats":
        if path is None and context.get_parameter_source(option) is ParameterSource.COMMANDLINE:
            flag = next(each.opts[-1] for each in context.command.params if each.name == option)
            raise click.UsageError(f"{flag} goes with --file")
