"""`score`: the kernel's own function, with the Python that stands behind it."""

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank.cards.card import Cards
from handrank.hands.hand import Hand
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

_MAX_READY = 256
_ready: "dict[str | Game, native.Rules]" = {}


def _checked_score(cards: Cards, *, board: Cards = (), game: str | Game = "high") -> int:
    """Takes every call that the kernel is not sure of: a new game, a rare spelling, bad input."""
    rules = rules_of(find_game(game))
    if game in _ready:
        return Hand(cards, board=board, game=game).score
    if len(_ready) >= _MAX_READY:
        _ready.clear()
    _ready[game] = rules
    return score(cards, board=board, game=game)


_checked_score.__qualname__ = "score"  # as a TypeError for a wrong argument will show it
native.learn_fallback(_checked_score, _ready, "high")
score = native.score
