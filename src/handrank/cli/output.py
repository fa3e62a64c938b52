"""What the commands print. In all of it, JSON too, players are counted from 1."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from handrank.cards.card import Card
from handrank.display.shapes import Picture
from handrank.display.terminal import Screen
from handrank.errors import PokerError
from handrank.hands import report
from handrank.hands.hand import Hand
from handrank.hands.wording import capitalised

if TYPE_CHECKING:
    from handrank.hands.showdown import Showdown

BAD_INPUT = 2


def complain(error: PokerError) -> None:
    click.echo(f"Error: {error._worded(first_player=1)}", err=True)


def note(text: str) -> None:
    click.echo(f"Note: {text}.", err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def names(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def show(shapes: list[Picture], fields: object, as_json: bool, svg: str | None) -> None:
    if svg == "-" and as_json:
        raise click.UsageError("--svg - and --json would both go to standard output")
    if svg is not None:
        from handrank.display.svg import draw
        from handrank.files.target import open_target

        with open_target(svg, ".svg") as out:
            out.write(draw(shapes))
    if as_json:
        print_json(fields)
    elif svg != "-":
        click.echo(Screen().draw(shapes))


def hand_fields(hand: Hand) -> dict[str, Any]:
    fields = {
        "category": hand.label,
        "score": hand.score,
        "description": hand.description,
        "tiebreak": hand.tiebreak,
        "best": names(hand.best),
    }
    if hand.game.wilds:
        fields["stand_ins"] = list(map(names, hand.stand_ins))
    if hand.game._split and not hand._side:
        fields["low"] = hand.low and hand_fields(hand.low)
    return fields


def show_showdown(result: Showdown, explain: bool, as_json: bool) -> None:
    if as_json:
        print_json(
            {
                "game": str(result.game),
                "board": names(result.board),
                "hands": [{"cards": names(hand)} | hand_fields(hand) for hand in result.hands],
                "winners": [player + 1 for player in result.winners],
                "shares": list(map(float, result.shares)),
                "ranking": [[player + 1 for player in group] for group in result.ranking],
                "reason": result.reason,
            }
        )
        return
    screen = Screen()
    winners = tuple(f"{report.name(player)}," for player in result.winners)
    headline, *lines = report.lines(result, screen.cards)
    click.echo(screen.styled(headline, "bold"))
    for line in lines:
        name, comma, rest = line.partition(",")
        click.echo(screen.styled(name, "bold reverse") + comma + rest if line.startswith(winners) else line)
    if explain:
        click.echo(f"\n{capitalised(result.reason).removesuffix('.')}.")
