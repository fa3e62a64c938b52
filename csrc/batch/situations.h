/* The equity or the potential of many rows against the same opponents. A *situation* is a row's hand and board with
 * the suits in canonical order. Rows that have the same situation are solved once. */
#pragma once

#include "equity/combos.h"
#include "equity/payout.h"

enum {
    EMPTY_PLACE = 255,               /* fills a row after its last card */
    CARD_BUCKETS = RANKS << SUITS,   /* a bucket is a rank with a set of suits; see buckets.h */
    SHAPE_STEP = MAX_HAND_CARDS + 1, /* a situation's shape is its hole cards times this, plus its board cards */
    MAX_TWO_CARD_HANDS = MASK_CARDS * (MASK_CARDS - 1) / 2,
};

/* A player's cards and the board, as masks. */
typedef struct {
    uint64_t hole, board;
} Situation;

/* What all rows share. Each opponent holds one of their combos, and is dealt the rest of a hand. */
typedef struct {
    const Rules *rules;
    Payout payout;
    int hole; /* the cards in a whole hand */
    uint64_t dead;
    Combos opponents[MAX_PLAYERS - 1]; /* one for each of the payout's players but the first */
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

/* Each is from 0 to 1. See potential.c. */
typedef struct {
    double strength, positive, negative;
} Potential;

/* How many rows come before the first that is illegal, or that blocks every combo of an opponent. */
size_t count_good_rows(const Opposition *opposition, const Rows *rows);

/* Writes the index in `seen` of each row's situation, adding those that are new. The rows must be good. Suits that
 * have the same entry in `suit_class` are isomorphic. */
void find_situations(const Opposition *opposition, const Rows *rows, const uint8_t *suit_class, SeenSituations *seen,
                     uint32_t *indexes);

/* Fills in, for each two buckets, the mean weight of the combos that have a card from each. The combos must be
 * two cards, neither a joker. */
void average_by_buckets(const Combos *combos, double (*means)[CARD_BUCKETS]);

/* Exact, against one opponent with whole two-card combos. `means` may be NULL, and then every deal is visited. */
Winnings solve_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);
Winnings count_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);

/* As `solve_situation`, in a game of one pot. The player's hand must be whole, and have a score on the board so far. */
Potential find_potential(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);

/* Samples until the standard error is at most `error`. The error allows for `unseen` more deals of a rare outcome,
 * as in measures.py. If the opponents' combos seldom fit together it gives up, and returns a weight of 0. */
Winnings sample_situation(const Opposition *opposition, uint64_t seed, double error, double unseen,
                          Situation situation);

INLINE uint64_t live_cards(const Opposition *opposition, Situation situation) {
    return opposition->rules->deck & ~(opposition->dead | situation.hole | situation.board);
}

/* In a mask, the cards of suit 0. */
#define FIRST_SUIT ((uint64_t)0x1111111111111)
