/* Sampled equity of one hand against any number of opponents. Each situation has its own stream of random numbers,
 * so its result does not depend on the other rows.
 *
 * This is a second sampler beside equity/sample/. That one is quicker for each trial, but it takes far longer to set
 * up, and runs 10,000 trials before it looks at the error. Here a row with a loose error is done in a few hundred.
 */
#include "batch/situations.h"

#include "platform/rng.h"

enum {
    ROUND = 256,        /* trials between checks of the error */
    DRAWS_A_TRIAL = 100 /* the average number of combos drawn for a trial at which the sampler gives up */
};

typedef struct {
    Rng rng;
    uint64_t bits;
    uint8_t cards[MASK_CARDS];
    unsigned count, dealt;
} Deck;

/* Adds `cards` cards to the hand by the next steps of a Fisher-Yates shuffle, skipping those in `taken`. */
INLINE CardSum deal_onto(CardSum hand, int cards, const Rules *rules, Deck *deck, uint64_t taken) {
    while (cards) {
        if (deck->dealt % 4 == 0) deck->bits = random_bits(&deck->rng);
        unsigned place = deck->dealt + choose_below(&deck->bits, deck->count - deck->dealt);
        uint8_t card = deck->cards[place];
        deck->cards[place] = deck->cards[deck->dealt];
        deck->cards[deck->dealt++] = card;
        if (taken >> card & 1) continue;
        hand = join(hand, rules->card[card]);
        cards--;
    }
    return hand;
}

/* Draws a combo for each opponent, and returns false if `draws` runs out. When two combos share a card, all are
 * drawn again. Drawing only the later one again would favour the earlier seats. */
INLINE bool draw_combos(const Opposition *opposition, uint64_t live, Rng *rng, int64_t *draws, uint64_t *held,
                        uint64_t *taken) {
    for (int player = 1; player < opposition->payout.players;) {
        const Combos *combos = &opposition->opponents[player - 1];
        if (!combos->size) {
            held[player++] = 0;
            continue;
        }
        if (--*draws < 0) return false;
        uint64_t bits = random_bits(rng);
        unsigned combo = choose_below(&bits, (unsigned)combos->count);
        uint64_t mask = combos->masks[combo];
        if (mask & ~live || (double)(int64_t)(bits >> 11) * 0x1p-53 >= combos->weights[combo]) continue;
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
    uint64_t live = live_cards(opposition, situation);
    Deck deck = {.rng = open_stream(seed, mix(situation.hole) + situation.board)};
    for (uint64_t cards = live; cards; cards &= cards - 1) deck.cards[deck.count++] = (uint8_t)lowest_bit(cards);
    CardSum hole = sum_of(rules, situation.hole), shown = sum_of(rules, situation.board);
    int to_come = rules->board - count_bits(situation.board);
    int whole = opposition->hole, own_missing = whole - count_bits(situation.hole);

    double shares = 0, squares = 0;
    int64_t draws = 0;
    for (double trials = ROUND;; trials += ROUND) {
        draws += ROUND * DRAWS_A_TRIAL;
        for (int trial = 0; trial < ROUND; trial++) {
            uint64_t held[MAX_PLAYERS], taken = 0;
            if (from_combos && !draw_combos(opposition, live, &deck.rng, &draws, held, &taken)) return (Winnings){0, 0};
            deck.dealt = 0;
            Board board;
            lay_board(rules, &board, deal_onto(shown, to_come, rules, &deck, taken));
            Lead high = {0, 0}, low = {0, 0};
            CardSum hand = deal_onto(hole, own_missing, rules, &deck, taken);
            for (int player = 0; player < payout->players; player++) {
                if (player) {
                    int missing = whole - (from_combos ? opposition->opponents[player - 1].size : 0);
                    hand =
                        deal_onto(from_combos ? sum_of(rules, held[player]) : NO_CARDS, missing, rules, &deck, taken);
                }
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
    bool from_combos = false;
    for (int seat = 0; seat < opposition->payout.players - 1; seat++)
        from_combos |= opposition->opponents[seat].size > 0;
    return from_combos ? sample(opposition, seed, error, unseen, situation, true)
                       : sample(opposition, seed, error, unseen, situation, false);
}
