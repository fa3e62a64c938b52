/* Sets of hands of one size, as Python's `Combos` holds them: masks of cards in rising order, and weights. */
#pragma once

#include "score/subsets.h"

/* A hand's *colex index* is its position among all the hands of `size` cards, in the order of their masks. `bits` is
 * a bitset by that index. This writes the masks of the hands in it, and returns how many there are. */
size_t list_bitset(const uint8_t *bits, size_t bytes, int size, uint64_t *masks);

/* `weights` has a place for each hand of `every`, in order. This writes `weight` for those that are also in `some`. */
void weigh_bitset(const uint8_t *every, const uint8_t *some, size_t bytes, double weight, double *weights);

uint64_t colex_index(uint64_t hand);

/* The mask of the hand that has this colex index. */
uint64_t hand_at_colex_index(uint64_t index, int size);

/* Clears the bits of the hands that need a card outside `cards`. */
void restrict_bitset(uint8_t *bits, size_t bytes, int size, uint64_t cards);

/* Whether the bitset is the same once two suits are swapped. `bytes` may stop short of the last hand. */
bool is_same_with_suits_swapped(const uint8_t *bits, size_t bytes, int size, int one, int other);

/* Writes `held` with each choice of `size` cards out of `from`. */
void list_subsets(uint64_t from, int size, uint64_t held, uint64_t *masks);

/* A *class* is the hands of `size` cards that differ only by suits. Classes are numbered from 0 as they first turn up
 * in colex order. This writes each hand's class and each class's number of hands, and returns how many there are. */
size_t number_classes(int size, uint32_t *classes, uint8_t *sizes);

typedef struct {
    int size;
    size_t count;
    const uint64_t *masks;
    const double *weights;
} Combos;

enum { TWO_CARD_COMBOS = 1326 };
