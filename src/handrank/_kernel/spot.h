/* A question about equity, laid out for the loops. It never changes, so threads can share it. */
#pragma once

#include "tally.h"

/* One thing that a player may hold. */
typedef struct {
    uint64_t cards;
    Hand hand;
    double weight; /* above 0, and 1 for the player's likeliest */
    int row;       /* where its totals go in BY_CLASS */
    uint16_t of_suit[SUITS]; /* a bit for each of its ranks, from the lowest, set if it has that rank in the suit */
} Holding;

/* Either one holding and perhaps cards still unknown, or a range of holdings of one size. */
typedef struct {
    Holding *holdings; /* those with the same ranks and row are together */
    int count, groups;
    int missing;
    bool listed; /* made by list_missing, for the exact methods only */
} Seat;

typedef struct {
    const Rules *rules;
    Payout payout;
    int players;
    Seat seats[MOST_PLAYERS];
    uint64_t live;   /* the deck, less the board and the dead cards */
    uint64_t unseen; /* that, less the cards that players are known to hold */
    Hand board;
    int board_size, to_come;
    int spare;       /* unseen cards that are left when every range is dealt */
} Spot;

/* How an exact method files what it adds up. Python's `Filing` has the same values. */
typedef enum {
    ALL_TOGETHER,
    BY_CARD,    /* a row for each card that can come to the board; it need hold only weight and shares */
    BY_CLASS, /* a row for each class of the first player's two cards, in the order of the usual chart */
    BY_SCORE,   /* no rows, but a count for each score of the only player, in the first pot */
    BY_LOW_SCORE,
} Filing;

/* Part of an exact job. Each method cuts the job into units of its own, and does those from
 * `start` up to `stop`. */
typedef struct {
    const Spot *spot;
    Filing filing;
    uint64_t start, stop;
    double *totals;
    uint64_t deals;
} Chunk;

/* For each method: its units, or 0 if it cannot do this job; and the loop, false if memory ran out. */
uint64_t walk_units(const Spot *spot, Filing filing);
bool walk(Chunk *chunk);
bool can_count(const Rules *rules, Filing filing, int players);
uint64_t count_units(const Spot *spot, Filing filing);
bool count(Chunk *chunk);
uint64_t sweep_units(const Spot *spot, Filing filing);
bool sweep(Chunk *chunk);

#define TOO_MANY_UNITS 0x1p62
enum { CLASSES = RANKS * RANKS };

Holding make_holding(uint64_t cards, Hand hand, double weight);
void file_by_class(Seat *seat);
bool group_holdings(Seat *seat); /* false if memory ran out */

/* Replaces a seat's unknown cards with a range of all that they could be. False if memory ran out. */
bool list_missing(Spot *spot, Seat *seat);

INLINE bool same_ranks(const Holding *a, const Holding *b) {
    return a->row == b->row && (uint32_t)a->hand.key == (uint32_t)b->hand.key;
}

INLINE bool is_range(const Seat *seat) { return seat->count > 1; }
INLINE int holding_size(const Seat *seat) { return count_bits(seat->holdings[0].cards); }
INLINE double *row_at(const Chunk *chunk, int row) { return chunk->totals + row * row_size(chunk->spot->players); }

/* Adds one board's row to the row of each card that came, and clears it. */
INLINE void file_by_card(const Chunk *chunk, double *board_row, uint64_t cards) {
    size_t size = row_size(chunk->spot->players);
    for (; cards; cards &= cards - 1) {
        double *row = row_at(chunk, lowest_bit(cards));
        row[0] += board_row[0];
        for (size_t i = 1; i < size; i += MEASURES) row[i] += board_row[i];
    }
    memset(board_row, 0, size * sizeof(double));
}
