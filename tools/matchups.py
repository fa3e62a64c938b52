"""Derives the table of heads-up hold'em matchups with the count method: `python tools/matchups.py`.

csrc/equity/exact/matchup_table.h describes the file.
"""

import struct
from itertools import combinations, permutations
from pathlib import Path

from handrank.equities.exact.count import COUNT
from handrank.equities.exact.matchup_table import FILE
from handrank.equities.measures import measures_of
from handrank.equities.reading import read_spot

RECORD = struct.Struct("<4B2I")
Hand = tuple[int, ...]


def matchups() -> list[tuple[Hand, Hand]]:
    """The canonical matchups: the least of each set that a permutation of suits or a swap of seats makes equal."""
    hands = list(combinations(range(52), 2))
    permuted_hands = [
        {hand: tuple(sorted(card - card % 4 + suits[card % 4] for card in hand)) for hand in hands}
        for suits in permutations(range(4))
    ]
    return [
        (first, second)
        for first in hands
        if all(first <= permuted[first] for permuted in permuted_hands)
        for second in hands
        if not set(first) & set(second)
        and all([first, second] <= sorted([permuted[first], permuted[second]]) for permuted in permuted_hands)
    ]


def record(first: Hand, second: Hand) -> bytes:
    spot = read_spot([first, second], (), (), "holdem")
    own, _ = measures_of(COUNT.run(spot, 1, 1, None))
    return RECORD.pack(*first, *second, round(own.wins), round(own.ties))


if __name__ == "__main__":
    records = [record(*matchup) for matchup in matchups()]
    Path(FILE).write_bytes(b"".join(records))
    print(f"wrote {len(records):,} matchups to {FILE}")
