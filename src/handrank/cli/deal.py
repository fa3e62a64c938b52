import click

from handrank.cli import options
from handrank.cli.output import captions, player_names, show_showdown
from handrank.hands.deal import deal
from handrank.hands.showdown import showdown
from handrank.rules.facts import max_players
from handrank.rules.game import Game

_USUAL_TABLE = 8


@click.command("deal")
@click.option("-n", "--players", type=int, help="How many.  [default: 8, or as many as the deck allows]")
@options.game("five-card")
@options.seed
@options.explain
@options.picture
def command(players: int | None, game: Game, seed: int | None, explain: bool, as_json: bool, svg: str | None) -> None:
    """Shuffle, deal and show down.

    \b
    Examples:
      handrank deal
      handrank deal --game holdem --players 6 --explain
    """
    if players is None:
        players = min(_USUAL_TABLE, max_players(game))
    dealt = deal(players, game=game, seed=seed)
    captions().add_files([""] * players, [])  # This checks that there is a name for each player.
    if any(captions().names):
        dealt = showdown(
            [hand.cards for hand in dealt.hands if hand], board=dealt.board, game=game, names=player_names()
        )
    show_showdown(dealt, explain, as_json, svg)
