from typing import Any

import click

from handrank.analysis.odds import share_beaten
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import print_fields
from handrank.cli.streaming import FileOptions, stream, summary_text
from handrank.display.shapes import percent
from handrank.display.terminal import Screen
from handrank.files.jobs.ranks import RankJob
from handrank.hands.hand import Hand
from handrank.hands.words.report import game_line
from handrank.hands.words.wording import in_a_sentence
from handrank.rules.catalog import title_of
from handrank.rules.facts import is_split, pot_names
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of


@click.command("rank", cls=Words, takes=Takes.CARDS)
@click.argument("cards", nargs=-1)
@options.board
@options.game("high")
@options.as_json
@options.file
@options.table
def command(cards: tuple[str, ...], board: str, game: Game, as_json: bool, **file: Any) -> None:
    """Rank one hand, or each row of a file.

    \b
    Examples:
      handrank rank As Ad 7c 7h Qs
      handrank rank 8c 6d 4h 2s Ac Kd Kh --game razz
      handrank rank --file hands.csv -o ranked.csv
    """
    options.check_file_or("CARDS", cards, file["path"])
    if not cards:
        stream(RankJob(game, board or None, file["summary"]), FileOptions(**file), game, board, 1, as_json, _in_words)
        return
    hand = Hand(" ".join(cards), board=board, game=game)
    if as_json:
        print_fields(hand)
        return
    beats = share_beaten(hand)
    screen = Screen()
    others = "the other hands on this board" if hand.board else f"all hands of {len(hand)} cards"
    lines = {
        "Category": hand.label,
        "Best": screen.cards(hand.best),
        "Score": f"{hand.score} of {ladder_of(game).top}",
        "Beats": f"{percent(beats)} of {others}",
    }
    if is_split(game):
        name, low = pot_names(game)[1], hand.low
        lines[name] = f"{low.description}: {screen.cards(low.best)}" if low else f"No {in_a_sentence(name)}"
    if game_line(game):
        lines["Game"] = title_of(game)
    click.echo(screen.styled(hand.description, "bold"))
    for heading, text in lines.items():
        click.echo(f"{heading:<10}{text}")


def _in_words(summary: dict[str, Any]) -> str:
    return summary_text(summary["hands"], "hand", list(summary["categories"].items()))
