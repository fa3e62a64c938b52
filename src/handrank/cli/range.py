import click

from handrank.cli import options
from handrank.cli.output import show
from handrank.ranges.range import Range


@click.command("range")
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@options.as_json
@options.svg
def command(terms: tuple[str, ...], as_json: bool, svg: str | None) -> None:
    """Show what a range holds.

    \b
    Example:
      handrank range "22+, A2s+, KQ:0.5"
    """
    hands = Range(" ".join(terms))
    show(hands, as_json, svg)
