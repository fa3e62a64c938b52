"""The limits that keep any pattern from hanging, filling the memory or overflowing the stack."""

from math import comb

from handrank.errors import RangeError

MAX_PATTERN_CHARACTERS = 500_000
MAX_PATTERNS = 20_000
MAX_DEPTH = 50
MAX_EXPANSIONS = 5_000
_MAX_STEPS = 4_000_000
_BITS_IN_A_STEP = 30_000


class Work:
    """The budget for reading one range. It counts steps and not time, so every machine refuses the same texts."""

    def __init__(self) -> None:
        self._left = _MAX_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise RangeError(
                f"the range takes more than {_MAX_STEPS:,} steps to work out, which is the limit; "
                "write it with fewer or simpler patterns"
            )

    def spend_on_bits(self, bits: int) -> None:
        self.spend(1 + bits // _BITS_IN_A_STEP)

    def spend_on_sets(self, sets: int, size: int) -> None:
        self.spend_on_bits(sets * comb(52, size))
