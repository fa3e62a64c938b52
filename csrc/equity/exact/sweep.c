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
 * two ranges' sizes, not their product. A unit is one board, and boards that differ only by suits
 * that the spot treats alike are done once.
 */
#include "equity/exact/exact.h"
#include "equity/symmetry.h"
#include "score/subsets.h"

enum { MOST_HANDS = 1 << 11, LOW_DIGIT = 7, HIGH_DIGIT = SCORE_BITS - LOW_DIGIT };

#define TRACE 1e-10      /* what subtraction can leave of the weights, when a hand meets none */
#define ON_THE_EDGE 1e-9 /* an equity at a bin's lower edge is in that bin, however it was rounded */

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
    Symmetry symmetry;
    int16_t place[MASK_CARDS][MASK_CARDS]; /* by its cards, 1 + that of a hand in `combos` */
    Sums (*binned)[2];                      /* [hand * bins + bin][player]; one bin unless the spot asks for more */
    Combo combos[MOST_HANDS];
    uint64_t cards[MOST_HANDS];
    CardSet hands[MOST_HANDS];
    Sums sums[MOST_HANDS]; /* on the board in hand */
    uint32_t order[MOST_HANDS + 1], spare[MOST_HANDS]; /* a score, then 16 bits of place in `combos` */
} Sweep;

static double sweep_units(const Spot *spot) {
    return (double)binomial[count_bits(spot->unseen)][spot->boards->to_come];
}

/* Returns the pairs of hands that share no card, by the same rule as above. */
static uint64_t list_combos(Sweep *sweep, const Spot *spot) {
    int16_t(*place)[MASK_CARDS] = memset(sweep->place, 0, sizeof sweep->place);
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

/* For one player's hands. Sets each one's own sums if `each`, and otherwise returns the weighted total. */
INLINE Sums sweep_board(Sweep *sweep, int count, int player, bool each) {
    const uint32_t *order = sweep->order;
    Passed passed = {{0}};
    Sums total = {0, 0, 0};
    double all = 0;
#define ADD(field, i, amount)                                       \
    do {                                                            \
        const Combo *combo = &sweep->combos[(uint16_t)order[i]];    \
        if (each)                                                   \
            sweep->sums[(uint16_t)order[i]].field = (amount);       \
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

static void add_to_bins(Sweep *sweep, int count, int player, size_t bins, double boards) {
    sweep_board(sweep, count, player, true);
    for (int i = 0; i < count; i++) {
        size_t hand = (uint16_t)sweep->order[i], bin = 0;
        Sums sums = sweep->sums[hand];
        if (sums.met < TRACE) continue;
        if (bins > 1) {
            double place = (sums.beaten + sums.not_above) / (2 * sums.met) * bins + ON_THE_EDGE;
            bin = place >= bins ? bins - 1 : place > 0 ? (size_t)place : 0;
        }
        Sums *total = &sweep->binned[hand * bins + bin][player];
        total->beaten += boards * sums.beaten, total->not_above += boards * sums.not_above;
        total->met += boards * sums.met;
    }
}

/* A board that stood for others gave each hand what was due to its twins too, so twins share their sums evenly. */
static void file_by_holding(const Sweep *sweep, Tally *tally, int player) {
    size_t bins = tally->spot->bins;
    tally->totals->weight = 0; /* each player's hands cover every deal */
    tally->row_count = 1;
    for (int i = 0; i < sweep->count; i++) {
        const Combo *combo = &sweep->combos[i];
        size_t twins[SUIT_ORDERS];
        int count = combo->weight[player] > 0 ? sweep->symmetry.count : 0;
        for (int twin = 0; twin < count; twin++) {
            uint64_t cards = renamed(sweep->cards[i], sweep->symmetry.renamings[twin]);
            twins[twin] = sweep->place[lowest_bit(cards)][lowest_bit(cards & (cards - 1))] - 1;
        }
        for (size_t bin = 0; count && bin < bins; bin++) {
            Sums sums = {0, 0, 0};
            for (int twin = 0; twin < count; twin++) {
                Sums own = sweep->binned[twins[twin] * bins + bin][player];
                sums.beaten += own.beaten, sums.not_above += own.not_above, sums.met += own.met;
            }
            tally->rows[0] = combo->row[player] + (uint32_t)bin;
            if (sums.met != 0) credit_sums(tally, player, sums, combo->weight[player] / count);
        }
    }
}

static void credit_board(Sweep *sweep, Tally *tally, int count, uint64_t came, double boards) {
    Sums sums = sweep_board(sweep, count, 0, false);
    int twins = tally->spot->group_by == BY_CARD ? sweep->symmetry.count : 1; /* twin flops have one row */
    for (int twin = 0; twin < twins; twin++) {
        if (is_by_board(tally->spot)) file_by_board(tally, renamed(came, sweep->symmetry.renamings[twin]));
        credit_sums(tally, 0, sums, boards / twins);
    }
}

static void sweep_boards(Sweep *sweep, Tally *tally, uint64_t start, uint64_t stop) {
    const Spot *spot = tally->spot;
    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->boards->to_come, spot->boards->cards, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        int alike = stands_for(&sweep->symmetry, boards.mask[0]);
        if (!alike) continue;
        Board board;
        lay_board(spot->rules, &board, boards.hand[0]);
        int count = sort_hands(sweep, spot->contests->pot, &board, boards.mask[0]);
        if (!sweep->binned) credit_board(sweep, tally, count, boards.mask[0], alike);
        for (int player = 0; player < 2; player++)
            if (spot->seats[player].has_rows) add_to_bins(sweep, count, player, spot->bins, alike);
    }
}

static bool run_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    Sweep *sweep = malloc(sizeof *sweep);
    if (!sweep) return false;
    uint64_t pairs = list_combos(sweep, spot);
    if (start == 0) totals->deals = pairs * binomial[spot->spare][spot->boards->to_come]; /* for the whole job */
    sweep->symmetry = spot->symmetry;
    bool by_holding = spot->seats[0].has_rows || spot->seats[1].has_rows;
    sweep->binned = by_holding ? calloc(sweep->count * spot->bins, sizeof *sweep->binned) : NULL;
    bool good = sweep->binned || !by_holding;

    Tally tally;
    open_tally(&tally, spot, totals, 0);
    if (good) sweep_boards(sweep, &tally, start, stop);
    for (int player = 0; good && player < 2; player++)
        if (spot->seats[player].has_rows) file_by_holding(sweep, &tally, player);
    free(sweep->binned);
    free(sweep);
    return good;
}

const ExactMethod SWEEP = {sweep_units, run_sweep};
