/* A question about equity, laid out for the loops. It never changes, so threads can share it. */
#pragma once

#include "equity/payout.h"

enum { MAX_BOARDS = 6, MAX_CONTESTS = 2 * MAX_BOARDS };

/* One thing that a player may hold. */
typedef struct {
    uint64_t cards;
    CardSet hand;
    double weight;           /* above 0, and 1 for the player's likeliest */
    uint32_t row;            /* where its totals go, if its seat has rows */
    uint16_t of_suit[SUITS]; /* a bit for each of its ranks, from the lowest, set if it has that rank in the suit */
} Holding;

/* One holding or a range of them, all of one size, and cards still to come from the deck. */
typedef struct {
    Holding *holdings; /* those with the same ranks are together, as a group */
    int count, size, missing;
    int groups, largest_group;
    double lightest;
    bool has_rows;
    uint32_t last_row;
} Seat;

typedef struct {
    CardSet cards;
    int to_come;
} OpenBoard;

/* One pot on one board. They are listed board by board, the high before the low. */
typedef struct {
    int board;
    const Pot *pot;
} Contest;

/* What has a row of totals to itself. */
typedef enum {
    BY_NOTHING,
    BY_CARD,    /* each card that can come to the first board */
    BY_FLOP,    /* each three of them, in the row that the caller gives that flop */
    BY_HOLDING, /* whatever the caller likes: a deal counts in the row of each holding in it that has one */
    BY_MATCHUP, /* a deal counts in one row: the sum of its holdings' */
    BY_BIN,     /* as by holding, plus the bin that the holding's equity on that board falls in; the sweep's alone */
    BY_SCORE,   /* each score of the only player in the only contest */
} GroupBy;

enum { SUIT_ORDERS = 24 };

/* See symmetry.h. */
typedef struct {
    int twin[SUITS]; /* the nearest lower suit that is just like this one, or -1 */
    uint8_t family[SUITS]; /* the lowest such suit, or itself */
    int count;
    uint8_t renamings[SUIT_ORDERS][SUITS]; /* those that change nothing in the spot; the first changes no suit */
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
    uint64_t unseen; /* that, less the cards that players are known to hold */
    int spare;       /* unseen cards that are left when every range is dealt */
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
