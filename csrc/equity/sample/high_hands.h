/* Compares hands of seven cards in the usual high order, a vector of deals at a time. See high_hands.c. */
#pragma once

#include "equity/sample/deal_block.h"

/* One card in each deal. The two bits of its suit are four places apart, so that several suits can be added up. */
typedef struct {
    uint16_t rank_bit[BLOCK], suit[BLOCK];
} CardRow;

typedef struct {
    CardRow rows[MASK_CARDS]; /* the cards that are dealt, in the Dealer's order, and then the known ones */
    Turns of_player[MAX_PLAYERS], of_board[MAX_BOARDS];
    const Pot *pot; /* the pot that is settled this way, or NULL */
} HighHands;

void open_high_hands(HighHands *hands, const Dealer *dealer, bool usual_high);

/* Reads the players' cards from the block. Call it each time that they are dealt. */
void read_high_hands(HighHands *hands, const Block *block, const Dealer *dealer);

/* Writes numbers that are not real scores, but that are highest for just the players who win. */
void compare_high_hands(HighHands *hands, const Block *block, const Dealer *dealer, int board,
                        int16_t (*scores)[BLOCK]);
