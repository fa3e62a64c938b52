"""`handrank history`: one hand street by street, a row for each of many, or their summary."""

from collections.abc import Iterator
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
from handrank.files.target import check_not_input, has_json_suffix, has_suffix, open_target
from handrank.grammar import listed, quoted
from handrank.histories.history import History, with_hero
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
    as_json = as_json or has_json_suffix(output)
    for path in paths:
        check_not_input(output, path)
    for target in output, svg:
        if target and holds_hands(target):
            raise FileError(f"{target} holds hand histories, which would be lost; name another file")
    if summary and has_suffix(output, ".csv", ".tsv"):
        raise click.UsageError("a summary is not a table; end the name in .txt or .json")
    reading = _Reading(keep_going, hand_id and hand_id.strip().removeprefix("#"))
    with progress_bar("Reading", wanted=summary or bool(output or hand_id)) as progress:
        found = read_histories(paths, on_error=reading.fail, on_skip=_note_skip, encoding=encoding, progress=progress)
        hands = reading.chosen(found, player)
        first = list(islice(hands, 2))
        if not first and not reading.errors:
            what = "hand histories" if hand_id is None else f"hand {quoted(hand_id)}"
            raise FileError(f"there {'are' if hand_id is None else 'is'} no {what} in {listed(paths[:10], 'or')}")
        as_rows = not summary and (len(first) != 1 or output is not None)
        if as_rows and svg is not None:
            raise click.UsageError("--svg draws one hand or the summary; give --hand ID or --summary, and no -o")
        if as_rows:
            write_rows(chain(first, hands), output, as_json, equities)
        counts = summarize(chain(first, hands), player) if summary else None
    if counts:
        with open_target(output, ".json" if as_json else ".txt") as out, redirect_stdout(out):
            show(counts._replace(errors=reading.errors), as_json, svg)
    elif not as_rows:
        show(first[0], as_json, svg)
        if not as_json and svg != "-" and (line := equity_command(first[0])):
            click.echo(f"\nTo try a range in place of a hand, start from:\n{line}")
    end_with(reading.errors, "hand")


class _Reading:
    """Picks the hands that were asked for, and counts those that cannot be read."""

    def __init__(self, keep_going: bool, hand_id: str | None) -> None:
        self.errors = 0
        self._keep_going, self._id = keep_going, hand_id

    def chosen(self, hands: Iterator[History], player: str | None) -> Iterator[History]:
        if self._id is not None:
            hands = islice((hand for hand in hands if hand.id == self._id), 1)
        is_absent = False
        for number, hand in enumerate(hands):
            yield hand if player is None else with_hero(hand, player)
            is_absent = player is not None and player not in hand.names and (is_absent or not number)
        if is_absent:
            note(f"{quoted(player)} is in none of these hands")

    def fail(self, error: HistoryError) -> None:
        if self._id is not None and error.line and error.id != self._id:
            return  # it is not the hand that was asked for
        if not self._keep_going:
            is_one_of_many = error.line and self._id is None
            raise with_remedy(error, Remedy("go on to any other hands", "keep-going")) if is_one_of_many else error
        complain(error)
        self.errors += 1


def _note_skip(file: str) -> None:
    note(f"{quoted(file, 200)} holds no hands, and is passed over")
