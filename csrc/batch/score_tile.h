/* What score.c and the circuits ask of the loop in score_vectors.h. */
#pragma once

#include "batch/batch.h"

enum { TILE_OVERREAD = 16 };

typedef struct {
    const SortedTable *table;
    int cards;
    bool flushes; /* whether flushes count */
    bool any_odd_rank;
    uint8_t odd_ranks[16]; /* 0xFF for a rank that has a card wild, or missing from the deck */
} TileRules;

/* Scores TILE_ROWS packed rows, reading up to TILE_OVERREAD bytes past them.
 * It gives 0 to any row that it is not sure of, and returns whether there was one. */
typedef bool ScoreTile(const TileRules *rules, const uint8_t *rows, uint16_t *scores);

/* The same for hands that have an array for each of their cards. */
typedef bool ScoreColumns(const TileRules *rules, const uint8_t *const *columns, uint16_t *scores);

TileRules tile_rules(const Rules *rules, const SortedTable *table, int cards);
