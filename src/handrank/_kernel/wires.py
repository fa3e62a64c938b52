"""Wires: facts that are true in some deals and false in others. See circuit.h.

`&`, `|`, `^` and `~` work nothing out. They only record a gate, which the kernel runs later on blocks of deals.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import count
from operator import and_, or_
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.masks import CardSet

_SERIALS = count()


class Wire:
    """The output of a gate. The two constants and `InputBit` have no gate, and their `left` and `right` are not set."""

    __slots__ = ("gate", "left", "right", "serial")

    def __init__(self, gate: int = -1, *operands: "Wire") -> None:
        self.gate, self.serial = gate, next(_SERIALS)  # a wire's serial is above those of its operands
        if operands:
            self.left, self.right = operands

    def __and__(self, other: "Wire") -> "Wire":
        if self is NEVER or other is ALWAYS:
            return self
        if self is ALWAYS or other is NEVER:
            return other
        if other.gate == native.AND_NOT_GATE and other.left is ALWAYS:
            return Wire(native.AND_NOT_GATE, self, other.right)
        return Wire(native.AND_GATE, self, other)

    def __or__(self, other: "Wire") -> "Wire":
        if self is ALWAYS or other is NEVER:
            return self
        return other if self is NEVER or other is ALWAYS else Wire(native.OR_GATE, self, other)

    def __xor__(self, other: "Wire") -> "Wire":
        return self if other is NEVER else other if self is NEVER else Wire(native.XOR_GATE, self, other)

    def __invert__(self) -> "Wire":
        return ALWAYS if self is NEVER else NEVER if self is ALWAYS else Wire(native.AND_NOT_GATE, ALWAYS, self)


NEVER, ALWAYS = Wire(), Wire()
Number = Sequence[Wire]  # a whole number in each deal, as its bits from the lowest up

BOARD = -1  # the owner of the board's cards; players are numbered from 0


class View(NamedTuple):
    """Somebody's cards on one street: those that are the same in every deal, and the first few that are dealt."""

    known: CardSet = 0
    owner: int = BOARD
    dealt: int = 0

    @property
    def size(self) -> int:
        return self.known.bit_count() + self.dealt


class Input(NamedTuple):
    """A number that the kernel works out for each deal. The kinds are in circuit.h."""

    kind: int
    bits: int
    hole: View = View()
    board: View = View()
    rules: "native.Rules | None" = None
    side: int = 0
    hands: bytes = b""

    def wires(self) -> list[Wire]:
        return [InputBit(self, bit) for bit in range(self.bits)]


class InputBit(Wire):
    __slots__ = ("bit", "source")

    def __init__(self, source: Input, bit: int) -> None:
        super().__init__()
        self.source, self.bit = source, bit


def any_of(wires: Iterable[Wire]) -> Wire:
    return reduce(or_, wires, NEVER)


def all_of(wires: Iterable[Wire]) -> Wire:
    return reduce(and_, wires, ALWAYS)


def at_least(wires: Iterable[Wire], most: int) -> list[Wire]:
    """For each count from 0 to `most`, whether at least so many of the wires are true."""
    counts = [ALWAYS, *[NEVER] * most]
    for wire in wires:
        for number in range(most, 0, -1):
            counts[number] |= counts[number - 1] & wire
    return counts


def reaches(number: Number, least: int) -> Wire:
    """Whether the number is `least` or more."""
    found = NEVER if least >> len(number) else ALWAYS
    for place, bit in enumerate(number if found is ALWAYS else ()):
        found = found & bit if least >> place & 1 else found | bit
    return found


def constant(value: int, bits: int) -> Number:
    return [ALWAYS if value >> place & 1 else NEVER for place in range(bits)]


def equal(one: Number, other: Number) -> Wire:
    return all_of(~a if b is NEVER else a if b is ALWAYS else ~(a ^ b) for a, b in zip(one, other, strict=True))


def highest(numbers: Sequence[Number]) -> list[Wire]:
    """For each number, whether it is above 0 and no other is higher."""
    leading = [any_of(number) for number in numbers]
    for bits in zip(*map(reversed, numbers), strict=True):
        having = [leads & bit for leads, bit in zip(leading, bits, strict=True)]
        nobody_has = ~any_of(having)
        leading = [has | leads & nobody_has for has, leads in zip(having, leading, strict=True)]
    return leading
