"""`handrank history`: one hand street by street, a row for each of many, or their summary."""

from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import chain, islice

import click

from handrank.cli import options
from handrank.cli.history_rows import write_rows
from handrank.cli.output import complain, note, show
from handrank.cli.streaming import end_with
from handrank.display.history_fields import equity_command
from handrank.display.progress import progress_bar
from handrank.errors import FileError, HistoryError, Remedy, with_remedy
from handrank.files.history_files import holds_hands, read_histories
from handrank.files.target import check_not_input, has_suffix, open_target
from handrank.grammar import listed, quoted
from handrank.histories.history import History
from handrank.histories.summary import summarize


@click.command("history")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--hand", "hand_id", metavar="ID", help="Show only the hand with this number.")
@click.option("--summary", is_flag=True, help="Print the counts, the luck in all-ins and the worst beats.")
@click.option("--player", metavar="NAME", help="Take this player for the hero.")
@click.option("--equities", is_flag=True, help="Add equities to the rows, which takes longer.")
@options.as_json
@click.option("--svg", metavar="FILE", help="Also write the picture of one hand, or of the summary, to an SVG file.")
@click.option("-o", "--output", metavar="FILE", help="Write the rows as .csv, .tsv, .jsonl, .xlsx or .parquet.")
@options.encoding
@click.option("--keep-going", is_flag=True, help="Report a hand that cannot be read, count it, and go on.")
def command(
    paths: tuple[str, ...],
    hand_id: str | None,
    summary: bool,
    player: str | None,
    equities: bool,
    as_json: bool,
    svg: str | None,
    output: str | None,
    encoding: str | None,
    keep_going: bool,
) -> None:
    """Review hand histories.

    A PATH is a file, a zip or a folder, or - for standard input. One hand is shown street by street, and many get a
    row each. PokerStars, GGPoker, Winamax, WPN, 888poker, partypoker, Ignition and PHH are told by their content.

    \b
    Examples:
      handrank history hand.txt --svg hand.svg
      handrank history HandHistory/ --summary
      handrank history HandHistory/ --hand 251234567890
      handrank history march.zip -o hands.xlsx --equities
    """
    as_json = as_json or has_suffix(output, ".json", ".jsonl", ".ndjson")
    for path in paths:
        check_not_input(output, path)
    for target in output, svg:
        if target and holds_hands(target):
            raise FileError(f"{target} holds hand histories, which would be lost; name another file")
    reading = _Reading(paths, keep_going)
    with progress_bar("Reading", wanted=summary or bool(output or hand_id)) as progress:
        hands = reading.hands(hand_id, encoding, progress)
        first = list(islice(hands, 2))
        if not first and (hand_id is not None or not reading.errors):
            what = "hand histories" if hand_id is None else f"hand {quoted(hand_id)}"
            raise FileError(f"there {'are' if hand_id is None else 'is'} no {what} in {listed(paths[:10], 'or')}")
        as_rows = not summary and (len(first) != 1 or output is not None)
        if as_rows and svg is not None:
            raise click.UsageError("--svg draws one hand or the summary; give --hand ID or --summary, and no -o")
        if as_rows:
            write_rows(chain(first, hands), output, as_json, player, equities)
        counts = summarize(chain(first, hands), player) if summary else None
    if counts:
        with open_target(output, ".json" if as_json else ".txt") as out, redirect_stdout(out):
            show(counts._replace(errors=reading.errors), as_json, svg)
    elif not as_rows:
        show(first[0], as_json, svg)
        if not as_json and svg != "-" and (line := equity_command(first[0], player)):
            click.echo(f"\nTo try a range in place of a hand, start from:\n{line}")
    end_with(reading.errors, "hand")


class _Reading:
    """Counts the hands that cannot be read."""

    def __init__(self, paths: tuple[str, ...], keep_going: bool) -> None:
        self.errors = 0
        self._paths, self._keep_going = paths, keep_going

    def hands(self, hand_id: str | None, encoding: str | None, progress: Callable[[float], None]) -> Iterator[History]:
        wanted = hand_id and hand_id.strip().removeprefix("#")
        for hand in read_histories(
            self._paths, on_error=self._fail, on_skip=self._skip, encoding=encoding, progress=progress
        ):
            if wanted is None:
                yield hand
            elif hand.id == wanted:
                yield hand
                return

    def _fail(self, error: HistoryError) -> None:
        if not self._keep_going:
            raise with_remedy(error, Remedy("to read the other hands, go past it", "keep-going"))
        complain(error)
        self.errors += 1

    def _skip(self, file: str) -> None:
        note(f"{quoted(file, 200)} holds no hands, and is passed over")
