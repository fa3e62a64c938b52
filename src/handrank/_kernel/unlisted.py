"""A range with too many combos to list, in the form that the sampler draws from."""

from collections.abc import Iterable
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, ComboSet


class Unlisted(NamedTuple):
    """Each weight comes with a bitset of the combos of `size` cards that have it, by their colex index."""

    size: int
    sets: tuple[tuple[float, bytes], ...]  # little-endian, and padded to whole 64-bit words
    length: int

    @staticmethod
    def of(size: int, sets: Iterable[tuple[float, ComboSet]]) -> "Unlisted":
        kept = [(weight, bits) for weight, bits in sets if weight and bits]
        words = tuple((weight, bits.to_bytes(-(-bits.bit_length() // 64) * 8, "little")) for weight, bits in kept)
        return Unlisted(size, words, sum(bits.bit_count() for _, bits in kept))

    def within(self, cards: CardSet) -> "Unlisted":
        """The combos that use no card outside `cards`."""
        sets = ((weight, native.bitset_within(bits, self.size, cards)) for weight, bits in self.sets)
        return Unlisted.of(self.size, ((weight, int.from_bytes(bits, "little")) for weight, bits in sets))

    def listed(self) -> Combos:
        return Combos.from_bitsets(self.size, [(weight, int.from_bytes(bits, "little")) for weight, bits in self.sets])
