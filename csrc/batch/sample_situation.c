/* One hand against any number of opponents, by sampling. A situation has a stream of random numbers to itself, so
 * its result does not depend on the other rows. */
#include "batch/situations.h"

#include "platform/rng.h"

enum {
    ROUND = 256,       /* trials between looks at the error */
    DRAWS_A_TRIAL = 100 /* of combos, beyond which they fit too seldom */
};

typedef struct {
    Rng rng;
    uint64_t bits;
    uint8_t cards[MASK_CARDS];
    unsigned count, dealt;
} Stub;

/* The next step of a Fisher-Yates shuffle, passing over the cards that are taken. */
INLINE CardSet deal_onto(CardSet hand, int cards, const Rules *rules, Stub *stub, uint64_t taken) {
    while (cards) {
        if (stub->dealt % 4 == 0) stub->bits = random_bits(&stub->rng);
        unsigned place = stub->dealt + choose_below(&stub->bits, stub->count - stub->dealt);
        uint8_t card = stub->cards[place];
        stub->cards[place] = stub->cards[stub->dealt];
        stub->cards[stub->dealt++] = card;
        if (taken >> card & 1) continue;
        hand = join(hand, rules->card[card]);
        cards--;
    }
    return hand;
}

/* A combo for each opponent. When two clash all are drawn again, or the earlier seats would be favoured. */
INLINE bool draw_combos(const Opposition *opposition, uint64_t live, Rng *rng, int64_t *draws, uint64_t *held,
                        uint64_t *taken) {
    for (int player = 1; player < opposition->payout.players;) {
        if (--*draws < 0) return false;
        uint64_t bits = random_bits(rng);
        unsigned combo = choose_below(&bits, (unsigned)opposition->combo_count);
        uint64_t mask = opposition->masks[combo];
        if (mask & ~live || (double)(int64_t)(bits >> 11) * 0x1p-53 >= opposition->weights[combo]) continue;
        if (mask & *taken) {
            *taken = 0;
            player = 1;
        } else {
            *taken |= held[player++] = mask;
        }
    }
    return true;
}

INLINE Winnings sample(const Opposition *opposition, uint64_t seed, double error, double unseen, Situation situation,
                       bool from_combos) {
    const Rules *rules = opposition->rules;
    const Payout *payout = &opposition->payout;
    uint64_t live = live_cards(rules, situation);
    Stub stub = {.rng = open_stream(seed, mix(situation.hole) + situation.board)};
    for (uint64_t cards = live; cards; cards &= cards - 1) stub.cards[stub.count++] = (uint8_t)lowest_bit(cards);
    CardSet hole = set_of(rules, situation.hole), shown = set_of(rules, situation.board);
    int to_come = rules->board - count_bits(situation.board);
    int own_missing = opposition->hole - count_bits(situation.hole),
        missing = opposition->hole - opposition->combo_size;

    double shares = 0, squares = 0;
    int64_t draws = 0;
    for (double trials = ROUND;; trials += ROUND) {
        draws += ROUND * DRAWS_A_TRIAL;
        for (int trial = 0; trial < ROUND; trial++) {
            uint64_t held[MAX_PLAYERS], taken = 0;
            if (from_combos && !draw_combos(opposition, live, &stub.rng, &draws, held, &taken)) return (Winnings){0, 0};
            stub.dealt = 0;
            Board board;
            lay_board(rules, &board, deal_onto(shown, to_come, rules, &stub, taken));
            Lead high = {0, 0}, low = {0, 0};
            CardSet hand = deal_onto(hole, own_missing, rules, &stub, taken);
            for (int player = 0; player < payout->players; player++) {
                if (player)
                    hand =
                        deal_onto(from_combos ? set_of(rules, held[player]) : NO_CARDS, missing, rules, &stub, taken);
                high = challenge(high, player, score_hand(&rules->pots[0], hand, &board));
                if (payout->split) low = challenge(low, player, score_hand(&rules->pots[1], hand, &board));
            }
            double share = share_of(payout, high.winners, winners_of(low), 0);
            shares += share;
            squares += share * share;
        }
        double variance = (squares - shares * shares / trials) / (trials - 1);
        if ((variance + unseen / trials) / trials <= error * error) return (Winnings){shares, trials};
    }
}

Winnings sample_situation(const Opposition *opposition, uint64_t seed, double error, double unseen,
                          Situation situation) {
    return opposition->combo_size ? sample(opposition, seed, error, unseen, situation, true)
                                  : sample(opposition, seed, error, unseen, situation, false);
}
