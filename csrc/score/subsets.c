#include "score/subsets.h"

uint64_t binomial[MASK_CARDS + 1][MAX_HAND_CARDS + 1];

void build_binomials(void) {
    for (int n = 0; n <= MASK_CARDS; n++) {
        binomial[n][0] = 1;
        for (int k = 1; n && k <= MAX_HAND_CARDS; k++) binomial[n][k] = binomial[n - 1][k - 1] + binomial[n - 1][k];
    }
}

void open_subsets(Subsets *subsets, const Rules *rules, uint64_t from, int size, CardSum held, uint64_t first) {
    int count = 0;
    for (; from; from &= from - 1) subsets->cards[count++] = (uint8_t)lowest_bit(from);
    subsets->rules = rules;
    subsets->size = size;
    subsets->place[size] = count;
    subsets->hand[size] = held;
    subsets->mask[size] = 0;
    /* Exactly binomial[p][i + 1] choices of i + 1 cards lie wholly below place p. */
    for (int i = size - 1; i >= 0; i--) {
        int place = i;
        while (binomial[place + 1][i + 1] <= first) place++;
        first -= binomial[place][i + 1];
        set_place(subsets, i, place);
    }
}
