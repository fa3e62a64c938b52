/* Boards with their suits left out. A rank pattern is a multiset of up to five ranks. */
#pragma once

#include "score/card_sum.h"

enum {
    BOARD_CARDS = 5,
    PATTERNS = 8555,      /* of every size from 0 to 5 */
    MAX_PATTERNS = 6175,  /* of one size */
    SMALL_PATTERNS = 105, /* of up to two cards, the most that a board has beside three of a suit */
    SUITED_SETS = 2380,   /* sets of up to five different ranks */
    MAX_SUITED_SETS = 1287,
    SET_WORDS = MAX_SUITED_SETS / 64 + 1,
};

typedef struct {
    uint32_t key;
    uint16_t stem;        /* the pattern that is left without the last rank */
    uint8_t rank, copies; /* the last rank, and how often it appears */
    uint8_t ranks[BOARD_CARDS];
} RankPattern;

/* Some ranks in one suit. `with[p]` is the pattern that they make with the small pattern p,
 * counted from the first pattern of its size. */
typedef struct {
    unsigned ranks;
    const uint16_t *with;
} SuitedSet;

/* Both lists run from the smallest up; those of size n are from start[n] to start[n + 1]. */
extern RankPattern patterns[PATTERNS];
extern SuitedSet suited_sets[SUITED_SETS];
extern int pattern_start[BOARD_CARDS + 2], suited_start[BOARD_CARDS + 2];
extern uint16_t pattern_triples[MAX_PATTERNS][10]; /* of each five-card pattern, as in Board */
extern uint16_t pattern_places[RANK_SETS];         /* by rank_index, counted from the first pattern of that size */

/* A bit for each of 64 suited sets of one size, from the set numbered 64 * `word`: whether all its ranks are free. */
extern uint64_t sets_with_rank[BOARD_CARDS + 1][SET_WORDS][RANKS];
INLINE uint64_t free_sets(int size, int word, unsigned free_ranks) {
    int left = suited_start[size + 1] - suited_start[size] - 64 * word;
    uint64_t sets = left < 64 ? BIT(left) - 1 : UINT64_MAX;
    for (unsigned taken = ~free_ranks % RANK_MASKS; taken; taken &= taken - 1)
        sets &= ~sets_with_rank[size][word][lowest_bit(taken)];
    return sets;
}

/* Builds the lists on the first call, and then does nothing. Two threads must not make the first call at once. */
void build_patterns(void);

INLINE void count_by_rank(uint64_t cards, int *counts) {
    for (int rank = 0; rank < RANKS; rank++) counts[rank] = count_bits(cards >> SUITS * rank & 15);
}

/* The ways to deal each pattern of up to `size` cards from `left[rank]` cards, times `weight`. */
void count_ways(const int *left, int size, double weight, double *ways);
