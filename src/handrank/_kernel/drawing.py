"""A game's rule of drawing, as the kernel takes it. See draws.h."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handrank.cards.card import CARDS, JOKER
from handrank.rules.drawing import Keep, drawn_as, ranks_up, spoilers_of
from handrank.rules.game import Game

_MASK_CARDS = 64


class Drawing(NamedTuple):
    levels: bytes
    one_per_suit: bool
    avoids_flushes: bool
    straights: bytes
    keep: bytes


def drawing_of(game: Game, keep: Sequence[Keep]) -> Drawing:
    """`keep` has each player's ranks."""
    levels = _levels(game)
    return _without_keep(game)._replace(keep=bytes(levels[rank] for own in keep for rank in own))


@lru_cache(maxsize=64)
def _levels(game: Game) -> dict[int | None, int]:
    return {rank: level for level, rank in enumerate((None, *ranks_up(game)))}


@lru_cache(maxsize=64)
def _without_keep(game: Game) -> Drawing:
    levels, spoilers = _levels(game), spoilers_of(game)
    by_card = bytes(levels.get(drawn_as(game, CARDS[min(bit, JOKER.id)]), 0) for bit in range(_MASK_CARDS))
    straights = array("H", (sum(1 << levels[rank] - 1 for rank in ranks) for ranks in spoilers.straights))
    return Drawing(by_card, spoilers.shared_suit, spoilers.flush, straights.tobytes(), b"")
