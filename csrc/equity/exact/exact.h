/* The exact methods. Python decides which applies; each trusts that it does. */
#pragma once

#include "equity/tally.h"

/* Each method cuts a job into units of its own. `units` is a double because a hopeless job has too many to
 * number; it also builds any table that the method shares between jobs.
 * `run` does those from `start` up to `stop`, and is false if memory ran out. */
typedef struct {
    double (*units)(const Spot *spot);
    bool (*run)(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals);
} ExactMethod;

/* The units of a method that takes one board at a time. */
double count_boards(const Spot *spot);

extern const ExactMethod SUBSET_SWEEP, WALK, COUNT, SWEEP, TABLE;
