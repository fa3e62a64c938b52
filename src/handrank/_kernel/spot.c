#include "spot.h"

#include "subsets.h"

Holding make_holding(uint64_t cards, Hand hand, double weight) {
    Holding holding = {cards, hand, weight, 0, {0}};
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
        holdings[i] = make_holding(known.cards | subsets.mask[0], subsets.hand[0], 1);
    free(seat->holdings);
    spot->spare -= seat->missing;
    *seat = (Seat){.holdings = holdings, .count = (int)count, .listed = true};
    return true;
}

void file_by_class(Seat *seat) {
    for (Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        int low = lowest_bit(holding->cards), high = lowest_bit(holding->cards ^ BIT(low));
        int down = RANKS - 1 - high / SUITS, across = RANKS - 1 - low / SUITS;
        holding->row = low % SUITS == high % SUITS ? down * RANKS + across : across * RANKS + down;
    }
}

/* A counting sort, with the groups in the order that they first appear. */
bool group_holdings(Seat *seat) {
    size_t count = seat->count, slot_count = 2;
    seat->groups = 1;
    if (count == 1) return true;
    while (slot_count < 2 * count) slot_count *= 2;
    /* A group goes by the place of its first holding. */
    int *slots = calloc(slot_count + 2 * count, sizeof(int));
    if (!slots) return false;
    int *group_of = slots + slot_count, *ends = group_of + count;
    Holding *grouped = malloc(count * sizeof(Holding));
    for (size_t i = 0; grouped && i < count; i++) {
        const Holding *holding = &seat->holdings[i];
        size_t slot = ((uint32_t)holding->hand.key * GOLDEN_STEP >> 40) & (slot_count - 1);
        while (slots[slot] && !same_ranks(holding, &seat->holdings[slots[slot] - 1]))
            slot = (slot + 1) & (slot_count - 1);
        if (!slots[slot]) slots[slot] = (int)i + 1;
        ends[group_of[i] = slots[slot] - 1]++;
    }
    if (grouped) {
        for (size_t i = 1; i < count; i++) ends[i] += ends[i - 1];
        for (size_t i = count; i--;) grouped[--ends[group_of[i]]] = seat->holdings[i];
        free(seat->holdings);
        seat->holdings = grouped;
        for (size_t i = 1; i < count; i++) seat->groups += !same_ranks(&grouped[i - 1], &grouped[i]);
    }
    free(slots);
    return grouped;
}
