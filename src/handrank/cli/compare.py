from functools import partial
from typing import Any

import click

from handrank.analysis.compare import MAX_PLAYERS, Comparison, compare
from handrank.cli import options, study_options
from handrank.cli.argv.players import too_many_players
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import MAX_COMBOS_SHOWN, captions, range_lines, show
from handrank.display.progress import progress_bar
from handrank.display.shapes import combo_count, level_in_words
from handrank.display.study import Above, comparison, leaves_rows_out, named_sides
from handrank.ranges.range import notation_of
from handrank.rules.game import Game


@click.command("compare", cls=Words, takes=Takes.PLAYERS)
@click.argument("players", metavar="FIRST SECOND [OTHER...]", nargs=-1, required=True)
@options.spot
@click.option("--all", "every_row", is_flag=True, help="List every combo.")
@options.picture
@study_options.above("Give the share and the combos with more than this equity, such as 60%. It may be repeated.")
@study_options.sampling("for two players, and for more where that takes a few seconds or less")
def command(
    players: tuple[str, ...],
    game: Game,
    every_row: bool,
    levels: tuple[float, ...],
    as_json: bool,
    svg: str | None,
    **settings: Any,
) -> None:
    """Up to six ranges against each other, combo by combo.

    A long table shows only a few rows from each range, unless --all is given.

    \b
    Examples:
      handrank compare 15% 30% --board Kh9h4c
      handrank compare AK,99 KQ,JJ+ QJs,T8s --board Kh9h4c7s --above 60%
      handrank compare @button.txt @blind.txt --board Kh9h4c --svg flop.svg
    """
    if len(players) < 2:
        raise click.UsageError("compare takes two ranges or more, not 1; an unknown opponent is 'random'")
    if len(players) > MAX_PLAYERS:
        raise too_many_players(f"compare takes at most {MAX_PLAYERS} ranges, not {len(players)}", players)
    with progress_bar("Compare") as progress:
        found = compare(*players, game=game, progress=progress, **settings)
    shapes = partial(comparison, found, every_row=every_row, levels=levels)
    show(Above(found, levels) if levels else found, as_json, svg, shapes)
    if not (as_json or svg == "-"):
        if not every_row and leaves_rows_out(found):
            click.echo("Give --all for every row.")
        _list_combos(found, levels, every_row)


def _list_combos(found: Comparison, levels: tuple[float, ...], every_row: bool) -> None:
    for level in levels:
        for name, side in named_sides(found, captions().names):
            hands = side.combos_above(level)
            click.echo(f"\n{name}, over {level_in_words(level)}: {combo_count(len(hands)) if hands else 'none'}")
            if len(hands) > MAX_COMBOS_SHOWN and not (every_row or notation_of(hands).is_compact):
                click.echo("Give --all or --json for their text.")
            elif hands:
                click.echo(range_lines(hands))
