"""What the commands print. Players are counted from 1, in JSON too."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from handrank.display.hand_fields import showdown_fields
from handrank.display.shapes import Heading, Picture
from handrank.display.terminal import Screen
from handrank.errors import PokerError
from handrank.files.messages import Guess, error_text
from handrank.grammar import counted
from handrank.hands.words import report

if TYPE_CHECKING:
    from handrank.display.headings import Nicknames
    from handrank.hands.showdown import Showdown
    from handrank.ranges.range import Range

    Shapes = list[Picture] | Callable[[Nicknames], list[Picture]]

BAD_INPUT = 2
MAX_COMBOS_SHOWN = 200  # of more than two cards each, that a command writes out unasked
_COLUMNS = 80


@dataclass
class Captions:
    """What the user calls the picture and its players, by --title, by --names or by the files of their ranges."""

    title: str = ""
    names: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)

    def add_files(self, from_files: list[str], files: list[str]) -> None:
        """Names each player after their range file, unless --names has named them. `from_files` may hold blanks."""
        if self.names and from_files and len(self.names) != len(from_files):
            raise click.UsageError(
                f"--names has {counted(len(self.names), 'name')}, but expected {len(from_files)}: "
                "one for each hand or range, with commas between"
            )
        self.names = [own or file for own, file in zip_longest(self.names, from_files, fillvalue="")]
        self.files = files


def captions() -> Captions:
    """The captions of the command that is running."""
    return click.get_current_context().ensure_object(Captions)


def check_keeps_inputs(output: str, paths: list[str], holding: str = "a range") -> None:
    """Refuses to write over a file that a range or a pay table was read from."""
    from handrank.files.target import is_same_file

    for path in paths:
        if is_same_file(output, path):
            raise click.UsageError(f"{path} holds {holding}, and would be written over; name another file")


def complain(error: PokerError) -> None:
    click.echo(f"Error: {error_text(error)}", err=True)


def note(message: str | Guess, options: Container[str] = ()) -> None:
    """The remedy for a guess is given only if its option is among the `options` that apply to this input."""
    if isinstance(message, Guess):
        text, remedy = message
        message = f"{text}; {remedy.action}, with --{remedy.option}" if remedy.option in options else text
    click.echo(f"Note: {message}.", err=True)


def range_lines(hands: Range) -> str:
    """The range's text, broken only after commas, so that it still reads as the same range."""
    return textwrap.fill(str(hands).replace(",", ", "), _COLUMNS, break_on_hyphens=False).replace(" ", "")


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_fields(result: object) -> None:
    from handrank.display.fields import fields  # loads every analysis

    names = captions().names
    print_json(fields(result) | ({"names": [name or None for name in names]} if any(names) else {}))


def show(
    result: object,
    as_json: bool,
    svg: str | None,
    shapes: Shapes | None = None,
) -> None:
    """Prints a result, and writes its SVG. `shapes`, or a function of the players' names, replace its usual picture."""
    shapes = _picture(result, shapes)
    _write_svg(shapes, svg, as_json)
    if as_json:
        print_fields(result)
    elif svg != "-":
        click.echo(Screen().draw(shapes))


def _picture(result: object, shapes: Shapes | None) -> list[Picture]:
    from handrank.display.headings import titled
    from handrank.display.pictures import pictures  # loads every analysis

    given = captions()
    shapes = shapes(given.names) if callable(shapes) else shapes or pictures(result, given.names)
    return titled(shapes, given.title) if given.title else shapes


def _write_svg(shapes: list[Picture], svg: str | None, as_json: bool) -> None:
    if svg == "-" and as_json:
        raise click.UsageError("--svg - and --json would both go to standard output")
    if svg is not None:
        from handrank.display.svg import draw
        from handrank.files.target import open_target

        check_keeps_inputs(svg, captions().files)
        with open_target(svg, ".svg") as out:
            out.write(draw(shapes))


def start_report(result: object, as_json: bool, svg: str | None, shapes: Shapes | None = None) -> bool:
    """Writes the SVG and prints the title, for a command whose text is not its picture. True if the text is wanted."""
    if svg is not None:
        _write_svg(_picture(result, shapes), svg, as_json)
    wants_text = not as_json and svg != "-"
    if wants_text and captions().title:
        click.echo(Screen().draw([Heading(captions().title, has_custom_title=True)]))
    return wants_text


def check_no_picture(svg: str | None, subject: str) -> None:
    """Refuses the options of a picture in a run over a file."""
    for flag, given in ("--svg", svg is not None), ("--title", captions().title), ("--names", any(captions().names)):
        if given:
            raise click.UsageError(f"{flag} draws one {subject}, so it cannot go with --file")


def player_names() -> list[str] | None:
    """The `names` of a showdown, from --names."""
    return [own or report.name(player) for player, own in enumerate(captions().names)] or None


def show_showdown(result: Showdown, explain: bool, as_json: bool, svg: str | None) -> None:
    if not start_report(result, as_json, svg):
        if as_json:
            print_json(showdown_fields(result))
        return
    screen = Screen()
    headline, *lines = report.lines(result, screen.cards)
    click.echo(screen.styled(headline.text, "bold"))
    for line in lines:
        click.echo(screen.styled(line.name, "bold reverse") + line.text if line.won else str(line))
    if game := report.game_line(result.game):
        click.echo(game)
    if explain:
        click.echo(f"\n{report.sentence(result)}")
