/* Numbers the deals that differ by more than the names of suits. indexer.c gives the order. */
#pragma once

#include "batch/batch.h"

/* With these, a round's count fits four bits, no suit runs out, and every number is below 2^63. */
enum { INDEX_ROUNDS = 8, INDEX_CARDS = RANKS };

typedef struct Indexer Indexer;

/* One block, for `free`; NULL if there is no memory. Each round has a card or more. */
Indexer *new_indexer(const uint8_t *round_cards, int rounds);
uint64_t indexer_size(const Indexer *indexer);
int indexer_cards(const Indexer *indexer);

/* Each returns how many rows it finished, which is the index of the first bad row if there is one. */
ptrdiff_t index_rows(const Indexer *indexer, const Ids *deals, uint64_t *indexes);
ptrdiff_t unindex_rows(const Indexer *indexer, const uint64_t *indexes, ptrdiff_t rows, uint8_t *deals);
