"""Weighted hands of one size, packed as the kernel reads them."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from sys import byteorder
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.masks import CardSet, ComboSet

_WORD = 8
_ONE = array("d", [1]).tobytes()


class Combos(NamedTuple):
    """Each combo is a mask of `size` cards. They are sorted, so equal ranges compare equal and give equal samples."""

    size: int
    packed_masks: bytes
    packed_weights: bytes  # each above 0 and at most 1

    @staticmethod
    def one(mask: CardSet) -> "Combos":
        return Combos(mask.bit_count(), mask.to_bytes(_WORD, byteorder), _ONE)

    @staticmethod
    def of(size: int, weights: Mapping[CardSet, float]) -> "Combos":
        masks = sorted(filter(weights.__getitem__, weights))
        return Combos(size, array("Q", masks).tobytes(), array("d", map(weights.__getitem__, masks)).tobytes())

    @staticmethod
    def every(size: int, cards: CardSet, held: CardSet = 0) -> "Combos":
        """Every combo that is the cards `held` and `size` more out of `cards`."""
        masks = native.every_combo(cards, size, held)
        return Combos(size + held.bit_count(), masks, _ONE * (len(masks) // _WORD))

    @staticmethod
    def from_bitsets(size: int, sets: Iterable[tuple[float, ComboSet]]) -> "Combos":
        """Each weight comes with a bitset of the combos that have it, by their colex index (see combos.h)."""
        packed = [(weight, bits.to_bytes((bits.bit_length() + 7) // 8, "little")) for weight, bits in sets if weight]
        return Combos(size, *native.bitset_combos(tuple(packed), size))

    @property
    def length(self) -> int:
        return len(self.packed_masks) // _WORD

    @property
    def masks(self) -> Sequence[CardSet]:
        return memoryview(self.packed_masks).cast("Q")

    @property
    def weights(self) -> Sequence[float]:
        return memoryview(self.packed_weights).cast("d")

    def items(self) -> Iterator[tuple[CardSet, float]]:
        return zip(self.masks, self.weights, strict=True)

    def within(self, cards: CardSet) -> "Combos":
        """The combos that use no card outside `cards`."""
        return Combos(self.size, *native.combos_within(self, cards))

    def unweighted(self) -> "Combos":
        return Combos(self.size, self.packed_masks, _ONE * self.length)

    def card_weights(self) -> list[float]:
        """For each card, by its bit in a mask, the weight of the combos that hold it."""
        return array("d", native.card_weights(self)).tolist()
