"""The five-card classifier written out the long way, for people who learn or teach it.

`Hand` asks one question for each category, and `CountRank` answers those that depend only
on how many cards there are of each rank. Run `python -m handrank.textbook` to see it work.
"""

from handrank.textbook.count_rank import CountRank
from handrank.textbook.hand import Hand

__all__ = ["CountRank", "Hand"]
