#include "equity/combos.h"

static uint64_t numbered(uint64_t number, int size) {
    uint64_t mask = 0;
    for (int card = JOKER; size; size--) {
        while (binomial[card][size] > number) card--;
        number -= binomial[card][size];
        mask |= BIT(card);
    }
    return mask;
}

size_t list_numbered(const uint8_t *bits, size_t bytes, int size, uint64_t *masks) {
    size_t count = 0;
    uint64_t mask = 0;
    for (size_t byte = 0; byte < bytes; byte++) {
        if (!bits[byte]) continue;
        if (!byte || !bits[byte - 1]) mask = numbered(8 * byte, size);
        for (int bit = 0; bit < 8; bit++, mask = next_subset(mask))
            if (bits[byte] >> bit & 1) masks[count++] = mask;
    }
    return count;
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
