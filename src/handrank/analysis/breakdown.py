"""What a range has made of a board."""

from __future__ import annotations

from dataclasses import dataclass

from handrank._kernel.masks import mask_of
from handrank.analysis.narrow import read_setting
from handrank.analysis.result import Table
from handrank.cards.card import Cards
from handrank.equities.reading import Player, read_possible_hands
from handrank.equities.seating import EMPTY
from handrank.equities.setting import Names, Setting
from handrank.errors import SpotError
from handrank.features.classify import count_features
from handrank.features.omaha import is_omaha
from handrank.frozen import set_fields
from handrank.notebook import Pictured
from handrank.ranges.range import hands_of
from handrank.rules.game import Game


class ComboCounts(Table[str, float]):
    """A read-only mapping from the name of a hand or a feature to its weighted number of combos."""

    _total: float

    def __init__(self, entries: dict[str, float], setting: Setting, total: float) -> None:
        super().__init__(entries, setting)
        set_fields(self, _total=total)


Combos = ComboCounts  # the name in stored pickles


def total_of(counts: ComboCounts) -> float:
    """The weight of all the live combos. Features overlap, so their counts do not add up to it."""
    return counts._total


@dataclass(frozen=True)
class Breakdown(Pictured):
    """What `breakdown` returns. Each number counts combos by their weights.

    Attributes:
        made: The combos by the label of their hand, such as "PAIR", the best first. These add up to `combos`.
        features: The combos that have each feature, such as "top_pair" or "flush_draw". A combo may have several.
        combos: All that are live.

    >>> breakdown("AA,KK:0.5", board="Ks7h2d").combos  # six combos of aces, and three of kings at a half
    7.5
    """

    made: ComboCounts
    features: ComboCounts
    combos: float


def breakdown(
    range: Player, *, board: Cards | None = (), dead: Cards | None = (), game: str | Game = "holdem"
) -> Breakdown:
    """Counts the made hands and the draws in a range, on a flop, a turn or a river.

    Args:
        range, board, dead, game: As in `narrow`.

    Raises:
        SpotError: No combo of the range is live.
        GameError: The game is not hold'em, short deck or Omaha, or it has wild cards.
        PokerError: The range or the cards are bad, or the board is too short.

    >>> found = breakdown("AA,77,98s", board="Ks7h6h")
    >>> found.made["THREE_OF_A_KIND"], found.features["overpair"], found.features["open_ender"]
    (3.0, 6.0, 4.0)
    """
    game, board, dead = read_setting(board, dead, game, "a breakdown")
    # A known card that is also on the board is a HandError in hold'em. In Omaha it only leaves no combo live.
    taken = ((), ()) if is_omaha(game) else (board, dead)
    hands, name = read_possible_hands(range, game, *taken)
    if not hands:
        raise SpotError(EMPTY)
    total, *counts = count_features(hands_of(hands), mask_of(board), game, mask_of(dead))
    if not total:
        raise SpotError("the range has no combo left: each needs a card that is on the board or dead")
    setting = Setting(game, board, dead, Names([name]))
    made, features = (ComboCounts(each, setting, total) for each in counts)
    return Breakdown(made, features, total)
