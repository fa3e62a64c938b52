"""Turns wires into a circuit that the kernel can run. See circuit.h."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank._kernel.wires import ALWAYS, NEVER, Input, InputBit, View, Wire
from handrank.rules.game import Game

_WORD_BITS = 64


class Circuit:
    """The inputs and the gates that some wires need, with no gate made twice."""

    def __init__(self, outputs: Sequence[Wire]) -> None:
        wires = _needed(outputs)
        # The kernel lays a board out again whenever it changes, so inputs that share one come together.
        inputs = dict.fromkeys(wire.source for wire in wires if isinstance(wire, InputBit))
        self.inputs = sorted(inputs, key=lambda each: (each.board, each.kind))
        self._first_bits = _packed(self.inputs)
        self._words = -(-max((first + each.bits for each, first in self._first_bits.items()), default=0) // _WORD_BITS)
        self._first_gate = native.FIRST_INPUT_WIRE + _WORD_BITS * self._words
        numbers = {NEVER: 0, ALWAYS: 1}
        gates: dict[tuple[int, int, int], int] = {}
        for wire in wires:
            if isinstance(wire, InputBit):
                numbers[wire] = native.FIRST_INPUT_WIRE + self._first_bits[wire.source] + wire.bit
            else:
                gate = wire.gate, numbers[wire.left], numbers[wire.right]
                numbers[wire] = gates.setdefault(gate, self._first_gate + len(gates))
        self.gates = list(gates)
        self._outputs = [numbers[wire] for wire in outputs]

    def for_kernel(self, game: Game, columns: Mapping[int, int]) -> "native.Circuit":
        """`columns` says how many cards are dealt to each owner, in the order of a block's columns."""
        firsts = dict(zip(columns, accumulate(columns.values(), initial=0), strict=False))

        def placed(view: View) -> tuple[int, int, int]:
            return view.known, firsts[view.owner] if view.dealt else 0, view.dealt

        inputs = tuple(
            (kind, *divmod(self._first_bits[each], _WORD_BITS), placed(hole), placed(board), rules, side, hands)
            for each in self.inputs
            for kind, _, hole, board, rules, side, hands in [each]
        )
        return native.make_circuit(rules_of(game), sum(columns.values()), inputs, self._words, *self._in_memory())

    def _in_memory(self) -> tuple[int, bytes, bytes]:
        """The number of wires to make room for, the gates and the outputs.

        A wire's room is used again once its last gate has run, which keeps a large circuit in the CPU's cache.
        """
        last_use = {wire: turn for turn, (_, *operands) in enumerate(self.gates) for wire in operands}
        last_use |= dict.fromkeys(self._outputs, -1)
        rooms, free, packed = list(range(self._first_gate)), list[int](), array("I")
        size = len(rooms)
        for turn, (gate, left, right) in enumerate(self.gates):
            if not free:
                free, size = [size], size + 1
            rooms.append(free.pop())
            packed.extend((gate, rooms[left], rooms[right], rooms[-1]))
            free += [rooms[wire] for wire in {left, right} if wire >= self._first_gate and last_use[wire] == turn]
        return size, packed.tobytes(), array("I", [rooms[wire] for wire in self._outputs]).tobytes()


def _needed(outputs: Sequence[Wire]) -> list[Wire]:
    """The outputs and all that they depend on, but for the constants, each after its operands."""
    seen, waiting = {NEVER, ALWAYS}, list(outputs)
    while waiting:
        if (wire := waiting.pop()) not in seen:
            seen.add(wire)
            if not isinstance(wire, InputBit):
                waiting += wire.left, wire.right
    return sorted(seen - {NEVER, ALWAYS}, key=lambda wire: wire.serial)


def _packed(inputs: Sequence[Input]) -> dict[Input, int]:
    """The first bit of each input, counted through all the words. Each goes into the first word that has room."""
    used: list[int] = []
    firsts = {}
    for each in inputs:
        word = next((word for word, bits in enumerate(used) if bits + each.bits <= _WORD_BITS), len(used))
        if word == len(used):
            used.append(0)
        firsts[each] = word * _WORD_BITS + used[word]
        used[word] += each.bits
    return firsts
