/* The sampled method. See sample.c. */
#pragma once

#include "equity/sample/draws.h"
#include "equity/tally.h"

/* Sums over blocks, from which Python finds the standard error. See sample.c. */
typedef struct {
    double deals_squared, share_by_deals[MAX_PLAYERS], share_squared[MAX_PLAYERS];
} BlockSums;

typedef struct {
    uint64_t trials, max_attempts;
    int boards_each; /* the boards to deal for each set of hands */
    bool usual_high; /* the first pot goes to the best five of any cards, in the usual order, with none wild */
    const Drawing *drawing; /* NULL unless several draws are left */

    /* These start at 0. */
    uint64_t attempts, hands; /* the attempts made, and the sets of hands that they gave */
    BlockSums sums;           /* kept only if hands have several boards each */
} Run;

/* Adds up the run's trials, unless its attempts run out first. False if memory ran out. */
bool sample(const Dealer *dealer, Rng rng, Run *run, Totals *totals);
