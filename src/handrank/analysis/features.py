"""What two hole cards have to do with a board. docs/analysis.md defines each feature."""

from collections import Counter
from collections.abc import Iterator, Sequence

from handrank.cards.card import Card
from handrank.rules.category import Category
from handrank.rules.order import order_of
from handrank.rules.ranking import Ranking

FEATURES = (
    *("set", "trips", "two_pair", "overpair", "top_pair", "second_pair", "weak_pair", "underpair", "overcards"),
    *("flush_draw", "nut_flush_draw", "backdoor_flush_draw", "open_ender", "gutshot"),
)
_FLOP, _RIVER = 3, 5


def features(hole: Sequence[Card], board: Sequence[Card], category: Category, ranking: Ranking) -> Iterator[str]:
    own, shared = _ranks(hole), _ranks(board)
    if made := _made(own, shared, category):
        yield made
    if len(board) == _RIVER:
        return
    order = ranking.categories
    if Category.FLUSH in order[order.index(category) + 1 :]:
        yield from _flush_draws(hole, board, ranking)
    if Category.STRAIGHT in order[order.index(category) + 1 :] and (ranks := _straight_outs(own, shared, ranking)):
        yield "open_ender" if ranks > 1 else "gutshot"


def _ranks(cards: Sequence[Card]) -> list[int]:
    return sorted((card.rank for card in cards if card.rank), reverse=True)


def _made(own: list[int], shared: list[int], category: Category) -> str | None:
    """At most one, and none for a straight or better."""
    high, low = own
    counts = Counter(shared)
    paired = [rank for rank in own if rank in counts]
    if category is Category.THREE_OF_A_KIND and paired:
        return "set" if high == low else "trips"
    if category > Category.THREE_OF_A_KIND:
        return None
    if high == low:
        return "overpair" if high > shared[0] else "underpair"
    if len(paired) == 2 and not any(rank > low and count > 1 for rank, count in counts.items()):
        return "two_pair"
    if paired:
        return ("top_pair", "second_pair", "weak_pair")[min(list(counts).index(paired[0]), 2)]
    return "overcards" if low > shared[0] else None


def _flush_draws(hole: Sequence[Card], board: Sequence[Card], ranking: Ranking) -> Iterator[str]:
    found = set()
    for suit in {card.suit for card in hole}:
        own, shared = (_ranks([card for card in cards if card.suit == suit]) for cards in (hole, board))
        to_come = ranking.plays - len(own) - len(shared)
        if to_come == 1:
            found.add("flush_draw")
            if own[0] == next(rank for rank in order_of(ranking).ranks if rank not in shared):
                found.add("nut_flush_draw")
        elif to_come == 2 and len(board) == _FLOP:
            found.add("backdoor_flush_draw")
    yield from found


def _straight_outs(own: list[int], shared: list[int], ranking: Ranking) -> int:
    """The ranks that would make a straight better than the board's own."""
    held = {*own, *shared}
    outs = set()
    for top, ranks in order_of(ranking).straights.items():
        missing = set(ranks) - held
        if len(missing) == 1 and top > _best_straight({*shared, *missing}, ranking):
            outs |= missing
    return len(outs)


def _best_straight(held: set[int], ranking: Ranking) -> int:
    return next((top for top, ranks in order_of(ranking).straights.items() if held.issuperset(ranks)), 0)
