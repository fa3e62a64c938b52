/* A score for each row. */
#include "batch/batch.h"

/* `rows` must be followed by VECTOR_OVERREAD readable bytes. */
static ptrdiff_t score_packed(const Rules *rules, const uint8_t *rows, ptrdiff_t count, int hole, int board,
                              uint16_t *scores) {
    ptrdiff_t done = 0;
    int width = hole + board;
    if (rules->pots[0].scorer == ONE_LOOK_UP) done = score_in_vectors(rules, rows, count, width, scores);
    for (; done < count; done++)
        if (!(scores[done] = (uint16_t)score_row(rules, rows + done * width, hole, board))) break;
    return done;
}

ptrdiff_t score_rows(const Rules *rules, const Ids *holes, const Ids *boards, uint16_t *scores) {
    int hole = (int)holes->cards, board = (int)boards->cards, width = hole + board;
    ptrdiff_t done = 0;
    if (!board && holes->item_size == 1 && holes->card_step == 1 && holes->row_step == hole) {
        /* Packed already. The last rows go through the tile, where reading past them is safe. */
        ptrdiff_t safe = holes->rows - VECTOR_OVERREAD;
        if (safe > 0) done = score_packed(rules, (const uint8_t *)holes->data, safe, hole, 0, scores);
    }
    uint8_t tile[TILE_ROWS * MOST_HAND_CARDS + VECTOR_OVERREAD] = {0};
    while (done < holes->rows) {
        ptrdiff_t rows = holes->rows - done < TILE_ROWS ? holes->rows - done : TILE_ROWS;
        pack_ids(holes, done, rows, tile, width);
        pack_ids(boards, done, rows, tile + hole, width);
        ptrdiff_t good = score_packed(rules, tile, rows, hole, board, scores + done);
        done += good;
        if (good < rows) break;
    }
    return done;
}
