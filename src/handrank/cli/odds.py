import click

from handrank.analysis.odds import odds
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.display.progress import progress_bar
from handrank.rules.game import Game


@click.command("odds", cls=Words, takes=Takes.CARDS)
@click.argument("cards", nargs=-1)
@options.spot
@options.picture
def command(cards: tuple[str, ...], board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """How a hand can end; with no cards, how often each hand comes.

    \b
    Examples:
      handrank odds Ks Qs --board "Kd Kh 2s"
      handrank odds --game five-card --jokers 1
    """
    with progress_bar("Odds") as progress:
        table = odds(" ".join(cards), board=board, dead=dead, game=game, progress=progress)
    show(table, as_json, svg)
