/* The shares of the pot in each row. */
#include "batch/batch.h"

INLINE bool settle_row(const Rules *rules, const Payout *payout, const uint8_t *row, int hole, int board,
                       double *shares) {
    int players = payout->players;
    uint64_t used = 0;
    CardSum hand;
    Board laid;
    if (!take_cards(rules, &used, row + players * hole, board, &hand)) return false;
    lay_board(rules, &laid, hand);
    Lead high = {0, 0}, low = {0, 0};
    for (int player = 0; player < players; player++) {
        if (!take_cards(rules, &used, row + player * hole, hole, &hand)) return false;
        high = challenge(high, player, score_hand(&rules->pots[0], hand, &laid));
        if (payout->split) low = challenge(low, player, score_hand(&rules->pots[1], hand, &laid));
    }
    for (uint64_t paid = high.winners | winners_of(low); paid; paid &= paid - 1)
        shares[lowest_bit(paid)] = share_of(payout, high.winners, winners_of(low), lowest_bit(paid));
    return true;
}

ptrdiff_t settle_rows(const Rules *rules, const Payout *payout, const Ids *holes, const Ids *boards, double *shares) {
    int players = payout->players, hole = (int)holes->cards, board = (int)boards->cards, width = players * hole + board;
    uint8_t tile[TILE_ROWS * MASK_CARDS];
    for (ptrdiff_t done = 0; done < holes->rows; done += TILE_ROWS) {
        ptrdiff_t rows = holes->rows - done < TILE_ROWS ? holes->rows - done : TILE_ROWS;
        pack_ids(holes, done, rows, tile, width);
        pack_ids(boards, done, rows, tile + players * hole, width);
        memset(shares + done * players, 0, rows * players * sizeof(double));
        for (ptrdiff_t row = 0; row < rows; row++) {
            const uint8_t *cards = tile + row * width;
            double *own = shares + (done + row) * players;
            /* The commonest shape gets loops of a known length. */
            if (!(hole == 2 && board == 5 ? settle_row(rules, payout, cards, 2, 5, own)
                                          : settle_row(rules, payout, cards, hole, board, own)))
                return done + row;
        }
    }
    return holes->rows;
}
