from typing import Any

import click
from click.core import ParameterSource

from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import captions, check_no_picture, note, player_names, show_showdown
from handrank.cli.streaming import FileOptions, stream, summary_text
from handrank.files.table.cells import card_count
from handrank.hands.showdown import showdown
from handrank.hands.words.report import name
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game
from handrank.rules.selection import TWO_OF_HOLE


@click.command("showdown", cls=Words, takes=Takes.HANDS)
@click.argument("hands", nargs=-1)
@options.board
@options.boards
@options.svg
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
    svg: str | None,
    seats: int | None,
    **file: Any,
) -> None:
    """Say who won.

    \b
    Examples:
      handrank showdown "Ah Kd" "As Qd" --board "Ac 9s 7h 4d 2c" --explain
      handrank showdown AhKd AsQd --board Ac9s7h4d2c --names Ann,Bob --svg kicker.svg
      handrank showdown --file deals.txt --players 2 --summary
    """
    options.check_file_or("HANDS", hands, file["path"])
    if hands:
        _note_omaha({card_count(hand) for hand in hands}, card_count(board) + card_count(boards or ""))
        show_showdown(
            showdown(hands, board=board, boards=boards, game=game, names=player_names()), explain, as_json, svg
        )
        return
    if boards is not None or any(captions().names):
        raise click.UsageError("--boards and --names are for one deal, so they cannot go with --file")
    check_no_picture(svg, "deal")
    if seats is None:
        raise click.UsageError(
            "--file needs --players, the number of hands in each row; for hand histories, run `handrank history`"
        )
    from handrank.files.jobs.showdowns import ShowdownJob  # loads NumPy

    job = ShowdownJob(game, board or None, seats, explain and not file["summary"], _note_omaha)
    stream(job, FileOptions(**file), game, board, seats, as_json, _in_words)


def _note_omaha(sizes: set[int], board: int) -> None:
    """Warns of a deal that looks like Omaha. The default game lets any cards play, and may give another winner."""
    if click.get_current_context().get_parameter_source("game") is not ParameterSource.DEFAULT:
        return
    omahas = (game for game in GAMES.values() if sizes == {game.hole} and game.pots[0].selection == TWO_OF_HOLE)
    if board and (omaha := next(omahas, None)):
        note(f"the game is high, where any cards may play; for exactly two from each hand, give --game {omaha.name}")


def _in_words(summary: dict[str, Any]) -> str:
    wins = [(f"{name(player)} wins", count) for player, count in enumerate(summary["wins"])]
    return summary_text(summary["deals"], "deal", [*wins, ("Split", summary["ties"])])
