from typing import Any

import click

from handrank.cli import options
from handrank.cli.output import show_showdown
from handrank.cli.streaming import FileOptions, columns_of, stream
from handrank.errors import counted
from handrank.hands.report import name
from handrank.hands.showdown import showdown
from handrank.rules.game import Game


@click.command("showdown")
@click.argument("hands", nargs=-1)
@options.board
@options.game("high")
@options.explain
@options.as_json
@options.file
@click.option("-n", "--players", "seats", type=click.IntRange(1, 60), help="The hands in each row of the file.")
@options.table
def command(
    hands: tuple[str, ...], board: str, game: Game, explain: bool, as_json: bool, seats: int | None, **file: Any
) -> None:
    """Say who won.

    \b
    Examples:
      handrank showdown "Ah Kd" "As Qd" --board "Ac 9s 7h 4d 2c" --explain
      handrank showdown --file deals.txt --players 2 --summary
    """
    options.check_file_or("HANDS", hands, file["path"])
    if hands:
        show_showdown(showdown(hands, board=board, game=game), explain, as_json)
        return
    if seats is None:
        raise click.UsageError("--file needs --players, the number of hands in each row")
    from handrank.files.showdowns import Showdowns  # loads NumPy

    job = Showdowns(game, board or None, seats, explain and not file["summary"])
    stream(job, FileOptions(**file), game, board, seats, as_json, _in_words)


def _in_words(summary: dict[str, Any]) -> str:
    rows = [
        *((f"{name(player)} wins", wins) for player, wins in enumerate(summary["wins"])),
        ("Split", summary["ties"]),
    ]
    return "\n".join([counted(summary["deals"], "deal"), *columns_of(rows, summary["deals"])])
