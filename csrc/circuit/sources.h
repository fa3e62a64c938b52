/* The four sources of a circuit's deals. Each loop fills blocks, runs the circuit and reads its outputs. */
#pragma once

#include "batch/batch.h"
#include "circuit/circuit.h"
#include "equity/combos.h"
#include "equity/sample/draws.h"

enum { EXAMPLES = 2 };

/* A deal in which the first output is true. Those with the lowest `lot`, which is drawn at random, are kept. */
typedef struct {
    uint64_t lot;
    uint8_t ids[MASK_CARDS];
} Example;

/* The weight of the deals in which an output is true. It is a compensated sum: what each addition rounds away is kept
 * in `lost`, so that ten weights of 0.1 make 1. */
typedef struct {
    double sum, lost;
} OutputSum;

typedef struct {
    uint64_t deals;
    OutputSum *sums; /* by output */
    Rng lots;
    int example_count;
    Example examples[EXAMPLES];
} Findings;

/* Runs the circuit on the block, adds it to the findings, and empties it. `weights` is NULL if each deal weighs 1. */
void settle_deals(Workspace *space, const double *weights, Findings *findings);

/* Hands on one board: a list, or if `list.masks` is NULL a bitset by colex index of hands of `list.size` cards. */
typedef struct {
    Combos list;
    const uint8_t *bits;
    uint64_t live;        /* a hand that needs another card is passed over */
    const uint8_t *board; /* the ids for the columns after the hand's */
} Hands;

/* Takes the hands from index `start` up to `stop`. `kept` gets a bit for each, which is its first output. */
void sift_hands(Workspace *space, const Hands *hands, size_t start, size_t stop, uint8_t *kept, Findings *findings);

/* Writes each row's first output. Returns how many rows it did, which is the index of a bad row if there is one. */
ptrdiff_t sift_rows(Workspace *space, const Ids *holes, const Ids *boards, uint8_t *fits);

/* One step of a deal: a hand out of `range`, or if that is empty any `range.size` cards from the deck. */
typedef struct {
    Combos range;
    int first; /* the first of its columns */
    uint64_t choices, stride;
} Step;

/* Visits the deals from number `start` up to `stop`. The steps that have ranges come first. See every_deal.c. */
void sift_every_deal(Workspace *space, const Step *steps, int step_count, uint64_t unseen, const uint8_t *suit_class,
                     uint64_t start, uint64_t stop, Findings *findings);

/* Samples `trials` deals, unless the attempts run out first. The columns are the dealer's: each player's cards in turn,
 * and then the board's. `drawing` is NULL unless several draws are played. Returns false if memory ran out. */
bool sift_sample(Workspace *space, const Dealer *dealer, const Drawing *drawing, Rng rng, uint64_t trials,
                 uint64_t max_attempts, Findings *findings);
