/* A range with too many combos to list. It is kept as bitsets by colex index (see combos.h). A hand is drawn by
 * choosing n at random and finding the nth bit that is set. */
#pragma once

#include "platform/rng_lanes.h"

enum { MAX_WEIGHTS = 64, MAX_UNLISTED_CARDS = 7 };

/* The combos of one weight. */
typedef struct {
    const uint64_t *words;
    uint32_t count, *before; /* how many bits are set: in total, and before each cache line of words */
    double up_to;            /* the weight of this set's combos and the earlier sets' */
} WeightedBitset;

typedef struct {
    int size, set_count;
    uint32_t line_room; /* the length of each `before`: a power of two, for a search with no check of bounds */
    WeightedBitset sets[MAX_WEIGHTS];
} Unlisted;

/* `words` must outlive the range, and have a bit set. False if memory ran out. */
bool add_bitset(Unlisted *range, const uint64_t *words, size_t word_count, double weight);
void close_unlisted(Unlisted *range);

/* Draws a block of hands. `cards` gets a row for each of their cards, from the lowest up. */
void draw_unlisted(const Unlisted *range, Rng *rng, uint8_t (*cards)[BLOCK]);
