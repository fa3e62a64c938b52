"""A question at one table: which cards have to be dealt for it, and what the kernel finds when they are."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from math import comb
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.circuit import Circuit
from handrank._kernel.scorers import Scorer, score_cost, scorer_of
from handrank._kernel.tables import rules_of
from handrank._kernel.wires import BOARD, Input, Wire
from handrank.cards.card import CARDS, JOKER, Card
from handrank.equities.sample.dealers import settling_cost
from handrank.equities.spot import Board, Spot
from handrank.questions.table import range_size
from handrank.rules.drawing import Keep

_GATES_IN_A_NANOSECOND = 300


class Example(NamedTuple):
    """A deal in which something happened, as far as it had to be dealt.

    Attributes:
        hands: Each player's cards. A player whom the question does not need has only those that were given.
        board: The board's cards.
    """

    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]


class Job:
    """The circuit of some wires, with the spot cut down to the cards that it reads.

    A card that nobody looks at need not be dealt. A range is always dealt, since it changes what the others can get.
    So is every hand if several draws are played, by the ranks in `keep`.
    """

    def __init__(self, spot: Spot, outputs: Sequence[Wire], keep: Sequence[Keep] = ()) -> None:
        circuit = Circuit(outputs)
        self.whole_spot, self.keep, self.inputs = spot, keep, circuit.inputs
        self.views = {view for each in circuit.inputs for view in (each.hole, each.board)}
        self.columns = {player: range_size(spot, player) for player in range(len(spot.seats))} | {BOARD: 0}
        for view in self.views:
            self.columns[view.owner] = max(self.columns[view.owner], view.dealt)
        from_range = [seat.combos.size if seat.is_range else 0 for seat in spot.seats]
        for player, seat in enumerate(spot.seats if keep else ()):
            self.columns[player] = seat.missing + from_range[player]
        seats = [
            seat._replace(missing=self.columns[player] - from_range[player]) for player, seat in enumerate(spot.seats)
        ]
        self.spot = replace(spot, seats=tuple(seats), boards=(Board(spot.boards[0].mask, self.columns[BOARD]),))
        self.kernel = circuit.for_kernel(spot.game, self.columns)
        # Of one deal, in the units of costs.py.
        self.cost = settling_cost(spot) if keep else 0
        self.cost += 2 + len(circuit.gates) // _GATES_IN_A_NANOSECOND + sum(map(self._cost_of, circuit.inputs))

    def is_one_look_up(self, each: Input) -> bool:
        """Whether the input is a score in which it does not matter which cards are the board's."""
        game = self.spot.game
        is_score = each.kind == native.SCORE_INPUT and each.rules is rules_of(game)
        return is_score and scorer_of(game, each.side) is Scorer.ONE_LOOK_UP

    def _cost_of(self, each: Input) -> int:
        if self.is_one_look_up(each) or each.kind == native.CARDS_INPUT:
            return 2 + (each.hole.dealt + each.board.dealt) // 3
        if each.kind in (native.MEMBER_INPUT, native.NUTS_INPUT):
            return 3 + each.hole.size
        if each.rules is rules_of(game := self.spot.game):
            return score_cost(game) // len(game.pots)
        return 30 + 15 * comb(each.hole.size, min(each.hole.size, game.pots[0].selection.most))  # a short hand

    def example(self, ids: bytes, known: Sequence[tuple[Card, ...]]) -> Example:
        """The deal that has these cards in its columns, after those that each player is known to hold."""
        dealt = iter(CARDS[min(card, JOKER.id)] for card in ids)
        *hands, board = (
            (*given, *(next(dealt) for _ in range(count)))
            for given, count in zip([*known, self.spot.setting.board], self.columns.values(), strict=True)
        )
        if self.spot.game.streets[0].hole == self.spot.game.hole:  # They come at once, so their order means nothing.
            hands = [tuple(sorted(cards, key=lambda card: -card.id)) for cards in hands]
        return Example(tuple(hands), board)


class Findings:
    """The sums of a job's chunks. `found` is the weight of the deals that fit the first output, and `given` that of
    those that fit the second."""

    def __init__(self) -> None:
        self.deals, self.found, self.given, self.all = 0, 0.0, 0.0, 0.0
        self.examples: list[tuple[int, bytes]] = []  # each with a random number, by which two are chosen

    def add(self, chunk: tuple[int, bytes, list[tuple[int, bytes]]]) -> None:
        deals, sums, examples = chunk
        found, given, every = array("d", sums)
        self.deals += deals
        self.found, self.given, self.all = self.found + found, self.given + given, self.all + every
        self.examples = sorted(self.examples + examples)[:2]
