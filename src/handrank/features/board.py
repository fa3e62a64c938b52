"""What the features need to know of a game and of a board, whatever the hands. A rank is the set of its four cards."""

from functools import lru_cache
from itertools import combinations

from handrank._kernel import native
from handrank._kernel.masks import CardSet, mask_of
from handrank.cards.card import CARDS
from handrank.cards.faces import LOW_ACE, Rank, Suit
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of
from handrank.rules.order import order_of

OF_RANK = {rank.value: mask_of(card for card in CARDS if card.rank is rank) for rank in Rank}
OF_RANK[LOW_ACE] = OF_RANK[Rank.ACE]
OF_SUIT = [mask_of(card for card in CARDS if card.suit is suit) for suit in Suit]


Wanted = tuple[CardSet, int]  # at least so many of these cards


class HighHands:
    """The rules of a game's high hand. In each sequence the best comes first."""

    def __init__(self, game: Game) -> None:
        runs, order = ladder_of(game).labels, order_of(game.pots[0].ranking)
        self.labels = tuple(runs)
        by_score = bytearray(1 << native.SCORE_BITS)
        for index, run in enumerate(runs.values()):
            by_score[run] = [index] * (run.stop - run.start)
        self.label_index = bytes(by_score)
        self.plays, self.fewest_hole = order.plays, game.pots[0].selection.least
        self.ranks = tuple(OF_RANK[rank] for rank in order.ranks)
        self.pocket_pairs: list[Wanted] = [(rank, 2) for rank in self.ranks]
        self.straights = [sum(OF_RANK[rank] for rank in straight) for straight in order.straights.values()]


high_hands = lru_cache(maxsize=32)(HighHands)


class BoardRanks:
    """The ranks that are `shown` on a board, and those that are not. The highest come first."""

    def __init__(self, ranks: tuple[CardSet, ...], board: CardSet) -> None:
        self._ranks = ranks
        self.shown = [rank for rank in ranks if rank & board]
        self.unshown = [rank for rank in ranks if not rank & board]
        self.uncounterfeited = 0  # the shown ranks that have no pair on the board above them
        self.playing_pairs = 0  # the board's pairs that have no three of a kind on the board above them
        most_above = 1
        for rank in self.shown:
            copies = (rank & board).bit_count()
            if most_above == 1:
                self.uncounterfeited |= rank
            if copies == 2 and most_above <= 2:
                self.playing_pairs |= rank
            if copies > most_above:
                most_above = copies

    def above(self, rank: CardSet) -> CardSet:
        return sum(self._ranks[: self._ranks.index(rank)])


@lru_cache(maxsize=1024)
def straight_outs(rules: HighHands, shown: CardSet) -> tuple[list[Wanted], dict[CardSet, set[tuple[int, int]]]]:
    """The ranks that are worth holding, and for each rank that can come, the ways in which it makes a straight.

    A way is the indexes of two ranks to hold, which are equal if one is enough. It must beat the board's own straight.
    """
    indexes: dict[CardSet, int] = {}
    outs: dict[CardSet, set[tuple[int, int]]] = {}
    for out in (rank for rank in rules.ranks if not rank & shown):
        for straight in (straight for straight in rules.straights if straight & out):
            missing = [rank for rank in rules.ranks if rank & straight & ~shown & ~out]
            if not missing and not rules.fewest_hole:
                break
            if len(missing) <= 2:
                # If more hole cards must play than the board is missing, the others repeat ranks of the board.
                repeats = [rank for rank in rules.ranks if rank & straight & shown]
                for others in combinations(repeats, max(rules.fewest_hole - len(missing), 0)):
                    way = [indexes.setdefault(rank, len(indexes)) for rank in (*missing, *others)]
                    outs.setdefault(out, set()).add((way[0], way[-1]))
    return [(rank, 1) for rank in indexes], outs
