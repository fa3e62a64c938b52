/* Running a circuit on a block of deals. */
#include "circuit/circuit.h"

#include "platform/cpu.h"

enum { CACHE_LINE = 64 };

Workspace *open_workspace(const Circuit *circuit) {
    Workspace *space = malloc(sizeof *space + CACHE_LINE + circuit->wire_count * sizeof(Wire));
    if (!space) return NULL;
    char *end = (char *)(space + 1);
    space->wires = (Wire *)(end + -(uintptr_t)end % CACHE_LINE);
    space->circuit = circuit;
    space->deals.size = 0;
    memset(space->deals.ids, 0, circuit->columns * sizeof *space->deals.ids); /* vectors read past the last deal */
    memset(space->wires[0], 0, sizeof(Wire));
    memset(space->wires[1], 0xFF, sizeof(Wire));
    return space;
}

void close_workspace(Workspace *space) { free(space); }

INLINE void swap_bits(uint64_t *restrict upper, uint64_t *restrict lower, int span, uint64_t mask) {
    AS_VECTOR for (int word = 0; word < WIRE_WORDS; word++) {
        uint64_t differ = (upper[word] >> span ^ lower[word]) & mask;
        upper[word] ^= differ << span;
        lower[word] ^= differ;
    }
}

/* Transposes WIRE_WORDS squares of 64 by 64 bits, by swapping the two off-diagonal quarters of ever smaller squares. */
INLINE void transpose(Wire *rows) {
    uint64_t mask = 0xFFFFFFFF;
    UNROLL(6) for (int span = 32; span; span /= 2, mask ^= mask << span)
        for (int row = 0; row < 64; row = (row + span + 1) & ~span) swap_bits(rows[row], rows[row + span], span, mask);
}

INLINE void run_gate(GateKind kind, const uint64_t *left, const uint64_t *right, uint64_t *restrict out) {
    AS_VECTOR for (int word = 0; word < WIRE_WORDS; word++) {
        uint64_t a = left[word], b = right[word];
        out[word] = kind == AND_GATE ? a & b : kind == OR_GATE ? a | b : kind == XOR_GATE ? a ^ b : a & ~b;
    }
}

INLINE void run_gates(const Circuit *circuit, Wire *wires) {
    for (int word = 0; word < circuit->word_count; word++) transpose(wires + FIRST_INPUT_WIRE + 64 * word);
    for (const Gate *gate = circuit->gates, *end = gate + circuit->gate_count; gate < end; gate++) {
        uint64_t *left = wires[gate->left], *right = wires[gate->right], *out = wires[gate->out];
        switch (gate->kind) {
        case AND_GATE: run_gate(AND_GATE, left, right, out); break;
        case OR_GATE: run_gate(OR_GATE, left, right, out); break;
        case XOR_GATE: run_gate(XOR_GATE, left, right, out); break;
        default: run_gate(AND_NOT_GATE, left, right, out);
        }
    }
}

ON_EACH_PATH(run_logic, run_gates, (const Circuit *circuit, Wire *wires), (circuit, wires))

void run_circuit(Workspace *space) {
    const Circuit *circuit = space->circuit;
    uint64_t *words = (uint64_t *)(space->wires + FIRST_INPUT_WIRE);
    memset(words, 0, (size_t)circuit->word_count * WIRE_DEALS * sizeof *words);
    space->laid = NULL;
    for (const Input *input = circuit->inputs; input < circuit->inputs + circuit->input_count; input++)
        read_input(space, input, words + (size_t)input->word * WIRE_DEALS);
    run_logic(circuit, space->wires);
    for (int word = 0; word < WIRE_WORDS; word++) {
        int deals = (space->deals.size - word + WIRE_WORDS - 1) / WIRE_WORDS;
        space->in_use[word] = deals < 64 ? BIT(deals) - 1 : ~(uint64_t)0;
    }
}
