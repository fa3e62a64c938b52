/* A block of sampled deals. It goes through each stage whole, a column at a time, which keeps the
 * loops short, free of branches that cannot be predicted, and open to the compiler's vectors. */
#pragma once

#include "equity/sample/dealer.h"
#include "platform/rng_lanes.h"

typedef struct {
    int size;                          /* deals that are still good */
    int attempts;                      /* that it took to find them */
    uint8_t column[BLOCK];             /* of each, in `picks` */
    uint32_t picks[MAX_PLAYERS][BLOCK]; /* each drawn range's holding */
    Places drawn[MAX_PLAYERS][BLOCK];   /* their cards, two to a row */
    /* These have a row for each card that is dealt, in the Dealer's order. See rng.h for codes. */
    int8_t places[MASK_CARDS][BLOCK], codes[MASK_CARDS][BLOCK];
} Block;

/* Deals the players' cards, and keeps the attempts that are good. There may be none. */
void deal_hands(Block *block, const Dealer *dealer, LaneRng *lanes);

/* Deals boards to go with them, afresh at each call. */
void deal_boards(Block *block, const Dealer *dealer, LaneRng *lanes);

/* Whole vectors of bytes, so that a loop needs no slow tail. What lies past `size` is never used. */
INLINE int padded_size(const Block *block) { return (block->size + 31) & ~31; }

/* A place among the unseen cards becomes an id when the others are put back, from the lowest up. */
INLINE void find_ids(const Dealer *dealer, const int8_t *restrict places, int8_t *restrict ids) {
    uint64_t gone = ~dealer->spot->unseen & (BIT(JOKER) - 1);
    int8_t below = (int8_t)(lowest_bit(gone | BIT(MASK_CARDS - 1)) - 1);
    for (int deal = 0; deal < BLOCK; deal++) ids[deal] = places[deal] + (places[deal] > below);
    while (gone &= gone - 1) {
        below = (int8_t)(lowest_bit(gone) - 1);
        for (int deal = 0; deal < BLOCK; deal++) ids[deal] += ids[deal] > below;
    }
}
