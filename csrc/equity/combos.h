/* Sets of hands of one size, as Python's `Combos` holds them: masks of cards in rising order, and weights. */
#pragma once

#include "score/subsets.h"

/* A hand's *colex index* is its position among all the hands of `size` cards, in the order of their masks. `bits` is
 * a bitset by that index. This writes the masks of the hands in it, and returns how many there are. */
size_t list_bitset(const uint8_t *bits, size_t bytes, int size, uint64_t *masks);

/* The mask of the hand that has this colex index. */
uint64_t hand_at_colex_index(uint64_t index, int size);

/* Clears the bits of the hands that need a card outside `cards`. */
void restrict_bitset(uint8_t *bits, size_t bytes, int size, uint64_t cards);

/* Writes `held` with each choice of `size` cards out of `from`. */
void list_subsets(uint64_t from, int size, uint64_t held, uint64_t *masks);

typedef struct {
    int size;
    size_t count;
    const uint64_t *masks;
    const double *weights;
} Combos;

enum { TWO_CARD_COMBOS = 1326 };

/* Folds all the flops that are suit-isomorphic to `flop` onto it. For each, it permutes the suits to turn that flop
 * into `flop`, and adds each two-card combo's weight to `weights` at the colex index of the permuted combo. If there
 * are `others`, the weight is multiplied by that of the others which can be dealt with the combo. */
void fold_flops(const Combos *combos, const Combos *others, uint64_t live, uint64_t flop, double *weights);
