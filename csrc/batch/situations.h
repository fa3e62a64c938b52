/* The equity of many rows against the same opponents. Rows are first boiled down to distinct situations. */
#pragma once

#include "equity/payout.h"

enum {
    EMPTY_PLACE = 255,              /* fills a row after its last card */
    KINDS = RANKS << SUITS,         /* a rank with a set of suits; see count_situation.c */
    SHAPE_STEP = MAX_HAND_CARDS + 1, /* a shape is hole cards times this, plus board cards */
};

/* A player's cards and the board, as masks. */
typedef struct {
    uint64_t hole, board;
} Situation;

/* What all rows share. Each opponent holds one of the combos, and is dealt the rest of a hand. */
typedef struct {
    const Rules *rules;
    Payout payout;
    int hole; /* the cards in a whole hand */
    int combo_size;
    size_t combo_count;
    const uint64_t *masks;
    const double *weights;
} Opposition;

/* Rows of ids, one byte each: the places for the hand, then those for the board. */
typedef struct {
    const uint8_t *ids;
    size_t count;
    int hole, board;
} Rows;

/* The situations met so far, in order, and a hash table of their numbers, from 1. */
typedef struct {
    Situation *situations;
    uint8_t *shapes;
    size_t count;
    uint32_t *slots;
    size_t slot_count; /* a power of 2, above any count */
} Register;

/* The pot that is won and the deals that there are, each deal counting by its weight. */
typedef struct {
    double share, weight;
} Winnings;

/* How many rows come before the first that is illegal, or that blocks every combo. */
size_t count_good_rows(const Opposition *opposition, const Rows *rows);

/* Gives each good row the number of its situation. Suits with the same `alike` may change places. */
void number_rows(const Opposition *opposition, const Rows *rows, const uint8_t *alike, Register *met,
                 uint32_t *numbers);

/* For two-card combos of natural cards: the mean weight of those that each two kinds of card make. */
void average_by_kinds(const Opposition *opposition, double (*means)[KINDS]);

/* Exact, against one opponent with whole two-card combos. `means` may be NULL, and then every deal is visited. */
Winnings solve_situation(const Opposition *opposition, const double (*means)[KINDS], Situation situation);
Winnings count_situation(const Opposition *opposition, const double (*means)[KINDS], Situation situation);

/* Samples until the standard error, with an allowance for `unseen` deals, is at most `error`. It gives up, with no
 * weight, if the opponents' combos seldom fit together. */
Winnings sample_situation(const Opposition *opposition, uint64_t seed, double error, double unseen,
                          Situation situation);

INLINE uint64_t live_cards(const Rules *rules, Situation situation) {
    return rules->deck & ~(situation.hole | situation.board);
}

/* In a mask, the cards of suit 0. */
#define FIRST_SUIT ((uint64_t)0x1111111111111)
