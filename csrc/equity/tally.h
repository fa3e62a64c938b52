/* Adds up who won. Every method hands its deals to a Tally, which groups them as the spot asks. */
#pragma once

#include "equity/spot.h"

enum { SET_BITS = 9, SUMS = 4 };

/* The weight of the deals in which one player has given finishes (see payout.h). The key is player + players * n,
 * where the digits of n are the player's finishes on the boards. */
typedef struct {
    uint64_t key;
    double weight;
} Outcome;

typedef struct {
    uint64_t deals;
    double weight;
    /* If the spot is grouped, a row is the weight of its deals and then each player's share; by score, only the
     * weight. By holding with more than two players, only the share of the row's own player need be filled in.
     * Otherwise there is a hash table of the outcomes in which a player takes something. */
    double *rows;
    Outcome *outcomes;
    size_t outcome_count, slots;
    bool out_of_memory;
} Totals;

INLINE size_t row_size(const Spot *spot) { return spot->group_by == BY_SCORE ? 1 : 1 + (size_t)spot->players; }

bool open_totals(Totals *totals, const Spot *spot);
void close_totals(Totals *totals);

/* With few players it is quicker to add up the weight for each set of winners, and credit each set once, at a flush
 * of the tally. A set has several sums, used in turn, so that one addition need not wait for the last. */
typedef struct {
    const Spot *spot;
    Totals *totals;
    int players, row_count;
    uint32_t rows[MAX_PLAYERS];  /* the rows that deals now count in; call flush_tally before changing them */
    unsigned set_count;          /* 0 where each deal is credited at once */
    double sets[1 << SET_BITS][SUMS];
} Tally;

/* `deals` is about how many will be added between flushes. */
void open_tally(Tally *tally, const Spot *spot, Totals *totals, uint64_t deals);
void flush_tally(Tally *tally);

/* `winners` has a set of players for each contest. */
void credit(Tally *tally, const uint64_t *winners, double weight);

/* `contests` is the spot's count of them, given here so that a loop can make it a constant. */
INLINE void add_to_tally(Tally *tally, size_t turn, const uint64_t *winners, int contests, double weight) {
    if (!tally->set_count) {
        uint64_t copy[MAX_CONTESTS]; /* a copy, so that the caller's array can stay in registers */
        for (int contest = 0; contest < contests; contest++) copy[contest] = winners[contest];
        credit(tally, copy, weight);
        return;
    }
    uint64_t set = 0;
    for (int contest = 0; contest < contests; contest++) set |= winners[contest] << contest * tally->players;
    tally->sets[set][turn % SUMS] += weight;
}

INLINE bool is_by_board(const Spot *spot) { return spot->group_by == BY_CARD || spot->group_by == BY_FLOP; }

/* For a spot that is grouped by card or by flop, sets the tally's rows from the cards that came to the board. */
void set_board_rows(Tally *tally, uint64_t cards);

/* For a method that credits only canonical boards, each for all that are isomorphic to it. If the spot is grouped by
 * card, this spreads each row evenly over the cards that are isomorphic. Isomorphic flops share a row already. */
void spread_card_rows(const Spot *spot, Totals *totals);

/* Resets the tally's rows to those of the players whose hands are known. */
void set_known_hand_rows(Tally *tally);
