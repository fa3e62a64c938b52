from typing import Any

import click
from click.core import ParameterSource

from handrank.cli import options
from handrank.cli.argv.players import cards_in
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import captions, note, show_showdown
from handrank.cli.streaming import FileOptions, columns_of, stream
from handrank.grammar import counted
from handrank.hands.showdown import showdown
from handrank.hands.words.report import name
from handrank.rules.game import Game

_OMAHAS = {4: "omaha", 5: "omaha5", 6: "omaha6"}


@click.command("showdown", cls=Words, takes=Takes.HANDS)
@click.argument("hands", nargs=-1)
@options.board
@options.boards
@options.names
@options.game("high")
@options.explain
@options.as_json
@options.file
@click.option("-n", "--players", "seats", type=click.IntRange(1, 60), help="The hands in each row of the file.")
@options.table
def command(
    hands: tuple[str, ...],
    board: str,
    boards: str | None,
    game: Game,
    explain: bool,
    as_json: bool,
    seats: int | None,
    **file: Any,
) -> None:
    """Say who won.

    \b
    Examples:
      handrank showdown "Ah Kd" "As Qd" --board "Ac 9s 7h 4d 2c" --explain
      handrank showdown --file deals.txt --players 2 --summary
    """
    options.check_file_or("HANDS", hands, file["path"])
    if hands:
        _note_omaha({cards_in(hand) for hand in hands}, cards_in(board) + cards_in(boards or ""))
        names = [own or name(player) for player, own in enumerate(captions().names)] or None
        show_showdown(showdown(hands, board=board, boards=boards, game=game, names=names), explain, as_json)
        return
    if boards is not None or any(captions().names):
        raise click.UsageError("--boards and --names are for one deal, so they cannot go with --file")
    if seats is None:
        raise click.UsageError("--file needs --players, the number of hands in each row")
    from handrank.cli.deal_file import DealFile  # loads NumPy

    job = DealFile(game, board or None, seats, explain and not file["summary"], _note_omaha)
    stream(job, FileOptions(**file), game, board, seats, as_json, _in_words)


def _note_omaha(sizes: set[int], board: int) -> None:
    """The default game lets any cards play, which names the wrong winner of an Omaha deal."""
    if click.get_current_context().get_parameter_source("game") is not ParameterSource.DEFAULT:
        return
    if board and len(sizes) == 1 and (omaha := _OMAHAS.get(*sizes)):
        note(f"the game is high, where any cards may play; for exactly two from each hand, give --game {omaha}")


def _in_words(summary: dict[str, Any]) -> str:
    rows = [
        *((f"{name(player)} wins", wins) for player, wins in enumerate(summary["wins"])),
        ("Split", summary["ties"]),
    ]
    return "\n".join([counted(summary["deals"], "deal"), *columns_of(rows, summary["deals"])])
