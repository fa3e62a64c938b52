import csv
from contextlib import nullcontext
from typing import TextIO

import click

from handrank.analysis.flops import Flops, flops
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import captions, check_keeps_inputs, show
from handrank.display.progress import progress_bar
from handrank.equities.reading import Player
from handrank.features.textures import textures_of
from handrank.files.target import delimiter_for, has_json_suffix, open_target
from handrank.rules.game import Game


@click.command("flops", cls=Words, takes=Takes.RANGE)
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@click.option("--against", metavar="RANGE", help="Also give the equity against this hand or range.")
@options.dead
@options.game("holdem")
@click.option("-o", "--output", metavar="FILE", help="Write a row for each flop to a CSV file, or - to print them.")
@options.picture
def command(
    terms: tuple[Player],
    against: Player | None,
    dead: str,
    game: Game,
    output: str | None,
    as_json: bool,
    svg: str | None,
) -> None:
    """How a range hits the flop, over all flops and by texture.

    \b
    Examples:
      handrank flops 22+,AJs+,KQs
      handrank flops @button.txt --against @blind.txt -o flops.csv
    """
    only_rows = output in ("-", "/dev/stdout")
    if only_rows and (as_json or svg is not None):
        raise click.UsageError("-o - prints only the rows; with --json or --svg, give -o the name of a file")
    if has_json_suffix(output):
        raise click.UsageError("-o writes CSV, so end the name in .csv; for JSON, give --json")
    if output is not None:
        check_keeps_inputs(output, captions().files)
    with nullcontext() if output is None else open_target(output, ".csv") as out:
        with progress_bar("Flops") as progress:
            found = flops(terms[0], against=against, dead=dead, game=game, progress=progress)
        if out:
            _write_rows(found, game, out, delimiter_for(output))
    if not only_rows:
        show(found, as_json, svg)


def _write_rows(found: Flops, game: Game, out: TextIO, delimiter: str) -> None:
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\n")
    made = [f"made_{label.lower()}" for label in found.made]  # the prefix is needed, since two pair is also a feature
    heading = [] if found.equity is None else ["equity"]
    writer.writerow(["flop", "textures", "chance", *heading, *made, *found.features])
    for flop in found.flops:
        textures = " ".join(textures_of(flop.cards, game))
        equity = [] if found.equity is None else [flop.equity]
        writer.writerow([flop.name, textures, flop.chance, *equity, *flop.made.values(), *flop.features.values()])
