/* The scores of all hands of one size, laid out so that vectors can work out a hand's place, in 16 bits.
 *
 * A flush lies at the mask of its suit's ranks. Other hands come after the masks. Sort the ranks, and add 0 to the
 * first, 1 to the second and so on: now they all differ, and sets of different numbers a < b < c ... are numbered
 * with no gaps by C(a, 1) + C(b, 2) + C(c, 3) + ... So a place is a sum with a term for each card, which depends only
 * on the card's rank and its position. Seven cards need C(19, 7) = 50,388 places, which is 100 kB.
 */
#pragma once

#include "score/rules.h"

typedef struct SortedTable {
    uint8_t term_low[TABLE_CARDS][16], term_high[TABLE_CARDS][16]; /* [position][rank]: the two bytes of a term */
    uint16_t scores[]; /* 0 where the place does not settle the score, as at place 0 */
} SortedTable;

/* For a ONE_LOOK_UP pot and five to seven cards, none wild. It is built on first use; NULL if memory runs out. */
const SortedTable *sorted_table(const Pot *pot, int cards);
