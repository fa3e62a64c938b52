#include "equity/combos.h"

#include "equity/symmetry.h"

uint64_t hand_at_colex_index(uint64_t index, int size) {
    uint64_t mask = 0;
    for (int card = JOKER; size; size--) {
        while (binomial[card][size] > index) card--;
        index -= binomial[card][size];
        mask |= BIT(card);
    }
    return mask;
}

size_t list_bitset(const uint8_t *bits, size_t bytes, int size, uint64_t *masks) {
    size_t count = 0;
    uint64_t mask = 0;
    for (size_t byte = 0; byte < bytes; byte++) {
        if (!bits[byte]) continue;
        if (!byte || !bits[byte - 1]) mask = hand_at_colex_index(8 * byte, size);
        for (int bit = 0; bit < 8; bit++, mask = next_subset(mask))
            if (bits[byte] >> bit & 1) masks[count++] = mask;
    }
    return count;
}

void weigh_bitset(const uint8_t *every, const uint8_t *some, size_t bytes, double weight, double *weights) {
    for (size_t byte = 0; byte < bytes; byte++)
        for (unsigned bits = every[byte]; bits; bits &= bits - 1, weights++)
            if (some[byte] & bits & -bits) *weights = weight;
}

void restrict_bitset(uint8_t *bits, size_t bytes, int size, uint64_t cards) {
    uint64_t mask = 0;
    bool lost = true; /* whether `mask` must be found again, because bytes were skipped */
    for (size_t byte = 0; byte < bytes; byte++) {
        if (bits[byte] && lost) mask = hand_at_colex_index(8 * byte, size);
        if ((lost = !bits[byte])) continue;
        for (int bit = 0; bit < 8; bit++, mask = next_subset(mask)) bits[byte] &= ~(!!(mask & ~cards) << bit);
    }
}

void list_subsets(uint64_t from, int size, uint64_t held, uint64_t *masks) {
    uint64_t cards[MASK_CARDS];
    int count = 0;
    for (; from; from &= from - 1) cards[count++] = BIT(lowest_bit(from));
    if (!size) *masks = held;
    for (uint64_t places = BIT(size) - 1; size && !(places >> count); places = next_subset(places)) {
        uint64_t mask = held;
        for (uint64_t bits = places; bits; bits &= bits - 1) mask |= cards[lowest_bit(bits)];
        *masks++ = mask;
    }
}

uint64_t colex_index(uint64_t hand) {
    uint64_t index = 0;
    for (int held = 1; hand; hand &= hand - 1) index += binomial[lowest_bit(hand)][held++];
    return index;
}

size_t number_classes(int size, uint32_t *classes, uint8_t *sizes) {
    Symmetry every;
    list_permutations(&every, (uint8_t[SUITS]){0});
    size_t count = 0, hands = binomial[JOKER][size];
    memset(classes, 0xFF, hands * sizeof *classes);
    uint64_t hand = BIT(size) - 1;
    for (size_t index = 0; index < hands; index++, hand = next_subset(hand)) {
        if (classes[index] != UINT32_MAX) continue;
        sizes[count] = 0;
        for (int i = 0; i < every.count; i++) {
            uint32_t *other = &classes[colex_index(permuted(hand, every.permutations[i]))];
            sizes[count] += *other == UINT32_MAX;
            *other = (uint32_t)count;
        }
        count++;
    }
    return count;
}

bool is_same_with_suits_swapped(const uint8_t *bits, size_t bytes, int size, int one, int other) {
    uint64_t hand = BIT(size) - 1;
    for (uint64_t index = 0; index < 8 * (uint64_t)bytes && !(hand >> JOKER); index++, hand = next_subset(hand)) {
        if (!(bits[index / 8] >> index % 8 & 1)) continue;
        uint64_t differ = (hand >> one ^ hand >> other) & ONE_SUIT;
        uint64_t twin = colex_index(hand ^ differ << one ^ differ << other);
        if (twin / 8 >= bytes || !(bits[twin / 8] >> twin % 8 & 1)) return false;
    }
    return true;
}
