#include "score/rules.h"

void set_cards(Rules *rules, uint64_t deck, uint64_t wild, uint64_t bugs) {
    rules->deck = deck;
    rules->wild = deck & (wild | bugs);
    for (int id = 0; id < MASK_CARDS; id++) {
        if (bugs >> id & 1)
            rules->card[id] = A_BUG;
        else if (wild >> id & 1)
            rules->card[id] = A_WILD;
        else
            rules->card[id] = id < JOKER ? natural_card(id / SUITS, id % SUITS) : NO_CARDS;
    }
}

bool set_pot(Rules *rules, Tables *tables, Scorer scorer, int least, int most, int plays) {
    rules->pots[rules->pot_count++] = (Pot){
        .tables = tables,
        .by_ranks = tables->layers[0][0].by_ranks,
        .by_mask = tables->layers[0][0].by_mask,
        .unusual = WILD_BITS | (tables->suiting == SUITS_IGNORED ? 0 : FLUSH_BITS),
        .flush_bias = FLUSH_BIAS / 3 * (uint64_t)(8 - plays),
        .least = least,
        .most = most,
        .plays = plays,
        .scorer = scorer,
    };
    return scorer != TWO_AND_THREE || add_two_and_three(tables);
}

/* The slow path of take_cards, for ids that include a joker or a bad card. */
bool take_slowly(const Rules *rules, uint64_t *used, const uint8_t *ids, int count) {
    for (int i = 0; i < count; i++) {
        if (ids[i] > JOKER) return false;
        uint64_t card = BIT(ids[i]);
        if (ids[i] == JOKER) card += *used & -card; /* the first joker not yet used */
        if (!(rules->deck & ~*used & card)) return false;
        *used |= card;
    }
    return true;
}
