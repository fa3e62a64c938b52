/* Steps through the ways to choose some cards, starting at any of them. */
#pragma once

#include "score/rules.h"

extern uint64_t binomial[MASK_CARDS + 1][MAX_HAND_CARDS + 1];
void build_binomials(void);

/* place[0] moves fastest. hand[i] and mask[i] hold the cards from place[i] up, so that most steps
 * cost one addition. The choice itself is hand[0] and mask[0]. */
typedef struct {
    const Rules *rules;
    int size;
    uint8_t cards[MASK_CARDS];
    int place[MAX_HAND_CARDS + 1];
    CardSum hand[MAX_HAND_CARDS + 1];
    uint64_t mask[MAX_HAND_CARDS + 1];
} Subsets;

/* Starts at the choice numbered `first`, which must exist. `held` is added to every choice. */
void open_subsets(Subsets *subsets, const Rules *rules, uint64_t from, int size, CardSum held, uint64_t first);

INLINE void set_place(Subsets *subsets, int i, int place) {
    int card = subsets->cards[place];
    subsets->place[i] = place;
    subsets->hand[i] = join(subsets->hand[i + 1], subsets->rules->card[card]);
    subsets->mask[i] = subsets->mask[i + 1] | BIT(card);
}

/* Stays where it is after the last choice. */
INLINE void next_choice(Subsets *subsets) {
    int i = 0;
    while (i < subsets->size && subsets->place[i] + 1 == subsets->place[i + 1]) i++;
    if (i == subsets->size) return;
    set_place(subsets, i, subsets->place[i] + 1);
    while (i--) set_place(subsets, i, i);
}
