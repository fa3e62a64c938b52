/* Dealing a block. */
#include "equity/sample/deal_block.h"

#include "platform/cpu.h"

INLINE void draw_range(const DrawnRange *drawn, LaneRng *lanes, uint32_t *restrict picks) {
    int count = drawn->seat->count;
    if (count <= UINT16_MAX) {
        uint16_t rolls[BLOCK];
        roll(lanes, (uint16_t)count, BLOCK, rolls);
        for (int attempt = 0; attempt < BLOCK; attempt++) picks[attempt] = rolls[attempt];
    }
    Rng rng = lanes->rng;
    for (int attempt = 0; count > UINT16_MAX && attempt < BLOCK; attempt++)
        picks[attempt] = choose_below(&(uint64_t){random_bits(&rng)}, count);
    const Slot *slots = drawn->weighted ? drawn->slots : NULL;
    for (int attempt = 0; slots && attempt < BLOCK; attempt++) {
        unsigned pick = picks[attempt];
        picks[attempt] ^= (pick ^ slots[pick].alias) & -(unsigned)(random_bits(&rng) >= slots[pick].keep_below);
    }
    lanes->rng = rng;
}

INLINE void draw_ranges(Block *block, const Dealer *dealer, LaneRng *lanes) {
    for (int attempt = 0; dealer->contested && attempt < BLOCK; attempt++) {
        uint32_t picks[MOST_PLAYERS];
        draw_contested(dealer, &lanes->rng, picks);
        for (int turn = 0; turn < dealer->drawn_count; turn++) block->picks[turn][attempt] = picks[turn];
    }
    for (int turn = 0; !dealer->contested && turn < dealer->drawn_count; turn++)
        draw_range(&dealer->drawn[turn], lanes, block->picks[turn]);
}

INLINE void split_hands(const Places *restrict hands, int8_t *restrict a, int8_t *restrict b) {
    for (int i = 0; i < BLOCK; i++) a[i] = hands[i].a, b[i] = hands[i].b;
}

/* Puts the attempts in which no card comes twice in `places`. */
INLINE void drop_clashes(Block *block, const Dealer *dealer) {
    int8_t(*cards)[BLOCK] = block->scratch;
    uint8_t good[BLOCK], first_of_row[MOST_PLAYERS];
    memset(good, 1, sizeof good);
    int rows = 0;
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        const DrawnRange *drawn = &dealer->drawn[turn];
        const uint32_t *restrict picks = block->picks[turn];
        const Places *restrict places = drawn->places;
        int end = drawn->first + drawn->seat->size;
        for (int card = drawn->first; card < end; card += 2, places += drawn->seat->count) {
            Places *restrict hands = block->drawn[rows];
            UNROLL(4) for (int attempt = 0; attempt < BLOCK; attempt++) hands[attempt] = places[picks[attempt]];
            split_hands(hands, cards[card], cards[card + 1]);
            first_of_row[rows++] = (uint8_t)card;
        }
        for (int card = drawn->first; card < end; card++)
            for (int other = 0; other < drawn->first; other++)
                for (int attempt = 0; attempt < BLOCK; attempt++)
                    good[attempt] &= cards[card][attempt] != cards[other][attempt];
    }
    size_t kept = 0;
    UNROLL(4) for (int attempt = 0; attempt < BLOCK; attempt++) {
        block->attempt[kept] = (uint8_t)attempt;
        kept += good[attempt];
    }
    block->size = (int)kept;
    for (int row = 0; kept && row < rows; row++) {
        Places *hands = block->drawn[row];
        UNROLL(4) for (size_t deal = 0; deal < kept; deal++) hands[deal] = hands[block->attempt[deal]];
        split_hands(hands, block->places[first_of_row[row]], block->places[first_of_row[row] + 1]);
    }
}

INLINE void draw_from_deck(Block *block, const Dealer *dealer, LaneRng *lanes) {
    int size = padded_size(block), held = dealer->drawn_cards, cards = dealer->cards;
    for (int card = held; card < cards; card++) {
        uint16_t codes[BLOCK];
        roll(lanes, (uint16_t)(dealer->unseen - card), size, codes);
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

INLINE void keep_by_weight(Block *block, const Dealer *dealer, Rng *rng) {
    int8_t(*wide)[BLOCK] = block->places + dealer->drawn_cards;
    int kept = 0;
    for (int deal = 0; deal < block->size; deal++) {
        double weight = 1;
        for (int i = 0; i < dealer->from_deck_count; i++)
            weight *= dealer->from_deck[i].weight[wide[2 * i][deal]][wide[2 * i + 1][deal]];
        if (random_fraction(rng) >= weight) continue;
        for (int card = 0; card < dealer->cards; card++) block->places[card][kept] = block->places[card][deal];
        block->attempt[kept++] = block->attempt[deal];
    }
    block->size = kept;
}

INLINE void deal_stages(Block *block, const Dealer *dealer, LaneRng *lanes) {
    if (dealer->drawn_count) {
        draw_ranges(block, dealer, lanes);
        drop_clashes(block, dealer);
    } else {
        for (int attempt = 0; attempt < BLOCK; attempt++) block->attempt[attempt] = (uint8_t)attempt;
        block->size = BLOCK;
    }
    if (block->size) draw_from_deck(block, dealer, lanes);
    if (dealer->from_deck_count) keep_by_weight(block, dealer, &lanes->rng);
}

ON_EACH_PATH(deal_block, deal_stages, (Block *block, const Dealer *dealer, LaneRng *lanes), (block, dealer, lanes))
