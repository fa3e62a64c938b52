"""The study views. Each is about some of a table's players, who are counted from 0."""

from collections.abc import Iterator
from contextlib import contextmanager

from handrank._kernel.chunks import Progress
from handrank.analysis.breakdown import breakdown
from handrank.analysis.compare import compare
from handrank.analysis.flops import flops
from handrank.analysis.grid import grid
from handrank.analysis.holds import holds
from handrank.analysis.next_card import next_card
from handrank.analysis.outs import outs
from handrank.analysis.review import Opponent, review
from handrank.cards.card import spelled
from handrank.display import study
from handrank.display.pictures import breakdown_tables, next_cards, pictures
from handrank.display.review import review_pictures
from handrank.display.shapes import Heading
from handrank.errors import PokerError, SpotError
from handrank.features.classify import features_of
from handrank.hands.boards import read_board
from handrank.page.drawing import drawing
from handrank.page.protocol import Drawing, Hits, StreetFilter, Table
from handrank.page.table import arguments_of, game_of, players_of
from handrank.ranges.range import notation_of
from handrank.rules.catalog import flop_size, title_of
from handrank.rules.facts import board_sizes

# The filter terms to offer. Each game is offered those that it has.
_MADE = ("nuts", "set+", "two_pair+", "overpair", "top_pair+", "second_pair+", "nut_low", "low", "air")
_DRAWS = ("flush_draw", "nut_flush_draw", "wrap", "open_ender", "gutshot", "overcards", "nut_low_draw")


@contextmanager
def _players(table: Table, *seats: int) -> Iterator[list[str]]:
    """Gives the text of the players in these seats, or of all. An error in the block then names them by seat."""
    if table["boards"]:
        raise SpotError(f"this view is of one board, and the table has {len(table['boards'])}")
    players = players_of(table)
    try:
        yield [players[seat] for seat in seats] or players
    except PokerError as error:
        if seats:
            error.players = tuple(seats[player] for player in error.players)
        raise


def filters(table: Table) -> list[StreetFilter]:
    """The streets that the board has reached, each with some common terms for its filter."""
    game = game_of(table["rules"])
    features, dealt = features_of(game), len(read_board(table["board"], game))

    def terms(size: int) -> list[str]:
        offered = _MADE + _DRAWS if size < game.board else _MADE
        return [term.replace("_", " ") for term in offered if term.removesuffix("+") in features]

    reached = {name: size for name, size in board_sizes(game).items() if flop_size(game) <= size <= dealt}
    return [StreetFilter(name=name, terms=terms(size)) for name, size in reached.items()]


def hits(table: Table, player: int, hero: int | None, keeps: dict[str, str]) -> Hits:
    """How what is left of a range hits the board, and the streets on the way there."""
    keeps = {street: keep for street, keep in keeps.items() if keep.strip()}
    with _players(table, player) as [hands]:
        held = None if hero is None else table["players"][hero]
        found = review([Opponent(hands, keeps)], hero=held, **arguments_of(table))
        left = found.streets[-1].opponents[0].range
        tables = breakdown_tables(breakdown(left, **arguments_of(table))) if left else None
    game, board, dead, *_ = found.setting
    title = f"Player {player + 1}'s range"
    blocked = (f"Without the combos that {spelled(found.blockers)} blocks.",) if found.blockers else ()
    top = Heading(f"What is left of {title}" if keeps else title, title_of(game), board, dead, blocked)
    return Hits(
        left=str(left) if notation_of(left).is_compact else None,
        breakdown=drawing([top, *tables]) if tables else None,
        drawing=drawing(review_pictures(found, ())),
    )


def two_ranges(table: Table, player: int, against: int, progress: Progress) -> Drawing:
    with _players(table, player, against) as [first, second]:
        found = compare(first, second, progress=progress, **arguments_of(table))
    every_row = all(len(side.combos) <= study.MAX_STEPS for side in found)
    seats = [f"Player {seat + 1}" for seat in (player, against)]
    return drawing(study.comparison(found, seats, every_row), download=pictures(found))


def table_outs(table: Table) -> Drawing:
    with _players(table) as players:
        return drawing(pictures(outs(players, **arguments_of(table))))


def card_to_come(table: Table, player: int, progress: Progress) -> Drawing:
    with _players(table) as players:
        return drawing(next_cards(next_card(players, progress=progress, **arguments_of(table)), player))


def every_flop(table: Table, player: int, against: int | None, progress: Progress) -> Drawing:
    seats = [player] if against is None else [player, against]
    with _players(table, *seats) as [hands, *others]:
        game, other = game_of(table["rules"]), others[0] if others else None
        return drawing(pictures(flops(hands, against=other, dead=table["dead"], game=game, progress=progress)))


def every_hand(table: Table, against: int, progress: Progress) -> Drawing:
    with _players(table, against) as [hands]:
        return drawing(pictures(grid(hands, progress=progress, **arguments_of(table))))


def what_to_hold(table: Table, player: int, pays: str | None, against: list[int], progress: Progress) -> Drawing:
    """Ranks the holds by a pay table, or by equity against these players, or else by strength."""
    with _players(table, player, *against) as [cards, *others]:
        game = "five-card" if pays else game_of(table["rules"])  # A pay table brings its own rules.
        found = holds(cards, dead=table["dead"], game=game, against=others or None, pays=pays, progress=progress)
    return drawing(pictures(found))


QUESTIONS = {
    "filters": filters,
    "hits": hits,
    "compare": two_ranges,
    "outs": table_outs,
    "nextCard": card_to_come,
    "flops": every_flop,
    "grid": every_hand,
    "holds": what_to_hold,
}
