from functools import partial

import click

from handrank.analysis.compare import compare
from handrank.cli import options
from handrank.cli.argv.players import too_many_players
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.display.progress import progress_bar
from handrank.display.study import comparison, leaves_rows_out
from handrank.rules.game import Game


@click.command("compare", cls=Words, takes=Takes.PLAYERS)
@click.argument("players", metavar="FIRST SECOND", nargs=-1, required=True)
@options.spot
@click.option("--all", "every_row", is_flag=True, help="List every combo.")
@options.picture
def command(
    players: tuple[str, ...], board: str, dead: str, game: Game, every_row: bool, as_json: bool, svg: str | None
) -> None:
    """Two ranges against each other, combo by combo.

    A long table shows only a few rows from each range, unless --all is given.

    \b
    Examples:
      handrank compare 15% 30% --board Kh9h4c
      handrank compare @button.txt @blind.txt --board Kh9h4c --svg flop.svg
    """
    if len(players) < 2:
        raise click.UsageError("compare takes two ranges, not 1; an unknown opponent is 'random'")
    if len(players) > 2:
        raise too_many_players(f"compare takes two ranges, not {len(players)}", players)
    with progress_bar("Compare") as progress:
        found = compare(players[0], players[1], board=board, dead=dead, game=game, progress=progress)
    show(found, as_json, svg, partial(comparison, found, every_row=every_row))
    if not (every_row or as_json or svg == "-") and leaves_rows_out(found):
        click.echo("Give --all for every row.")
