"""Many hands at once, as NumPy arrays of card ids. An error names the first bad row."""

from handrank.batch.combos import COMBOS, combo_equity, histograms, matrix
from handrank.batch.dealing import deal
from handrank.batch.equities import equity
from handrank.batch.indexer import Indexer
from handrank.batch.scores import categories, score
from handrank.batch.shares import showdown
from handrank.batch.texts import parse

__all__ = [
    "COMBOS",
    "Indexer",
    "categories",
    "combo_equity",
    "deal",
    "equity",
    "histograms",
    "matrix",
    "parse",
    "score",
    "showdown",
]
