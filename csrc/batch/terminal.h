/* What a showdown is worth to each two-card combo, against an opponent's weights: a solver's terminal node.
 *
 * On a whole board, a combo's value is the weight below its score less the weight above it, over the combos that share
 * no card with it. That is the difference over all combos, less the same difference over those that hold its first
 * card, and less that over those that hold its second. Only the combo itself holds both, and it ties, so adds nothing.
 *
 * The combos that hold a given rank make few different scores: 13 at most, unless a flush is possible. Each of those is
 * a *level* of the rank, and has a *cell* for each suit. The weights are added into the cells, a running sum up the
 * levels turns each cell into its difference, and a combo's value is read from its two cells. So once the board is
 * prepared, nothing is sorted or compared.
 */
#pragma once

#include "equity/combos.h"
#include "score/rules.h"

enum { MAX_LEVELS = 2 * TWO_CARD_COMBOS };

/* A cell's number is its level times four, plus its suit. */
typedef struct {
    uint16_t combo, cells[2];
} LiveCombo;

typedef struct {
    int scores, combo_count;
    int first_level[RANKS + 1];
    uint16_t score_of_level[MAX_LEVELS]; /* as a place among the board's different scores, from the worst up */
    LiveCombo combos[TWO_CARD_COMBOS];
} WholeBoard;

/* A river has one whole board, and a turn has one for each card that can come. */
typedef struct {
    int board_count;
    double share; /* of each board, among those that can come to two given combos */
    WholeBoard boards[];
} Terminal;

/* The board lacks at most one card. NULL if memory ran out. */
Terminal *new_terminal(const Rules *rules, uint64_t board);

/* Each fills `values` for all 1,326 combos, and says whether they are all finite. */
void showdown_values(const Terminal *terminal, const double *reach, double *values, bool *finite);
void fold_values(uint64_t live, const double *reach, double *values, bool *finite);
