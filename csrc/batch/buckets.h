/* Counts the deals of one hand against a range, without listing them. It serves games in which a hand's score is the
 * better of what its ranks make and what its flush makes.
 *
 * Live cards that always score the same form a *bucket*. The number of boards that can come with a combo depends
 * only on the buckets of its two cards. So all the combos from two buckets can be given their mean weight, and
 * counted instead of listed.
 *
 * The first pass has a bucket for each rank, and ignores flushes. Then there is a pass for each suit that can have
 * three cards on the board. It gives each card of that suit a bucket of its own, and adds the difference that the
 * suit's flushes make. A board has room for only one such suit, so no deal is corrected twice.
 */
#pragma once

#include "batch/situations.h"

enum { PASS_BUCKETS = 2 * RANKS, FLUSH_BOARD = FLUSH_CARDS - 2 };

/* Some cards, reduced to what a pass needs: the key of their ranks, and a mask of those in the pass's suit. */
typedef struct {
    uint32_t key, suited;
} RankSum;

typedef struct {
    const Pot *pot;
    const double (*means)[CARD_BUCKETS];
    double shares[3]; /* for a loss, a tie and a win */
    uint64_t live;
    CardSum hole_cards, board_cards;
    int next_suit;
    bool correcting;
    RankSum hole, board;
    int to_come;
    int count, suited_count; /* the buckets of the pass's suit come first */
    int bucket[PASS_BUCKETS];
    RankSum card[PASS_BUCKETS];
    double left[PASS_BUCKETS];
} Pass;

/* Adds to `total` the showdowns on a whole board, which can be dealt in `boards` ways. They are those against the
 * combos whose first card is from a bucket below `firsts`, and whose second is from a bucket below `seconds`. */
typedef void MeetCombos(const Pass *pass, RankSum board, double boards, int firsts, int seconds, void *total);

void first_pass(Pass *pass, const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation);

/* Moves on to the next suit that can make a flush. False if there is none. */
bool next_pass(Pass *pass);

/* Calls `meet` on each board that can come. A correcting pass leaves out what a flush cannot change. */
void run_pass(Pass *pass, MeetCombos *meet, void *total);

INLINE RankSum with(RankSum a, RankSum b) { return (RankSum){a.key + b.key, a.suited | b.suited}; }
INLINE unsigned plain_score(const Pass *pass, RankSum hand) { return pass->pot->by_ranks[rank_index(hand.key)]; }
INLINE unsigned true_score(const Pass *pass, RankSum hand) {
    return larger(plain_score(pass, hand), pass->pot->by_mask[hand.suited]);
}
INLINE double share_for(const Pass *pass, unsigned own, unsigned other) {
    return pass->shares[(own >= other) + (own > other)];
}

/* The weight of the combos that have one given card from the bucket `first`, and another from `second`. Within one
 * bucket it is halved, since the order does not matter. */
INLINE double weight_of(const Pass *pass, int first, int second) {
    double ways = second == first ? (pass->left[first] - 1) / 2 : pass->left[second];
    return ways * pass->means[pass->bucket[first]][pass->bucket[second]];
}
