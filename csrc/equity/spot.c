#include "equity/spot.h"

Holding make_holding(const Rules *rules, uint64_t cards, double weight, uint32_t row) {
    Holding holding = {cards, sum_of(rules, cards), weight, row, {0}};
    for (int place = -1, last_rank = -1; cards && place + 1 < MAX_HAND_CARDS; cards &= cards - 1) {
        int card = lowest_bit(cards);
        place += card / SUITS != last_rank;
        last_rank = card / SUITS;
        holding.of_suit[card % SUITS] |= 1 << place;
    }
    return holding;
}

/* Puts the holdings that have the same ranks together, by a counting sort. Groups keep their order of appearance. */
bool group_holdings(Seat *seat) {
    size_t count = seat->count, slot_count = 2;
    seat->groups = seat->largest_group = 1;
    if (count == 1) return true;
    while (slot_count < 2 * count) slot_count *= 2;
    /* A group is identified by the index of its first holding. */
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
        seat->largest_group = (int)larger(seat->largest_group, ++ends[group_of[i] = slots[slot] - 1]);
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
