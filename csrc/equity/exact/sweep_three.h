/* The exact method for three ranges of two-card hands: on each board, sort the hands by score.
 *
 * 1. Go up the sorted list, and keep the weight of each player's hands that have been passed: in total, for each card,
 *    and for each two cards. Take a hand of cards x and y, and call its opponents' passed weights B and C. Without
 *    the hands that hold x or y, B has these weights in total and for another card z:
 *
 *        B' = B - B[x] - B[y] + B[xy]          B'[z] = B[z] - B[xz] - B[yz]
 *
 *    The pairs of passed hands that can be dealt beside it weigh B' C', less B'[z] C'[z] for each z, plus the pairs in
 *    which both would hold the very same hand, since those were subtracted twice. Call the weight of such pairs S,
 *    and multiply out:
 *
 *        pairs = (B - B[x] - B[y] + 2 B[xy]) (C - C[x] - C[y] + 2 C[xy]) - B C[xy] - C B[xy]
 *                + S - sum of B[z] C[z]  +  K[x] + K[y]  -  sum of (B[xz] C[yz] + C[xz] B[yz])
 *
 *        K[x]  = B[x] C[x] - 2 S[x]  +  sum of (B[xz] C[z] + C[xz] B[z])
 *
 *    So a hand costs a step for each card z, and not one for each pair of opposing hands.
 *
 * 2. The hands of two ranks are a *block* of four suits by four. Those of a block that have one score are a *bucket*,
 *    which is the whole block unless a flush tells them apart. The buckets are sorted, and step 1 is done for a whole
 *    block at once. It visits only the ranks of z that have been passed in a hand with the rank of x or y.
 *
 * 3. Buckets of one score form a *level*. If a part t of the weight of a hand's own level has been passed, then
 *
 *        pairs = those that it beats  +  t (it ties one and beats the other)  +  t^2 (it ties both)
 *
 *    so the values at 0, 1/2 and 1 give all three. Only the terms for the ranks in the level depend on t.
 *
 * 4. Of the boards that are suit-isomorphic in the spot, only the canonical one is swept (see symmetry.h).
 *
 * A unit is one board. sweep_three_levels.c does steps 1 and 3, and sweep_three.c the rest.
 */
#pragma once

#include "equity/exact/exact.h"
#include "equity/exact/sorting.h"
#include "platform/quad.h"

enum { MAX_BLOCKS = RANK_PLACES * (RANK_PLACES + 1) / 2 };

/* The stages of step 3. The terms that are the same at all three are kept apart, as EVERY_STAGE. */
enum { EVERY_STAGE, NONE_PASSED, HALF_PASSED, ALL_PASSED, STAGES };

#define NEXT(player) (((player) + 1) % THREE)
#define LAST(player) (((player) + 2) % THREE)

/* A number for each player and each card of one rank. */
typedef struct {
    Quad of[THREE];
} ByCard;

/* A number for each player and each hand of two ranks, by the suit of the first rank and then that of the second. */
typedef struct {
    ByCard with[SUITS];
} ByHand;

/* Some of a block's hands. A hand's bit is SUITS times the suit of its first card, plus the suit of its second. */
typedef unsigned Cells;
enum { EVERY_CELL = 0xFFFF, FIRST_SUIT_CELLS = 0xF, SECOND_SUIT_CELLS = 0x1111 }; /* the last two are for suit 0 */

typedef struct {
    /* With the ranks in order, and the other way round. A pair is there once, with its lower suit first. */
    _Alignas(32) ByHand weights[2];
    ByHand sums[2]; /* each hand's weight times its pairs, of which either way round may have a part */
    int ranks[2];
    Cells cells; /* the hands that some player may hold */
} Block;

typedef struct {
    uint16_t block, cells;
} Bucket;

/* The hands that have been passed. A player's entry for S, or for a product of B and C, is about their opponents. */
typedef struct {
    ByCard with[RANK_PLACES], same_with[RANK_PLACES]; /* B[x] and S[x] */
    ByCard twice_all, twice_base;                     /* summed over the suits: 2 B, and 2 (S - sum of B[z] C[z]) */
    uint16_t partners[RANK_PLACES];                   /* for each rank, those that it has been passed with */
} Passed;

typedef struct {
    ByHand hands[RANK_PLACES][RANK_PLACES]; /* B[xy], by the ranks in either order; only `partners` are valid */
    Passed passed;
    Block blocks[MAX_BLOCKS];
    const Spot *spot;
    int block_count, bucket_count;
    uint8_t block_of[RANK_PLACES][RANK_PLACES]; /* by two ranks, the lower first: 1 + the block's index, or 0 */
    Bucket buckets[MAX_HANDS];
    uint32_t order[MAX_HANDS + 1], spare[MAX_HANDS]; /* the score in the high 16 bits, and the bucket in the low */
} ThreeSweep;

/* For each stage and player, the sum over their hands of weight times pairs. */
typedef struct {
    double pairs[STAGES][THREE];
    double scale[THREE]; /* each player's whole weight, which says how large the rounding can be */
} BoardSums;

/* Sweeps the sorted buckets. Unless `boards` is 0, this adds that many times six times each hand's share to `sums`. */
void sweep_three_ranges(ThreeSweep *sweep, double boards, BoardSums *found);

/* Passes every hand, and sets each block's `sums` to the weight of the deals in which each player has each hand. */
void weigh_deals(ThreeSweep *sweep, BoardSums *found);
