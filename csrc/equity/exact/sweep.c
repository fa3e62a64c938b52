/* The exact method for two wide ranges: on each board, score each hand once and sort.
 *
 * Going up the sorted list, keep the weight of the second player's hands passed so far, in all and
 * for each card. A hand of the first player, cards a and b, then beats
 *
 *     all - with[a] - with[b]
 *
 * of them: those below it that share no card with it. Asking again after its own level has been
 * passed adds the ties, and asking at the end gives all that it can meet. (There the very same
 * two cards have been taken away twice, and are put back once.) So a board costs the sum of the
 * two ranges' sizes, not their product. A unit is one board.
 */
#include "equity/exact/exact.h"
#include "score/subsets.h"

enum { MOST_HANDS = 1 << 11, LOW_DIGIT = 7, HIGH_DIGIT = SCORE_BITS - LOW_DIGIT };

/* Two cards that either player may hold. */
typedef struct {
    double weight[2]; /* for each player */
    uint32_t row[2];
    uint8_t a, b;
} Combo;

typedef struct {
    double with[MASK_CARDS];
} Passed;

typedef struct {
    double beaten, not_above, met;
} Sums;

typedef struct {
    int count;
    Combo combos[MOST_HANDS];
    uint64_t cards[MOST_HANDS];
    CardSet hands[MOST_HANDS];
    Sums sums[2][MOST_HANDS];
    uint32_t order[MOST_HANDS + 1], spare[MOST_HANDS]; /* a score, then 16 bits of place in `combos` */
} Sweep;

static double sweep_units(const Spot *spot) {
    return (double)binomial[count_bits(spot->unseen)][spot->boards->to_come];
}

/* Returns the pairs of hands that share no card, by the same rule as above. */
static uint64_t list_combos(Sweep *sweep, const Spot *spot) {
    int16_t place[MASK_CARDS][MASK_CARDS] = {{0}};
    int first_with[MASK_CARDS] = {0};
    uint64_t pairs = 0;
    sweep->count = 0;
    for (int player = 0; player < 2; player++)
        for (int i = 0; i < spot->seats[player].count; i++) {
            const Holding *holding = &spot->seats[player].holdings[i];
            int a = lowest_bit(holding->cards), b = lowest_bit(holding->cards ^ BIT(a));
            if (player) pairs += spot->seats[0].count - first_with[a] - first_with[b] + (place[a][b] > 0);
            if (!place[a][b]) {
                sweep->combos[sweep->count] = (Combo){{0, 0}, {0, 0}, (uint8_t)a, (uint8_t)b};
                sweep->cards[sweep->count] = holding->cards;
                sweep->hands[sweep->count] = holding->hand;
                sweep->sums[0][sweep->count] = sweep->sums[1][sweep->count] = (Sums){0, 0, 0};
                place[a][b] = (int16_t)++sweep->count;
            }
            Combo *combo = &sweep->combos[place[a][b] - 1];
            combo->weight[player] = holding->weight;
            combo->row[player] = holding->row;
            if (!player) first_with[a]++, first_with[b]++;
        }
    return pairs;
}

/* Scores the hands that the board leaves, and radix-sorts them into `order`. Returns how many. */
static int sort_hands(Sweep *sweep, const Pot *pot, const Board *board, uint64_t came) {
    uint32_t *order = sweep->order, *spare = sweep->spare;
    int count = 0;
    for (int i = 0; i < sweep->count; i++) {
        order[count] = i;
        count += !(sweep->cards[i] & came);
    }
    unsigned low[1 << LOW_DIGIT] = {0}, high[1 << HIGH_DIGIT] = {0};
    for (int i = 0; i < count; i++) {
        unsigned score = score_hand(pot, sweep->hands[order[i]], board);
        order[i] |= score << 16;
        low[score % (1 << LOW_DIGIT)]++;
        high[score >> LOW_DIGIT]++;
    }
    for (int i = 1; i < 1 << LOW_DIGIT; i++) low[i] += low[i - 1];
    for (int i = 1; i < 1 << HIGH_DIGIT; i++) high[i] += high[i - 1];
    for (int i = count - 1; i >= 0; i--) spare[--low[(order[i] >> 16) % (1 << LOW_DIGIT)]] = order[i];
    for (int i = count - 1; i >= 0; i--) order[--high[spare[i] >> (16 + LOW_DIGIT)]] = spare[i];
    order[count] = UINT32_MAX;
    return count;
}

INLINE double apart_from(const Passed *passed, double all, const Combo *combo) {
    return all - passed->with[combo->a] - passed->with[combo->b];
}

/* For one player's hands. Adds to each one's own sums if `each`, and otherwise returns the weighted total. */
INLINE Sums sweep_board(Sweep *sweep, int count, int player, bool each) {
    const uint32_t *order = sweep->order;
    Passed passed = {{0}};
    Sums total = {0, 0, 0};
    double all = 0;
#define ADD(field, i, amount)                                       \
    do {                                                            \
        const Combo *combo = &sweep->combos[(uint16_t)order[i]];    \
        if (each)                                                   \
            sweep->sums[player][(uint16_t)order[i]].field += (amount); \
        else                                                        \
            total.field += combo->weight[player] * (amount);        \
    } while (0)
    for (int start = 0, stop = 0; start < count; start = stop) {
        do ADD(beaten, stop, apart_from(&passed, all, combo));
        while (order[++stop] >> 16 == order[start] >> 16);
        for (int i = start; i < stop; i++) {
            const Combo *combo = &sweep->combos[(uint16_t)order[i]];
            all += combo->weight[!player];
            passed.with[combo->a] += combo->weight[!player];
            passed.with[combo->b] += combo->weight[!player];
        }
        for (int i = start; i < stop; i++) ADD(not_above, i, apart_from(&passed, all, combo) + combo->weight[!player]);
    }
    for (int i = 0; i < count; i++) ADD(met, i, apart_from(&passed, all, combo) + combo->weight[!player]);
#undef ADD
    return total;
}

static void credit_sums(Tally *tally, int player, Sums sums, double weight) {
    credit(tally, &(uint64_t){BIT(player)}, weight * sums.beaten);
    credit(tally, &(uint64_t){BIT(0) | BIT(1)}, weight * (sums.not_above - sums.beaten));
    credit(tally, &(uint64_t){BIT(!player)}, weight * (sums.met - sums.not_above));
}

static void file_by_holding(const Sweep *sweep, Tally *tally, int player) {
    tally->totals->weight = 0; /* each player's hands cover every deal */
    tally->row_count = 1;
    for (int i = 0; i < sweep->count; i++) {
        tally->rows[0] = sweep->combos[i].row[player];
        credit_sums(tally, player, sweep->sums[player][i], sweep->combos[i].weight[player]);
    }
}

static bool run_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    Sweep *sweep = malloc(sizeof *sweep);
    if (!sweep) return false;
    uint64_t pairs = list_combos(sweep, spot);
    if (start == 0) totals->deals = pairs * binomial[spot->spare][spot->boards->to_come]; /* for the whole job */

    Tally tally;
    open_tally(&tally, spot, totals, 0);
    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->boards->to_come, spot->boards->cards, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        Board board;
        lay_board(spot->rules, &board, boards.hand[0]);
        int count = sort_hands(sweep, spot->contests->pot, &board, boards.mask[0]);
        if (spot->group_by == BY_CARD) file_by_cards(&tally, boards.mask[0]);
        if (spot->group_by != BY_HOLDING) credit_sums(&tally, 0, sweep_board(sweep, count, 0, false), 1);
        if (spot->seats[0].has_rows) sweep_board(sweep, count, 0, true);
        if (spot->seats[1].has_rows) sweep_board(sweep, count, 1, true);
    }
    for (int player = 0; player < 2; player++)
        if (spot->seats[player].has_rows) file_by_holding(sweep, &tally, player);
    free(sweep);
    return true;
}

const ExactMethod SWEEP = {sweep_units, run_sweep};
