/* What the sweeps of two-card hands share: which hands must score the same, and the sort. */
#pragma once

#include "equity/spot.h"

enum { MAX_HANDS = 1 << 11, RANK_PLACES = MASK_CARDS / SUITS, NO_SUIT = SUITS };
enum { LOW_DIGIT = 7, HIGH_DIGIT = SCORE_BITS - LOW_DIGIT };

/* Whether a score is one look-up by ranks, or else a flush in the one suit that the board has three of. */
INLINE bool ranks_and_one_suit_decide(const Spot *spot) {
    const Pot *pot = spot->contests->pot;
    return pot->scorer == ONE_LOOK_UP && !spot->rules->wild && pot->tables->suiting != FLUSHES_MAY_HURT;
}

/* If ranks and one suit decide, this is the suit in which the board allows a flush. Otherwise it is NO_SUIT. */
INLINE int flush_suit(const Spot *spot, CardSum board) {
    int suit = ranks_and_one_suit_decide(spot) && spot->contests->pot->tables->suiting == FLUSHES_HELP ? 0 : NO_SUIT;
    while (suit < NO_SUIT && cards_in_suit(board, suit) < FLUSH_CARDS - 2) suit++;
    return suit;
}

/* Whether one hole card of that suit is enough for a flush. */
INLINE bool one_card_will_do(CardSum board, int suit) {
    return suit != NO_SUIT && cards_in_suit(board, suit) >= FLUSH_CARDS - 1;
}

/* Each item has a score in its high 16 bits. This sorts them by it, the worst first, and keeps the order of equal
 * ones. It puts an item after the last that has a score unlike any other. `spare` has room for `count` items. */
INLINE void sort_by_score(uint32_t *restrict items, uint32_t *restrict spare, int count) {
    uint16_t low[1 << LOW_DIGIT] = {0}, high[1 << HIGH_DIGIT] = {0};
    for (int i = 0; i < count; i++) low[(items[i] >> 16) % (1 << LOW_DIGIT)]++, high[items[i] >> (16 + LOW_DIGIT)]++;
    for (unsigned i = 0, sum = 0; i < 1 << LOW_DIGIT; i++) low[i] = (uint16_t)(sum += low[i]);
    for (unsigned i = 0, sum = 0; i < 1 << HIGH_DIGIT; i++) high[i] = (uint16_t)(sum += high[i]);
    for (int i = count - 1; i >= 0; i--) spare[--low[(items[i] >> 16) % (1 << LOW_DIGIT)]] = items[i];
    for (int i = count - 1; i >= 0; i--) items[--high[spare[i] >> (16 + LOW_DIGIT)]] = spare[i];
    items[count] = UINT32_MAX;
}
