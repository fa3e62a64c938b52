/* Dealing a block. */
#include "block.h"

INLINE void draw_range(const Drawn *drawn, Chance *shared, int8_t *restrict a, int8_t *restrict b, bool weighted) {
    Chance chance = *shared;
    const Places *places = drawn->places;
    const Slot *slots = drawn->slots;
    unsigned count = drawn->seat->count;
    int step = weighted ? 1 : COMBOS_PER_WORD;
    for (int first = 0; first < BLOCK; first += step) {
        uint64_t bits = random_bits(&chance);
        for (int attempt = first; attempt < first + step; attempt++) {
            unsigned pick = choose_below(&bits, count);
            if (weighted) pick ^= (pick ^ slots[pick].alias) & -(unsigned)(bits >= slots[pick].keep_below);
            a[attempt] = places[pick].a;
            b[attempt] = places[pick].b;
        }
    }
    *shared = chance;
}

static void draw_ranges(const Dealer *dealer, Chance *chance, int8_t (*rows)[BLOCK]) {
    for (int attempt = 0; dealer->contested && attempt < BLOCK; attempt++) {
        Places hands[MOST_PLAYERS];
        draw_contested(dealer, chance, hands);
        for (int turn = 0; turn < dealer->drawn_count; turn++) {
            rows[2 * turn][attempt] = hands[turn].a;
            rows[2 * turn + 1][attempt] = hands[turn].b;
        }
    }
    for (int turn = 0; !dealer->contested && turn < dealer->drawn_count; turn++) {
        if (dealer->drawn[turn].weighted)
            draw_range(&dealer->drawn[turn], chance, rows[2 * turn], rows[2 * turn + 1], true);
        else
            draw_range(&dealer->drawn[turn], chance, rows[2 * turn], rows[2 * turn + 1], false);
    }
}

/* Moves the attempts in which no card comes twice from `scratch` to `places`. */
static void drop_clashes(Block *block, int cards) {
    uint8_t clashes[BLOCK] = {0};
    for (int card = 2; card < cards; card++)
        for (int other = 0; other < (card & ~1); other++)
            for (int attempt = 0; attempt < BLOCK; attempt++)
                clashes[attempt] |= block->scratch[card][attempt] == block->scratch[other][attempt];
    size_t kept = 0;
    for (int attempt = 0; attempt < BLOCK; attempt++) {
        block->attempt[kept] = (uint8_t)attempt;
        kept += clashes[attempt] ^ 1;
    }
    for (int card = 0; card < cards; card += 2)
        for (size_t deal = 0; deal < kept; deal++) {
            int attempt = block->attempt[deal];
            block->places[card][deal] = block->scratch[card][attempt];
            block->places[card + 1][deal] = block->scratch[card + 1][attempt];
        }
    block->size = (int)kept;
}

INLINE void draw_codes(Block *block, Chance *shared, int first, int count, unsigned left) {
    Chance chance = *shared;
    for (int deal = 0, size = block->size; deal < size; deal++) {
        uint64_t bits = random_bits(&chance);
        for (int i = 0; i < count; i++) block->places[first + i][deal] = (int8_t)choose_below(&bits, left - i);
    }
    *shared = chance;
}

static void draw_from_deck(Block *block, const Dealer *dealer, Chance *chance) {
    int size = padded_size(block), held = 2 * dealer->drawn_count, cards = dealer->cards;
    for (int first = held; first < cards; first += CARDS_PER_WORD) {
        unsigned left = dealer->unseen - first;
        switch (cards - first) { /* so that each loop has a known length */
        case 1: draw_codes(block, chance, first, 1, left); break;
        case 2: draw_codes(block, chance, first, 2, left); break;
        case 3: draw_codes(block, chance, first, 3, left); break;
        case 4: draw_codes(block, chance, first, 4, left); break;
        default: draw_codes(block, chance, first, CARDS_PER_WORD, left);
        }
    }
    /* The ranges' cards came first, so they too need codes. */
    memcpy(block->scratch, block->places, held * sizeof *block->places);
    for (int earlier = 0; earlier < held; earlier++)
        for (int later = earlier + 1; later < held; later++) take_out(block->scratch[earlier], block->scratch[later], size);
    for (int earlier = cards - 2; earlier >= 0; earlier--)
        for (int later = earlier < held ? held : earlier + 1; later < cards; later++)
            put_back(earlier < held ? block->scratch[earlier] : block->places[earlier], block->places[later], size);
}

static void keep_by_weight(Block *block, const Dealer *dealer, Chance *chance) {
    int8_t(*wide)[BLOCK] = block->places + 2 * dealer->drawn_count;
    int kept = 0;
    for (int deal = 0; deal < block->size; deal++) {
        double weight = 1;
        for (int i = 0; i < dealer->from_deck_count; i++)
            weight *= dealer->from_deck[i].weight[wide[2 * i][deal]][wide[2 * i + 1][deal]];
        if (random_fraction(chance) >= weight) continue;
        for (int card = 0; card < dealer->cards; card++) block->places[card][kept] = block->places[card][deal];
        block->attempt[kept++] = block->attempt[deal];
    }
    block->size = kept;
}

void deal_block(Block *block, const Dealer *dealer, Chance *chance) {
    if (dealer->drawn_count) {
        draw_ranges(dealer, chance, block->scratch);
        drop_clashes(block, 2 * dealer->drawn_count);
    } else {
        for (int attempt = 0; attempt < BLOCK; attempt++) block->attempt[attempt] = (uint8_t)attempt;
        block->size = BLOCK;
    }
    if (block->size) draw_from_deck(block, dealer, chance);
    if (dealer->from_deck_count) keep_by_weight(block, dealer, chance);
}
