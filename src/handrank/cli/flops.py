import csv
import os
from contextlib import nullcontext
from functools import partial
from typing import Any, TextIO

import click

from handrank.analysis.flop_rows import Flop
from handrank.analysis.flops import FlopGroup, Flops, flops
from handrank.cli import options, study_options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import captions, check_keeps_inputs, note, show
from handrank.display.progress import progress_bar
from handrank.display.study import Above, every_flop
from handrank.equities.reading import Player
from handrank.features.textures import textures_of
from handrank.files.flop_lists import read_flop_file, read_flop_text
from handrank.files.formats.opening import open_table
from handrank.files.messages import at_location
from handrank.files.target import delimiter_for, has_json_suffix, open_target
from handrank.rules.game import Game


@click.command("flops", cls=Words, takes=Takes.RANGE)
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@click.option("--against", metavar="RANGE", help="Also give the equity against this hand or range, and its hits.")
@options.dead
@options.game("holdem")
@click.option("-o", "--output", metavar="FILE", help="Write a row for each flop to a CSV file, or - to print them.")
@options.picture
@click.option("--only", metavar="@FILE|FLOPS", multiple=True, help="Just these flops, as in Kh9h4c:2.5,7s6s5d.")
@study_options.above("Give the share of flops with more than this equity, such as 60%. It may be repeated.")
@study_options.sampling("in hold'em, and in Omaha where that takes a few seconds or less")
def command(
    terms: tuple[Player],
    against: Player | None,
    game: Game,
    output: str | None,
    only: tuple[str, ...],
    levels: tuple[float, ...],
    as_json: bool,
    svg: str | None,
    **settings: Any,
) -> None:
    """How a range hits the flop, over all flops and by texture.

    A file for --only has a flop on each line. A weight after it, as in Kh9h4c:2.5, multiplies the flop's chance.

    \b
    Examples:
      handrank flops 22+,AJs+,KQs
      handrank flops @button.txt --against @blind.txt -o flops.csv
      handrank flops AA --against KK --only Kh9h4c,7s6s5d:3
      handrank flops AA --against 25% --game omaha --svg aces.svg
    """
    if levels and against is None:
        raise click.UsageError("--above is about equity, so it needs an opponent; give --against")
    only_rows = output in ("-", "/dev/stdout")
    if only_rows and (as_json or svg is not None):
        raise click.UsageError("-o - prints only the rows; with --json or --svg, give -o the name of a file")
    if has_json_suffix(output):
        raise click.UsageError("-o writes CSV, so end the name in .csv; for JSON, give --json")
    if output is not None:
        check_keeps_inputs(output, captions().files)
    own = _read_only(only, game, [path for path in (output, svg) if path]) if only else None
    with nullcontext() if output is None else open_target(output, ".csv") as out:
        with progress_bar("Flops") as progress:
            found = flops(terms[0], against=against, game=game, only=own, progress=progress, **settings)
        if out:
            _write_rows(found, game, out, delimiter_for(output))
    if not only_rows:
        show(Above(found, levels) if levels else found, as_json, svg, partial(every_flop, found, levels=levels))


def _read_only(words: tuple[str, ...], game: Game, outputs: list[str]) -> dict[Flop, float]:
    if not any(word.startswith("@") for word in words):
        if os.path.isfile(words[0]):
            raise click.UsageError(f"for the flops in a file, write --only @{words[0]}")
        with at_location("--only"):
            return read_flop_text(";".join(words), game)
    if len(words) > 1:
        raise click.UsageError("--only takes one file; put all of the flops in it")
    if not (path := os.path.expanduser(words[0][1:])):
        raise click.UsageError("'@' needs the name of a file after it, with no space, as in --only @flops.txt")
    for output in outputs:
        check_keeps_inputs(output, [path], "the flops")
    with open_table(path, None, 1, note) as source:
        return read_flop_file(source, game, note)


def _write_rows(found: Flops, game: Game, out: TextIO, delimiter: str) -> None:
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\n")
    writer.writerow(_cells(found.flops[0], found, game))
    writer.writerows(_cells(flop, found, game).values() for flop in found.flops)


def _cells(flop: FlopGroup, found: Flops, game: Game) -> dict[str, object]:
    cells = {"flop": flop.name, "textures": " ".join(textures_of(flop.cards, game)), "chance": flop.chance}
    if found.only:
        cells["weight"] = flop.weight
    if found.equity is not None:
        cells["equity"] = flop.equity
    if found.method == "sample":
        cells["error"] = flop.error
    for whose, made, features in ("", flop.made, flop.features), ("against_", flop.against_made, flop.against_features):
        # The made hands need their prefix, since two pair is also a feature.
        cells |= {f"{whose}made_{label.lower()}": chance for label, chance in (made or {}).items()}
        cells |= {whose + name: chance for name, chance in (features or {}).items()}
    return cells
