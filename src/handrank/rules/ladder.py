"""The scores of one pot of one game, and the class that each stands for."""

from functools import lru_cache

from handrank.caching import cached_property
from handrank.rules.game import Game
from handrank.rules.order import HandClass, order_of
from handrank.rules.ranking import AnyRanking, Ranking
from handrank.rules.wilds import wilds_for


class Ladder:
    """A ranking's classes of hand. `ladder[score]` is the class with that score, and `top` is the best score."""

    def __init__(self, ranking: AnyRanking, five_of_a_kind: bool) -> None:
        self.ranking = ranking
        self.tiers = order_of(ranking).tiers(five_of_a_kind)
        self.top = sum(len(tiebreaks) for _, tiebreaks in self.tiers)

    @cached_property
    def classes(self) -> list[HandClass]:
        """Every class, from the worst up."""
        return [(category, tiebreak) for category, tiebreaks in self.tiers for tiebreak in tiebreaks]

    def __getitem__(self, score: int) -> HandClass:
        return self.classes[score - 1]

    @cached_property
    def labels(self) -> dict[str, slice]:
        """Maps each label, such as `PAIR`, to its run of scores. The best label comes first."""
        runs: dict[str, slice] = {}
        for score in range(self.top, 0, -1):
            label = order_of(self.ranking).label(self[score])
            runs[label] = slice(score, runs[label].stop if label in runs else score + 1)
        return runs


_ladder = lru_cache(maxsize=32)(Ladder)


@lru_cache(maxsize=32)
def ladder_of(game: Game, side: int = 0) -> Ladder:
    """The ladder of the game's first pot, or with `side=1` of its second."""
    ranking = game.pots[side].ranking
    # A low has five of a kind only with a bug, which beside four aces can be nothing but a fifth.
    has_a_fifth = wilds_for(game.wilds, ranking).bug if ranking.low else bool(game.wilds)
    return _ladder(ranking, has_a_fifth and isinstance(ranking, Ranking))
