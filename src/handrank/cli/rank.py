from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from handrank.analysis.odds import share_beaten
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import captions, check_no_picture, print_fields, start_report
from handrank.cli.streaming import FileOptions, stream, summary_text
from handrank.display.shapes import Picture, percent, shortened
from handrank.display.terminal import Screen
from handrank.files.jobs.ranks import RankJob
from handrank.hands.hand import Hand
from handrank.hands.words.report import game_line
from handrank.hands.words.wording import in_a_sentence
from handrank.rules.catalog import title_of
from handrank.rules.facts import can_rank, is_split, pot_names
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of


@click.command("rank", cls=Words, takes=Takes.CARDS)
@click.argument("cards", nargs=-1)
@options.board
@options.game("high")
@options.picture
@options.file
@options.table
def command(cards: tuple[str, ...], board: str, game: Game, as_json: bool, svg: str | None, **file: Any) -> None:
    """Rank one hand, or each row of a file.

    \b
    Examples:
      handrank rank As Ad 7c 7h Qs
      handrank rank 8c 6d 4h 2s Ac Kd Kh --game razz
      handrank rank Ah 2h Kc Kd --board 3c4d8sKh9h --game omaha8 --svg hand.svg
      handrank rank --file hands.csv -o ranked.csv
    """
    options.check_file_or("CARDS", cards, file["path"])
    if not cards:
        check_no_picture(svg, "hand")
        stream(RankJob(game, board or None, file["summary"]), FileOptions(**file), game, board, 1, as_json, _in_words)
        return
    hand = Hand(" ".join(cards), board=board, game=game)
    # Text needs a whole hand, so this raises the error for a short one before any file is written.
    beaten = _beaten(hand) if not as_json or (svg and can_rank(game, len(hand), len(hand.board))) else ""
    if not start_report(hand, as_json, svg, partial(_picture, hand, beaten)):
        if as_json:
            print_fields(hand)
        return
    screen = Screen()
    lines = {
        "Category": hand.label,
        "Best": screen.cards(hand.best),
        "Score": f"{hand.score} of {ladder_of(game).top}",
        "Beats": beaten,
    }
    if is_split(game):
        name, low = pot_names(game)[1], hand.low
        lines[name] = f"{low.description}: {screen.cards(low.best)}" if low else f"No {in_a_sentence(name)}"
    if game_line(game):
        lines["Game"] = title_of(game)
    [owner] = captions().names
    click.echo(screen.styled(f"{shortened(owner, 40)}: {hand.description}" if owner else hand.description, "bold"))
    for heading, text in lines.items():
        click.echo(f"{heading:<10}{text}")


def _beaten(hand: Hand) -> str:
    others = "the other hands on this board" if hand.board else f"all hands of {len(hand)} cards"
    return f"{percent(share_beaten(hand))} of {others}"


def _picture(hand: Hand, beaten: str, names: Sequence[str]) -> list[Picture]:
    from handrank.display.hands import one_hand

    subject = f"The {in_a_sentence(pot_names(hand.game)[0])} beats" if is_split(hand.game) else "It beats"
    return one_hand(hand, names, beaten and f"{subject} {beaten}.")


def _in_words(summary: dict[str, Any]) -> str:
    return summary_text(summary["hands"], "hand", list(summary["categories"].items()))
