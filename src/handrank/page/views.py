"""The page's tabs that suit a game."""

from typing import Literal

from handrank.features.classify import features_of
from handrank.rules.drawing import is_lowball
from handrank.rules.facts import is_draw
from handrank.rules.game import Game

View = Literal["equity", "range", "hits", "compare", "next", "flops", "holds", "ask", "hands"]


def views_of(game: Game) -> list[View]:
    suits: dict[View, object] = {
        "equity": True,
        "range": True,
        "hits": features_of(game),
        "compare": not game.wilds.jokers,
        "next": game.board,
        "flops": features_of(game),
        "holds": is_draw(game) or is_lowball(game),
        "ask": True,
        "hands": True,
    }
    return [view for view, is_suited in suits.items() if is_suited]
