/* Gives one number to each class of deals under suit isomorphism. indexer.c defines the order. */
#pragma once

#include "batch/batch.h"

/* These limits keep a round's count within four bits, a suit from running out, and every number below 2^63. */
enum { INDEX_ROUNDS = 8, INDEX_CARDS = RANKS };

typedef struct Indexer Indexer;

/* Returns one block of memory, which the caller frees, or NULL if there is none. No round may be empty. */
Indexer *new_indexer(const uint8_t *round_cards, int rounds);
uint64_t indexer_size(const Indexer *indexer);
int indexer_cards(const Indexer *indexer);

/* Each returns how many rows it finished, which is the index of the first bad row if there is one. */
ptrdiff_t index_rows(const Indexer *indexer, const Ids *deals, uint64_t *indexes);
ptrdiff_t unindex_rows(const Indexer *indexer, const uint64_t *indexes, ptrdiff_t rows, uint8_t *deals);
ptrdiff_t count_deals(const Indexer *indexer, const uint64_t *indexes, ptrdiff_t rows, uint8_t *counts);
