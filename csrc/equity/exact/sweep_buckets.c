/* Step 2 of sweep.h: putting the hands in buckets that have one score, and sorting the buckets. */
#include "equity/exact/sweep.h"

uint64_t list_hands(Sweep *sweep) {
    const Seat *seats = sweep->spot->seats;
    int first_with[MASK_CARDS] = {0};
    uint64_t pairs = 0;
    memset(sweep->place, 0, sizeof sweep->place);
    sweep->count = 0;
    sweep->sorted_for = UNSORTED;
    for (int player = 0; player < 2; player++)
        for (int i = 0; i < seats[player].count; i++) {
            const Holding *holding = &seats[player].holdings[i];
            int a = lowest_bit(holding->cards), b = lowest_bit(holding->cards ^ BIT(a));
            if (player) pairs += seats[0].count - first_with[a] - first_with[b] + (sweep->place[a][b] > 0);
            if (!sweep->place[a][b]) {
                sweep->hands[sweep->count] = (SweptHand){.cards = {(uint8_t)a, (uint8_t)b}};
                sweep->place[a][b] = sweep->place[b][a] = (int16_t)++sweep->count;
            }
            SweptHand *hand = &sweep->hands[sweep->place[a][b] - 1];
            hand->weight[player] = holding->weight;
            hand->row[player] = holding->row;
            if (!player) first_with[a]++, first_with[b]++;
        }
    return pairs;
}

void pass_everyone(const Sweep *sweep, Passed *passed, int player) {
    *passed = (Passed){{0}, 0};
    for (const SweptHand *hand = sweep->hands; hand < sweep->hands + sweep->count; hand++) {
        passed->all += hand->weight[player];
        for (int card = 0; card < 2; card++) passed->with[hand->cards[card]] += hand->weight[player];
    }
}

/* `sign` is 1 to put the hand in, and -1 to take it out. */
INLINE void move_hand(ScoreBucket *restrict bucket, const SweptHand *restrict hand, int sign) {
    bucket->hands += sign;
    bucket->same += sign * (hand->weight[0] * hand->weight[1]);
    for (int player = 0; player < 2; player++) {
        CardWeights *weights = &bucket->weight[player];
        weights->all += sign * hand->weight[player];
        for (int card = 0; card < 2; card++)
            weights->by_suit[card][hand->cards[card] % SUITS] += sign * hand->weight[player];
    }
}

/* `suit` is the suit in which the board allows a flush, or NO_SUIT. `one_will_do` is whether one hole card of that
 * suit is enough. */
static Bucketing *make_bucketing(const Sweep *sweep, int suit, bool one_will_do) {
    const Spot *spot = sweep->spot;
    bool alone = !ranks_and_one_suit_decide(spot);
    uint16_t bucket_of[MAX_HANDS], by_ranks[RANK_PLACES][RANK_PLACES][4] = {{{0}}};
    size_t count = 0;
    for (int i = 0; i < sweep->count; i++) {
        const uint8_t *cards = sweep->hands[i].cards;
        int suited = (cards[0] % SUITS == suit) + 2 * (cards[1] % SUITS == suit);
        uint16_t *known = &by_ranks[cards[0] / SUITS][cards[1] / SUITS][one_will_do || suited == 3 ? suited : 0];
        if (alone || !*known) *known = (uint16_t)++count;
        bucket_of[i] = *known - 1;
    }
    size_t passed = sweep->sums ? 2 * sizeof(CardWeights) : 0;
    Bucketing *made = calloc(1, sizeof *made + count * (sizeof(CardSum) + sizeof(ScoreBucket) + passed));
    if (!made) return NULL;
    made->count = (int)count;
    made->example = (CardSum *)(made + 1);
    made->buckets = (ScoreBucket *)(made->example + count);
    made->passed = (CardWeights(*)[2])(made->buckets + count);
    for (int i = 0; i < sweep->count; i++) {
        const uint8_t *cards = sweep->hands[i].cards;
        ScoreBucket *bucket = &made->buckets[made->bucket_of[i] = bucket_of[i]];
        made->example[bucket_of[i]] = join(spot->rules->card[cards[0]], spot->rules->card[cards[1]]);
        for (int card = 0; card < 2; card++) bucket->first_card[card] = cards[card] / SUITS * SUITS;
        move_hand(bucket, &sweep->hands[i], 1);
    }
    return made;
}

static Bucketing *bucketing_for(Sweep *sweep, CardSum board) {
    int suit = flush_suit(sweep->spot, board);
    bool one_will_do = one_card_will_do(board, suit);
    Bucketing **kept = &sweep->bucketings[2 * suit + one_will_do];
    return *kept ? *kept : (*kept = make_bucketing(sweep, suit, one_will_do));
}

static void take_out_hands(Sweep *sweep, uint64_t came) {
    int gone = 0;
    for (uint64_t others = sweep->spot->unseen; came; came &= came - 1) {
        const int16_t *places = sweep->place[lowest_bit(came)];
        for (uint64_t cards = others ^= came & -came; cards; cards &= cards - 1) {
            sweep->gone[gone] = (uint16_t)(places[lowest_bit(cards)] - 1);
            gone += places[lowest_bit(cards)] > 0;
        }
        for (uint64_t known = sweep->spot->live & ~sweep->spot->unseen; known; known &= known - 1)
            if (places[lowest_bit(known)]) sweep->gone[gone++] = (uint16_t)(places[lowest_bit(known)] - 1);
    }
    sweep->gone_count = gone;
    for (const uint16_t *hand = sweep->gone; hand < sweep->gone + gone; hand++)
        move_hand(&sweep->buckets[sweep->bucketing->bucket_of[*hand]], &sweep->hands[*hand], -1);
}

bool sort_buckets(Sweep *sweep, CardSum cards, uint64_t came) {
    const Bucketing *bucketing = sweep->bucketing = bucketing_for(sweep, cards);
    if (!bucketing) return false;
    memcpy(sweep->buckets, bucketing->buckets, bucketing->count * sizeof(ScoreBucket));
    take_out_hands(sweep, came);
    bool by_ranks = bucketing == sweep->bucketings[2 * NO_SUIT] && ranks_and_one_suit_decide(sweep->spot);
    if (by_ranks && sweep->sorted_for == (uint32_t)cards.key) return true;
    sweep->sorted_for = by_ranks ? (uint32_t)cards.key : UNSORTED;

    uint32_t *order = sweep->order;
    int count = 0;
    for (int i = 0; i < bucketing->count; i++) {
        order[count] = i;
        count += by_ranks || sweep->buckets[i].hands > 0;
    }
    /* A bucket's example may hold a card that has come to the board. Its score is still right, because its ranks
     * are, and that card is not in the suit of a flush. */
    Board board;
    lay_board(sweep->spot->rules, &board, cards);
    const Pot pot = *sweep->spot->contests->pot;
    for (int i = 0; i < count; i++) order[i] |= score_hand(&pot, bucketing->example[order[i]], &board) << 16;
    sort_by_score(order, sweep->spare, sweep->live_count = count);
    return true;
}
