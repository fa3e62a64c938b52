/* Several draws, played out for a block of deals. See draws.c. */
#pragma once

#include "equity/sample/deal_block.h"

enum {
    MAX_DRAWN = 5,                /* by one player at once */
    MAX_DRAWERS = MASK_CARDS / 3, /* no ranking plays fewer than three cards */
    MAX_STRAIGHTS = RANKS,
};

/* How the players draw; Python derives it from the ranking. A card's *level* is the place of its rank, from 1 for the
 * lowest, or 0 if it is wild. */
typedef struct {
    int choices;              /* the draws that are left, less the last */
    const uint8_t *keep;      /* [player][choice]: the highest level that is kept */
    const uint8_t *levels;    /* by a card's bit in a mask */
    bool one_per_suit;        /* a card that shares a suit with a kept one is thrown */
    bool avoids_flushes;      /* so is one that completes a flush */
    int straight_count;       /* and so is one that completes any of these, which have bit n - 1 for level n */
    uint16_t straights[MAX_STRAIGHTS];
} Drawing;

/* Call it once after deal_hands, which gives each player the cards that they keep and those of the first draw. It plays
 * the later draws, and leaves the final hands in the same rows of `block->places`, so they are read as if just dealt.
 * The spot must have no board, and be within the limits above. */
void play_draws(Block *block, const Dealer *dealer, const Drawing *drawing, LaneRng *lanes);
