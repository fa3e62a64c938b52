"""Weighted hands of one size, in the form that crosses to the kernel."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from sys import byteorder
from typing import NamedTuple

from handrank._kernel import native

_WORD = 8
_ONE = array("d", [1]).tobytes()


class Combos(NamedTuple):
    """Each combo is a mask of `size` cards. The masks rise, so equal sets are equal values, and sample alike."""

    size: int
    packed_masks: bytes
    packed_weights: bytes  # each above 0 and at most 1

    @staticmethod
    def one(mask: int) -> "Combos":
        return Combos(mask.bit_count(), mask.to_bytes(_WORD, byteorder), _ONE)

    @staticmethod
    def of(size: int, weights: Mapping[int, float]) -> "Combos":
        masks = sorted(filter(weights.__getitem__, weights))
        return Combos(size, array("Q", masks).tobytes(), array("d", map(weights.__getitem__, masks)).tobytes())

    @staticmethod
    def every(size: int, cards: int, held: int = 0) -> "Combos":
        """`held`, with each choice of `size` more out of `cards`."""
        masks = native.every_combo(cards, size, held)
        return Combos(size + held.bit_count(), masks, _ONE * (len(masks) // _WORD))

    @staticmethod
    def numbered(size: int, sets: Iterable[tuple[float, int]]) -> "Combos":
        """From weights, each with a set of hands that has a bit for each in the order of all their masks."""
        parts = []
        for weight, bits in sets:
            masks = native.numbered_combos(bits.to_bytes(-(-bits.bit_length() // 8), "little"), size)
            parts.append(Combos(size, masks, array("d", [weight]).tobytes() * (len(masks) // _WORD)))
        if len(parts) == 1 and weight:
            return parts[0]
        return Combos.of(size, {mask: weight for part in parts for mask, weight in part.items()})

    @property
    def length(self) -> int:
        return len(self.packed_masks) // _WORD

    @property
    def masks(self) -> Sequence[int]:
        return memoryview(self.packed_masks).cast("Q")

    @property
    def weights(self) -> Sequence[float]:
        return memoryview(self.packed_weights).cast("d")

    def items(self) -> Iterator[tuple[int, float]]:
        return zip(self.masks, self.weights, strict=True)

    def within(self, cards: int) -> "Combos":
        """Those that need no other card."""
        return Combos(self.size, *native.combos_within(self, cards))

    def unweighted(self) -> "Combos":
        return Combos(self.size, self.packed_masks, _ONE * self.length)

    def card_weights(self) -> list[float]:
        """For each place in a mask, the weight of the combos that hold that card."""
        return array("d", native.card_weights(self)).tolist()
