/* The passes, types and terms by which the subset sweep takes boards together. See steps 2 and 3 of sweep_subsets.c. */
#pragma once

#include "equity/spot.h"

/* Which suits are told apart. Any other value is the one suit that is told from the rest. */
enum { NO_SUIT = SUITS, EVERY_SUIT };

/* The two ranges, by their numbers of hands. */
enum { NARROW, WIDE };

enum { MAX_PASSES = JOKER * (1 + SUITS), RANK_HOLDINGS = 1 << SUITS };

typedef struct {
    uint64_t card; /* by card, the one that this pass puts on the board; otherwise none */
    uint64_t live; /* the spot's live cards, less that one */
    CardSum board; /* with that card */
    int to_come;
    int suit;
    int needed; /* the cards of its suit that must come for it to take a board; 0 in a first pass, which takes all */
    int copies; /* the isomorphic passes that it stands for */
} Pass;

/* Returns how many there are. They all have the same number of boards. */
int list_passes(const Spot *spot, Pass *passes);

/* Lists the permutations of suits, other than the identity, that leave the spot and the pass the same. */
int list_pass_permutations(const Spot *spot, const Pass *pass, const uint8_t **permutations);

/* The live cards of the suit that the pass tells from the rest, if there is one. */
uint64_t suited_cards(const Pass *pass);

INLINE bool goes_by_pairs(const Pot *pot) { return pot->scorer == TWO_AND_THREE || pot->scorer == AT_MOST_TWO; }

bool is_lowest_of_types(const Pass *pass, uint64_t cards);

/* For each type on the board, each range has a factor for each way to hold cards of its rank. */
typedef struct {
    uint64_t gone; /* the types that the board takes all of, which need no factors */
    int count, shift[MAX_HAND_CARDS];
    double factor[MAX_HAND_CARDS][RANK_HOLDINGS][2];
} Term;

/* `taken` has j cards of each type. False if the term is 0 for every hand. */
bool find_term(const Pass *pass, uint64_t came, uint64_t taken, Term *term);

INLINE double factor_of(const Term *term, uint64_t cards, int range) {
    double factor = 1;
    for (int i = 0; i < term->count; i++) factor *= term->factor[i][cards >> term->shift[i] & 15][range];
    return factor;
}
