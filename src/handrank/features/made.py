"""The hand that some cards make, as wires."""

from collections.abc import Mapping
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.scorers import Scorer, Suiting, scorer_of, suiting_of
from handrank._kernel.tables import rules_of
from handrank._kernel.wires import Input, Number, View, Wire, any_of, equal, reaches
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

RANK_BITS = 4


class Made(NamedTuple):
    """A score, with the run of scores that each label has. The best label comes first."""

    score: Number
    labels: Mapping[str, slice]
    best_two: Number = ()  # in Omaha, the two ranks that play; see BEST_TWO_INPUT in circuit.h

    def labelled(self, *labels: str) -> Wire:
        """Whether the hand has one of these labels. One that the game lacks fits no hand."""
        runs = [self.labels[label] for label in labels if label in self.labels]
        return any_of(reaches(self.score, run.start) & ~reaches(self.score, run.stop) for run in runs)

    def or_better(self, label: str) -> Wire:
        return reaches(self.score, self.labels[label].start)


def made_of(game: Game, side: int, hole: View, board: View) -> Made:
    """For one of the game's pots. There must be enough cards for a score."""
    labels, rules = ladder_of(game, side).labels, rules_of(game)
    by_pairs = scorer_of(game, side) is Scorer.TWO_AND_THREE and not game.wilds
    if by_pairs and suiting_of(game.pots[side].ranking) in (Suiting.SUITS_IGNORED, Suiting.FLUSHES_HELP):
        bits = Input(native.BEST_TWO_INPUT, 2 * RANK_BITS + native.SCORE_BITS, hole, board, rules, side).wires()
        return Made(bits[2 * RANK_BITS :], labels, bits[: 2 * RANK_BITS])
    return Made(Input(native.SCORE_INPUT, native.SCORE_BITS, hole, board, rules, side).wires(), labels)


def is_nuts(made: Made, game: Game, side: int, board: View) -> Wire:
    """Whether the hand qualifies, and no two cards make a better one on this board."""
    best = Input(native.NUTS_INPUT, native.SCORE_BITS, View(), board, rules_of(game), side).wires()
    return any_of(made.score) & equal(made.score, best)
