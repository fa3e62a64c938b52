"""Many hands at once, as NumPy arrays of card ids. An error names the first bad row."""

from handrank.batch.scores import categories, score

__all__ = ["categories", "score"]
