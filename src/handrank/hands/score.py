"""`score` is a function of the kernel. This is the Python that it falls back on."""

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank.cards.card import Cards
from handrank.hands.hand import Hand
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

_MAX_READY = 256
_ready: "dict[str | Game, native.Rules]" = {}  # the kernel looks up each `game` argument here


def _checked_score(cards: Cards, *, board: Cards = (), game: str | Game = "high") -> int:
    """Handles each call that the kernel passes on: a game that it has not seen, a rare spelling, or bad input."""
    rules = rules_of(find_game(game))
    if game in _ready:
        return Hand(cards, board=board, game=game).score
    if len(_ready) >= _MAX_READY:
        _ready.clear()
    _ready[game] = rules
    return score(cards, board=board, game=game)


_checked_score.__qualname__ = "score"  # so that a TypeError for a wrong argument names the function that was called
native.learn_fallback(_checked_score, _ready, "high")
score = native.score
