"""How players draw when several draws are left.

After each draw but the last, a player goes through the new cards from the lowest up. They keep each that is no higher
than their rank for that draw, and that spoils nothing. What spoils a hand follows from the ranking.
"""

from typing import NamedTuple, TypeAlias

from handrank.cards.card import Card
from handrank.cards.faces import LOW_ACE, Rank, rank_letter
from handrank.rules.category import Category
from handrank.rules.facts import draw_count
from handrank.rules.game import Game
from handrank.rules.order import Ranks, order_of
from handrank.rules.ranking import AnyRanking, BadugiRanking
from handrank.rules.wilds import is_bug, wilds_for

Keep: TypeAlias = Ranks  # one player's highest rank to keep, after each draw but the last


class Spoilers(NamedTuple):
    """What a player avoids, besides a pair."""

    shared_suit: bool
    flush: bool
    straights: tuple[Ranks, ...]


def deciding_ranking(game: Game) -> AnyRanking:
    """The ranking that players draw for. In a split game it is the one that plays the most cards."""
    return max((pot.ranking for pot in game.pots), key=lambda ranking: ranking.plays)


def is_lowball(game: Game) -> bool:
    """Whether players draw to hands in which every card plays, and every pot is for a low or a badugi."""
    all_low = all(pot.ranking.low for pot in game.pots)
    return all_low and draw_count(game) > 0 and not game.board and game.hole == deciding_ranking(game).plays


def ranks_up(game: Game) -> Ranks:
    """The deck's ranks, from the one that a player most wants."""
    return order_of(deciding_ranking(game)).ranks[::-1]


def rank_in(game: Game, rank: int) -> int:
    """The rank as `ranks_up` has it, where an ace may be low."""
    return rank if rank not in (LOW_ACE, Rank.ACE) else LOW_ACE if LOW_ACE in ranks_up(game) else Rank.ACE.value


def drawn_as(game: Game, card: Card) -> int | None:
    """The rank that a card counts as. None for a wild card, which is always kept. A plain bug is an ace."""
    if is_bug(wilds_for(game.wilds, deciding_ranking(game)), card):
        return rank_in(game, Rank.ACE)
    return None if card.rank is None or card in game.wilds else rank_in(game, card.rank)


def spoilers_of(game: Game) -> Spoilers:
    ranking = deciding_ranking(game)
    straights = tuple(order_of(ranking).straights.values())
    return Spoilers(isinstance(ranking, BadugiRanking), Category.FLUSH in ranking.categories, straights)


def keep_text(keep: Keep) -> str:
    """'8', or '7/9' if the draws differ."""
    return "/".join(map(rank_letter, keep if len(set(keep)) > 1 else keep[:1]))
