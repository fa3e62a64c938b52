/* Compares hands of seven cards in the usual high order, a vector of deals at a time. See high_hands.c. */
#pragma once

#include "equity/sample/deal_block.h"

/* One card in each deal. The two bits of its suit are four places apart, so that several suits can be added up. */
typedef struct {
    uint16_t rank_bit[BLOCK], suit[BLOCK];
} CardRow;

typedef struct {
    const Pot *pot;           /* the one that is settled this way, if any */
    CardRow rows[MASK_CARDS]; /* the cards that are dealt, in the Dealer's order, and then the known ones */
    Turns of_player[MAX_PLAYERS], of_board[MAX_BOARDS];
} HighHands;

void open_high_hands(HighHands *hands, const Dealer *dealer, bool usual_high);

/* Call it when the players have new cards. */
void note_hands(HighHands *hands, const Block *block, const Dealer *dealer);

/* These are not the tables' scores, but the same players have the highest. */
void compare_high_hands(HighHands *hands, const Block *block, const Dealer *dealer, int board,
                        int16_t (*scores)[BLOCK]);
