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

/* The weight of the `others` that share no card with a combo is found as in step 1 of sweep.h. */
static void fold_one_flop(const Combos *combos, const Combos *others, uint64_t cards, const uint8_t *suits,
                          double *weights) {
    double all = others->count ? 0 : 1, with[JOKER] = {0};
    int left = !others->count, holders[JOKER] = {0};
    for (size_t i = 0; i < others->count; i++) {
        uint64_t other = others->masks[i];
        if (other & ~cards) continue;
        int a = lowest_bit(other), b = lowest_bit(other & (other - 1));
        all += others->weights[i], with[a] += others->weights[i], with[b] += others->weights[i];
        left++, holders[a]++, holders[b]++;
    }
    for (size_t i = 0, same = 0; i < combos->count; i++) {
        uint64_t combo = combos->masks[i];
        if (combo & ~cards) continue;
        while (same < others->count && others->masks[same] < combo) same++;
        bool held = same < others->count && others->masks[same] == combo;
        int a = lowest_bit(combo), b = lowest_bit(combo & (combo - 1));
        double met = all - with[a] - with[b] + (held ? others->weights[same] : 0);
        if (left - holders[a] - holders[b] + held == 0 || met <= 0) continue;
        a = permuted_card(a, suits), b = permuted_card(b, suits);
        weights[binomial[larger(a, b)][2] + smaller(a, b)] += combos->weights[i] * met;
    }
}

void fold_flops(const Combos *combos, const Combos *others, uint64_t live, uint64_t flop, double *weights) {
    Symmetry every;
    list_permutations(&every, (uint8_t[SUITS]){0});
    uint64_t done[SUIT_ORDERS];
    for (int i = 0; i < every.count; i++) {
        uint8_t back[SUITS];
        for (uint8_t suit = 0; suit < SUITS; suit++) back[every.permutations[i][suit]] = suit;
        done[i] = permuted(flop, every.permutations[i]);
        int first = 0;
        while (done[first] != done[i]) first++;
        if (first == i && !(done[i] & ~live)) fold_one_flop(combos, others, live & ~done[i], back, weights);
    }
}
