/* A block of sampled deals. It goes through each stage whole, a column at a time, which keeps the
 * loops short, free of branches that cannot be predicted, and open to the compiler's vectors. */
#pragma once

#include "dealer.h"
#include "dice.h"

typedef struct {
    int size;                          /* deals that are still good */
    uint8_t attempt[BLOCK];            /* which attempt each of them was */
    int8_t places[MASK_CARDS][BLOCK];  /* a row for each card that is dealt, in the Dealer's order */
    int8_t scratch[MASK_CARDS][BLOCK];
    Places drawn[MOST_PLAYERS][BLOCK]; /* a row for each drawn range, by attempt */
} Block;

/* Makes BLOCK attempts at a deal, and keeps those that are good. */
void deal_block(Block *block, const Dealer *dealer, Dice *dice);

/* Whole vectors of bytes, so that a loop needs no slow tail. What lies past `size` is never used. */
INLINE int padded_size(const Block *block) { return (block->size + 31) & ~31; }
