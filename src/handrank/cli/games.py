from textwrap import fill

import click

from handrank.cli import options
from handrank.cli.output import print_json
from handrank.display.rulebook import describe_game
from handrank.display.terminal import Screen
from handrank.rules.catalog import ALIASES, GAMES
from handrank.rules.drawing import is_lowball
from handrank.rules.facts import draw_count


@click.command("games")
@options.as_json
def command(as_json: bool) -> None:
    """List the games and their rules.

    \b
    Example:
      handrank games
    """
    if as_json:
        games = [
            {
                "name": name,
                "aliases": ALIASES.get(name, ()),
                "hole": game.hole,
                "board": game.board,
                "rule": describe_game(game),
            }
            for name, game in GAMES.items()
        ]
        print_json({"games": games})
        return
    screen = Screen()
    for name, game in GAMES.items():
        also = f" (also {', '.join(ALIASES[name][:4])})" if name in ALIASES else ""
        click.echo(screen.styled(name, "bold") + also)
        rule = describe_game(game)
        if is_lowball(game) and draw_count(game) == 1:
            rule += " One draw, or three under a name that says triple draw."
        click.echo(fill(rule, 79, initial_indent="  ", subsequent_indent="  "))
