#include "equity/flops.h"

#include "equity/sample/deal_block.h"
#include "equity/symmetry.h"
#include "platform/cpu.h"

bool find_suits(uint64_t flop, uint64_t onto, uint8_t *suits) {
    unsigned taken = 0;
    for (int from = 0; from < SUITS; from++) {
        int to = 0;
        while (to < SUITS && (taken >> to & 1 || (flop >> from & ONE_SUIT) != (onto >> to & ONE_SUIT))) to++;
        if (to == SUITS) return false;
        suits[from] = (uint8_t)to, taken |= 1u << to;
    }
    return true;
}

/* For each of the two-card `combos`, the weight of the `others` that share no card with it or the flop. It is found
 * as in step 1 of sweep.h. */
static void meet_two_cards(const Combos *combos, const Combos *others, uint64_t flop, double *met) {
    double all = 0, with[JOKER] = {0};
    int left = 0, holders[JOKER] = {0};
    for (size_t i = 0; i < others->count; i++) {
        uint64_t other = others->masks[i];
        if (other & flop) continue;
        int a = lowest_bit(other), b = lowest_bit(other & (other - 1));
        all += others->weights[i], with[a] += others->weights[i], with[b] += others->weights[i];
        left++, holders[a]++, holders[b]++;
    }
    for (size_t i = 0, same = 0; i < combos->count; i++) {
        uint64_t combo = combos->masks[i];
        while (same < others->count && others->masks[same] < combo) same++;
        bool held = same < others->count && others->masks[same] == combo;
        int a = lowest_bit(combo), b = lowest_bit(combo & (combo - 1));
        bool meets_any = left - holders[a] - holders[b] + held > 0; /* rounding could leave a weight where none is */
        met[i] = meets_any ? all - with[a] - with[b] + (held ? others->weights[same] : 0) : 0;
    }
}

/* The same for hands of any size. Several sums are kept, so that the loop can be vectorized. */
INLINE void meet_each(const Combos *combos, const Combos *others, uint64_t flop, double *met) {
    enum { SUMS = 8 };
    for (size_t i = 0; i < combos->count; i++) {
        if (combos->masks[i] & flop) continue;
        uint64_t gone = combos->masks[i] | flop;
        double sums[SUMS] = {0};
        size_t other = 0;
        for (; other + SUMS <= others->count; other += SUMS)
            for (int sum = 0; sum < SUMS; sum++) {
                uint64_t bits;
                double weight;
                memcpy(&bits, &others->weights[other + sum], sizeof bits);
                bits &= -(uint64_t)!(others->masks[other + sum] & gone);
                memcpy(&weight, &bits, sizeof weight);
                sums[sum] += weight;
            }
        for (met[i] = 0; other < others->count; other++)
            met[i] += others->masks[other] & gone ? 0 : others->weights[other];
        for (int sum = 0; sum < SUMS; sum++) met[i] += sums[sum];
    }
}

void meet_any_cards(const Combos *combos, const Combos *others, uint64_t flop, double *met);
ON_EACH_PATH(meet_any_cards, meet_each, (const Combos *combos, const Combos *others, uint64_t flop, double *met),
             (combos, others, flop, met))

/* Lists each two-card hand once. There are so few that this saves most of the work of classifying them. */
static size_t merge_two_cards(uint64_t *masks, double *weights, size_t count) {
    double sums[TWO_CARD_COMBOS] = {0};
    for (size_t i = 0; i < count; i++) sums[colex_index(masks[i])] += weights[i];
    uint64_t mask = 3;
    count = 0;
    for (int i = 0; i < TWO_CARD_COMBOS; i++, mask = next_subset(mask))
        if (sums[i] > 0) masks[count] = mask, weights[count++] = sums[i];
    return count;
}

size_t fold_flops(const Combos *combos, const Combos *others, const Combos *flops, uint64_t onto, uint64_t *masks,
                  double *weights, double *totals) {
    size_t count = 0;
    for (size_t number = 0; number < flops->count; number++) {
        uint64_t flop = flops->masks[number];
        uint8_t suits[SUITS] = {0};
        find_suits(flop, onto, suits);
        double *met = weights + count; /* the list grows over these only after they have been read */
        if (others->count) (combos->size == 2 ? meet_two_cards : meet_any_cards)(combos, others, flop, met);
        totals[number] = 0;
        for (size_t i = 0; i < combos->count; i++) {
            if (combos->masks[i] & flop) continue;
            double weight = flops->weights[number] * combos->weights[i] * (others->count ? met[i] : 1);
            if (weight <= 0) continue;
            masks[count] = permuted(combos->masks[i], suits), weights[count++] = weight;
            totals[number] += weight;
        }
    }
    return combos->size == 2 ? merge_two_cards(masks, weights, count) : count;
}

static uint64_t hand_in_block(const Block *block, const Dealer *dealer, int player, int deal) {
    const Seat *seat = &dealer->spot->seats[player];
    const Turns *turns = &dealer->to_player[player];
    uint64_t hand = is_range(seat) ? 0 : seat->holdings->cards;
    for (int i = 0; i < turns->count; i++) hand |= BIT(dealer->card_at[block->places[turns->turns[i]][deal]]);
    return hand;
}

/* Deals the rest of the board, and returns the first of two players' share. */
static double play_out(const Dealer *dealer, Rng *rng, uint64_t flop, const uint64_t *hands) {
    const Spot *spot = dealer->spot;
    uint64_t cards = flop;
    for (int left = spot->boards->to_come - FLOP_CARDS; left;) {
        uint64_t card = BIT(dealer->card_at[choose_below(&(uint64_t){random_bits(rng)}, dealer->unseen)]);
        if (!(card & (cards | hands[0] | hands[1]))) cards |= card, left--;
    }
    Board board;
    lay_board(spot->rules, &board, sum_of(spot->rules, cards));
    Lead leads[2] = {{0, 0}, {0, 0}};
    for (int player = 0; player < 2; player++) {
        CardSum hand = sum_of(spot->rules, hands[player]);
        for (int pot = 0; pot < spot->contest_count; pot++)
            leads[pot] = challenge(leads[pot], player, score_hand(spot->contests[pot].pot, hand, &board));
    }
    return share_of(&spot->payout, leads[0].winners, winners_of(leads[1]), 0);
}

ptrdiff_t sample_flops(const Dealer *dealer, Rng rng, const Combos *flops, uint64_t onto, size_t attempts,
                       uint64_t **hands, FlopSums *sums) {
    Block *block = calloc(1, sizeof *block);
    if (!block) return -1;
    LaneRng lanes;
    open_lanes(&lanes, rng);
    int players = dealer->spot->players, deal = 0;
    ptrdiff_t count = 0;
    for (size_t number = 0; number < flops->count; number++) {
        uint64_t flop = flops->masks[number];
        uint8_t suits[SUITS] = {0};
        find_suits(flop, onto, suits);
        FlopSums own = {0, 0, 0};
        for (size_t left = attempts * (size_t)flops->weights[number]; left; left--, deal++) {
            for (; deal == block->size; deal = 0) deal_hands(block, dealer, &lanes);
            uint64_t held[2] = {0, 0};
            for (int player = 0; player < players; player++) held[player] = hand_in_block(block, dealer, player, deal);
            if ((held[0] | held[1]) & flop) continue;
            for (int player = 0; player < players; player++) hands[player][count] = permuted(held[player], suits);
            double share = players == 2 ? play_out(dealer, &lanes.rng, flop, held) : 0;
            count++, own.deals++, own.shares += share, own.squared_shares += share * share;
        }
        sums[number] = own;
    }
    free(block);
    return count;
}
