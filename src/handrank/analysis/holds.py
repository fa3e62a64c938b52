"""What to keep in a draw game."""

from dataclasses import dataclass
from itertools import accumulate, combinations
from operator import mul

from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.odds import Odds, as_odds, score_counts
from handrank.analysis.result import game_for, subject
from handrank.cards.card import Card, Cards, in_order, spelled
from handrank.equities.reading import read_alone
from handrank.equities.spot import Spot
from handrank.hands.hand import cards_for
from handrank.notebook import Pictured
from handrank.rules.checks import check_rankable
from handrank.rules.facts import is_draw
from handrank.rules.game import Game


@dataclass(frozen=True)
class Hold:
    """One way to draw. `strength` is the chance to beat a hand from a full deck, a tie counting half."""

    keep: tuple[Card, ...]
    counts: Odds
    strength: float


class Holds(Pictured, tuple[Hold, ...]):
    """Every way to draw, best first."""

    __slots__ = ()


def holds(cards: Cards, *, dead: Cards = (), game: str | Game = "five-card") -> Holds:
    """Every way to draw once, best first. Discards do not come back."""
    game = game_for("holds", game, lambda game: is_draw(game), "draw games")
    hand = cards_for(cards, game)
    check_rankable(game, len(hand), 0, hand)
    spot = read_alone(hand, (), dead, game)
    gone = deck_mask(game) & ~spot.live
    others = score_counts(Spot.empty(game).dealing_only(game.hole))
    # Whole numbers and halves, so the sums below are exact and equal holds come out equal.
    beaten = [up_to - level / 2 for up_to, level in zip(accumulate(others), others, strict=True)]
    all_others = sum(others)

    found = {}
    for draws in range(min(len(hand), spot.unseen.bit_count()) + 1):
        for keep in combinations(hand, len(hand) - draws):
            if in_order(keep) in found:  # one joker is as good as another
                continue
            kept = mask_of(keep, used=gone)
            counts = score_counts(spot.drawing(kept, draws))
            table = as_odds(counts, game, subject(f"keeping {spelled(keep) or 'nothing'}", spot))
            found[in_order(keep)] = Hold(keep, table, sum(map(mul, counts, beaten)) / (table.total * all_others))
    return Holds(sorted(found.values(), key=lambda hold: -hold.strength))
