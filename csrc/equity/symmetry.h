/* Suit isomorphism. Two suits are isomorphic in a spot if swapping them changes nothing in it. Boards that differ
 * only by a permutation of such suits have the same result, so only one of them, the canonical one, is worked out. */
#pragma once

#include "equity/spot.h"

#define ONE_SUIT ((uint64_t)0x1111111111111)

void find_symmetry(Symmetry *symmetry, const Spot *spot);

/* Lists the permutations that keep each suit within its class. */
void list_permutations(Symmetry *symmetry, const uint8_t *suit_class);

INLINE uint64_t permuted(uint64_t cards, const uint8_t *suits) {
    uint64_t moved = cards >> JOKER << JOKER;
    for (int suit = 0; suit < SUITS; suit++) moved |= (cards >> suit & ONE_SUIT) << suits[suit];
    return moved;
}

INLINE int permuted_card(int card, const uint8_t *suits) {
    return card < JOKER ? card - card % SUITS + suits[card % SUITS] : card;
}

/* If `cards` is canonical, returns how many sets of cards are isomorphic to it, itself included. Otherwise returns
 * 0. A set is canonical if no suit has a larger mask of ranks than a lower suit of its class. */
INLINE int isomorphic_count(const Symmetry *symmetry, uint64_t cards) {
    int equal[SUITS], unchanged = 1;
    for (int suit = 0; suit < SUITS; suit++) {
        int previous = symmetry->previous[suit];
        equal[suit] = 1;
        if (previous < 0) continue;
        uint64_t own = cards >> suit & ONE_SUIT, previous_ranks = cards >> previous & ONE_SUIT;
        if (own > previous_ranks) return 0;
        if (own == previous_ranks) unchanged *= equal[suit] += equal[previous];
    }
    return symmetry->count / unchanged;
}
