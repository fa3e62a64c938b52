/* Suits that a spot treats alike. Boards that differ only by the names of such suits need doing once. */
#pragma once

#include "equity/spot.h"

#define ONE_SUIT ((uint64_t)0x1111111111111)

void find_symmetry(Symmetry *symmetry, const Spot *spot);

/* Lists the renamings that keep each suit within its `family`. */
void list_renamings(Symmetry *symmetry, const uint8_t *family);

INLINE uint64_t renamed(uint64_t cards, const uint8_t *suits) {
    uint64_t moved = cards >> JOKER << JOKER;
    for (int suit = 0; suit < SUITS; suit++) moved |= (cards >> suit & ONE_SUIT) << suits[suit];
    return moved;
}

INLINE int renamed_card(int card, const uint8_t *suits) {
    return card < JOKER ? card - card % SUITS + suits[card % SUITS] : card;
}

/* How many sets of cards this one stands for, or 0 if another stands for it: the one whose twin suits descend. */
INLINE int stands_for(const Symmetry *symmetry, uint64_t cards) {
    int equal[SUITS], unchanged = 1;
    for (int suit = 0; suit < SUITS; suit++) {
        int twin = symmetry->twin[suit];
        equal[suit] = 1;
        if (twin < 0) continue;
        uint64_t own = cards >> suit & ONE_SUIT, twins = cards >> twin & ONE_SUIT;
        if (own > twins) return 0;
        if (own == twins) unchanged *= equal[suit] += equal[twin];
    }
    return symmetry->count / unchanged;
}
