/* The hands of two ranges, in buckets, as the subset sweep needs them. See sweep_subsets.c. */
#pragma once

#include "equity/exact/subset_boards.h"

enum { MAX_SIZE = 6, MAX_SUBSETS = 1 << MAX_SIZE, PAIR_SUBSETS = 1 + JOKER + 1326 };

typedef struct {
    uint64_t cards;
    double weight[2]; /* in each range; 0 if it is not there */
    uint32_t row[2];
} WideHand;

/* One range's hands in a bucket. It has an entry for each set of cards that one of them holds, short of a whole hand,
 * with the weight of all that hold it. In the narrow range, that is negated if the set has an odd number of cards.
 * Isomorphic sets have the same weight, so only the canonical one needs an entry. */
typedef struct {
    uint32_t first, count;
    const double *weights; /* by entry, in units of `scale`, so that all the lone hands can share one array */
    double scale;
} Entries;

typedef struct {
    Entries entries[2];
    double same; /* the term of inclusion and exclusion for both players holding the very same hand */
} HandBucket;

typedef struct {
    int size, pair_count;
    int player[2];
    uint32_t subset_count, hand_count, bucket_count;
    uint32_t steps[MAX_SIZE + 1][JOKER]; /* what a card adds to a set's index, by the size of the set that it tops */
    double signs[2][MAX_SUBSETS];        /* the weights of a lone hand's entries */
    WideHand *hands;
    uint32_t *slots, slot_mask; /* a hash table of the hands: index + 1 */

    HandBucket *buckets;
    uint64_t *cards;          /* by bucket, those of any one of its hands */
    uint16_t *pairs;          /* [bucket][each two of its cards]: the index of that set */
    uint32_t *members, *ends; /* the hands, bucket by bucket, and where each bucket ends */
    uint32_t *subsets;        /* by entry, the index of its set of cards */
    double *weights;
    uint32_t entry_count;
    uint32_t *canonical; /* by set of cards */
    bool uses_canonical;
    bool all_lone; /* every suit is told apart, so each hand is a bucket */
    uint32_t *entry_of, *scratch;
    const Spot *spot;
} HandBuckets;

/* `hands` must be all zeros. False if memory ran out; close it either way. */
bool open_hand_buckets(HandBuckets *hands, const Spot *spot);
void close_hand_buckets(HandBuckets *hands);

/* Puts the hands that differ only in suits that are not told apart into one bucket. Those that hold the pass's card
 * are left out. */
void fill_hand_buckets(HandBuckets *hands, const Pass *pass);

/* Where an entry's amount is kept for share_out. If all hands are lone, each keeps just one amount, to save memory: the
 * sum of its entries' amounts, each times its weight. */
INLINE uint32_t amount_index(const HandBuckets *hands, uint32_t entry) {
    return hands->all_lone ? entry / ((1u << hands->size) - 1) : entry;
}

/* Given an amount for each entry, and one for each bucket's term for the very same hand, adds to each hand's share
 * what inclusion and exclusion makes of those that it is part of. An entry's amount is in units of its `scale`. */
void share_out(HandBuckets *hands, const double *by_entry, const double *by_bucket, double (*shares)[2]);

/* For each hand of one range, the weight of the other's that share no card with it, or their number if not `weighted`.
 * `passed` has a zero for each set of cards, and is left so. */
void find_rivals(const HandBuckets *hands, int range, bool weighted, double *passed, double *rivals);

/* The index of the hand with these cards, which must be there. */
uint32_t index_of_hand(const HandBuckets *hands, uint64_t cards);
