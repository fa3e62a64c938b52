/* A block of sampled deals. Each stage handles the whole block, one card of every deal at a time. That keeps the
 * loops short and free of unpredictable branches, so the compiler can vectorize them. */
#pragma once

#include "equity/sample/dealer.h"
#include "platform/rng_lanes.h"

typedef struct {
    uint8_t column[BLOCK];              /* each deal's column in `picks` */
    uint32_t picks[MAX_PLAYERS][BLOCK]; /* each drawn range's holding */
    CardPair drawn[MAX_PLAYERS][BLOCK]; /* their cards, two to a row */
    /* These have a row for each card that is dealt, in the Dealer's order. See rng.h for codes. */
    int8_t places[MASK_CARDS][BLOCK], codes[MASK_CARDS][BLOCK];
    int size;     /* the number of deals that are still good */
    int attempts; /* the number of attempts that it took to find them */
} Block;

/* Deals the players' cards, and keeps the attempts that are good. There may be none. */
void deal_hands(Block *block, const Dealer *dealer, LaneRng *lanes);

/* Deals boards to go with the players' cards. Each call deals new ones. */
void deal_boards(Block *block, const Dealer *dealer, LaneRng *lanes);

/* Deals more cards from the deck, to the rows from `first` up to `end`. Every earlier row must have been dealt. */
void deal_more(Block *block, const Dealer *dealer, LaneRng *lanes, int first, int end);

/* The size rounded up to whole vectors, so that a loop needs no scalar tail. Results past `size` are never used. */
INLINE int padded_size(const Block *block) { return (block->size + 31) & ~31; }

/* Turns indexes among the unseen cards into card ids, by stepping over each card that is gone, from the lowest up. */
INLINE void find_ids(const Dealer *dealer, const int8_t *restrict places, int8_t *restrict ids) {
    uint64_t gone = ~dealer->spot->unseen & (BIT(JOKER) - 1);
    int8_t below = (int8_t)(lowest_bit(gone | BIT(MASK_CARDS - 1)) - 1);
    for (int deal = 0; deal < BLOCK; deal++) ids[deal] = places[deal] + (places[deal] > below);
    while (gone &= gone - 1) {
        below = (int8_t)(lowest_bit(gone) - 1);
        for (int deal = 0; deal < BLOCK; deal++) ids[deal] += ids[deal] > below;
    }
}
