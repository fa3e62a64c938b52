/* A score for each row, a tile of rows at a time: in vectors where they apply (score_vectors.h), or else one by one. */
#include "batch/score_tile.h"
#include "platform/cpu.h"

VECTOR_BUILDS(ScoreTile, score_tile);

bool scores_in_vectors(const Rules *rules, ptrdiff_t rows, ptrdiff_t cards) {
    return score_tile[path_in_use] && rules->pots[0].scorer == ONE_LOOK_UP && rows >= TILE_ROWS &&
           cards >= FLUSH_CARDS && cards <= TABLE_CARDS;
}

TileRules tile_rules(const Rules *rules, const SortedTable *table, int cards) {
    TileRules tile = {.table = table, .cards = cards, .flushes = rules->pots[0].tables->suiting != SUITS_IGNORED};
    for (int rank = 0; rank < RANKS; rank++)
        if (((rules->deck & ~rules->wild) >> SUITS * rank & 15) != 15) {
            tile.odd_ranks[rank] = 0xFF;
            tile.any_odd_rank = true;
        }
    return tile;
}

/* Each of these two returns the first bad row, or the number of rows if none is bad. */

static int score_each(const Rules *rules, const uint8_t *rows, int count, int hole, int board, uint16_t *scores) {
    for (int row = 0; row < count; row++)
        if (!(scores[row] = (uint16_t)score_row(rules, rows + row * (hole + board), hole, board))) return row;
    return count;
}

/* Scores the rows that the vectors left at 0. It lists them first, because with wild cards a branch on each row
 * could not be predicted. */
static int score_those_left(const Rules *rules, const uint8_t *rows, int cards, uint16_t *scores) {
    int left[TILE_ROWS], count = 0;
    for (int row = 0; row < TILE_ROWS; row++) {
        left[count] = row;
        count += !scores[row];
    }
    for (const int *row = left; row < left + count; row++)
        if (!(scores[*row] = (uint16_t)score_row(rules, rows + *row * cards, cards, 0))) return *row;
    return TILE_ROWS;
}

ptrdiff_t score_rows(const Rules *rules, const SortedTable *table, const Ids *holes, const Ids *boards,
                     uint16_t *scores) {
    int hole = (int)holes->cards, board = (int)boards->cards, cards = hole + board;
    bool packed = !board && holes->item_size == 1 && holes->card_step == 1 && holes->row_step == hole;
    ScoreTile *in_vectors = table ? score_tile[path_in_use] : NULL;
    TileRules for_vectors = tile_rules(rules, table, cards);
    uint8_t copy[TILE_ROWS * MAX_HAND_CARDS + TILE_OVERREAD] = {0};
    for (ptrdiff_t done = 0; done < holes->rows; done += TILE_ROWS) {
        ptrdiff_t to_do = holes->rows - done;
        int count = to_do < TILE_ROWS ? (int)to_do : TILE_ROWS, good = count;
        const uint8_t *rows = copy;
        /* The last rows are copied, since a tile is read past its end. */
        if (packed && to_do >= TILE_ROWS + TILE_OVERREAD) {
            rows = (const uint8_t *)holes->data + done * cards;
        } else {
            pack_ids(holes, done, count, copy, cards);
            pack_ids(boards, done, count, copy + hole, cards);
        }
        if (!in_vectors || count < TILE_ROWS)
            good = score_each(rules, rows, count, hole, board, scores + done);
        else if (in_vectors(&for_vectors, rows, scores + done))
            good = score_those_left(rules, rows, cards, scores + done);
        if (good < count) return done + good;
    }
    return holes->rows;
}
