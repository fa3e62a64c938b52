"""What a range has made of a board."""

from collections import defaultdict
from dataclasses import dataclass
from math import fsum

from handrank._kernel.masks import cards_in, mask_of
from handrank.analysis.narrow import read_omaha, read_setting
from handrank.analysis.result import Table
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player, name_of, read_alone
from handrank.equities.setting import Names, Setting
from handrank.errors import SpotError
from handrank.features.classify import classify, weights_of
from handrank.features.omaha import is_omaha
from handrank.features.pieces import pieces_of
from handrank.frozen import set_fields
from handrank.notebook import Pictured
from handrank.ranges.range import Range
from handrank.rules.game import Game


class ComboCounts(Table[str, float]):
    """Names to weighted combos."""

    _total: float

    def __init__(self, entries: dict[str, float], setting: Setting, total: float) -> None:
        super().__init__(entries, setting)
        set_fields(self, _total=total)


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
    game, board, dead = read_setting(board, dead, game, "a breakdown")
    if is_omaha(game):
        return _by_pieces(range, board, dead, game)
    spot = read_alone(range, board, dead, game)
    [seat] = spot.listed().seats
    found = classify(seat.combos, spot.setting.board, game)
    about, [total] = spot.setting, weights_of(seat.combos, [found.all])
    made, features = (
        ComboCounts(dict(zip(sets, weights_of(seat.combos, sets.values()), strict=True)), about, total)
        for sets in (found.made, found.features)
    )
    return Breakdown(made, features, total)


def _by_pieces(player: Player, board: tuple[Card, ...], dead: tuple[Card, ...], game: Game) -> Breakdown:
    hands, held = read_omaha(player, game)
    made: dict[str, list[float]] = defaultdict(list)  # the weight in each piece
    features: dict[str, list[float]] = defaultdict(list)
    live = []
    for piece in pieces_of(hands, held=held, gone=mask_of(board + dead)):
        found = piece.classified(mask_of(board), game)
        live += piece.weigh([found.all])
        for weights, sets in (made, found.made), (features, found.features):
            for name, weight in zip(sets, piece.weigh(sets.values()), strict=True):
                weights[name].append(weight)
    if not hands:
        raise SpotError("the range is empty: no combo has a weight above 0")
    if not made:
        raise SpotError("the range is emptied: every combo needs a card that is on the board or dead")
    about = Setting(
        game, board, dead, Names([name_of(player, player if isinstance(player, Range) else cards_in(held))])
    )
    by_label, by_feature = (
        ComboCounts({name: fsum(each) for name, each in weights.items()}, about, fsum(live))
        for weights in (made, features)
    )
    return Breakdown(by_label, by_feature, fsum(live))
