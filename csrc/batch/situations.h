/* The equity of many rows against the same opponents. A *situation* is a row's hand and board with the suits in
 * canonical order. Rows that have the same situation are solved once. */
#pragma once

#include "equity/payout.h"

enum {
    EMPTY_PLACE = 255,               /* fills a row after its last card */
    CARD_BUCKETS = RANKS << SUITS,   /* a bucket is a rank with a set of suits; see count_situation.c */
    SHAPE_STEP = MAX_HAND_CARDS + 1, /* a situation's shape is its hole cards times this, plus its board cards */
};

/* A player's cards and the board, as masks. */
typedef struct {
    uint64_t hole, board;
} Situation;

/* What all rows share. Each opponent holds one of the combos, and is dealt the rest of a hand. */
typedef struct {
    const Rules *rules;
    Payout payout;
    int hole; /* the cards in a whole hand */
    int combo_size;
    size_t combo_count;
    const uint64_t *masks;
    const double *weights;
} Opposition;

/* Rows of ids, one byte each: the places for the hand, then those for the board. */
typedef struct {
    const uint8_t *ids;
    size_t count;
    int hole, board;
} Rows;

/* The distinct situations so far, in order of arrival. `slots` is a hash table of their indexes plus 1. */
typedef struct {
    Situation *situations;
    uint8_t *shapes;
    size_t count;
    uint32_t *slots;
    size_t slot_count; /* a power of 2, and more than `count` can reach */
} SeenSituations;

/* The player's summed shares of the pot, and the summed weight of the deals. Their ratio is the equity. */
typedef struct {
    double share, weight;
} Winnings;

/* How many rows come before the first that is illegal, or that blocks every combo. */
size_t count_good_rows(const Opposition *opposition, const Rows *rows);

/* Writes the index in `seen` of each row's situation, adding those that are new. The rows must be good. Suits that
 * have the same entry in `suit_class` are isomorphic. */
void find_situations(const Opposition *opposition, const Rows *rows, const uint8_t *suit_class, SeenSituations *seen,
                     uint32_t *indexes);

/* Fills in, for each two buckets, the mean weight of the combos that have a card from each. The opponent's combos
 * must be two cards, neither a joker. */
void average_by_buckets(const Opposition *opposition, double (*means)[CARD_BUCKETS]);

/* Exact, against one opponent with whole two-card combos. `means` may be NULL, and then every deal is visited. */
Winnings solve_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);
Winnings count_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);

/* Samples until the standard error is at most `error`. The error allows for `unseen` more deals of a rare outcome,
 * as in measures.py. If the opponents' combos seldom fit together it gives up, and returns a weight of 0. */
Winnings sample_situation(const Opposition *opposition, uint64_t seed, double error, double unseen,
                          Situation situation);

INLINE uint64_t live_cards(const Rules *rules, Situation situation) {
    return rules->deck & ~(situation.hole | situation.board);
}

/* In a mask, the cards of suit 0. */
#define FIRST_SUIT ((uint64_t)0x1111111111111)
