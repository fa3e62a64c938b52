"""The equity of whole hands on one board, which the kernel reads and counts with no `Spot`.

Making a spot and planning it take many times as long as such a count. The plan depends only on how many cards there
are, so it is made once for each size of table.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.payouts import finishes, packed_highs, packed_payouts
from handrank._kernel.tables import rules_of
from handrank.cards.card import Cards, spelled
from handrank.equities.exact.solve import best_plan
from handrank.equities.reading import Player, read_spot, warn_if_a_list
from handrank.equities.result import Equity, new_equity, new_player
from handrank.equities.setting import Setting
from handrank.errors import PokerError
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

_MAX_COST = 400_000  # More work than this is worth cutting into chunks, for threads and Ctrl-C.


class _Job(NamedTuple):
    rules: "native.Rules"
    method: str
    hole: int
    shares: bytes  # by finish, as are the next two
    highs: bytes
    parts: tuple[Fraction, ...]


def quick_equity(players: Iterable[Player], board: Cards | None, dead: Cards | None, game: Game) -> Equity | None:
    """None unless the question is plainly right, and of that kind. It raises no error: `read_spot` words those."""
    if not (read := native.read_hands(rules_of(game), players, board, dead)):
        return None
    holes, board, dead = read
    job = _job(game, len(holes), len(board), len(dead))
    if not (counted := job and native.count_hands(job, holes, board, dead)):
        return None
    deals, figures = counted
    found, names = [], []
    for seat, player in enumerate(players):
        if game.hole > 3:
            warn_if_a_list(player, game.hole)
        names.append(name := player.strip() if isinstance(player, str) else spelled(holes[seat] or ()))
        found.append(new_player(figures[seat], 0.0, name))
    return new_equity(deals, None, found, Setting(game, board, dead, tuple(names)))


@lru_cache(maxsize=256)
def _job(game: Game, players: int, board: int, dead: int) -> _Job | None:
    """How the planner would count any table of this size. None if that is slow, or the table is not allowed."""
    cards = iter(game.deck)
    hands = [tuple(islice(cards, game.hole)) for _ in range(players)]
    try:
        spot = read_spot(hands, tuple(islice(cards, board)), tuple(islice(cards, dead)), game)
    except PokerError:
        return None
    if draw_count(game) > 1 or (plan := best_plan(spot)).cost > _MAX_COST:
        return None
    plan.method.prepare(spot)  # It loads any table that the method needs.
    table = players, spot.is_split
    parts = tuple(high + low for high, low in finishes(*table))
    return _Job(rules_of(game), plan.method.name, game.hole, packed_payouts(*table), packed_highs(*table), parts)
