import click

from handrank._kernel.masks import CardSet
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.display.ranges import range_chart
from handrank.equities.reading import read_alone
from handrank.equities.setting import Names
from handrank.ranges.range import Range, combos_of, range_of, size_of
from handrank.ranges.text import combo_name
from handrank.rules.game import Game


@click.command("range", cls=Words, takes=Takes.RANGE)
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@options.board
@options.dead
@options.game("holdem")
@options.as_json
@options.svg
def command(terms: tuple[str | Range], board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """Show what a range holds, less the combos that need a board card or a dead one.

    A two-card range is a chart. Any other is its size, its make-up by pairs and suits, and a few of its hands.

    \b
    Examples:
      handrank range "22+, A2s+, KQ:0.5"
      handrank range @button.txt --board Kh9h4c --dead AhQh
      handrank range 'AA$ds,KK:ss' --game omaha
    """
    spot = read_alone("random", board, dead, game)
    hands = Range(terms[0], game=game)
    setting = spot.setting._replace(hands=Names([hands]))
    live = _within(hands, spot.live, game)
    part = "live" if len(live) < len(hands) else ""
    show(live, as_json, svg, lambda names: range_chart(live, setting, names, part))


def _within(hands: Range, live: CardSet, game: Game) -> Range:
    if size_of(hands) == 2:
        return range_of(combos_of(hands).within(live), game)
    # Subtracting a pattern keeps the text short, however many hands are left.
    gone = [combo_name(1 << card.id) for card in game.deck if card.rank and not live >> card.id & 1]
    return hands - Range(f"[{','.join(gone)}]" + "*" * (size_of(hands) - 1), game=game) if gone and hands else hands
