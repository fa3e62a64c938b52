"""The hands that one group of cards makes with another, as `|` joins them."""

from handrank.ranges.patterns.by_rank import BELOW, DRAWS, hands_that_meet
from handrank.ranges.patterns.limits import Work

_Group = tuple[int, int]  # a number of cards, and a set of hands of that size
_Way = tuple[int, int]  # two groups, by number
_MET: frozenset[_Way] = frozenset({(-1, -1)})


def joined(one: _Group, other: _Group, work: Work) -> int:
    groups = [one, other]
    numbers: dict[_Group, int] = {}
    splits: dict[tuple[int, int], dict[int, int]] = {}

    def split(group: int, rank: int) -> dict[int, int]:
        """For each set of suits of this rank, the group that must come from the lower ranks."""
        if (group, rank) not in splits:
            size, hands = groups[group]
            work.spend_on_bits(40 * hands.bit_length())
            parts = splits[group, rank] = {}
            for suits, rest in DRAWS[size]:
                if block := hands & (1 << BELOW[rank][rest]) - 1:
                    parts[suits] = numbers.setdefault((rest, block), len(groups))
                    if parts[suits] == len(groups):
                        groups.append((rest, block))
                hands >>= BELOW[rank][rest]
        return splits[group, rank]

    def after(need: frozenset[_Way], rank: int, left: int) -> list[frozenset[_Way]]:
        ways: list[list[_Way]] = [[] for _ in range(16)]
        for first, second in need:
            mine, theirs = split(first, rank), split(second, rank)
            work.spend(2 + len(mine) * len(theirs) // 4)
            for suits, rest in mine.items():
                for other_suits, other_rest in theirs.items():
                    if not suits & other_suits:
                        ways[suits | other_suits].append((rest, other_rest))
        return [_MET if ways[suits] and not rest else frozenset(ways[suits]) for suits, rest in DRAWS[left]]

    return hands_that_meet(frozenset({(0, 1)}), one[0] + other[0], after, _MET, work)
