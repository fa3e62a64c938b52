/* The look-up tables of one ranking. Python gives the score of each set of cards that plays;
 * tables.c extends that to "the best that these cards hold". A score of 0 means no hand. */
#pragma once

#include "score/card_sum.h"

enum {
    MAX_WILDS = 5,   /* the most wild cards, or bugs, that can play in a hand */
    RANK_PAIRS = 91, /* ways to hold two ranks */
    RANK_TRIPLES = 455,
    SCORE_BITS = 13,
};

/* What suits mean to a ranking. */
typedef enum {
    SUITS_IGNORED,
    FLUSHES_HELP, /* a flush always beats the same ranks in mixed suits */
    FLUSHES_MAY_HURT,
    ONE_PER_SUIT, /* badugi: only by_mask is used */
} Suiting;

typedef struct {
    uint16_t *by_ranks; /* [rank_index]: the best score with suits ignored */
    uint16_t *by_mask;  /* [mask of ranks]: the best flush in one suit's ranks, or the best badugi */
} Layer;

typedef struct {
    Layer layers[MAX_WILDS + 1][MAX_WILDS + 1]; /* [wilds][bugs] held beside the natural cards */
    int max_wilds, max_bugs;
    int top; /* the highest score */
    Suiting suiting;
    uint16_t (*two_and_three)[RANK_TRIPLES]; /* [pair_index][triple_index], made for games that need it */
    struct SortedTable *sorted[TABLE_CARDS + 1]; /* [cards], made for batches that need it */
} Tables;

/* Indexes of multisets of two and of three ranks. The ranks may come in any order. */
extern uint8_t pair_index[RANKS][RANKS];
extern uint16_t triple_index[RANKS][RANKS][RANKS];

void build_pair_indexes(void);

/* These two return false if memory runs out. */
bool open_tables(Tables *tables, int max_wilds, int max_bugs, Suiting suiting);
bool add_two_and_three(Tables *tables);

void close_tables(Tables *tables);

/* Returns false if the ranks are not a set that the table has a place for. */
bool seed_score(Tables *tables, int wilds, int bugs, bool by_mask, const uint8_t *ranks, int size, int score);
void extend_tables(Tables *tables);
