#include "equity/sample/unlisted.h"

#include "score/subsets.h"

enum { LINE = 8 };

bool add_bitset(Unlisted *range, const uint64_t *words, size_t word_count, double weight) {
    WeightedBitset *set = &range->sets[range->set_count++];
    range->line_room = 1;
    while (range->line_room <= binomial[JOKER][range->size] / (64 * LINE) + 1) range->line_room *= 2;
    *set = (WeightedBitset){words, 0, malloc(range->line_room * sizeof(uint32_t)), 0};
    for (size_t word = 0; set->before && word < (size_t)range->line_room * LINE; word++) {
        if (word % LINE == 0) set->before[word / LINE] = set->count;
        if (word < word_count) set->count += count_bits(words[word]);
    }
    set->up_to = weight * set->count + (set > range->sets ? set[-1].up_to : 0);
    return set->before;
}

void close_unlisted(Unlisted *range) {
    for (int i = 0; range && i < range->set_count; i++) free(range->sets[i].before);
    free(range);
}

/* The place of the set bit that has `wanted` others before it, counted from the start of a line. */
INLINE uint32_t nth_bit(const uint64_t *line, uint32_t wanted) {
    const uint64_t *word = line;
    while (wanted >= (uint32_t)count_bits(*word)) wanted -= count_bits(*word++);
    uint64_t bits = *word;
    while (wanted--) bits &= bits - 1;
    return 64 * (uint32_t)(word - line) + (uint32_t)lowest_bit(bits);
}

/* Each step of a search is done for the whole block before the next, so that no step waits for the one before it. */
void draw_unlisted(const Unlisted *range, Rng *rng, uint8_t (*cards)[BLOCK]) {
    const WeightedBitset *sets[BLOCK], *last = range->sets + range->set_count - 1;
    uint32_t wanted[BLOCK], lines[BLOCK] = {0}, indexes[BLOCK];
    for (int i = 0; i < BLOCK; i++) {
        const WeightedBitset *set = range->sets;
        for (double weight = set < last ? random_fraction(rng) * last->up_to : 0; set < last && weight >= set->up_to;)
            set++;
        sets[i] = set, wanted[i] = choose_below(&(uint64_t){random_bits(rng)}, set->count);
    }
    for (uint32_t step = range->line_room / 2; step; step /= 2)
        for (int i = 0; i < BLOCK; i++) lines[i] += step & -(uint32_t)(sets[i]->before[lines[i] + step] <= wanted[i]);
    for (int i = 0; i < BLOCK; i++) PREFETCH(sets[i]->words + lines[i] * LINE);
    for (int i = 0; i < BLOCK; i++) {
        uint32_t in_line = wanted[i] - sets[i]->before[lines[i]];
        indexes[i] = 64 * LINE * lines[i] + nth_bit(sets[i]->words + lines[i] * LINE, in_line);
    }
    /* As in hand_at_colex_index, the highest card is the last that has no more hands below it than the index. */
    for (int size = range->size; size; size--) {
        uint32_t below[MASK_CARDS];
        for (int card = 0; card < MASK_CARDS; card++) below[card] = (uint32_t)binomial[card][size];
        for (int i = 0; i < BLOCK; i++) {
            uint32_t card = 0, index = indexes[i];
            UNROLL(6) for (uint32_t step = MASK_CARDS / 2; step; step /= 2)
                card += step & -(uint32_t)(below[card + step] <= index);
            cards[size - 1][i] = (uint8_t)card, indexes[i] = index - below[card];
        }
    }
}
