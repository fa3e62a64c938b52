/* A question about equity, laid out for the loops. It never changes, so threads can share it. */
#pragma once

#include "equity/payout.h"

enum { MAX_BOARDS = 6, MAX_CONTESTS = 2 * MAX_BOARDS };

/* One hand that a player may hold. */
typedef struct {
    uint64_t cards;
    CardSum hand;
    double weight;           /* above 0, and 1 for the player's likeliest */
    uint32_t row;            /* the row of totals that it counts in, if its seat has rows */
    uint16_t of_suit[SUITS]; /* a bit for each of its ranks, from the lowest, set if it has that rank in the suit */
} Holding;

/* A player: one holding or a range of them, all of one size, and `missing` more cards to come from the deck. */
typedef struct {
    Holding *holdings; /* those with the same ranks are together, as a group */
    int count, size, missing;
    int groups, largest_group;
    double lightest;
    bool has_rows;
    uint32_t last_row;
} Seat;

typedef struct {
    CardSum cards;
    int to_come;
} OpenBoard;

/* One pot on one board. They are listed board by board, the high before the low. */
typedef struct {
    int board;
    const Pot *pot;
} Contest;

/* How the totals are grouped: what each row of them stands for. */
typedef enum {
    BY_NOTHING,
    BY_CARD,    /* each card that can come to the first board */
    BY_FLOP,    /* each flop that can come, in the row that the caller gives to it */
    BY_HOLDING, /* the caller gives rows to holdings, and a deal counts in the row of each */
    BY_MATCHUP, /* a deal counts in one row, the sum of its holdings' rows */
    BY_BIN,     /* a holding's row plus the bin of its equity on the whole board; only the sweep does this */
    BY_SCORE,   /* each score of the only player in the only contest */
} GroupBy;

enum { SUIT_ORDERS = 24 };

/* See symmetry.h. */
typedef struct {
    int previous[SUITS];       /* the nearest lower isomorphic suit, or -1 */
    uint8_t suit_class[SUITS]; /* the lowest isomorphic suit, which may be the suit itself */
    int count;
    uint8_t permutations[SUIT_ORDERS][SUITS]; /* those that leave the spot the same, the identity first */
} Symmetry;

typedef struct {
    const Rules *rules;
    Payout payout;
    int players, board_count, contest_count;
    Seat seats[MAX_PLAYERS];
    OpenBoard boards[MAX_BOARDS];
    Contest contests[MAX_CONTESTS];
    Symmetry symmetry;
    GroupBy group_by;
    size_t rows, bins;
    const uint32_t *flop_rows; /* in the order of the flops' masks */
    uint64_t live;   /* the deck, less the boards and the dead cards */
    uint64_t unseen; /* `live`, less the cards that players are known to hold */
    int spare;       /* how many unseen cards are left when every range is dealt */
} Spot;

Holding make_holding(const Rules *rules, uint64_t cards, double weight, uint32_t row);
bool group_holdings(Seat *seat); /* false if memory ran out */

INLINE bool same_ranks(const Holding *a, const Holding *b) { return (uint32_t)a->hand.key == (uint32_t)b->hand.key; }
INLINE bool is_range(const Seat *seat) { return seat->count > 1; }

INLINE const Holding *end_of_group(const Seat *seat, const Holding *first) {
    const Holding *last = first;
    while (last < seat->holdings + seat->count && same_ranks(first, last)) last++;
    return last;
}
