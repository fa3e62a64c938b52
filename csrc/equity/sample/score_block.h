/* Every player's score in each deal of a block. */
#pragma once

#include "equity/sample/deal_block.h"

enum { PAIR_ROW = 96 }; /* RANK_PAIRS, in whole vectors */

typedef struct {
    int16_t scores[MAX_PLAYERS][BLOCK];
    uint64_t board_keys[BLOCK]; /* with FLUSH_BIAS, for pots that take one look-up */
    Board boards[BLOCK];        /* for the others */
    int16_t by_triple[2][RANK_TRIPLES][PAIR_ROW]; /* each pot's two_and_three, transposed */
    int16_t best_by_pair[BLOCK][PAIR_ROW];
    const Block *block;
} Scoring;

void open_scoring(Scoring *scoring, const Block *block, const Rules *rules);
void score_block(Scoring *scoring, const Dealer *dealer, const Contest *contest);
