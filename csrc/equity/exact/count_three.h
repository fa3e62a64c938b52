/* The count of count.h, made quick for three players before the flop. Read that first.
 *
 * 1. Who wins does not depend on who sits where. So a matchup here is three pairs of ranks in no order, and each of its
 *    cases is worked out once, as a number of boards for each set of winners. Then the players are seated in it in
 *    each way that their ranges allow, and each deal adds the matchup's numbers and those of its four cases.
 *
 * 2. Call a pattern *open* if its best hand is below every flush. For one case and one number of suited cards on the
 *    board, nearly all boards go the same way: an open pattern goes to the *usual* owners of the best flush, and any
 *    other stays with its winners. So it is enough to know how many such boards have an open pattern, by its winners.
 *
 * 3. Those are counted by polynomials, in which z marks a card of another suit. If a rank has n cards left in other
 *    suits and s in the suit, the ways to deal k of them are
 *
 *        C(n, k) z^k  +  s C(n, k - 1) z^(k - 1)
 *
 *    and a pattern's ways are the product over its ranks. A flush leaves room for z^2 at most. The ranks that nobody
 *    holds are the same in every case, so they are summed out once. The ranks that are held are then summed out one by
 *    one, each with s = 0 and with s = 1, so that cases share the work until they differ.
 *
 * 4. The sets of suited ranks that do not go the usual way are found by scoring them all. They are few: straight
 *    flushes, and boards whose own flush plays. Their boards are corrected one pattern at a time.
 *
 * A unit is one matchup. count_three.c does step 1, and count_three_flushes.c the rest.
 */
#pragma once

#include "equity/exact/exact.h"
#include "equity/exact/rank_patterns.h"

enum {
    WINNER_SETS = 1 << THREE,
    HELD_RANKS = 2 * THREE,
    CASES = 1 << HELD_RANKS, /* a case has two bits for each hand: its `of_suit` */
    HELD_PATTERNS = 462,     /* of up to five cards, out of six ranks */
};

/* The hands of two ranks. */
typedef struct {
    int ranks[2]; /* the lower first */
    const Holding *first[THREE], *last[THREE]; /* each player's, or NULL */
    bool is_scored;
    int16_t scores[MAX_PATTERNS];
} RankGroup;

/* The scores of the flushes that some ranks in a suit make with each of `suited_sets`. */
typedef struct {
    bool is_scored;
    int16_t scores[SUITED_SETS];
} FlushScores;

/* A polynomial of step 3, with z = 2^Z_BITS. Multiplying the numbers multiplies the polynomials. */
typedef uint64_t Polynomial;
enum { Z_BITS = 21 };

/* The patterns that can be dealt from some ranks. Those of size n begin at pattern_start[n]. */
typedef struct {
    int rank_count, ranks[RANKS];
    int count[RANKS + 1][BOARD_CARDS + 1]; /* [how many of the ranks are used][size] */
    uint32_t keys[PATTERNS], ways[PATTERNS];
    Polynomial polynomials[PATTERNS];
} PatternList;

/* The boards that each set of hands wins. A set has a bit for each hand of the matchup. */
typedef struct {
    int64_t of[WINNER_SETS];
} Wins;

typedef struct {
    const Spot *spot;
    int lowest_flush;
    FlushScores flushes[RANK_PAIRS + 1]; /* by the pair_index of the two ranks, or of the one twice; then for none */
    uint16_t suited_ranks[SUITED_SETS];  /* those of `suited_sets`, side by side */
    unsigned live_ranks[SUITS];
    int canonical_suit[SUITS]; /* the lowest suit that has the same live cards */

    /* The current matchup. */
    RankGroup *hands[THREE];
    int left[RANKS];
    Wins plain;               /* with suits forgotten */
    uint64_t cases[SUITS];    /* by canonical suit: a bit for each case that a deal may have */
    Wins gains[SUITS][CASES]; /* what flushes add to `plain` */

    /* These belong to count_three_flushes.c. */
    int16_t best[MAX_PATTERNS], lowest_closed; /* the latter is the least `best` of a pattern that is not open */
    uint8_t winners[MAX_PATTERNS], open_winners[MAX_PATTERNS]; /* the latter is 0 if the pattern is not open */
    PatternList held, others;
    Polynomial sums[HELD_RANKS + 1][HELD_PATTERNS][WINNER_SETS]; /* by how many held ranks are not yet summed out */
    Polynomial open[CASES][WINNER_SETS];                         /* by the held ranks that somebody has in the suit */
} ThreeCount;

/* The ranks that a hand has in a suit, from the lowest two bits of a case. */
INLINE unsigned suited_ranks_of(const RankGroup *hand, unsigned of_suit) {
    return (of_suit & 1) << hand->ranks[0] | (of_suit >> 1 & 1) << hand->ranks[1];
}

void prepare_flushes(ThreeCount *count);

/* Fills in `plain`, and the `gains` of the `cases`. */
void count_wins(ThreeCount *count);
