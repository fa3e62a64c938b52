/* The best draw to every deal of five cards, under a pay table.
 *
 * Each set of up to five cards has a total: the pays of all the hands that hold it. The draws to a hold are the hands
 * that hold its cards and none of the discards, so their pays follow from a deal's 32 totals by inclusion and
 * exclusion. Cards are numbered from 0, and the sets of one size are in colexicographic order. */
#pragma once

#include "score/subsets.h"

enum { DRAW_CARDS = 5, WILD_RANK = 13, RANK_CHOICES = 8568 /* five of fourteen ranks, with repeats */ };

/* How many totals a deck of this size has. */
size_t count_totals(int cards);

/* Fills in `totals`, which must start as zeros. `ranks` is in rising order, so wild cards come last. `suits` has a
 * bit for each suit that a card can be. `pays` has two entries for each choice of ranks, in colex order: the pay in
 * mixed suits, then the pay in one suit. */
void add_up_pays(int cards, const uint8_t *ranks, const uint8_t *suits, const double *pays, double *totals);

/* Over the deals whose last card is `last`, the sum of the best hold's average pay. */
double sum_best_holds(int cards, const double *totals, int last);
