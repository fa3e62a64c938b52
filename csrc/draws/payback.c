#include "draws/payback.h"

enum { HOLDS = 1 << DRAW_CARDS };

static size_t first_of_size(int cards, int size) {
    size_t first = 0;
    while (size--) first += (size_t)binomial[cards][size];
    return first;
}

size_t count_totals(int cards) { return first_of_size(cards, DRAW_CARDS + 1); }

INLINE void next_set(int *set, int size) {
    int i = 0;
    for (; i + 1 < size && set[i] + 1 == set[i + 1]; i++) set[i] = i;
    set[i]++;
}

/* Derives the totals of the sets of `size - 1` cards from those of `size`. A hand that holds a smaller set is added
 * once for each of its other cards, so the sums are divided by that number. */
static void add_to_smaller_sets(int cards, int size, double *totals) {
    const double *larger = totals + first_of_size(cards, size);
    double *smaller = totals + first_of_size(cards, size - 1);
    int set[DRAW_CARDS] = {0, 1, 2, 3, 4};
    for (uint64_t n = 0; n < binomial[cards][size]; n++, next_set(set, size)) {
        uint64_t without = n;
        for (int i = size; i--;) {
            without -= binomial[set[i]][i + 1];
            smaller[without] += larger[n];
            without += binomial[set[i]][i];
        }
    }
    for (uint64_t n = 0; n < binomial[cards][size - 1]; n++) smaller[n] /= DRAW_CARDS - (size - 1);
}

void add_up_pays(int cards, const uint8_t *ranks, const uint8_t *suits, const double *pays, double *totals) {
    double *hands = totals + first_of_size(cards, DRAW_CARDS);
    int hand[DRAW_CARDS] = {0, 1, 2, 3, 4};
    for (uint64_t n = 0; n < binomial[cards][DRAW_CARDS]; n++, next_set(hand, DRAW_CARDS)) {
        uint64_t choice = 0;
        int shared = 0xFF;
        for (int i = 0; i < DRAW_CARDS; i++) {
            choice += binomial[ranks[hand[i]] + i][i + 1];
            shared &= suits[hand[i]];
        }
        hands[n] = pays[2 * choice + (shared != 0)];
    }
    for (int size = DRAW_CARDS; size; size--) add_to_smaller_sets(cards, size, totals);
}

double sum_best_holds(int cards, const double *totals, int last) {
    int size[HOLDS] = {0};
    const double *of_size[HOLDS];
    double draws[HOLDS], sum = 0;
    for (int hold = 0; hold < HOLDS; hold++) {
        size[hold] = size[hold >> 1] + (hold & 1);
        of_size[hold] = totals + first_of_size(cards, size[hold]);
        draws[hold] = (double)binomial[cards - DRAW_CARDS][DRAW_CARDS - size[hold]];
    }
    int deal[DRAW_CARDS] = {0, 1, 2, 3, last};
    for (; deal[DRAW_CARDS - 1] == last; next_set(deal, DRAW_CARDS)) {
        uint64_t place[HOLDS] = {0};
        double paid[HOLDS], best = 0;
        for (int i = 0; i < DRAW_CARDS; i++)
            for (int hold = 0; hold < 1 << i; hold++)
                place[hold | 1 << i] = place[hold] + binomial[deal[i]][size[hold] + 1];
        for (int hold = 0; hold < HOLDS; hold++) paid[hold] = of_size[hold][place[hold]];
        for (int discard = 1; discard < HOLDS; discard *= 2)
            for (int first = 0; first < HOLDS; first += 2 * discard)
                for (int hold = first; hold < first + discard; hold++) paid[hold] -= paid[hold + discard];
        for (int hold = 0; hold < HOLDS; hold++) {
            double average = paid[hold] / draws[hold];
            best = average > best ? average : best;
        }
        sum += best;
    }
    return sum;
}
