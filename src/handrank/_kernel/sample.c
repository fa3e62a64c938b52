/* The sampled method: settles blocks of random deals. */
#include "block.h"

typedef struct {
    Block block;
    Hand boards[BLOCK], hands[BLOCK];
    Board laid[BLOCK]; /* the boards again, for pots that take more than one look-up */
    int16_t scores[2][MOST_PLAYERS][BLOCK];
    uint64_t winners[2][BLOCK];
    Tally tally;
} Sample;

INLINE void add_cards(const Dealer *dealer, const Block *block, int first, int count, Hand held, Hand *restrict hands) {
    for (int deal = 0, size = block->size; deal < size; deal++) {
        Hand hand = held;
        for (int i = first; i < first + count; i++) hand = join(hand, dealer->hand_at[block->places[i][deal]]);
        hands[deal] = hand;
    }
}

/* For each deal, `held` and the `count` cards from `first` on. The usual counts get loops of a known length. */
static void make_hands(const Dealer *dealer, const Block *block, int first, int count, Hand held, Hand *hands) {
    switch (count) {
    case 0: add_cards(dealer, block, first, 0, held, hands); break;
    case 2: add_cards(dealer, block, first, 2, held, hands); break;
    case 5: add_cards(dealer, block, first, 5, held, hands); break;
    default: add_cards(dealer, block, first, count, held, hands);
    }
}

static void score_hands(const Sample *sample, const Pot *pot, int16_t *scores) {
    int size = sample->block.size;
    if (pot->method != ONE_LOOK_UP) {
        for (int deal = 0; deal < size; deal++)
            scores[deal] = (int16_t)score_chosen(pot, sample->hands[deal], &sample->laid[deal]);
        return;
    }
    /* Look every hand up by its ranks, and come back for the few that hold a flush or a wild card. */
    const uint16_t *by_ranks = pot->by_ranks;
    uint64_t unusual = pot->unusual;
    uint8_t later[BLOCK];
    size_t later_count = 0;
    for (int deal = 0; deal < size; deal++) {
        uint64_t key = sample->hands[deal].key + sample->boards[deal].key;
        scores[deal] = (int16_t)by_ranks[rank_index((uint32_t)key)];
        later[later_count] = (uint8_t)deal;
        later_count += ((key + FLUSH_BIAS) & unusual) != 0;
    }
    for (size_t i = 0; i < later_count; i++)
        scores[later[i]] = (int16_t)score_unusual(pot, join(sample->hands[later[i]], sample->boards[later[i]]));
}

static void find_winners(int size, int players, int16_t (*restrict scores)[BLOCK], uint64_t *restrict winners) {
    int16_t best[BLOCK];
    for (int deal = 0; deal < size; deal++) best[deal] = 1, winners[deal] = 0; /* a score of 0 does not qualify */
    for (int player = 0; player < players; player++)
        for (int deal = 0; deal < size; deal++) {
            int16_t score = scores[player][deal], so_far = best[deal];
            best[deal] = score > so_far ? score : so_far;
        }
    for (int first = 0; first < players; first += 16) { /* sixteen at a time fit the scores' own width */
        uint16_t some[BLOCK] = {0};
        for (int player = smaller(players, first + 16) - 1; player >= first; player--)
            for (int deal = 0; deal < size; deal++) some[deal] = (uint16_t)(2 * some[deal] + (scores[player][deal] == best[deal]));
        for (int deal = 0; deal < size; deal++) winners[deal] |= (uint64_t)some[deal] << first;
    }
}

static void settle(Sample *sample, const Dealer *dealer) {
    const Spot *spot = dealer->spot;
    const Rules *rules = spot->rules;
    const Block *block = &sample->block;
    make_hands(dealer, block, dealer->first_on_board, spot->to_come, spot->board, sample->boards);
    if (rules->pots[0].method != ONE_LOOK_UP || rules->pots[1].method != ONE_LOOK_UP)
        for (int deal = 0; deal < block->size; deal++) lay_board(rules, &sample->laid[deal], sample->boards[deal]);

    for (int player = 0; player < spot->players; player++) {
        const Seat *seat = &spot->seats[player];
        Hand held = is_range(seat) ? NO_CARDS : seat->holdings->hand;
        make_hands(dealer, block, dealer->first_of[player], is_range(seat) ? 2 : seat->missing, held, sample->hands);
        for (int side = 0; side < rules->pot_count; side++)
            score_hands(sample, &rules->pots[side], sample->scores[side][player]);
    }
    for (int side = 0; side < rules->pot_count; side++)
        find_winners(padded_size(block), spot->players, sample->scores[side], sample->winners[side]);
    for (int deal = 0, size = block->size; deal < size; deal++)
        add_to_tally(&sample->tally, deal, sample->winners[0][deal], sample->winners[1][deal], 1);
}

bool sample(const Dealer *dealer, Chance chance, uint64_t trials, uint64_t *attempts, double *row) {
    if (dealer->impossible) return true;
    Sample *sample = calloc(1, sizeof *sample);
    if (!sample) return false;
    open_tally(&sample->tally, &dealer->spot->payout, row, SET_BITS);
    uint64_t made = 0;
    while (trials && made < *attempts) {
        deal_block(&sample->block, dealer, &chance);
        if ((uint64_t)sample->block.size >= trials) {
            sample->block.size = (int)trials;
            made += sample->block.attempt[trials - 1] + 1;
        } else {
            made += BLOCK;
        }
        if (sample->block.size) settle(sample, dealer);
        trials -= sample->block.size;
    }
    flush_tally(&sample->tally);
    free(sample);
    *attempts = made;
    return true;
}
