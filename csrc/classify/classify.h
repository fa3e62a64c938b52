/* Sets of combos, as bitsets. Bit n stands for combo n of a list, and bit 0 is the lowest bit of the first byte. */
#pragma once

#include "score/rules.h"

/* A set takes whole words, so that it can be read eight bytes at a time. */
INLINE size_t set_bytes(size_t combos) { return (combos + 63) / 64 * 8; }

/* `sets` holds MASK_CARDS empty sets. Each is filled with the combos that hold its card. */
void sort_by_card(const uint64_t *masks, size_t count, uint8_t *sets);

/* From the sets of sort_by_card, finds the combos that hold at least `least` of `cards`. `work` has room for `least
 * + 1` sets, and the answer is the last of them. */
const uint8_t *holding_at_least(const uint8_t *by_card, size_t bytes, uint64_t cards, int least, uint8_t *work);

/* Adds each combo to the set that `run_of` gives for its score in the first pot. */
void sort_by_score(const Rules *rules, const uint64_t *masks, size_t count, uint64_t board, const uint8_t *run_of,
                   uint8_t *sets);

double weigh_set(const uint8_t *set, size_t bytes, const double *weights);

/* Copies to `out` each eight-byte item whose bit is set. */
void copy_set(const uint8_t *set, size_t bytes, const void *items, void *out);
size_t count_set(const uint8_t *set, size_t bytes);
