/* Numbers the sets of ranks with no gaps and no magic constants.
 *
 * List the sets of low ranks, the smallest sets first. A set of n high ranks has room for 7 - n
 * more cards, so it goes with just the start of that list. Give each high set a block of that
 * length, and an index is the start of the block plus the place in the list.
 */
#include "score/card_sum.h"

uint16_t low_place[1 << LOW_BITS];
uint32_t high_start[1 << (32 - LOW_BITS)];

static void list_low_sets(int rank, int cards, uint32_t key, uint32_t *listed) {
    if (rank == LOW_RANKS) {
        if (!cards) low_place[key] = (uint16_t)(*listed)++;
        return;
    }
    for (int held = 0; held <= SUITS && held <= cards; held++)
        list_low_sets(rank + 1, cards - held, key + held * RANK_KEY[rank], listed);
}

static void place_high_sets(int rank, int room, uint32_t key, const uint32_t *block, uint32_t *placed) {
    if (rank == RANKS) {
        high_start[key >> LOW_BITS] = *placed;
        *placed += block[room];
        return;
    }
    for (int held = 0; held <= SUITS && held <= room; held++)
        place_high_sets(rank + 1, room - held, key + held * RANK_KEY[rank], block, placed);
}

void build_rank_index(void) {
    uint32_t block[TABLE_CARDS + 1], listed = 0, placed = 0;
    for (int cards = 0; cards <= TABLE_CARDS; cards++) {
        list_low_sets(0, cards, 0, &listed);
        block[cards] = listed;
    }
    place_high_sets(LOW_RANKS, TABLE_CARDS, 0, block, &placed);
}
