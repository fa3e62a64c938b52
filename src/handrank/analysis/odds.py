"""How a hand can end."""

from __future__ import annotations

from collections.abc import Sequence

from handrank._kernel.chunks import Progress
from handrank.analysis.result import Table, setting_for
from handrank.cards.card import Cards, spelled
from handrank.equities.one_hand import score_counts
from handrank.equities.reading import read_alone
from handrank.equities.setting import Setting
from handrank.equities.spot import Spot
from handrank.frozen import set_fields
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand, cards_for
from handrank.rules.catalog import find_dealt_game
from handrank.rules.facts import is_split
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

ANY_HAND = "any hand"  # the player's name in the title of a frequency table


class Odds(Table[str, int]):
    """The result of `odds`: a read-only mapping from each label, best first, to the ways to end with it.

    Attributes:
        low: In a split game, the `Odds` for the second pot, whatever its name. Otherwise None.

    >>> from handrank import odds
    >>> ways = odds("AhKh", board="Qh 7h 2c 3d")  # nine hearts are left among 46 cards
    >>> ways["FLUSH"], ways.total
    (9, 46)
    """

    low: Odds | None

    def __init__(self, entries: dict[str, int], setting: Setting | None = None, low: Odds | None = None) -> None:
        super().__init__(entries, setting)
        set_fields(self, low=low)

    @property
    def total(self) -> int:
        """All the ways that the hand can end. Divide a count by it to get a chance."""
        return sum(self.values())


def odds(
    cards: Cards = (),
    *,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Odds:
    """Counts the ways that one hand can end, by label. With no cards, that is the game's frequency table.

    Args:
        cards: The player's own cards so far, as in `Hand`. The rest are dealt, as is the rest of the board.
            They are dealt once, so in a game of several draws this is the last. `holds` counts them all.
        board, dead, game, progress: As in `equity`.

    Raises:
        SpotError: So many cards are unknown that counting would take more than a few minutes.
        PokerError: Other bad input, as in `equity`.

    >>> from handrank import odds
    >>> ways = odds(game="five-card")
    >>> ways["FULL_HOUSE"], ways.total
    (3744, 2598960)
    """
    game = find_dealt_game(game)
    board = read_board(board, game)
    hole = cards_for(cards, game, board)
    spot = read_alone(hole, board, dead, game)
    setting = setting_for(spelled(hole) or ANY_HAND, spot)
    low = as_odds(score_counts(spot, 1, progress), game, setting, 1) if is_split(game) else None
    return as_odds(score_counts(spot, 0, progress), game, setting, low=low)


def as_odds(counts: Sequence[float], game: Game, setting: Setting, side: int = 0, low: Odds | None = None) -> Odds:
    ladder = ladder_of(game, side)
    by_label = {label: int(sum(counts[scores])) for label, scores in ladder.labels.items()}
    if ladder.ranking.qualifier is not None:
        by_label["NO_LOW"] = int(counts[0])
    return Odds(by_label, setting, low=low)


def share_beaten(hand: Hand) -> float:
    """The share of hands of its size that this one beats. With a board, only those that another player could hold."""
    score = hand.score
    counts = score_counts(Spot.empty(hand.game, hand.board, hand.cards if hand.board else ()).dealing_only(len(hand)))
    return sum(counts[:score]) / sum(counts)
