"""What a range has made of a board."""

from dataclasses import dataclass
from math import fsum

from handrank._kernel.masks import cards_in
from handrank.analysis.features import FEATURES, features
from handrank.analysis.result import Table, game_for, is_like_holdem, subject
from handrank.cards.card import Cards
from handrank.equities.reading import Player, read_alone
from handrank.hands.hand import Hand
from handrank.notebook import Pictured
from handrank.rules.checks import check_rankable
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of
from handrank.rules.ranking import Ranking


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


def breakdown(range: Player, *, board: Cards = (), dead: Cards = (), game: str | Game = "holdem") -> Breakdown:
    """The made hands and the draws in a range, on a flop, turn or river."""
    game = game_for("a breakdown", game, is_like_holdem, "hold'em without wild cards")
    spot = read_alone(range, board, dead, game)
    check_rankable(game, game.hole, len(spot.setting.board))
    ranking = game.pots[0].ranking
    assert isinstance(ranking, Ranking)
    [seat] = spot.listed().seats

    made: dict[str, list[float]] = {label: [] for label in ladder_of(game).labels}
    found: dict[str, list[float]] = {feature: [] for feature in FEATURES}
    for combo, weight in seat.combos.items():
        hand = Hand(cards_in(combo), board=spot.setting.board, game=game)
        assert hand.category is not None
        made[hand.label].append(weight)
        for feature in features(hand.cards, hand.board, hand.category, ranking):
            found[feature].append(weight)
    about, total = subject(spot.setting.hands[0], spot), fsum(seat.combos.weights)
    tables = [ComboCounts({name: fsum(each) for name, each in by.items()}, about, _total=total) for by in (made, found)]
    return Breakdown(tables[0], tables[1], total)
