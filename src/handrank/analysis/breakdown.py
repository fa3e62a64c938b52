"""What a range has made of a board."""

from dataclasses import dataclass

from handrank.analysis.result import Table, game_for, is_like_holdem, subject
from handrank.cards.card import Cards
from handrank.equities.reading import Player, read_alone
from handrank.notebook import Pictured
from handrank.ranges.classify import classify, weights_of
from handrank.rules.checks import check_rankable
from handrank.rules.game import Game


class ComboCounts(Table[str, float]):
    """Names to weighted combos."""

    _total: float


Combos = ComboCounts  # the name in stored pickles


def total_of(counts: ComboCounts) -> float:
    """All the live combos, which features do not add up to."""
    return counts._total


@dataclass(frozen=True)
class Breakdown(Pictured):
    """Weighted combos: by label in `made`, by feature in `features`, and all that are live in `combos`."""

    made: ComboCounts
    features: ComboCounts
    combos: float


def breakdown(
    range: Player, *, board: Cards | None = (), dead: Cards | None = (), game: str | Game = "holdem"
) -> Breakdown:
    """The made hands and the draws in a range, on a flop, turn or river."""
    game = game_for("a breakdown", game, is_like_holdem, "hold'em without wild cards")
    spot = read_alone(range, board, dead, game)
    check_rankable(game, game.hole, len(spot.setting.board))
    [seat] = spot.listed().seats
    found = classify(seat.combos, spot.setting.board, game)
    about, [total] = subject(spot.setting.hands[0], spot), weights_of(seat.combos, [found.all])
    made, features = (
        ComboCounts(dict(zip(sets, weights_of(seat.combos, sets.values()), strict=True)), about, _total=total)
        for sets in (found.made, found.features)
    )
    return Breakdown(made, features, total)
