/* A block of sampled deals. It goes through each stage whole, a column at a time, which keeps the
 * loops short, free of branches that cannot be predicted, and open to the compiler's vectors. */
#pragma once

#include "equity/sample/dealer.h"
#include "platform/rng_lanes.h"

typedef struct {
    int size;                          /* deals that are still good */
    uint8_t attempt[BLOCK];            /* which attempt each of them was */
    int8_t places[MASK_CARDS][BLOCK];  /* a row for each card that is dealt, in the Dealer's order */
    int8_t scratch[MASK_CARDS][BLOCK];
    uint32_t picks[MOST_PLAYERS][BLOCK]; /* each drawn range's holding, by attempt */
    Places drawn[MOST_PLAYERS][BLOCK];   /* their cards, two to a row */
} Block;

/* Makes BLOCK attempts at a deal, and keeps those that are good. */
void deal_block(Block *block, const Dealer *dealer, LaneRng *lanes);

/* Whole vectors of bytes, so that a loop needs no slow tail. What lies past `size` is never used. */
INLINE int padded_size(const Block *block) { return (block->size + 31) & ~31; }
