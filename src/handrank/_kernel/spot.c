#include "spot.h"

#include "subsets.h"

Holding make_holding(const Rules *rules, uint64_t cards, double weight) {
    Holding holding = {cards, hand_of(rules, cards), weight, 0, {0}};
    for (int place = -1, last_rank = -1; cards && place + 1 < MOST_CARDS; cards &= cards - 1) {
        int card = lowest_bit(cards);
        place += card / SUITS != last_rank;
        last_rank = card / SUITS;
        holding.of_suit[card % SUITS] |= 1 << place;
    }
    return holding;
}

bool list_missing(Spot *spot, Seat *seat) {
    Holding known = seat->holdings[0];
    uint64_t count = binomial[count_bits(spot->unseen)][seat->missing];
    Holding *holdings = count <= INT32_MAX / sizeof(Holding) ? malloc(count * sizeof(Holding)) : NULL;
    if (!holdings) return false;
    Subsets subsets;
    open_subsets(&subsets, spot->rules, spot->unseen, seat->missing, known.hand, 0);
    for (uint64_t i = 0; i < count; i++, next_choice(&subsets))
        holdings[i] = make_holding(spot->rules, known.cards | subsets.mask[0], 1);
    free(seat->holdings);
    spot->spare -= seat->missing;
    *seat = (Seat){holdings, (int)count, 0, true};
    return true;
}

void file_by_class(Seat *seat) {
    for (Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        int low = lowest_bit(holding->cards), high = lowest_bit(holding->cards ^ BIT(low));
        int down = RANKS - 1 - high / SUITS, across = RANKS - 1 - low / SUITS;
        holding->row = low % SUITS == high % SUITS ? down * RANKS + across : across * RANKS + down;
    }
}

/* No two holdings compare equal, so the order is the same with any qsort. */
static int compare_holdings(const void *first, const void *second) {
    const Holding *a = first, *b = second;
    if (a->row != b->row) return a->row < b->row ? -1 : 1;
    if ((uint32_t)a->hand.key != (uint32_t)b->hand.key) return (uint32_t)a->hand.key < (uint32_t)b->hand.key ? -1 : 1;
    return (a->cards > b->cards) - (a->cards < b->cards);
}

void sort_holdings(Seat *seat) { qsort(seat->holdings, seat->count, sizeof(Holding), compare_holdings); }
