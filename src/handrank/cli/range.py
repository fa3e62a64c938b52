import click

from handrank.cli import options
from handrank.cli.output import show
from handrank.display.pictures import pictures
from handrank.ranges.classes import combo_name
from handrank.ranges.range import Range, combos_of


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
    weights = {combo_name(combo): weight for combo, weight in reversed(list(combos_of(hands).items()))}
    show(pictures(hands), {"range": str(hands), "weights": weights}, as_json, svg)
