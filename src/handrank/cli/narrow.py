import textwrap
from functools import partial
from typing import Any

import click

from handrank.analysis.narrow import narrow, read_setting
from handrank.analysis.review import review
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import note, show
from handrank.display.pictures import range_chart
from handrank.display.review import review_pictures
from handrank.display.shapes import shortened
from handrank.equities.setting import Names, Setting
from handrank.ranges.range import Range, notation_of
from handrank.ranges.sets import MAX_LISTED
from handrank.rules.facts import board_sizes
from handrank.rules.game import Game

_COLUMNS = 80
_MAX_COMBOS = 200  # of an Omaha range, written out on a terminal


def _once(name: str, metavar: str, help: str) -> options.Decorator:
    """An option that may be given only once. Click alone would keep the last value and silently drop the others."""

    def only(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(values) > 1:
            raise click.UsageError(f"give {name} only once")
        return values[0] if values else None

    return click.option(name, metavar=metavar, multiple=True, callback=only, help=help)


@click.command("narrow", cls=Words, takes=Takes.RANGE_AND_FILTER)
@click.argument("words", metavar="RANGE [KEEP]", nargs=-1, required=True)
@options.board
@_once("--flop", "KEEP", "What to keep on the flop.")
@_once("--turn", "KEEP", "What to keep of that on the turn.")
@_once("--river", "KEEP", "What to keep of that on the river.")
@click.option("--hero", metavar="CARDS", help="A hand that plays against the range.")
@options.dead
@options.game("holdem")
@options.as_json
@options.svg
def command(
    words: tuple[Any, ...],
    board: str,
    hero: str | Range | None,
    dead: str,
    game: Game,
    as_json: bool,
    svg: str | None,
    **by_street: str | None,
) -> None:
    """Keep the part of a range that hits a board.

    KEEP names the features and hands that `breakdown` shows. In it `,` is or, `&` is and, `!` is not, and `+` after a
    made hand adds the better ones.

    \b
    Examples:
      handrank narrow 15% 'top pair+, flush draw' --board Kh9h4c
      handrank narrow 15% --board Kh9h4c7s --hero AhKd \\
          --flop 'second pair+, flush draw' --turn 'top pair+'
      handrank narrow AA 'set+, wrap 13+' --board Js9s2c --game omaha
    """
    hands, keep, *_ = *words, None
    keeps = {street: text for street, text in by_street.items() if text is not None}
    if keep is None and not keeps and hero is None:
        raise click.UsageError("say what to keep after the range, such as 'top pair+', or give --flop or --hero")
    _, cards, gone = read_setting(board, dead, game)
    if keep is not None and not keeps and hero is None:
        left = narrow(hands, keep, board=board, dead=dead, game=game)
        setting = Setting(game, cards, gone, Names([hands]))
        show(left, as_json, svg, partial(range_chart, left, setting, part=f"keeping {shortened(keep, 60)}"))
    else:
        if keep is not None:
            [last] = (street for street, size in board_sizes(game).items() if size == len(cards))
            if last in keeps:
                raise click.UsageError(f"KEEP and --{last} are both the {last}'s filter; give one of them")
            keeps[last] = keep
        found = review(hands, keeps, hero=hero, board=board, dead=dead, game=game)
        left = found.streets[-1].left
        show(found, as_json, svg, partial(review_pictures, found))
    if not left:
        note("no combo is left")
    elif not as_json and svg != "-":
        if notation_of(left).is_compact or len(left) <= _MAX_COMBOS:
            click.echo(f"\n{_wrapped(left)}")
        elif len(left) > MAX_LISTED:
            note(f"these {len(left):,} combos are too many to write out; the limit is {MAX_LISTED:,}")
        else:
            note(f'the text of these {len(left):,} combos is too long to show; --json has it as "range"')


def _wrapped(hands: Range) -> str:
    """Broken after commas, so that it still reads as the same range."""
    return textwrap.fill(str(hands).replace(",", ", "), _COLUMNS, break_on_hyphens=False).replace(" ", "")
