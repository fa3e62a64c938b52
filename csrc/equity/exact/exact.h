/* The exact methods. Python decides which applies; each trusts that it does. */
#pragma once

#include "equity/tally.h"

enum { THREE = 3 }; /* the players of a three-way method */

/* Each method cuts a job into units of its own choosing. `units` returns how many, as a double because a job that is
 * out of reach may overflow an integer. It also builds any data that the method shares between jobs. `run` does the
 * units from `start` up to `stop`, and returns false if memory ran out. */
typedef struct {
    double (*units)(const Spot *spot);
    bool (*run)(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals);
} ExactMethod;

/* The number of boards that can come, for a method whose unit is one board. */
double count_boards(const Spot *spot);

extern const ExactMethod SUBSET_SWEEP, WALK, COUNT, SWEEP, MATCHUP_TABLE, THREE_WAY_SWEEP, THREE_WAY_COUNT;
