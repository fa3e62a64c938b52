/* Adding up a circuit's outputs. */
#include "circuit/sources.h"

INLINE void add_weight(OutputSum *total, double weight) {
    double next = total->sum + weight, added = next - total->sum;
    total->lost += (total->sum - (next - added)) + (weight - added);
    total->sum = next;
}

/* `same` says that every deal of the block has the same weight. */
static OutputSum with_output(OutputSum total, const Workspace *space, size_t output, const double *weights, bool same) {
    int count = 0;
    for (int word = 0; word < WIRE_WORDS; word++) {
        uint64_t bits = output_word(space, output, word);
        count += count_bits(bits);
        for (; !same && bits; bits &= bits - 1) add_weight(&total, weights[lowest_bit(bits) * WIRE_WORDS + word]);
    }
    if (same) add_weight(&total, weights ? count * *weights : count);
    return total;
}

static void offer_example(const Workspace *space, int deal, Findings *findings) {
    uint64_t lot = random_bits(&findings->lots);
    Example *slot = findings->examples + (findings->examples[1].lot > findings->examples[0].lot);
    if (findings->example_count < EXAMPLES)
        slot = findings->examples + findings->example_count++;
    else if (lot >= slot->lot)
        return;
    slot->lot = lot;
    for (int column = 0; column < space->circuit->columns; column++) slot->ids[column] = space->deals.ids[column][deal];
}

void settle_deals(Workspace *space, const double *weights, Findings *findings) {
    if (!space->deals.size) return;
    run_circuit(space);
    bool same = !weights || !memcmp(weights, weights + 1, (space->deals.size - 1) * sizeof *weights);
    for (size_t output = 0; output < space->circuit->output_count; output++)
        findings->sums[output] = with_output(findings->sums[output], space, output, weights, same);
    for (int word = 0; word < WIRE_WORDS; word++) {
        uint64_t bits = output_word(space, 0, word);
        if (bits) offer_example(space, lowest_bit(bits) * WIRE_WORDS + word, findings);
    }
    space->deals.size = 0;
}
