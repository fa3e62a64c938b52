import click

from handrank.cli import options
from handrank.cli.output import show_showdown
from handrank.hands.deal import deal
from handrank.rules.facts import max_players
from handrank.rules.game import Game

_USUAL_TABLE = 8


@click.command("deal")
@click.option("-n", "--players", type=int, help="How many.  [default: 8, or as many as the deck allows]")
@options.game("five-card")
@options.seed
@options.explain
@options.as_json
def command(players: int | None, game: Game, seed: int | None, explain: bool, as_json: bool) -> None:
    """Shuffle, deal and show down.

    \b
    Examples:
      handrank deal
      handrank deal --game holdem --players 6 --explain
    """
    if players is None:
        players = min(_USUAL_TABLE, max_players(game))
    show_showdown(deal(players, game=game, seed=seed), explain, as_json)
