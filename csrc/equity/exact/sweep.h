/* The exact method for two wide ranges of two-card hands: on each board, sort the hands by score.
 *
 * 1. Going up the sorted list, keep the weight of the other player's hands passed so far, in all and for each
 *    card. A hand of cards a and b then beats
 *
 *        all - with[a] - with[b]
 *
 *    of them: those below it that share no card with it. Asking again after its own level has been passed adds
 *    the ties, and asking at the end gives all that it can meet. (There the very same two cards have been taken
 *    away twice, and are put back once.) So a board costs the sum of the ranges' sizes, not their product.
 *
 * 2. Hands of the same two ranks score alike, unless a flush tells them apart. So what is sorted is *bunches*:
 *    91 of them on most boards, and a few hundred on one with three or more of a suit. A bunch keeps its weight
 *    in all and for each of its eight cards, which is all that step 1 needs. A card that comes takes the hands
 *    that hold it out of their bunches.
 *
 * 3. Boards that differ only by suits that the spot treats alike are done once.
 *
 * A unit is one board. sweep_bunches.c does step 2, sweep.c the rest, and sweep_by_holding.c each hand's own sums.
 */
#pragma once

#include "equity/exact/exact.h"

enum { MAX_HANDS = 1 << 11, BUNCHINGS = 1 + 2 * SUITS };
#define UNSORTED UINT64_MAX

/* Two cards that either player may hold, the lower first. */
typedef struct {
    double weight[2]; /* for each player */
    uint32_t row[2];
    uint8_t cards[2];
} SweptHand;

/* A weight in all, and by the suit of each of two ranks. */
typedef struct {
    double by_suit[2][SUITS], all;
} Spread;

typedef struct {
    Spread weight[2]; /* for each player */
    double same;      /* of the deals that would give both players the very same hand */
    int hands;
    uint8_t first_card[2]; /* of each of its ranks */
} Bunch;

/* The hands in bunches, for one kind of board, before any card has come. */
typedef struct {
    int count;
    uint16_t bunch_of[MAX_HANDS];
    CardSet *example; /* a hand of each */
    Bunch *bunches;
    Spread (*passed)[2]; /* by holding: [bunch][player], `Sweep.passed` added up over the boards */
} Bunching;

typedef struct {
    const Spot *spot;
    int count;
    SweptHand hands[MAX_HANDS];
    int16_t place[MASK_CARDS][MASK_CARDS]; /* by its cards in either order, 1 + that of a hand */
    Bunching *bunchings[BUNCHINGS];

    /* The board in hand. */
    Bunching *bunching;
    uint64_t sorted_for; /* on boards with no flush, every bunch is sorted, and that serves while these ranks come */
    int live_count, gone_count;
    uint16_t gone[MAX_HANDS];                         /* the hands that need a card which came */
    uint32_t order[MAX_HANDS + 1], spare[MAX_HANDS]; /* a score, then 16 bits of bunch */
    Bunch bunches[MAX_HANDS];

    /* By holding. */
    Spread passed[MAX_HANDS];    /* by bunch: the other player's weight below its level, plus that not above it */
    double (*sums)[2];            /* [hand][player]: twice its share; with bins, [hand * bins + bin][weight, share] */
} Sweep;

typedef struct {
    _Alignas(32) double with[MASK_CARDS];
    double all;
} Passed;

INLINE void pass(Passed *restrict passed, const Bunch *restrict bunch, int player) {
    passed->all += bunch->weight[player].all;
    for (int card = 0; card < 2; card++) {
        double *with = passed->with + bunch->first_card[card];
        AS_VECTOR for (int suit = 0; suit < SUITS; suit++) with[suit] += bunch->weight[player].by_suit[card][suit];
    }
}

INLINE const Bunch *bunch_at(const Sweep *sweep, int place) { return &sweep->bunches[(uint16_t)sweep->order[place]]; }

INLINE int end_of_level(const Sweep *sweep, int start) {
    int stop = start + 1;
    while (sweep->order[stop] >> 16 == sweep->order[start] >> 16) stop++;
    return stop;
}

/* All of one player's weight. */
void pass_everyone(const Sweep *sweep, Passed *passed, int player);

/* The other player's weight that a hand can meet, once `everyone` is passed. */
INLINE double met_by(const Passed *everyone, const SweptHand *hand, int player) {
    return everyone->all - everyone->with[hand->cards[0]] - everyone->with[hand->cards[1]] + hand->weight[!player];
}

/* Returns the pairs of hands that share no card. */
uint64_t list_hands(Sweep *sweep);

/* Leaves the bunches that have a hand on this board in `order`, worst first. False if memory ran out. */
bool sort_bunches(Sweep *sweep, CardSet board, uint64_t came);

void add_by_holding(Sweep *sweep, int player, double boards);
void file_by_holding(Sweep *sweep, Totals *totals, int player, bool first_chunk);
