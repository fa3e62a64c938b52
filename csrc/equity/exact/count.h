/* The exact method that counts boards instead of visiting them.
 *
 * 1. Forget suits. A board is then one of at most 6,175 patterns of ranks, and the boards with a
 *    pattern number a product of binomials. Scores, and so winners, depend only on the ranks that
 *    the players hold. So all the deals of hole cards with the same ranks (a *matchup*, such as
 *    A-K against Q-Q) are settled together, in one pass over the patterns.
 *
 * 2. That is wrong on the boards where a flush wins. A flush needs three of its suit on the
 *    board, which only one suit can have, so each suit can be corrected separately. List the
 *    ranks that come in the suit, and the pattern of the at most two cards beside them. Where
 *    the best flush beats the best hand of step 1, move those boards to the flush's owners.
 *
 * 3. A correction depends only on which of the hole cards are of its suit. So the deals of a
 *    matchup are gathered by that (into *cases*), and each case is corrected once, with
 *    their summed weight. Suits with the same board and dead cards are isomorphic, and share their cases.
 *
 * A unit is one matchup. count.c does steps 1 and 3, and count_flushes.c step 2.
 * count_by_card.c and count_by_holding.c share the same sums out among the rows of a spot that is grouped.
 */
#pragma once

#include "equity/exact/rank_patterns.h"
#include "equity/exact/exact.h"

enum { COUNT_PLAYERS = 32 };

/* The summed weight of some deals of hole cards. The two arrays are kept only for BY_CARD. */
typedef struct {
    double weight;
    double in_suit[SUITS]; /* split by the actual suit that has the case in each deal */
    double holding[JOKER]; /* of the deals in which a player holds the card, outside that suit */
} Deals;

typedef struct {
    uint64_t key;
    int suit, slot;
    uint16_t ranks[COUNT_PLAYERS]; /* what each player holds of the suit */
    Deals deals;
    double gains[COUNT_PLAYERS]; /* if is_by_deal: what flushes add to each player's share */
} SuitCase;

typedef struct {
    const Spot *spot;
    Totals *totals;
    const Pot *high;
    CardSum board;
    int to_come, players, pattern_count;
    const RankPattern *patterns; /* those of the cards to come */
    int live_cards[RANKS];
    unsigned live_ranks[SUITS];
    int canonical_suit[SUITS]; /* the lowest suit that has the same board and live cards */
    uint64_t flush_bias;       /* like FLUSH_BIAS, but flags the suits in which a hand can still make a flush */

    /* The current matchup. Each player's holdings run from `first` up to `last`. */
    const Holding *first[COUNT_PLAYERS], *last[COUNT_PLAYERS], *scored[COUNT_PLAYERS], *dealt[COUNT_PLAYERS];
    int left[RANKS];
    uint64_t deal_count;
    Deals deals;

    /* By pattern. */
    int16_t *scores; /* [pot][player][pattern] */
    uint16_t (*triples)[10], own_triples[1820][10]; /* own_triples is used when part of the board is known */
    int16_t best[2][MAX_PATTERNS];
    uint32_t winners[2][MAX_PATTERNS];
    double moved[MAX_PATTERNS]; /* the weight of the boards that step 2 has moved to flushes */
    double ways[PATTERNS];

    /* A hash table of cases, at most half full. When it reaches that, its cases are corrected and it is emptied. */
    int case_count, slot_bits;
    int16_t *slots; /* 1 + the place in `cases`, or 0 */
    SuitCase *cases;
    Tally tally;

    /* These are used only if the spot is grouped. They leave out the last player, who gets the rest of each pot. */
    double *shares;                       /* [player][pattern] of the high side, flushes aside */
    double plain_shares[COUNT_PLAYERS];   /* over all patterns, flushes aside */
    double by_card[COUNT_PLAYERS][JOKER]; /* the last player's entry holds the weight of the deals instead */
} Count;

/* The boards on which somebody has a flush, for one case and one number of suited cards to come. */
typedef struct {
    int count;
    const SuitedSet *sets[MAX_SUITED_SETS + 1];
    int16_t best[MAX_SUITED_SETS];
    uint32_t winners[MAX_SUITED_SETS];
    int beside_size, first_beside, last_beside; /* the small patterns that complete the board */
    const double *ways;                         /* the ways to deal each of those from the other suits */
} Flushes;

/* What a card of each rank would add to each player's share, per weight of deals. */
typedef struct {
    double suited[COUNT_PLAYERS][RANKS];
    double other[COUNT_PLAYERS][RANKS]; /* summed over the cards of that rank */
} RankShares;

INLINE bool is_by_deal(const Count *count) {
    return count->spot->group_by == BY_HOLDING || count->spot->group_by == BY_MATCHUP;
}

INLINE void tally_high(Count *count, size_t turn, uint64_t high, double weight) {
    add_to_tally(&count->tally, turn, &high, 1, weight);
}

INLINE void tally_both(Count *count, size_t turn, uint64_t high, uint64_t low, double weight) {
    add_to_tally(&count->tally, turn, (uint64_t[]){high, low}, 2, weight);
}

INLINE uint32_t low_winners(const Count *count, int pattern) {
    return count->spot->payout.split ? count->winners[1][pattern] : 0;
}

/* A player's share from the high side alone. If a low is made, the high is worth only part of the pot. To get that
 * part, this passes a low winner, COUNT_PLAYERS, who is not one of the players. */
INLINE double high_share(const Count *count, uint32_t winners, bool low_made, int player) {
    return share_of(&count->spot->payout, winners, low_made ? BIT(COUNT_PLAYERS) : 0, player);
}

/* A player's share from both the high and the low, ignoring flushes. */
INLINE double pattern_share(const Count *count, int pattern, int player) {
    uint32_t low = low_winners(count, pattern);
    return low ? share_of(&count->spot->payout, count->winners[0][pattern], low, player)
               : count->shares[player * count->pattern_count + pattern];
}

void correct_flushes(Count *count, SuitCase *suit_case);

void clear_shares(RankShares *shares, int players);
void share_flushes(const Count *count, const Flushes *flushes, RankShares *shares);
void add_card_shares(Count *count, const Deals *deals, const int *left, const RankShares *shares);
void find_shares(Count *count);
void share_patterns(Count *count);
void write_card_rows(const Count *count);

void find_plain_shares(Count *count);
void add_flush_gains(const Count *count, const Flushes *flushes, double *gains);
void add_deal_to_rows(Count *count, const double *shares, double weight);
