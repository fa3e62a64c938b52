/* Dealing a block. */
#include "equity/sample/deal_block.h"

#include "equity/sample/strata.h"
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
    for (int attempt = 0; drawn->seat->lightest < 1 && attempt < BLOCK; attempt++)
        picks[attempt] = item_of(&drawn->slots[picks[attempt]], random_bits(&rng));
    lanes->rng = rng;
}

static void draw_cards(const Dealer *dealer, const Unlisted *range, Rng *rng, CardPair (*rows)[BLOCK]) {
    uint8_t cards[MAX_UNLISTED_CARDS][BLOCK];
    draw_unlisted(range, rng, cards);
    for (int card = 0; card < range->size; card++)
        for (int attempt = 0; attempt < BLOCK; attempt++) {
            CardPair *two = &rows[card / 2][attempt];
            *(card % 2 ? &two->b : &two->a) = (int8_t)dealer->place_of[cards[card][attempt]];
        }
}

/* Makes BLOCK attempts at a deal, by the method of contested cards in dealer.h. An attempt is dropped as soon as two
 * hands share a card. Those that are left are added to the block while it has room. */
static void draw_contested(Block *block, const Dealer *dealer, Rng *shared_rng) {
    uint32_t picks[MAX_PLAYERS][BLOCK];
    uint64_t used[BLOCK] = {0};
    uint16_t gone[BLOCK] = {0};
    uint8_t alive[BLOCK];
    Rng rng = *shared_rng;
    int count = BLOCK;
    for (int attempt = 0; attempt < BLOCK; attempt++) alive[attempt] = (uint8_t)attempt;
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        const DrawnRange drawn = dealer->drawn[turn];
        const Holding *holdings = drawn.seat->holdings;
        uint32_t buckets[BLOCK];
        uint64_t bits[BLOCK];
        Choice choices[BLOCK];
        /* These arrays are too large for the cache. Giving each look-up its own short loop lets the misses overlap. */
        for (int i = 0; i < count; i++) choices[i] = drawn.choices[gone[i]];
        for (int i = 0; i < count; i++) bits[i] = random_bits(&rng), buckets[i] = slot_in(choices[i], &bits[i]);
        Slot slots[BLOCK];
        for (int i = 0; i < count; i++) slots[i] = dealer->bucket_slots[buckets[i]];
        for (int i = 0; i < count; i++) buckets[i] = item_of(&slots[i], bits[i]);
        for (int i = 0; i < count; i++) {
            const RangeBucket *bucket = &drawn.buckets[buckets[i]];
            gone[i] |= bucket->contested;
            picks[turn][alive[i]] = choose(drawn.slots, bucket->holdings, random_bits(&rng));
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            uint64_t cards = holdings[picks[turn][alive[i]]].cards, before = used[i];
            used[kept] = before | cards, gone[kept] = gone[i], alive[kept] = alive[i];
            kept += !(before & cards);
        }
        count = kept;
    }
    int taken = smaller(count, BLOCK - block->size);
    for (int turn = 0; turn < dealer->drawn_count; turn++)
        for (int i = 0; i < taken; i++) block->picks[turn][block->size + i] = picks[turn][alive[i]];
    block->size += taken;
    block->attempts += BLOCK;
    *shared_rng = rng;
}

INLINE void split_hands(const CardPair *restrict hands, int8_t *restrict a, int8_t *restrict b) {
    for (int i = 0; i < BLOCK; i++) a[i] = hands[i].a, b[i] = hands[i].b;
}

/* Looks up the cards of the first `size` picks. */
INLINE void look_up_picks(Block *block, const Dealer *dealer, int size) {
    for (int turn = 0, row = 0; turn < dealer->drawn_count; turn++) {
        const DrawnRange *drawn = &dealer->drawn[turn];
        const uint32_t *restrict picks = block->picks[turn];
        const CardPair *restrict places = drawn->places;
        for (int card = 0; card < drawn->size; card += 2) {
            CardPair *restrict hands = block->drawn[row++];
            if (!drawn->unlisted) {
                UNROLL(8) for (int i = 0; i < size; i++) hands[i] = places[picks[i]];
                places += drawn->seat->count;
            }
            split_hands(hands, block->places[drawn->first + card], block->places[drawn->first + card + 1]);
        }
    }
}

/* Keeps the attempts in which no card comes twice. */
INLINE void drop_clashes(Block *block, const Dealer *dealer) {
    const DrawnRange *end = dealer->drawn + dealer->drawn_count;
    uint8_t good[BLOCK];
    memset(good, 1, sizeof good);
    for (const DrawnRange *drawn = dealer->drawn + 1; drawn < end; drawn++)
        for (int card = drawn->first; card < drawn->first + drawn->size; card++)
            for (int other = 0; other < drawn->first; other++)
                for (int i = 0; i < BLOCK; i++) good[i] &= block->places[card][i] != block->places[other][i];
    size_t kept = 0;
    UNROLL(8) for (int attempt = 0; attempt < BLOCK; attempt++) {
        block->column[kept] = (uint8_t)attempt;
        kept += good[attempt];
    }
    block->size = (int)kept;
    CardPair(*hands)[BLOCK] = block->drawn;
    for (const DrawnRange *drawn = dealer->drawn; kept && drawn < end; drawn++)
        for (int card = drawn->first; card < drawn->first + drawn->size; card += 2, hands++) {
            UNROLL(8) for (size_t deal = 0; deal < kept; deal++) (*hands)[deal] = (*hands)[block->column[deal]];
            split_hands(*hands, block->places[card], block->places[card + 1]);
        }
}

INLINE void draw_ranges(Block *block, const Dealer *dealer, LaneRng *lanes) {
    if (dealer->strata) {
        block->attempts = draw_from_strata(dealer, lanes, block->picks);
        look_up_picks(block, dealer, BLOCK);
    } else if (dealer->contested) {
        block->size = block->attempts = 0;
        while (block->size < BLOCK / 2 && block->attempts < 16 * BLOCK) draw_contested(block, dealer, &lanes->rng);
        look_up_picks(block, dealer, block->size);
    } else {
        for (int turn = 0, row = 0; turn < dealer->drawn_count; row += (dealer->drawn[turn++].size + 1) / 2)
            if (dealer->drawn[turn].unlisted)
                draw_cards(dealer, dealer->drawn[turn].unlisted, &lanes->rng, block->drawn + row);
            else
                draw_range(&dealer->drawn[turn], lanes, block->picks[turn]);
        look_up_picks(block, dealer, BLOCK);
        if (dealer->drawn_count > 1) drop_clashes(block, dealer);
    }
    /* The cards from the deck are dealt as codes relative to these cards, so these need codes too. See rng.h. */
    memcpy(block->codes, block->places, dealer->drawn_cards * sizeof *block->places);
    for (int earlier = 0; earlier < dealer->drawn_cards; earlier++)
        for (int later = earlier + 1; later < dealer->drawn_cards; later++)
            take_out(block->codes[earlier], block->codes[later], BLOCK);
}

INLINE void draw_from_deck(Block *block, const Dealer *dealer, LaneRng *lanes, int first, int end) {
    enum { STRETCH = 64 }; /* few enough to stay in registers while every earlier card is put back */
    int size = padded_size(block);
    for (int card = first; card < end; card++) {
        uint16_t rolls[BLOCK];
        roll(lanes, (uint16_t)(dealer->unseen - card), size, rolls);
        for (int deal = 0; deal < size; deal++) block->codes[card][deal] = (int8_t)rolls[deal];
    }
    for (int card = first; card < end; card++)
        for (size_t deal = 0; deal < (size_t)size; deal += STRETCH) {
            int8_t places[STRETCH];
            /* The loops that load and store `places` each put back a card too. A plain copy would be compiled to
             * narrow moves, which stall the wide loads that follow. */
            const int8_t *own = block->codes[card] + deal, *last = block->codes[card - (card > 0)] + deal;
            int8_t any = card > 0;
            for (size_t i = 0; i < STRETCH; i++) places[i] = own[i] + (own[i] >= last[i] ? any : 0);
            for (int earlier = card - 2; earlier > 0; earlier--)
                put_back(block->codes[earlier] + deal, places, STRETCH);
            const int8_t *earliest = block->codes[0] + deal;
            any = card > 1;
            for (size_t i = 0; i < STRETCH; i++)
                block->places[card][deal + i] = places[i] + (places[i] >= earliest[i] ? any : 0);
        }
}

INLINE void keep_by_weight(Block *block, const Dealer *dealer, Rng *rng) {
    int8_t(*wide)[BLOCK] = block->places + dealer->drawn_cards;
    int kept = 0;
    for (int deal = 0; deal < block->size; deal++) {
        double weight = 1;
        for (int i = 0; i < dealer->from_deck_count; i++)
            weight *= dealer->from_deck[i].weight[wide[2 * i][deal]][wide[2 * i + 1][deal]];
        if (random_fraction(rng) >= weight) continue;
        for (int card = 0; card < dealer->hand_cards; card++)
            block->places[card][kept] = block->places[card][deal], block->codes[card][kept] = block->codes[card][deal];
        block->column[kept++] = block->column[deal];
    }
    block->size = kept;
}

INLINE void draw_hands(Block *block, const Dealer *dealer, LaneRng *lanes) {
    block->size = block->attempts = BLOCK;
    for (int deal = 0; deal < BLOCK; deal++) block->column[deal] = (uint8_t)deal;
    if (dealer->drawn_count) draw_ranges(block, dealer, lanes);
    draw_from_deck(block, dealer, lanes, dealer->drawn_cards, dealer->hand_cards);
    if (dealer->from_deck_count) keep_by_weight(block, dealer, &lanes->rng);
}

INLINE void draw_boards(Block *block, const Dealer *dealer, LaneRng *lanes) {
    draw_from_deck(block, dealer, lanes, dealer->hand_cards, dealer->cards);
}

ON_EACH_PATH(deal_hands, draw_hands, (Block *block, const Dealer *dealer, LaneRng *lanes), (block, dealer, lanes))
ON_EACH_PATH(deal_boards, draw_boards, (Block *block, const Dealer *dealer, LaneRng *lanes), (block, dealer, lanes))
ON_EACH_PATH(deal_more, draw_from_deck, (Block *block, const Dealer *dealer, LaneRng *lanes, int first, int end),
             (block, dealer, lanes, first, end))
