"""The hands that a tree of terms stands for."""

from typing import NamedTuple

from handrank._kernel.masks import ComboSet
from handrank.errors import RangeError
from handrank.ranges.patterns.join import joined
from handrank.ranges.patterns.limits import Work
from handrank.ranges.patterns.match import matching
from handrank.ranges.patterns.order import best_hands
from handrank.ranges.patterns.syntax import Choice, Filtered, Groups, Node, Pattern, Share
from handrank.ranges.sets import Sets, both, check_sets, either, every_hand, hands_in, without
from handrank.rules.game import Game

_OVERLAP = (
    "two terms with | can deal the same cards in different orders, and such a hand counts for only one of them; "
    "to count both, put the choice on one side of a single |, as in **|A,K"
)


def evaluate(node: Node, size: int, game: Game, work: Work, warnings: list[str]) -> Sets:
    """The hands of `size` cards. Any warning is added to `warnings`."""
    work.spend_on_sets(3 * _count_nodes(node), size)  # spent ahead of the work, so that a long text is refused at once
    return _Evaluator(game, work, warnings, count_orders=True).hands(node, size, 0)[0]


def _count_nodes(node: Node) -> int:
    if isinstance(node, Pattern | Share):
        return 1
    if isinstance(node, Choice | Groups):
        return sum(map(_count_nodes, node.terms if isinstance(node, Choice) else node.groups))
    return _count_nodes(node.first) + sum(_count_nodes(other) for _, other in node.filters)


class _Evaluator(NamedTuple):
    game: Game
    work: Work
    warnings: list[str]
    count_orders: bool  # see join.py; a filter only says which hands fit, so it has no use for them

    def hands(self, node: Node, size: int, waiting: int) -> tuple[Sets, int]:
        """The hands, and the number of orders that a weight of 1 stands for.

        `waiting` is the number of sets that the enclosing terms have in memory, which count towards the limit.
        """
        check_sets(waiting + 1, size)
        if isinstance(node, Pattern):
            return either([(1.0, matching(node.ways, size, self.work))]), 1
        if isinstance(node, Share):
            self.work.spend(500 if size <= 4 else 5000)
            try:
                return either([(1.0, best_hands(self.game, node.start, node.stop, node.players))]), 1
            except RangeError as error:
                raise node.error(error.args[0]) from None
        if isinstance(node, Choice):
            return self._any_of(node, size, waiting)
        if isinstance(node, Groups):
            return self._in_order(node, size, waiting)
        sets, orders = self.hands(node.first, size, waiting)
        for keeps, part in node.filters:
            other, _ = self._replace(count_orders=False).hands(part, size, waiting + len(sets))
            self.work.spend_on_sets(2 * len(sets + other), size)
            sets = (both if keeps else without)(sets, other)
        return either((weight * node.weight, hands) for weight, hands in sets), orders

    def _in_order(self, node: Groups, size: int, waiting: int) -> tuple[Sets, int]:
        groups: list[tuple[int, Sets]] = []
        orders = 1
        for group in node.groups:
            sets, own_orders = self.hands(group, group.cards, waiting + bool(groups))
            groups.append((group.cards, sets))
            orders *= own_orders
        if free := size - node.cards:
            groups.append((free, ((1.0, every_hand(free)),)))
        sets, own_orders = joined(groups, self.work, self.count_orders)
        return sets, orders * own_orders

    def _any_of(self, node: Choice, size: int, waiting: int) -> tuple[Sets, int]:
        by_weight: dict[float, ComboSet] = {}
        most_orders, ordered = 1, 0
        for term in node.terms:
            sets, orders = self.hands(term, size, waiting + len(by_weight))
            most_orders = max(most_orders, orders)
            for weight, hands in sets:
                self.work.spend_on_sets(1, size)
                by_weight[weight * orders] = by_weight.get(weight * orders, 0) | hands
            if self.count_orders and isinstance(term.first if isinstance(term, Filtered) else term, Groups):
                if ordered & hands_in(sets):
                    self.warnings.append(_OVERLAP)
                ordered |= hands_in(sets)
        return either((weight / most_orders, hands) for weight, hands in by_weight.items()), most_orders
