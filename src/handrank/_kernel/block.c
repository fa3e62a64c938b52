/* Dealing a block. */
#include "block.h"

#include "cpu.h"

INLINE void draw_range(const Drawn *drawn, Dice *dice, Places *restrict hands) {
    const Places *places = drawn->places;
    uint16_t picks[BLOCK];
    roll(dice, (uint16_t)drawn->seat->count, BLOCK, picks);
    if (drawn->weighted) {
        const Slot *slots = drawn->slots;
        Chance chance = dice->chance;
        for (int attempt = 0; attempt < BLOCK; attempt++) {
            unsigned pick = picks[attempt];
            picks[attempt] ^= (pick ^ slots[pick].alias) & -(unsigned)(random_bits(&chance) >= slots[pick].keep_below);
        }
        dice->chance = chance;
    }
    UNROLLED for (int attempt = 0; attempt < BLOCK; attempt++) hands[attempt] = places[picks[attempt]];
}

INLINE void draw_ranges(Block *block, const Dealer *dealer, Dice *dice) {
    for (int attempt = 0; dealer->contested && attempt < BLOCK; attempt++) {
        Places hands[MOST_PLAYERS];
        draw_contested(dealer, &dice->chance, hands);
        for (int turn = 0; turn < dealer->drawn_count; turn++) block->drawn[turn][attempt] = hands[turn];
    }
    for (int turn = 0; !dealer->contested && turn < dealer->drawn_count; turn++)
        draw_range(&dealer->drawn[turn], dice, block->drawn[turn]);
}

INLINE void split_hands(const Places *restrict hands, int8_t *restrict a, int8_t *restrict b) {
    for (int i = 0; i < BLOCK; i++) a[i] = hands[i].a, b[i] = hands[i].b;
}

/* Moves the attempts in which no card comes twice from `drawn` to `places`. */
INLINE void drop_clashes(Block *block, int ranges) {
    int8_t(*cards)[BLOCK] = block->scratch;
    uint8_t good[BLOCK];
    memset(good, 1, sizeof good);
    for (int turn = 0; turn < ranges; turn++) split_hands(block->drawn[turn], cards[2 * turn], cards[2 * turn + 1]);
    for (int card = 2; card < 2 * ranges; card++)
        for (int other = 0; other < (card & ~1); other++)
            for (int attempt = 0; attempt < BLOCK; attempt++)
                good[attempt] &= cards[card][attempt] != cards[other][attempt];
    size_t kept = 0;
    UNROLLED for (int attempt = 0; attempt < BLOCK; attempt++) {
        block->attempt[kept] = (uint8_t)attempt;
        kept += good[attempt];
    }
    block->size = (int)kept;
    for (int turn = 0; kept && turn < ranges; turn++) {
        Places *hands = block->drawn[turn];
        UNROLLED for (size_t deal = 0; deal < kept; deal++) hands[deal] = hands[block->attempt[deal]];
        split_hands(hands, block->places[2 * turn], block->places[2 * turn + 1]);
    }
}

INLINE void draw_from_deck(Block *block, const Dealer *dealer, Dice *dice) {
    int size = padded_size(block), held = 2 * dealer->drawn_count, cards = dealer->cards;
    for (int card = held; card < cards; card++) {
        uint16_t codes[BLOCK];
        roll(dice, (uint16_t)(dealer->unseen - card), size, codes);
        for (int deal = 0; deal < size; deal++) block->places[card][deal] = (int8_t)codes[deal];
    }
    /* The ranges' cards came first, so they too need codes. */
    memcpy(block->scratch, block->places, held * sizeof *block->places);
    for (int earlier = 0; earlier < held; earlier++)
        for (int later = earlier + 1; later < held; later++)
            take_out(block->scratch[earlier], block->scratch[later], size);
    for (int earlier = cards - 2; earlier >= 0; earlier--)
        for (int later = earlier < held ? held : earlier + 1; later < cards; later++)
            put_back(earlier < held ? block->scratch[earlier] : block->places[earlier], block->places[later], size);
}

INLINE void keep_by_weight(Block *block, const Dealer *dealer, Chance *chance) {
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

INLINE void deal_stages(Block *block, const Dealer *dealer, Dice *dice) {
    if (dealer->drawn_count) {
        draw_ranges(block, dealer, dice);
        drop_clashes(block, dealer->drawn_count);
    } else {
        for (int attempt = 0; attempt < BLOCK; attempt++) block->attempt[attempt] = (uint8_t)attempt;
        block->size = BLOCK;
    }
    if (block->size) draw_from_deck(block, dealer, dice);
    if (dealer->from_deck_count) keep_by_weight(block, dealer, &dice->chance);
}

/* The same code, compiled for wider vectors. */
AVX2 static void deal_stages_avx2(Block *block, const Dealer *dealer, Dice *dice) { deal_stages(block, dealer, dice); }

void deal_block(Block *block, const Dealer *dealer, Dice *dice) {
    if (use_avx2)
        deal_stages_avx2(block, dealer, dice);
    else
        deal_stages(block, dealer, dice);
}
