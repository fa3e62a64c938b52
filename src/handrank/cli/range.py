import click

from handrank.cli import options
from handrank.cli.output import show
from handrank.cli.split_words import Takes, Words
from handrank.display.pictures import range_chart
from handrank.equities.reading import read_alone
from handrank.ranges.range import Range, combos_of, range_of
from handrank.rules.catalog import GAMES


@click.command("range", cls=Words, takes=Takes.RANGE)
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@options.board
@options.dead
@options.as_json
@options.svg
def command(terms: tuple[str, ...], board: str, dead: str, as_json: bool, svg: str | None) -> None:
    """Show what a range holds, less the combos that need a board card or a dead one.

    \b
    Examples:
      handrank range "22+, A2s+, KQ:0.5"
      handrank range @button.txt --board Kh9h4c --dead AhQh
    """
    hands = Range(" ".join(terms))
    spot = read_alone("random", board, dead, GAMES["holdem"])
    setting = spot.setting._replace(hands=(str(hands),))
    live = range_of(combos_of(hands).within(spot.live))
    show(live, as_json, svg, lambda names: range_chart(live, setting, names))
