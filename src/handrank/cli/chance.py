from typing import Any

import click

from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.draws import draws_option, keep_option, point_to_draws
from handrank.cli.output import show
from handrank.display.progress import progress_bar
from handrank.grammar import counted
from handrank.questions.chance import chance
from handrank.rules.checks import check_seats
from handrank.rules.game import Game


@click.command("chance", cls=Words, takes=Takes.QUESTION_AND_PLAYERS)
@click.argument("words", metavar="QUESTION [PLAYER...]", nargs=-1, required=True)
@click.option("-p", "--players", "seats", type=click.IntRange(1), metavar="N", help="Fill the table with random hands.")
@options.once("--given", "QUESTION", "Count only the deals in which this happens.")
@options.spot
@draws_option
@keep_option
@options.effort("0.0002 or 2% of the chance")
@options.picture
def command(words: tuple[Any, ...], seats: int | None, game: Game, as_json: bool, svg: str | None, **more: Any) -> None:
    """How often something happens.

    A question is clauses `WHO: FILTER`, joined by `and` and `or`; put it in single quotes. WHO is p1, p2 ..., anyone,
    everyone, nobody, anyone else, 2 players, 2+ players or board. FILTER is as in `narrow`, and may also say wins,
    splits, loses or ahead. Players are as in `equity`.

    \b
    Examples:
      handrank chance 'p1: set+ on flop' 88
      handrank chance 'anyone else: [AA]' KK --players 9
      handrank chance '2+ players: set on flop' --players 6
      handrank chance 'p1: flush' AhKh --given 'p1: flush draw on flop'
    """
    question, *players = words
    if seats is not None:
        if seats < len(players):
            raise click.UsageError(f"--players is {seats}, but {counted(len(players), 'player')} are given")
        check_seats(game, seats)
    players += ["random"] * ((seats or 1) - len(players))
    with progress_bar("Chance") as progress:
        found = chance(question, players, game=game, progress=progress, **more)
    show(found, as_json, svg)
    if found.draws == 1 and not (as_json or svg == "-"):
        point_to_draws(game, more["draws"])
