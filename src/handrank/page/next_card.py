"""Next card: a player's equity after each card that can come, and the outs."""

from handrank._kernel.chunks import Progress
from handrank.analysis.next_card import next_card
from handrank.analysis.outs import outs
from handrank.display.pictures import next_cards, pictures
from handrank.page.protocol import Table
from handrank.page.scope import Scope
from handrank.page.shapes import Drawing


def table_outs(table: Table) -> Drawing:
    scope = Scope(table)
    return scope.drawing(pictures(outs(scope.players, **scope.on_one_board()), scope.names), is_first=False)


def card_to_come(table: Table, player: int, progress: Progress) -> Drawing:
    scope = Scope(table)
    found = next_card(scope.players, **scope.on_one_board(), progress=progress)
    return scope.drawing(next_cards(found, player, scope.names))


QUESTIONS = {"outs": table_outs, "nextCard": card_to_come}
