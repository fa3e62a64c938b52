from typing import Any

import click

from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.draws import draws_option, keep_option, point_to_draws
from handrank.cli.output import check_no_picture, show
from handrank.cli.spot_file import stream_spots
from handrank.display.progress import progress_bar
from handrank.equities.equity import equity
from handrank.rules.game import Game


@click.command("equity", cls=Words, takes=Takes.PLAYERS)
@click.argument("players", nargs=-1)
@options.board
@options.boards
@options.dead
@options.game("holdem")
@draws_option
@keep_option
@options.effort("0.0002")
@options.picture
@options.file
@click.option("--dask", metavar="ADDRESS", help="Send the file's spots to the Dask scheduler at this address.")
def command(
    players: tuple[str, ...],
    game: Game,
    as_json: bool,
    svg: str | None,
    path: str | None,
    encoding: str | None,
    output: str | None,
    keep_going: bool,
    dask: str | None,
    **settings: Any,
) -> None:
    """How often each hand wins.

    A player is cards, some of their cards, "random", or a range; put a pattern in single quotes. A file has a JSON
    object of the same arguments for each spot, and gets one back for each; the options are its defaults.

    \b
    Examples:
      handrank equity AhKh QQ+,AKs --board Qh7h2c
      handrank equity AsAhKsKh random random --game omaha
      handrank equity 'AA$ds' 'KK,QQ' --game omaha
      handrank equity Js8d6c4h2s 7c5d3h2d --game 2-7 --draws 3 --keep J,8
      handrank equity --file spots.jsonl -o equities.jsonl
    """
    options.check_file_or("PLAYERS", players, path)
    if path is None:
        with progress_bar("Equity") as progress:
            result = equity(players, game=game, progress=progress, **settings)
        show(result, as_json, svg)
        if not (as_json or svg == "-"):
            point_to_draws(game, settings["draws"])
            if settings["keep"] is None and any(player.keep for player in result.players):
                click.echo("The ranks kept are the best that were found. To choose them, give --keep.")
        return
    check_no_picture(svg, "spot")
    stream_spots(path, encoding, output, keep_going, dask, settings | {"game": game})
