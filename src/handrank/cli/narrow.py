from functools import partial
from typing import Any

import click

from handrank.analysis.narrow import narrow, read_setting
from handrank.analysis.review import Opponent, review
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words, options_in_order
from handrank.cli.output import MAX_COMBOS_SHOWN, captions, note, range_lines, show
from handrank.display.ranges import range_chart
from handrank.display.review import opponent_labels, review_pictures
from handrank.display.shapes import shortened
from handrank.equities.reading import Player
from handrank.equities.setting import Names, Setting
from handrank.ranges.range import Range, notation_of
from handrank.ranges.sets import MAX_LISTED
from handrank.rules.facts import board_sizes
from handrank.rules.game import Game


@click.command("narrow", cls=Words, takes=Takes.RANGE_AND_FILTER)
@click.argument("words", metavar="RANGE [KEEP]", nargs=-1, required=True)
@options.board
@click.option("--flop", metavar="KEEP", multiple=True, expose_value=False, help="What to keep on the flop.")
@click.option("--turn", metavar="KEEP", multiple=True, expose_value=False, help="What to keep of that on the turn.")
@click.option("--river", metavar="KEEP", multiple=True, expose_value=False, help="What to keep of that on the river.")
@click.option("--hero", metavar="PLAYER", help="A hand or a range that plays against the range.")
@click.option("--opponent", metavar="RANGE", multiple=True, help="Another range. The filters after it are its own.")
@click.option("--against", metavar="PLAYER", help="Whom equity>50% is measured against.  [default: the hero]")
@options.dead
@options.game("holdem")
@options.as_json
@options.svg
def command(
    words: tuple[Any, ...],
    board: str,
    hero: Player | None,
    opponent: tuple[Player, ...],
    against: Player | None,
    dead: str,
    game: Game,
    as_json: bool,
    svg: str | None,
) -> None:
    """Keep the part of a range that hits a board.

    KEEP names the features and hands that `breakdown` shows, a range such as [QQ+], or an equity such as equity>50%. In
    it `,` is or, `&` is and, `!` is not, and ( ) group. `+` after a made hand adds the better ones, `on turn` judges on
    that street, and `:0.5` keeps a part at half its weight.

    \b
    Examples:
      handrank narrow 15% 'top pair+, flush draw:0.5' --board Kh9h4c
      handrank narrow 15% --board Kh9h4c7s --hero AhKd \\
          --flop 'second pair+, flush draw' --turn 'top pair+'
      handrank narrow 15% --flop 'top pair+' --opponent 30% --flop 'equity>40%' \\
          --hero QQ+,AK --board Kh9h4c
      handrank narrow AA 'set+, wrap 13+' --board Js9s2c --game omaha
    """
    hands, keep, *_ = *words, None
    keeps = _filters_by_opponent()
    is_review = any(keeps) or hero is not None or bool(opponent)
    if keep is None and not is_review:
        raise click.UsageError("say what to keep after the range, such as 'top pair+', or give --flop or --hero")
    if keep is not None and opponent:
        raise click.UsageError("with --opponent, give each range's filter after it, with --flop, --turn or --river")
    _, cards, gone = read_setting(board, dead, game, keep=None if is_review else keep)
    if keep is not None and not is_review:
        lefts = {"": narrow(hands, keep, board=board, dead=dead, game=game, against=against)}
        part = f"keeping {shortened(keep, 60)}"
        show(
            lefts[""],
            as_json,
            svg,
            partial(range_chart, lefts[""], Setting(game, cards, gone, Names([hands])), part=part),
        )
    else:
        if keep is not None:
            [last] = (street for street, size in board_sizes(game).items() if size == len(cards))
            if last in keeps[0]:
                raise click.UsageError(f"KEEP and --{last} are both the {last}'s filter; give one of them")
            keeps[0][last] = keep
        opponents = list(map(Opponent, (hands, *opponent), keeps))
        found = review(opponents, hero=hero, against=against, board=board, dead=dead, game=game)
        show(found, as_json, svg, partial(review_pictures, found))
        titles = [f"{number}. {label}" for number, label in enumerate(opponent_labels(found, captions().names), 1)]
        lefts = {
            title if opponent else "": left.range
            for title, left in zip(titles, found.streets[-1].opponents, strict=True)
        }
    for title, left in lefts.items():
        if not left:
            note(f"no combo is left of {title}" if title else "no combo is left")
        elif not as_json and svg != "-":
            _write_out(left, title)


def _filters_by_opponent() -> list[dict[str, str]]:
    """Each range's filters, by street. They are those up to the next --opponent."""
    keeps: list[dict[str, str]] = [{}]
    for option, value in options_in_order():
        if option == "opponent":
            keeps.append({})
        elif option in ("flop", "turn", "river"):
            if option in keeps[-1]:
                raise click.UsageError(f"give --{option} only once for each range")
            keeps[-1][option] = value
    return keeps


def _write_out(left: Range, title: str) -> None:
    if notation_of(left).is_compact or len(left) <= MAX_COMBOS_SHOWN:
        click.echo(f"\n{title}:\n{range_lines(left)}" if title else f"\n{range_lines(left)}")
    elif len(left) > MAX_LISTED:
        note(f"these {len(left):,} combos are too many to write out; the limit is {MAX_LISTED:,}")
    else:
        note(f'the text of these {len(left):,} combos is too long to show; --json has it as "range"')
