/* The function that users' compiled loops call. It takes sets of cards, and reads them a byte at a time. */
#pragma once

#include "score/rules.h"

typedef struct {
    const Rules *rules;
    Pot pot;
    /* For each byte of a set, the sum of its cards' keys. The unused top byte of a key counts the cards. */
    uint64_t keys[sizeof(uint64_t)][256];
} MaskScorer;

void fill_mask_scorer(MaskScorer *scorer, const Rules *rules);

/* The score in the first pot, or 0 if the cards are not a legal hand. */
int32_t score_masks(const MaskScorer *scorer, uint64_t hand, uint64_t board);
