"""What to hold: every way to draw to a hand, at the table or at video poker."""

from functools import partial
from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank.analysis.holds import Holds, holds
from handrank.analysis.pay_tables import PAY_TABLES
from handrank.cards.card import JOKER
from handrank.display.headings import Nicknames
from handrank.display.pictures import pictures
from handrank.display.shapes import Bars, Heading, Picture
from handrank.equities.reading import read_player
from handrank.errors import ArgumentError, PokerError, SpotError, with_location
from handrank.grammar import quoted
from handrank.page.drawing import drawing
from handrank.page.protocol import Table
from handrank.page.scope import Scope
from handrank.page.shapes import Drawing
from handrank.page.table import keep_of
from handrank.ranges.range import Range
from handrank.rules.checks import check_hand
from handrank.rules.game import Game


class PayTableName(TypedDict):
    name: str
    title: str


def pay_tables() -> list[PayTableName]:
    return [PayTableName(name=name, title=_title(name)) for name in PAY_TABLES]


def _title(pays: str) -> str:
    return pays.replace("-", " ").capitalize()


def _game_of(pays: str) -> Game:
    if pays not in PAY_TABLES:
        raise ArgumentError(f"{quoted(pays)} is not one of the pay tables here; choose one from the list")
    return PAY_TABLES[pays].game


def what_to_hold(table: Table, player: int, by: str, progress: Progress) -> Drawing:
    """Ranks the holds `by` "strength", by "equity" against the players who have cards, or by the pay table so named."""
    others = [seat for seat, text in enumerate(table["players"]) if seat != player and text.strip()]
    scope = Scope(table, [player, *others] if by == "equity" else [player])
    cards, *opponents = scope.players
    if by in ("equity", "strength"):
        game, pays = scope.with_no_board()["game"], None
        if any(keep_of(table) or ()):
            scope.note("The ranks to keep that are set at the table are left out: each hold is played at its best.")
    else:
        game, pays = _game_of(by), by
        if table["rules"]["wild"] or table["rules"]["jokers"]:
            scope.note("The table's wild cards are left out, since a pay table has its own rules.")
    with scope.naming_seats(partial(_check_whole_hand, game=game, pays=pays)):
        found = holds(cards, dead=table["dead"], game=game, against=opponents or None, pays=pays, progress=progress)
    return scope.drawing(_pictures(found, scope.names, pays))


def video_poker(hand: str, by: str) -> Drawing:
    """The holds of a hand that is not at the table, by the pay table so named."""
    game = _game_of(by)
    try:
        _check_whole_hand(hand, game, by)
    except PokerError as error:
        raise with_location(error, "your hand") from None
    return drawing(_pictures(holds(hand, pays=by), (), by))


def _pictures(found: Holds, names: Nicknames, pays: str | None) -> list[Picture]:
    """The table is long, so what its columns mean goes above it."""
    top, ways = pictures(found, names)
    assert isinstance(top, Heading)
    assert isinstance(ways, Bars)
    note = ways.note
    if pays:
        top, note = top._replace(game="video poker"), note.replace(pays, _title(pays))
    return [top._replace(readings=(*top.readings, note)), ways._replace(note="")]


def _check_whole_hand(text: str, game: Game, pays: str | None) -> None:
    held = read_player(text, game, ())
    if isinstance(held, Range) or len(held) < game.hole:
        raise SpotError(f"give all {game.hole} cards of the hand, to see what to hold")
    if pays and JOKER in held and JOKER not in game.deck:
        raise SpotError("this pay table has no joker")
    check_hand(game, held, ())


QUESTIONS = {"payTables": pay_tables, "holds": what_to_hold, "videoPoker": video_poker}
