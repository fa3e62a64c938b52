"""A range with too many combos to list, in the form that the sampler draws from."""

from collections.abc import Iterable
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos


class Unlisted(NamedTuple):
    """Each weight has a set of hands of `size` cards, with a bit for each in the order of all their masks."""

    size: int
    sets: tuple[tuple[float, bytes], ...]  # whole words, the lowest bit first
    length: int

    @staticmethod
    def of(size: int, sets: Iterable[tuple[float, int]]) -> "Unlisted":
        kept = [(weight, bits) for weight, bits in sets if weight and bits]
        words = tuple((weight, bits.to_bytes(-(-bits.bit_length() // 64) * 8, "little")) for weight, bits in kept)
        return Unlisted(size, words, sum(bits.bit_count() for _, bits in kept))

    def within(self, cards: int) -> "Unlisted":
        """Those that need no other card."""
        sets = ((weight, native.numbered_within(bits, self.size, cards)) for weight, bits in self.sets)
        return Unlisted.of(self.size, ((weight, int.from_bytes(bits, "little")) for weight, bits in sets))

    def listed(self) -> Combos:
        return Combos.numbered(self.size, [(weight, int.from_bytes(bits, "little")) for weight, bits in self.sets])
