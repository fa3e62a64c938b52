import click

from handrank.analysis.holds import holds
from handrank.cli import options
from handrank.cli.output import show
from handrank.cli.split_words import Takes, Words
from handrank.rules.game import Game


@click.command("holds", cls=Words, takes=Takes.CARDS)
@click.argument("cards", nargs=-1, required=True)
@options.dead
@options.game("five-card")
@options.as_json
@options.svg
def command(cards: tuple[str, ...], dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """What to keep in a draw game, best first.

    \b
    Examples:
      handrank holds Jh Js 9h 5h 2h
      handrank holds 2c 3d 7h 9s Kc --game 2-7
    """
    found = holds(" ".join(cards), dead=dead, game=game)
    show(found, as_json, svg)
