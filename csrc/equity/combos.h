/* Sets of hands of one size, as Python's `Combos` holds them: masks of cards in rising order, and weights. */
#pragma once

#include "score/subsets.h"

/* Number the hands of `size` cards in the order of their masks. `bits` has a bit for each number. This writes
 * the masks of those whose bit is set, and returns how many. */
size_t list_numbered(const uint8_t *bits, size_t bytes, int size, uint64_t *masks);

uint64_t numbered_hand(uint64_t number, int size);

/* Clears the bits of the hands that need a card outside `cards`. */
void keep_numbered_within(uint8_t *bits, size_t bytes, int size, uint64_t cards);

/* Writes `held` with each choice of `size` cards out of `from`. */
void list_subsets(uint64_t from, int size, uint64_t held, uint64_t *masks);

typedef struct {
    int size;
    size_t count;
    const uint64_t *masks;
    const double *weights;
} Combos;

enum { TWO_CARD_COMBOS = 1326 };

/* For each flop that is `flop` but for suits: renames the suits to make it so, and adds each two-card combo's
 * weight at its new number. If there are `others`, that is times the weight of those that it can meet. */
void fold_flops(const Combos *combos, const Combos *others, uint64_t live, uint64_t flop, double *weights);
