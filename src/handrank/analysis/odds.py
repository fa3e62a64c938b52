"""How a hand can end."""

from collections.abc import Sequence

from handrank._kernel.chunks import Progress
from handrank.analysis.result import Table, subject
from handrank.cards.card import Cards, spelled
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import MORE_CARDS, best_plan
from handrank.equities.reading import read_alone
from handrank.equities.setting import Setting
from handrank.equities.spot import Spot
from handrank.frozen import set_fields
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand, cards_for
from handrank.rules.catalog import find_dealt_game
from handrank.rules.facts import is_split, plays_any
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

ANY_HAND = "any hand"  # what a frequency table is about
_REACH = 5 * 60 * SECOND


class Odds(Table[str, int]):
    """Each label, best first, to the ways that the hand ends there. In a split game `low` is the other side."""

    low: "Odds | None"

    def __init__(self, entries: dict[str, int], setting: Setting | None = None, low: "Odds | None" = None) -> None:
        super().__init__(entries, setting)
        set_fields(self, low=low)

    @property
    def total(self) -> int:
        return sum(self.values())


def odds(
    cards: Cards = (),
    *,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Odds:
    """The ways that a hand can end, by label. With no cards, the game's frequency table."""
    game = find_dealt_game(game)
    board = read_board(board, game)
    hole = cards_for(cards, game, board)
    spot = read_alone(hole, board, dead, game)
    about = subject(spelled(hole) or ANY_HAND, spot)
    low = as_odds(score_counts(spot, 1, progress), game, about, 1) if is_split(game) else None
    return as_odds(score_counts(spot, 0, progress), game, about, low=low)


def score_counts(spot: Spot, side: int = 0, progress: Progress | None = None) -> list[float]:
    """For each score from 0 up, the ways that the spot's one player ends with it."""
    game, [seat] = spot.game, spot.seats
    if seat.missing and all(plays_any(game, pot) for pot in range(len(game.pots))):
        # Where a card lands makes no difference, so each set of cards counts once. Both pots must count the same deals.
        spot = spot.dealing_only(seat.missing + spot.to_come)
    return best_plan(spot.by_score(side)).run(MORE_CARDS, None, progress, _REACH).row_weights


def as_odds(counts: Sequence[float], game: Game, about: Setting, side: int = 0, low: Odds | None = None) -> Odds:
    ladder = ladder_of(game, side)
    by_label = {label: int(sum(counts[scores])) for label, scores in ladder.labels.items()}
    if ladder.ranking.qualifier is not None:
        by_label["NO_LOW"] = int(counts[0])
    return Odds(by_label, about, low=low)


def share_beaten(hand: Hand) -> float:
    """Of all hands of as many cards; or with a board, of the hands that another player could have on it."""
    score = hand.score
    counts = score_counts(Spot.empty(hand.game, hand.board, hand.cards if hand.board else ()).dealing_only(len(hand)))
    return sum(counts[:score]) / sum(counts)
