#include "rules.h"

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

bool set_pot(Rules *rules, Tables *tables, int least, int most, int plays) {
    bool any_cards = !rules->board || (least == 0 && most >= smaller(rules->hole, plays));
    int cards = 0;
    for (int hole = 0; hole <= MOST_CARDS; hole++)
        for (int board = 0; board <= MOST_CARDS; board++)
            if (can_rank(rules, hole, board)) cards = (int)larger(cards, hole + board);

    Method method = EVERY_CHOICE;
    if (tables->suiting == ONE_PER_SUIT)
        method = any_cards ? ONE_OF_EACH_SUIT : EVERY_CHOICE;
    else if (any_cards && cards <= TABLE_CARDS)
        method = ONE_LOOK_UP;
    else if (least == 2 && most == 2 && rules->board <= 5)
        method = TWO_AND_THREE;

    rules->pots[rules->pot_count++] = (Pot){
        .tables = tables,
        .by_ranks = tables->layers[0][0].by_ranks,
        .by_mask = tables->layers[0][0].by_mask,
        .unusual = WILD_BITS | (tables->suiting == SUITS_IGNORED ? 0 : FLUSH_BITS),
        .least = least,
        .most = most,
        .plays = plays,
        .method = method,
    };
    return method != TWO_AND_THREE || add_two_and_three(tables);
}

/* take_cards where there is a joker or a bad card. */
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
