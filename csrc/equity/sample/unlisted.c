#include "equity/sample/unlisted.h"

#include "equity/combos.h"

enum { LINE = 8 };

bool add_bitset(Unlisted *range, const uint64_t *words, size_t word_count, double weight) {
    WeightedBitset *set = &range->sets[range->set_count++];
    *set = (WeightedBitset){words, word_count, 0, malloc((word_count / LINE + 1) * sizeof(uint32_t)), 0};
    for (size_t word = 0; set->before && word < word_count; word++) {
        if (word % LINE == 0) set->before[word / LINE] = set->count;
        set->count += count_bits(words[word]);
    }
    set->up_to = weight * set->count + (set > range->sets ? set[-1].up_to : 0);
    return set->before;
}

void close_unlisted(Unlisted *range) {
    for (int i = 0; range && i < range->set_count; i++) free(range->sets[i].before);
    free(range);
}

uint64_t draw_unlisted(const Unlisted *range, Rng *rng) {
    const WeightedBitset *set = range->sets, *last = set + range->set_count - 1;
    for (double weight = set < last ? random_fraction(rng) * last->up_to : 0; set < last && weight >= set->up_to;)
        set++;
    uint32_t wanted = choose_below(&(uint64_t){random_bits(rng)}, set->count);
    size_t line = 0;
    for (size_t lines = (set->word_count + LINE - 1) / LINE; lines > 1; lines -= lines / 2)
        line += set->before[line + lines / 2] <= wanted ? lines / 2 : 0;
    wanted -= set->before[line];
    const uint64_t *word = set->words + line * LINE;
    while (wanted >= (uint32_t)count_bits(*word)) wanted -= count_bits(*word++);
    uint64_t bits = *word;
    while (wanted--) bits &= bits - 1;
    return hand_at_colex_index(64 * (uint64_t)(word - set->words) + lowest_bit(bits), range->size);
}
