/* The best score that any two cards make with a board, for a pot in which flushes help or do not count.
 *
 * It is the better of two things, each of which has a table: the best hand that the board's ranks allow, and the best
 * flush that its cards of one suit allow.
 */
#pragma once

#include "score/rules.h"

/* The tables for boards of `size` cards, or NULL if memory ran out. The caller frees them. */
uint16_t *make_nuts(const Rules *rules, const Pot *pot, int size);

INLINE unsigned nuts_on(const uint16_t *nuts, CardSum board) {
    unsigned best = nuts[rank_index((uint32_t)board.key)];
    for (int suit = 0; suit < SUITS; suit++) best = larger(best, nuts[RANK_SETS + ranks_in_suit(board, suit)]);
    return best;
}
