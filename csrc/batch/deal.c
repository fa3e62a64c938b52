/* Rows of random cards. Users store the seeds, so what a seed gives must never change. */
#include "batch/batch.h"
#include "platform/rng.h"

/* A row's cards depend only on the seed and the row's number, so rows can be dealt in any order. */
void deal_rows(const Rules *rules, uint64_t seed, uint64_t first_row, ptrdiff_t rows, int cards, uint8_t *out) {
    uint8_t id_at[MASK_CARDS];
    int deck = 0, words = (cards + CARDS_PER_WORD - 1) / CARDS_PER_WORD;
    for (uint64_t bits = rules->deck; bits; bits &= bits - 1) id_at[deck++] = (uint8_t)smaller(lowest_bit(bits), JOKER);

    int8_t places[MASK_CARDS][TILE_ROWS] = {{0}};
    Rng rng = {seed + first_row * words * GOLDEN_STEP};
    for (ptrdiff_t done = 0; done < rows; done += TILE_ROWS) {
        int size = rows - done < TILE_ROWS ? (int)(rows - done) : TILE_ROWS;
        for (int row = 0; row < size; row++)
            for (int first = 0; first < cards; first += CARDS_PER_WORD) {
                uint64_t bits = random_bits(&rng);
                for (int card = first; card < first + CARDS_PER_WORD && card < cards; card++)
                    places[card][row] = (int8_t)choose_below(&bits, deck - card);
            }
        for (int earlier = cards - 2; earlier >= 0; earlier--)
            for (int later = earlier + 1; later < cards; later++) put_back(places[earlier], places[later], TILE_ROWS);
        for (int card = 0; card < cards; card++)
            for (ptrdiff_t row = 0; row < size; row++) out[(done + row) * cards + card] = id_at[places[card][row]];
    }
}
