"""Many hands at once, as NumPy arrays of card ids.

A card's id is `(rank - 2) * 4 + suit`, with the suits in the order c, d, h, s, and 52 is a joker. `parse` makes ids
from text, and `deal` makes random ones. An array may have any integer type and any layout. An error names the first
bad row, counting from 0.
"""

from handrank.batch.combos import COMBOS, combo_equity, histograms, matrix
from handrank.batch.dealing import deal
from handrank.batch.equities import equity
from handrank.batch.fits import fits
from handrank.batch.indexer import Indexer
from handrank.batch.potentials import Potential, potential
from handrank.batch.scorer import Scorer
from handrank.batch.scores import categories, score
from handrank.batch.shares import showdown
from handrank.batch.terminal import Terminal
from handrank.batch.texts import parse

__all__ = [
    "COMBOS",
    "Indexer",
    "Potential",
    "Scorer",
    "Terminal",
    "categories",
    "combo_equity",
    "deal",
    "equity",
    "fits",
    "histograms",
    "matrix",
    "parse",
    "potential",
    "score",
    "showdown",
]
