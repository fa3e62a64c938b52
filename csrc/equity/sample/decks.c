#include "equity/sample/decks.h"

#include "platform/cpu.h"

INLINE int random_below(Rng *rng, int count) { return (int)choose_below(&(uint64_t){random_bits(rng)}, count); }

void open_decks(Decks *decks, const Dealer *dealer, Rng *rng) {
    decks->size = dealer->unseen - dealer->hand_cards;
    for (int card = 0; card < decks->size; card++) {
        decks->order[card] = (uint8_t)card;
        memset(decks->rows[card], card, BLOCK);
        for (int deal = 0; deal < BLOCK; deal++) {
            int8_t *other = &decks->rows[random_below(rng, card + 1)][deal];
            decks->rows[card][deal] = *other, *other = (int8_t)card;
        }
    }
}

static const int8_t *take_row(Decks *decks, Rng *rng) {
    uint8_t *next = &decks->order[decks->taken], *chosen = next + random_below(rng, decks->size - decks->taken);
    uint8_t row = *chosen;
    *chosen = *next, *next = row;
    decks->taken++;
    return decks->rows[row];
}

INLINE int8_t past(int8_t place, int8_t earlier) { return (int8_t)(place + 1 - (earlier > place)); }

/* As put_back, for two cards at once, which halves the loads and stores. */
INLINE void put_two_back(const int8_t (*restrict earlier)[BLOCK], const int8_t *restrict from, int8_t *restrict to) {
    for (int deal = 0; deal < BLOCK; deal++) to[deal] = past(past(from[deal], earlier[1][deal]), earlier[0][deal]);
}

INLINE void cut_rows(Block *block, const Dealer *dealer, Decks *decks, Rng *rng) {
    if (decks->taken + dealer->cards - dealer->hand_cards > decks->size) gather_decks(decks);
    for (int card = dealer->hand_cards; card < dealer->cards; card++) {
        const int8_t *from = take_row(decks, rng);
        int8_t between[2][BLOCK];
        int left = dealer->hand_cards;
        for (; left >= 2; left -= 2) {
            int8_t *to = left < 4 ? block->places[card] : between[left / 2 % 2];
            put_two_back((const int8_t(*)[BLOCK])block->codes + left - 2, from, to);
            from = to;
        }
        if (dealer->hand_cards < 2) memcpy(block->places[card], from, BLOCK);
        if (left) put_back(block->codes[0], block->places[card], BLOCK);
    }
}

ON_EACH_PATH(cut_boards, cut_rows, (Block *block, const Dealer *dealer, Decks *decks, Rng *rng),
             (block, dealer, decks, rng))
