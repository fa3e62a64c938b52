"""A range and rows that treat the suits unevenly, which is where counting can go wrong."""

import numpy as np

UNEVEN = "99+,AQs+,KQo:0.5,7h6h,AhTh:0.3,Ts9s,Jh9d:0.01,8c8h"


def flushy_rows(game, rows, cards):
    """From an even deck to one that is nearly all hearts."""
    rng, deck = np.random.default_rng(cards), np.array([card.id for card in game.deck])
    chances = [np.where(deck % 4 == 2, lean, 1) for lean in np.geomspace(1, 30, rows)]
    return np.array([rng.choice(deck, cards, replace=False, p=each / each.sum()) for each in chances])
