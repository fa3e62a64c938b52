"""The deal that a filter or a question is about: everybody's cards on each street, and what they make, as wires."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from handrank._kernel.wires import BOARD, View, Wire, any_of, at_least, highest
from handrank.features.classify import classify
from handrank.features.made import Made
from handrank.features.words import Features
from handrank.questions.short_hands import any_cards_play, made_so_far
from handrank.rules.game import Game


class Stage(NamedTuple):
    """A street, with the cards that are out once it is dealt."""

    name: str
    hole: int
    board: int


def stages_of(game: Game) -> list[Stage]:
    holes = accumulate(street.hole for street in game.streets)
    boards = accumulate(street.board for street in game.streets)
    return list(map(Stage, (street.name for street in game.streets), holes, boards))


class Deal:
    """`stages` are the streets that can be asked about. `view` gives a player's cards on one, or the board's."""

    def __init__(self, game: Game, players: int, stages: list[Stage], view: Callable[[int, Stage], View]) -> None:
        self.game, self.players, self.stages, self.view = game, players, stages, view
        # Several words of one question often ask for the same things.
        self.made, self.features, self.leaders = cache(self._made), cache(self._features), cache(self._leaders)

    def labels(self, owner: int, stage: Stage, side: int) -> Mapping[str, slice]:
        """The labels that a hand of so many cards can have, the best first. It needs nobody's cards."""
        return self._made_of(owner, View(dealt=stage.hole), View(dealt=stage.board), side).labels

    def _made(self, owner: int, stage: Stage, side: int) -> Made:
        return self._made_of(owner, self.view(owner, stage), self.view(BOARD, stage), side)

    def _made_of(self, owner: int, hole: View, board: View, side: int) -> Made:
        if owner == BOARD:
            return made_so_far(any_cards_play(self.game, side), 0, board, View())
        return made_so_far(self.game, side, hole, board)

    def _features(self, player: int, stage: Stage) -> Features:
        return classify(self.game, self.view(player, stage), self.view(BOARD, stage))

    def _leaders(self, stage: Stage, side: int) -> list[Wire]:
        """For each player, whether they have or share the best hand for one pot."""
        return highest([self.made(player, stage, side).score for player in range(self.players)])

    def takes_any(self, player: int) -> Wire:
        return any_of(self.leaders(self.stages[-1], side)[player] for side in range(len(self.game.pots)))

    def takes_all(self, player: int) -> Wire:
        return self.takes_any(player) & ~at_least(map(self.takes_any, range(self.players)), 2)[2]


def one_hand(game: Game, hole: int, board: int) -> Deal:
    """The deal of one hand, which has got as far as these numbers of cards. Every card of it varies."""
    stages = [stage for stage in stages_of(game) if stage.hole <= hole and stage.board <= board]
    if not stages or stages[-1][1:] != (hole, board):
        stages.append(Stage("", hole, board))
    return Deal(game, 1, stages, lambda owner, stage: View(0, owner, stage.board if owner == BOARD else stage.hole))
