"""The study views. Each is about some of a table's players, who are counted from 0."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from handrank._kernel.chunks import Progress
from handrank.analysis.breakdown import breakdown
from handrank.analysis.compare import compare
from handrank.analysis.flops import flops
from handrank.analysis.grid import grid
from handrank.analysis.holds import holds
from handrank.analysis.next_card import next_card
from handrank.analysis.outs import outs
from handrank.analysis.review import review
from handrank.cards.card import spelled
from handrank.display import study
from handrank.display.hand_fields import Json, names
from handrank.display.pictures import next_cards, pictures
from handrank.display.review import review_pictures
from handrank.display.shapes import Bars, Heading
from handrank.errors import PokerError, SpotError
from handrank.features.classify import FEATURES
from handrank.features.omaha import is_omaha, omaha_features
from handrank.page.drawing import drawing
from handrank.page.table import Table, game_of, players_of, read_table, setting_of
from handrank.rules.catalog import title_of
from handrank.rules.facts import board_sizes

# Filter terms to offer, in the games that have them.
_MADE = ("nuts", "set+", "two pair+", "overpair", "top pair+", "second pair+", "nut low", "low", "air")
_DRAWS = ("flush draw", "nut flush draw", "wrap", "open ender", "gutshot", "overcards", "nut low draw")


@contextmanager
def _about(table: Table, *seats: int) -> Iterator[list[str]]:
    """These players' texts. An error then names them by their seats at the table."""
    if table["boards"]:
        raise SpotError(f"this view is of one board, and the table has {len(table['boards'])}")
    players = players_of(table)
    try:
        yield [players[seat] for seat in seats] or players
    except PokerError as error:
        if seats:
            error.players = tuple(seats[player] for player in error.players)
        raise


def filters(table: Table) -> Json:
    """The streets that the board has reached, each with some common terms for its filter."""
    game, dealt = game_of(table["rules"]), len(read_table(table)["board"]["cards"])
    features = omaha_features(game) if is_omaha(game) else FEATURES

    def terms(size: int) -> list[str]:
        offered = _MADE + _DRAWS if size < game.board else _MADE
        return [term for term in offered if term.removesuffix("+").replace(" ", "_") in features]

    return {
        "streets": [
            {"name": name, "terms": terms(size)} for name, size in board_sizes(game).items() if 0 < size <= dealt
        ]
    }


def hits(table: Table, player: int, hero: int | None, keeps: dict[str, str]) -> Json:
    """How what is left of a range hits the board, and the streets on the way there."""
    with _about(table, player) as [hands]:
        setting, held = setting_of(table), None if hero is None else table["players"][hero]
        found = review(hands, {street: keep for street, keep in keeps.items() if keep.strip()}, hero=held, **setting)
        left = found.streets[-1].left
        made = pictures(breakdown(left, **setting))[1:] if left else None
    title = f"{'What is left of ' * any(street.keep for street in found.streets)}Player {player + 1}'s range"
    blocked = (f"Without the combos that {spelled(found.hero)} blocks.",) if found.hero else ()
    top = Heading(title, title_of(found.setting.game), found.setting.board, found.setting.dead, blocked)
    return {
        "left": str(left) if setting["game"].hole == 2 else None,
        "breakdown": made and drawing([top, *made]),
        "drawing": drawing(review_pictures(found, ())),
    }


def two_ranges(table: Table, player: int, against: int, progress: Progress) -> Json:
    with _about(table, player, against) as [first, second]:
        found = compare(first, second, progress=progress, **setting_of(table))
    every_row = all(len(side.combos) <= study.MAX_STEPS for side in found)
    seats = [f"Player {seat + 1}" for seat in (player, against)]
    return drawing(study.comparison(found, seats, every_row), download=pictures(found))


def table_outs(table: Table) -> Json:
    with _about(table) as players:
        return drawing(pictures(outs(players, **setting_of(table))))


def card_to_come(table: Table, player: int, progress: Progress) -> Json:
    with _about(table) as players:
        return drawing(next_cards(next_card(players, progress=progress, **setting_of(table)), player))


def every_flop(table: Table, player: int, against: int | None, progress: Progress) -> Json:
    with _about(table, player, *[against] if against is not None else []) as [hands, *others]:
        game, other = game_of(table["rules"]), next(iter(others), None)
        return drawing(pictures(flops(hands, against=other, dead=table["dead"], game=game, progress=progress)))


def every_hand(table: Table, against: int, progress: Progress) -> Json:
    with _about(table, against) as [hands]:
        return drawing(pictures(grid(hands, progress=progress, **setting_of(table))))


def what_to_hold(table: Table, player: int, pays: str | None, progress: Progress, against: Sequence[int] = ()) -> Json:
    """By a pay table, or by equity against these players, or with neither by strength."""
    with _about(table, player, *against) as [cards, *others]:
        playing: Json = {"pays": pays} if pays else {"game": game_of(table["rules"])}
        found = holds(cards, dead=table["dead"], against=others or None, progress=progress, **playing)
    top, ways = pictures(found)
    assert isinstance(ways, Bars)
    answer = drawing([top, ways])
    for bar, hold in zip(answer["shapes"][-1]["bars"], found, strict=True):
        bar["cards"] = names(hold.keep)
    return answer
