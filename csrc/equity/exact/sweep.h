/* The exact method for two wide ranges of two-card hands: on each board, sort the hands by score.
 *
 * 1. Go up the sorted list, and keep the weight of the other player's hands that have been passed, both in total and
 *    for each card. A hand of cards a and b beats the hands below it that share no card with it, and those weigh
 *
 *        all - with[a] - with[b]
 *
 *    Hands of one score form a *level*. The same sum adds the ties once the hand's own level has been passed, and
 *    at the end it gives all the hands that it can meet. (In those two sums the very same two cards are subtracted
 *    twice, and are added back once.) So a board costs the sum of the ranges' sizes, not their product.
 *
 * 2. Hands of the same two ranks have the same score, unless a flush tells them apart. So the hands are put in
 *    *buckets*, and the buckets are sorted: 91 on most boards, and a few hundred on a board with three or more of a
 *    suit. A bucket keeps its weight in total and for each of its eight cards, which is all that step 1 needs. When
 *    a card comes to the board, the hands that hold it are taken out of their buckets.
 *
 * 3. Of the boards that are suit-isomorphic in the spot, only the canonical one is swept (see symmetry.h).
 *
 * A unit is one board. sweep_buckets.c does step 2, and sweep.c the rest. sweep_by_holding.c keeps each hand's sums.
 */
#pragma once

#include "equity/exact/exact.h"
#include "equity/exact/sorting.h"

enum { BUCKETINGS = 1 + 2 * SUITS };
#define UNSORTED UINT64_MAX

/* Two cards that either player may hold, the lower first. */
typedef struct {
    double weight[2]; /* for each player */
    uint32_t row[2];
    uint8_t cards[2];
} SweptHand;

/* The weight of some hands of two given ranks: in total, and for each card of each rank. */
typedef struct {
    double by_suit[2][SUITS], all;
} CardWeights;

typedef struct {
    CardWeights weight[2]; /* for each player */
    double same;           /* the weight of the pairs in which both players would hold the very same hand */
    int hands;
    uint8_t first_card[2]; /* the lowest id of each of its two ranks */
} ScoreBucket;

/* One way to put the hands in buckets, before any card has come. Which way a board uses depends on its suits. */
typedef struct {
    int count;
    uint16_t bucket_of[MAX_HANDS];
    CardSum *example; /* one hand from each bucket */
    ScoreBucket *buckets;
    CardWeights (*passed)[2]; /* for BY_HOLDING: [bucket][player], `Sweep.passed` summed over the boards */
} Bucketing;

typedef struct {
    const Spot *spot;
    int count;
    SweptHand hands[MAX_HANDS];
    int16_t place[MASK_CARDS][MASK_CARDS]; /* by two cards in either order: 1 + the hand's index, or 0 */
    Bucketing *bucketings[BUCKETINGS];

    /* The current board. */
    Bucketing *bucketing;
    /* The ranks of the last board if it allowed no flush; the next with those ranks reuses `order`. */
    uint64_t sorted_for;
    int live_count, gone_count;
    uint16_t gone[MAX_HANDS];                         /* the hands that need a card which came */
    uint32_t order[MAX_HANDS + 1], spare[MAX_HANDS];  /* the score in the high 16 bits, and the bucket in the low */
    ScoreBucket buckets[MAX_HANDS];

    /* These are used only if the spot is grouped by holding or by bin. */
    CardWeights passed[MAX_HANDS]; /* by bucket: the other player's weight below its level, plus that not above it */
    double (*sums)[2];            /* [hand][player]: twice its share; with bins, [hand * bins + bin][weight, share] */
} Sweep;

typedef struct {
    _Alignas(32) double with[MASK_CARDS];
    double all;
} Passed;

INLINE void pass(Passed *restrict passed, const ScoreBucket *restrict bucket, int player) {
    passed->all += bucket->weight[player].all;
    for (int card = 0; card < 2; card++) {
        double *with = passed->with + bucket->first_card[card];
        AS_VECTOR for (int suit = 0; suit < SUITS; suit++) with[suit] += bucket->weight[player].by_suit[card][suit];
    }
}

INLINE const ScoreBucket *bucket_at(const Sweep *sweep, int place) {
    return &sweep->buckets[(uint16_t)sweep->order[place]];
}

INLINE int end_of_level(const Sweep *sweep, int start) {
    int stop = start + 1;
    while (sweep->order[stop] >> 16 == sweep->order[start] >> 16) stop++;
    return stop;
}

/* Sets `passed` to the weight of all of one player's hands. */
void pass_everyone(const Sweep *sweep, Passed *passed, int player);

/* The other player's weight that a hand can meet, once `everyone` is passed. */
INLINE double met_by(const Passed *everyone, const SweptHand *hand, int player) {
    return everyone->all - everyone->with[hand->cards[0]] - everyone->with[hand->cards[1]] + hand->weight[!player];
}

/* Fills in `hands`. Returns the number of pairs, one hand for each player, that share no card. */
uint64_t list_hands(Sweep *sweep);

/* Leaves the buckets that have a hand on this board in `order`, worst first. False if memory ran out. */
bool sort_buckets(Sweep *sweep, CardSum board, uint64_t came);

void add_by_holding(Sweep *sweep, int player, double boards);
void write_holding_rows(Sweep *sweep, Totals *totals, int player, bool first_chunk);
