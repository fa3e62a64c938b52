"""The cards of a spot's players and board on each street, for a question."""

from collections.abc import Sequence

from handrank._kernel.masks import cards_in, mask_of
from handrank._kernel.wires import BOARD, View
from handrank.cards.card import Card
from handrank.equities.one_hand import strengths_in, strongest_keep
from handrank.equities.planner import Effort, check_draws_can_be_played
from handrank.equities.reading import Player, read_player
from handrank.equities.sample.keeping import best_keep
from handrank.equities.sample.rounds import likely_deals
from handrank.equities.spot import Spot
from handrank.errors import SpotError
from handrank.grammar import counted
from handrank.questions.deal import Stage, stages_of
from handrank.ranges.range import Range
from handrank.ranges.warnings import collect_warnings
from handrank.rules.drawing import Keep


class Table:
    """Cards that were given came first, in the order given. In a draw game they are those that a player keeps."""

    def __init__(self, spot: Spot, players: Sequence[Player]) -> None:
        self._spot, self._players, self._stages = spot, players, stages_of(spot.game)
        self._draws = [place for place, street in enumerate(spot.game.streets) if street.draw]
        self._is_seen_before_draws = self._is_end_seen = False  # whether the question looks then at a hand that draws

    def view(self, owner: int, stage: Stage) -> View:
        spot = self._spot
        if owner == BOARD:
            known = spot.setting.board[: stage.board]
            return View(mask_of(known), BOARD, stage.board - len(known))
        given = self._given(owner)
        if self._draws and given < spot.game.hole:
            self._note_drawing(owner, stage)
        in_range = range_size(spot, owner)
        if given <= stage.hole:
            return View(0 if in_range else spot.seats[owner].combos.masks[0], owner, stage.hole - given + in_range)
        if (cards := self._in_order(owner)) is None:
            cause = f"the range has {counted(given, 'card')} in no order, and {stage.name} has only {stage.hole}"
            raise SpotError(f"{cause}; give a range of {stage.hole}", [owner])
        return View(mask_of(cards[: stage.hole]), owner, 0)

    def known_cards(self) -> list[tuple[Card, ...]]:
        """The cards that each player has in every deal."""
        return [
            () if seat.is_range else self._in_order(player) or cards_in(seat.combos.masks[0])
            for player, seat in enumerate(self._spot.seats)
        ]

    def _in_order(self, player: int) -> tuple[Card, ...] | None:
        """The cards as they were given, or None for a range."""
        if range_size(self._spot, player):
            return None
        with collect_warnings():  # They were given when the spot was read.
            cards = read_player(self._players[player], self._spot.game, self._spot.setting.board)
        return None if isinstance(cards, Range) else cards

    def _given(self, player: int) -> int:
        return self._spot.game.hole - self._spot.to_draw(player)

    def _note_drawing(self, player: int, stage: Stage) -> None:
        """Refuses a street on which the cards of a player who draws are not known."""
        place = self._stages.index(stage)
        if place >= self._draws[-1]:
            self._is_end_seen = True
        elif self._given(player):
            raise SpotError(
                f"the cards that are given are those kept, so the hand on {stage.name!r} is unknown", [player]
            )
        elif place >= self._draws[0]:
            raise SpotError(f"a hand is known before the draws and after the last, but not on {stage.name!r}")
        else:
            self._is_seen_before_draws = True

    @property
    def has_a_draw(self) -> bool:
        """Whether a hand that is asked about keeps some cards and draws others."""
        return self._is_end_seen and any(
            0 < self._given(player) < self._spot.game.hole for player in range(len(self._players))
        )

    def ranks_to_keep(
        self, given: list[Keep | None] | None, draws_are_given: bool, effort: Effort, threads: int | None
    ) -> list[Keep]:
        """Each player's ranks, if the questions that have been read need several draws to be played."""
        spot, is_alone = self._spot, len(self._players) == 1
        if self._is_seen_before_draws and self._is_end_seen and not spot.game.board:
            raise SpotError(
                "a question can be about a random hand before the draw or after it, but not both; "
                "to ask how a hand ends, give the cards that it keeps"
            )
        is_as_dealt = is_alone and not (self._given(0) or given or draws_are_given)
        if is_as_dealt or not (spot.has_several_draws and self._is_end_seen):
            return []
        check_draws_can_be_played(spot, effort)
        if is_alone and not any(given or ()):
            return [strongest_keep(spot, strengths_in(spot.game))]
        return best_keep(spot, given, likely_deals(effort.trials, effort.wanted_error), threads)


def range_size(spot: Spot, player: int) -> int:
    """How many of the player's cards come from a range."""
    if spot.unlisted and (unlisted := spot.unlisted[player]):
        return unlisted.size
    return spot.seats[player].combos.size if spot.seats[player].is_range else 0
