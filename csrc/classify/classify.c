/* Sorting combos into sets, by the cards that they hold and by their scores. */
#include "classify/classify.h"

#include <string.h>

INLINE void add_to_set(uint8_t *set, size_t place) { set[place / 8] |= (uint8_t)(1 << place % 8); }

/* Reads a little-endian word. Compilers turn this into one load. */
INLINE uint64_t word_at(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
}

void sort_by_card(const uint64_t *masks, size_t count, uint8_t *sets) {
    size_t bytes = set_bytes(count);
    for (size_t i = 0; i < count; i++)
        for (uint64_t cards = masks[i]; cards; cards &= cards - 1) add_to_set(sets + lowest_bit(cards) * bytes, i);
}

const uint8_t *holding_at_least(const uint8_t *by_card, size_t bytes, uint64_t cards, int least, uint8_t *work) {
    memset(work, 0xFF, bytes);
    memset(work + bytes, 0, least * bytes);
    for (; cards; cards &= cards - 1) {
        const uint8_t *holders = by_card + lowest_bit(cards) * bytes;
        for (int held = least; held; held--) {
            uint8_t *enough = work + held * bytes;
            const uint8_t *one_short = enough - bytes;
            for (size_t i = 0; i < bytes; i++) enough[i] |= one_short[i] & holders[i];
        }
    }
    return work + least * bytes;
}

void sort_by_score(const Rules *rules, const uint64_t *masks, size_t count, uint64_t board, const uint8_t *run_of,
                   uint8_t *sets) {
    size_t bytes = set_bytes(count);
    Board laid;
    lay_board(rules, &laid, sum_of(rules, board));
    for (size_t i = 0; i < count; i++)
        add_to_set(sets + run_of[score_hand(&rules->pots[0], sum_of(rules, masks[i]), &laid)] * bytes, i);
}

/* A compensated sum: what each addition rounds away is added at the end, so that ten weights of 0.1 make 1. */
double weigh_set(const uint8_t *set, size_t bytes, const double *weights) {
    double sum = 0, lost = 0;
    for (size_t i = 0; i < bytes; i += 8)
        for (uint64_t bits = word_at(set + i); bits; bits &= bits - 1) {
            double weight = weights[8 * i + lowest_bit(bits)], next = sum + weight, added = next - sum;
            lost += (sum - (next - added)) + (weight - added);
            sum = next;
        }
    return sum + lost;
}

void copy_set(const uint8_t *set, size_t bytes, const void *items, void *out) {
    char *next = out;
    for (size_t i = 0; i < bytes; i += 8)
        for (uint64_t bits = word_at(set + i); bits; bits &= bits - 1, next += 8)
            memcpy(next, (const char *)items + 8 * (8 * i + lowest_bit(bits)), 8);
}

size_t count_set(const uint8_t *set, size_t bytes) {
    size_t count = 0;
    for (size_t i = 0; i < bytes; i += 8) count += count_bits(word_at(set + i));
    return count;
}
