import os

import click

from handrank.analysis.holds import holds
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.draws import draws_option, point_to_draws
from handrank.cli.output import check_keeps_inputs, show
from handrank.cli.pay_files import read_pays
from handrank.display.progress import progress_bar
from handrank.rules.game import Game


@click.command("holds", cls=Words, takes=Takes.CARDS)
@click.argument("cards", nargs=-1, required=True)
@click.option("--against", multiple=True, metavar="KEPT", help="What an opponent keeps. Give it once for each.")
@click.option("--pays", metavar="TABLE", help="A video poker pay table: a name such as jacks-9/6, or a file.")
@options.dead
@options.game("five-card")
@draws_option
@options.picture
@options.sheet
def command(
    cards: tuple[str, ...],
    against: tuple[str, ...],
    pays: str | None,
    dead: str,
    game: Game,
    draws: int | None,
    as_json: bool,
    svg: str | None,
    sheet: str | None,
) -> None:
    """What to keep in a draw game, best first.

    The holds are ranked by equity with --against, and by average pay with --pays. With neither they are ranked by the
    chance to beat a random hand that does not draw.

    \b
    Examples:
      handrank holds Ks7d5c3h2s --game 2-7 --against 8c6d4d2c
      handrank holds Js7d5c3h2s --game 2-7 --against 8c6d4d2c --draws 3
      handrank holds KsQsJsTsKd --pays jacks-9/6
      handrank holds Jh Js 9h 5h 2h
    """
    if sheet is not None and pays is None:
        raise click.UsageError("--sheet goes with --pays")
    table = None if pays is None else read_pays(pays, sheet)
    if pays and svg:
        check_keeps_inputs(svg, [os.path.expanduser(pays.removeprefix("@"))], "the pay table")
    with progress_bar("Holds") as progress:
        found = holds(
            " ".join(cards), dead=dead, game=game, against=against or None, pays=table, progress=progress, draws=draws
        )
    show(found, as_json, svg)
    if as_json or svg == "-":
        return
    point_to_draws(game, draws)
    if not (against or pays):
        click.echo("To choose a draw, give --against (what an opponent keeps) or --pays (a pay table).")
