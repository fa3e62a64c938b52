"""The options that `compare` and `flops` share."""

import re

import click

from handrank.cli import options
from handrank.grammar import quoted
from handrank.ranges.text import DECIMAL

MAX_LEVELS = 5  # each is a column of a table


def _level(text: str) -> float:
    """A number above 1 can only be a percent."""
    number = text.strip().removesuffix("%").strip()
    if not re.fullmatch(DECIMAL, number) or float(number) > 100:
        raise click.BadParameter(f"expected an equity from 0% to 100%, such as 60% or 0.6, not {quoted(text)}")
    return round(float(number) / 100, 12) if "%" in text or float(number) > 1 else float(number)


def _levels(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> tuple[float, ...]:
    if len(levels := tuple(dict.fromkeys(map(_level, texts)))) > MAX_LEVELS:
        raise click.BadParameter(f"it may be given {MAX_LEVELS} times, not {len(levels)}")
    return levels


def above(help: str) -> options.Decorator:
    return click.option("--above", "levels", metavar="EQUITY", multiple=True, callback=_levels, help=help)


def sampling(auto: str) -> options.Decorator:
    """`auto` says when the command counts, if it is not told."""
    return options.effort("what a few seconds give", auto, "Sample about this many deals.")
