"""What the commands print. In all of it, JSON too, players are counted from 1."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from handrank.display.hand_fields import showdown_fields
from handrank.display.shapes import Picture
from handrank.display.terminal import Screen
from handrank.errors import PokerError, worded
from handrank.hands.words import report
from handrank.hands.words.wording import capitalised

if TYPE_CHECKING:
    from handrank.hands.showdown import Showdown

BAD_INPUT = 2


def complain(error: PokerError) -> None:
    click.echo(f"Error: {worded(error, first_player=1)}", err=True)


def note(text: str) -> None:
    click.echo(f"Note: {text}.", err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_fields(result: object) -> None:
    from handrank.display.fields import fields  # loads every analysis

    print_json(fields(result))


def show(result: object, as_json: bool, svg: str | None, shapes: list[Picture] | None = None) -> None:
    """`shapes` take the place of the result's usual pictures."""
    from handrank.display.pictures import pictures  # loads every analysis

    shapes = shapes or pictures(result)
    if svg == "-" and as_json:
        raise click.UsageError("--svg - and --json would both go to standard output")
    if svg is not None:
        from handrank.display.svg import draw
        from handrank.files.target import open_target

        with open_target(svg, ".svg") as out:
            out.write(draw(shapes))
    if as_json:
        print_fields(result)
    elif svg != "-":
        click.echo(Screen().draw(shapes))


def show_showdown(result: Showdown, explain: bool, as_json: bool) -> None:
    if as_json:
        print_json(showdown_fields(result))
        return
    screen = Screen()
    winners = tuple(f"{report.name(player)}," for player in result.winners)
    headline, *lines = report.lines(result, screen.cards)
    click.echo(screen.styled(headline, "bold"))
    for line in lines:
        name, comma, rest = line.partition(",")
        click.echo(screen.styled(name, "bold reverse") + comma + rest if line.startswith(winners) else line)
    if explain:
        click.echo(f"\n{capitalised(result.reason).removesuffix('.')}.")
