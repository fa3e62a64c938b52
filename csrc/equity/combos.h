/* Sets of hands of one size, as Python's `Combos` holds them: masks of cards in rising order, and weights. */
#pragma once

#include "score/subsets.h"

/* Number the hands of `size` cards in the order of their masks. `bits` has a bit for each number. This writes
 * the masks of those whose bit is set, and returns how many. */
size_t list_numbered(const uint8_t *bits, size_t bytes, int size, uint64_t *masks);

/* Writes `held` with each choice of `size` cards out of `from`. */
void list_subsets(uint64_t from, int size, uint64_t held, uint64_t *masks);
