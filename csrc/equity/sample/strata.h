/* Deals hands from a few ranges so that each block has its fair share of every kind, which takes most of their variance
 * out of a sample.
 *
 * List each way to deal the ranges, with its weight. Holdings of the same ranks are together, so neighbours in the list
 * are alike. Cut the list into BLOCK strata of equal weight, and draw one deal from each. Each deal of a block is still
 * a fair one, since the strata are handed round from a random start.
 *
 * If the list would be long, the widest range is left out. Each way then also weighs as much as the holdings of that
 * range which fit it, and one of those is drawn afterwards.
 *
 * Where each deal needs a random fraction, one random number is added to each of a fixed set, which has one in every
 * BLOCKth part, in a shuffled order. Each sum is still as likely to be anywhere, and together they are spread evenly.
 */
#pragma once

#include "equity/sample/dealer.h"
#include "platform/rng_lanes.h"

enum { MAX_WAYS = 1 << 19 };

typedef struct Strata {
    int listed;             /* how many ranges are in the list: all, or all but one */
    int turns[MAX_PLAYERS]; /* the dealer's drawn ranges, from the narrowest */
    uint32_t count;         /* of the ways */
    double weight;          /* of all the ways */
    uint32_t *picks;        /* [way][listed range] */
    uint64_t *cards;        /* by way */
    double *ends;           /* the weight up to the end of each way */
    uint32_t *firsts;       /* the first way in each of many equal parts of the weight, where a search starts */
    int shift;              /* from a fraction of 2^64 to its part */
    uint32_t widest;        /* the most ways in one part */
    uint64_t spread[BLOCK]; /* the fixed fractions */
} Strata;

/* Gives strata to an open dealer that draws every range by the simple way, or else marks it as too large.
 * Returns false if memory ran out. */
bool add_strata(Dealer *dealer);
void close_strata(Strata *strata);

/* Fills a row of `picks` for each drawn range. Returns about how many attempts that took. */
int draw_from_strata(const Dealer *dealer, LaneRng *lanes, uint32_t (*picks)[BLOCK]);
