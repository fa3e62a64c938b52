/* The sampled method. Deals go through each stage a block at a time, which keeps the loops short
 * and free of branches that cannot be predicted. */
#include "dealer.h"

enum { BLOCK = 64 };

typedef struct {
    int size;
    uint64_t used[BLOCK + 1]; /* the cards that the drawn ranges took */
    const Holding *drawn[BLOCK + 1][MOST_PLAYERS];
    uint8_t cards[BLOCK][MASK_CARDS]; /* from the deck: wide ranges, the board, then unknown hole cards */
    Board boards[BLOCK];
    int16_t scores[2][MOST_PLAYERS][BLOCK];
    uint64_t winners[2][BLOCK];
} Block;

/* A deal that clashes is simply written over by the next. */
static uint64_t draw_ranges(const Dealer *dealer, Chance *shared_chance, Block *block, int wanted, uint64_t most) {
    Chance chance = *shared_chance;
    uint64_t attempts = 0;
    int size = 0;
    for (; size < wanted && attempts < most; attempts++) {
        const Holding **hands = block->drawn[size];
        uint64_t used = 0, clashes = 0;
        if (RARELY(dealer->contested)) {
            *shared_chance = chance;
            draw_contested(dealer, shared_chance, hands);
            chance = *shared_chance;
        } else {
            for (int turn = 0; turn < dealer->drawn_count; turn++) hands[turn] = draw_holding(&dealer->drawn[turn], &chance);
        }
        for (int turn = 0; turn < dealer->drawn_count; turn++) {
            clashes |= used & hands[turn]->cards;
            used |= hands[turn]->cards;
        }
        block->used[size] = used;
        size += !clashes;
    }
    block->size = size;
    *shared_chance = chance;
    return attempts;
}

static bool keep_wide_ranges(const Dealer *dealer, Chance *chance, const uint8_t *cards) {
    double weight = 1;
    for (int i = 0; i < dealer->from_deck_count; i++) weight *= dealer->from_deck[i].weight[cards[2 * i]][cards[2 * i + 1]];
    return random_fraction(chance) < weight;
}

static void draw_from_deck(const Dealer *dealer, Chance *shared_chance, Block *block, int needed) {
    Stub whole;
    unsigned size = fill_stub(&whole, dealer->spot->unseen);
    uint8_t place[MASK_CARDS];
    for (unsigned i = 0; i < size; i++) place[whole.cards[i]] = (uint8_t)i;

    Chance chance = *shared_chance;
    int kept = 0;
    for (int deal = 0; deal < block->size; deal++) {
        Stub stub = whole;
        unsigned left = size;
        /* From the top down, so that the card moved into a gap is never one that is still to go. */
        for (uint64_t used = block->used[deal]; used; used ^= BIT(highest_bit(used)))
            stub.cards[place[highest_bit(used)]] = stub.cards[--left];
        draw_cards(&chance, &stub, left, needed, block->cards[kept]);
        if (RARELY(dealer->from_deck_count)) {
            if (!keep_wide_ranges(dealer, &chance, block->cards[kept])) continue;
            memmove(block->drawn[kept], block->drawn[deal], dealer->drawn_count * sizeof(Holding *));
        }
        kept++;
    }
    block->size = kept;
    *shared_chance = chance;
}

/* Adds to each hand the `count` cards from `first` on in its deal. */
INLINE void add_cards(const Rules *rules, const Block *block, int first, int count, Hand held, Hand *hands) {
    for (int deal = 0; deal < block->size; deal++) {
        Hand hand = held;
        for (int i = first; i < first + count; i++) hand = join(hand, rules->card[block->cards[deal][i]]);
        hands[deal] = hand;
    }
}

static void lay_cards(const Rules *rules, const Block *block, int first, int count, Hand held, Hand *hands) {
    switch (count) { /* the usual counts get loops of a known length */
    case 0: add_cards(rules, block, first, 0, held, hands); break;
    case 2: add_cards(rules, block, first, 2, held, hands); break;
    case 5: add_cards(rules, block, first, 5, held, hands); break;
    default: add_cards(rules, block, first, count, held, hands);
    }
}

static void score_block(const Pot *pot, const Block *block, const Hand *hands, int16_t *scores) {
    if (pot->method != ONE_LOOK_UP) {
        for (int deal = 0; deal < block->size; deal++) scores[deal] = (int16_t)score_chosen(pot, hands[deal], &block->boards[deal]);
        return;
    }
    /* Look every hand up by its ranks, and come back for the few that hold a flush or a wild card. */
    const uint16_t *by_ranks = pot->by_ranks;
    uint64_t unusual = pot->unusual;
    uint8_t later[BLOCK];
    int later_count = 0;
    for (int deal = 0; deal < block->size; deal++) {
        uint64_t key = hands[deal].key + block->boards[deal].cards.key;
        scores[deal] = (int16_t)by_ranks[rank_index((uint32_t)key)];
        later[later_count] = (uint8_t)deal;
        later_count += ((key + FLUSH_BIAS) & unusual) != 0;
    }
    for (int i = 0; i < later_count; i++)
        scores[later[i]] = (int16_t)score_unusual(pot, join(hands[later[i]], block->boards[later[i]].cards));
}

static void find_winners(Block *block, int players, int16_t (*scores)[BLOCK], uint64_t *winners) {
    int16_t best[BLOCK];
    for (int deal = 0; deal < BLOCK; deal++) best[deal] = 1, winners[deal] = 0; /* a score of 0 does not qualify */
    for (int player = 0; player < players; player++)
        for (int deal = 0; deal < BLOCK; deal++) best[deal] = scores[player][deal] > best[deal] ? scores[player][deal] : best[deal];
    for (int first = 0; first < players; first += 16) { /* sixteen at a time fit the scores' own width */
        uint16_t some[BLOCK] = {0};
        for (int player = first; player < smaller(players, first + 16); player++) {
            uint16_t bit = (uint16_t)(1 << (player - first));
            for (int deal = 0; deal < BLOCK; deal++) some[deal] |= scores[player][deal] == best[deal] ? bit : 0;
        }
        for (int deal = 0; deal < block->size; deal++) winners[deal] |= (uint64_t)some[deal] << first;
    }
}

static void settle(const Dealer *dealer, Block *block, Tally *tally) {
    const Spot *spot = dealer->spot;
    const Rules *rules = spot->rules;
    Hand hands[BLOCK];
    int next = 2 * dealer->from_deck_count, drawn = 0, wide = 0;
    lay_cards(rules, block, next, spot->to_come, spot->board, hands);
    for (int deal = 0; deal < block->size; deal++) lay_board(rules, &block->boards[deal], hands[deal]);
    next += spot->to_come;

    for (int player = 0; player < spot->players; player++) {
        const Seat *seat = &spot->seats[player];
        if (!is_range(seat)) {
            lay_cards(rules, block, next, seat->missing, seat->holdings->hand, hands);
            next += seat->missing;
        } else if (drawn < dealer->drawn_count && dealer->drawn[drawn].player == player) {
            for (int deal = 0; deal < block->size; deal++) hands[deal] = block->drawn[deal][drawn]->hand;
            drawn++;
        } else {
            lay_cards(rules, block, 2 * wide++, 2, NO_CARDS, hands);
        }
        for (int side = 0; side < rules->pot_count; side++)
            score_block(&rules->pots[side], block, hands, block->scores[side][player]);
    }
    for (int side = 0; side < rules->pot_count; side++)
        find_winners(block, spot->players, block->scores[side], block->winners[side]);
    for (int deal = 0; deal < block->size; deal++) add_to_tally(tally, block->winners[0][deal], block->winners[1][deal], 1);
}

uint64_t sample(const Dealer *dealer, Chance chance, uint64_t trials, uint64_t most_attempts, double *row) {
    const Spot *spot = dealer->spot;
    if (dealer->impossible) return most_attempts;
    int needed = 2 * dealer->from_deck_count + spot->to_come;
    for (int player = 0; player < spot->players; player++) needed += spot->seats[player].missing;

    Block block;
    memset(block.scores, 0, sizeof block.scores);
    memset(block.winners, 0, sizeof block.winners);
    Tally tally;
    open_tally(&tally, &spot->payout, row, SET_BITS);
    uint64_t attempts = 0;
    while (trials && attempts < most_attempts) {
        attempts += draw_ranges(dealer, &chance, &block, trials < BLOCK ? (int)trials : BLOCK, most_attempts - attempts);
        draw_from_deck(dealer, &chance, &block, needed);
        if (block.size) settle(dealer, &block, &tally);
        trials -= block.size;
    }
    flush_tally(&tally);
    return attempts;
}
