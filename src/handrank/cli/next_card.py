import click

from handrank.analysis.next_card import next_card
from handrank.arguments import whole_number
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.display.pictures import next_cards
from handrank.display.progress import progress_bar
from handrank.rules.game import Game


@click.command("next-card", cls=Words, takes=Takes.PLAYERS)
@click.argument("players", nargs=-1, required=True)
@options.spot
@click.option("--player", default=1, show_default=True, help="Whose equity to draw.")
@options.picture
def command(
    players: tuple[str, ...], board: str, dead: str, game: Game, player: int, as_json: bool, svg: str | None
) -> None:
    """Equity after each card that can come.

    \b
    Example:
      handrank next-card AhKh QQ+,AKs --board Qh7h2c
    """
    whole_number(player, "--player", 1, len(players))
    with progress_bar("Next card") as progress:
        found = next_card(players, board=board, dead=dead, game=game, progress=progress)
    show(found, as_json, svg, lambda names: next_cards(found, player - 1, names))
