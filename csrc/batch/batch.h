/* Loops over rows of card ids. None of them touches Python. */
#pragma once

#include "equity/payout.h"
#include "score/sorted_table.h"

/* A view of a NumPy array of card ids, with the axes (row, seat, card). The steps are in bytes. */
typedef struct {
    const char *data;
    ptrdiff_t rows, seats, cards;
    ptrdiff_t row_step, seat_step, card_step;
    int item_size;
} Ids;

enum { TILE_ROWS = 256 };

/* Copies rows to `out`, one byte for each id and `width` bytes for each row. An id above 255 becomes 255. */
void pack_ids(const Ids *ids, ptrdiff_t first, ptrdiff_t rows, uint8_t *out, ptrdiff_t width);

/* The score of a packed row, hole cards first, or 0 if it is not a legal hand. */
INLINE unsigned score_row(const Rules *rules, const uint8_t *row, int hole, int board) {
    uint64_t used = 0;
    CardSum own, shared = NO_CARDS;
    if (!take_cards(rules, &used, row, hole, &own)) return 0;
    if (board && !take_cards(rules, &used, row + hole, board, &shared)) return 0;
    Board laid;
    lay_board(rules, &laid, shared);
    return score_hand(&rules->pots[0], own, &laid);
}

/* Whether these rows repay building a SortedTable. Without one, score_rows scores them one by one. */
bool scores_in_vectors(const Rules *rules, ptrdiff_t rows, ptrdiff_t cards);

/* Each returns how many rows it finished, which is the index of the first bad row if there is one. */
ptrdiff_t score_rows(const Rules *rules, const SortedTable *table, const Ids *holes, const Ids *boards,
                     uint16_t *scores);
ptrdiff_t settle_rows(const Rules *rules, const Payout *payout, const Ids *holes, const Ids *boards, double *shares);

void deal_rows(const Rules *rules, uint64_t seed, uint64_t first_row, ptrdiff_t rows, int cards, uint8_t *out);
