/* A range with too many combos to list. It has a bit for each, as in combos.h, and a hand is drawn by counting
 * along to a random one of the bits that are set. */
#pragma once

#include "platform/rng.h"

enum { MAX_WEIGHTS = 64 };

/* The combos of one weight. */
typedef struct {
    const uint64_t *words;
    size_t word_count;
    uint32_t count, *before; /* the bits that are set, in all and before each line of words */
    double up_to;            /* the weight of this set's combos and the earlier sets' */
} NumberedSet;

typedef struct {
    int size, set_count;
    NumberedSet sets[MAX_WEIGHTS];
} Unlisted;

/* `words` must outlive the range, and have a bit set. False if memory ran out. */
bool add_numbered_set(Unlisted *range, const uint64_t *words, size_t word_count, double weight);
void close_unlisted(Unlisted *range);

uint64_t draw_unlisted(const Unlisted *range, Rng *rng);
