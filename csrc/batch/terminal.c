#include "batch/terminal.h"

#include "platform/cpu.h"

INLINE int combo_of(int high, int low) { return high * (high - 1) / 2 + low; }

/* A double is NaN or infinite when its exponent is all ones, and adding one to that carries into the sign. */
INLINE bool all_finite(const double *values) {
    uint64_t carries = 0;
    for (int combo = 0; combo < TWO_CARD_COMBOS; combo++) {
        uint64_t bits;
        memcpy(&bits, &values[combo], sizeof bits);
        carries |= (bits & ~BIT(63)) + BIT(52);
    }
    return !(carries >> 63);
}

/* Until the levels are known, a combo's cells are its cards. In this order neighbours seldom share a card, so one
 * addition to a cell need not wait for the last. */
static void list_combos(WholeBoard *board, uint64_t live) {
    LiveCombo *next = board->combos;
    for (uint16_t gap = 1; gap < JOKER; gap++)
        for (uint16_t low = 0, high = gap; high < JOKER; low++, high++)
            if (live >> low & live >> high & 1) *next++ = (LiveCombo){(uint16_t)combo_of(high, low), {high, low}};
    board->combo_count = (int)(next - board->combos);
}

/* Gives each combo its place among the board's different scores. */
static void place_scores(WholeBoard *board, const Rules *rules, uint64_t cards, uint16_t *places) {
    enum { WORDS = (1 << SCORE_BITS) / 64 };
    Board laid;
    lay_board(rules, &laid, sum_of(rules, cards));
    uint64_t seen[WORDS] = {0};
    for (int i = 0; i < board->combo_count; i++) {
        const uint16_t *own = board->combos[i].cells;
        places[i] = (uint16_t)score_hand(&rules->pots[0], join(rules->card[own[0]], rules->card[own[1]]), &laid);
        seen[places[i] / 64] |= BIT(places[i] % 64);
    }
    int below[WORDS];
    for (int word = 0; word < WORDS; board->scores += count_bits(seen[word++])) below[word] = board->scores;
    for (uint16_t *own = places; own < places + board->combo_count; own++)
        *own = (uint16_t)(below[*own / 64] + count_bits(seen[*own / 64] & (BIT(*own % 64) - 1)));
}

static void prepare_board(WholeBoard *board, const Rules *rules, uint64_t cards) {
    uint16_t places[TWO_CARD_COMBOS], level_of[RANKS][TWO_CARD_COMBOS];
    list_combos(board, rules->deck & ~cards);
    place_scores(board, rules, cards, places);

    for (int rank = 0; rank < RANKS; rank++) memset(level_of[rank], 0, board->scores * sizeof **level_of);
    for (int i = 0; i < board->combo_count; i++)
        for (int side = 0; side < 2; side++) level_of[board->combos[i].cells[side] / SUITS][places[i]] = true;
    uint16_t levels = 0;
    for (int rank = 0; rank < RANKS; board->first_level[++rank] = levels)
        for (uint16_t place = 0; place < board->scores; place++)
            if (level_of[rank][place]) board->score_of_level[level_of[rank][place] = levels++] = place;
    for (int i = 0; i < board->combo_count; i++)
        for (uint16_t *cell = board->combos[i].cells; cell < board->combos[i].cells + 2; cell++)
            *cell = (uint16_t)(level_of[*cell / SUITS][places[i]] * SUITS + *cell % SUITS);
}

Terminal *new_terminal(const Rules *rules, uint64_t board) {
    uint64_t live = rules->deck & ~board;
    bool whole = count_bits(board) == rules->board;
    Terminal *terminal = calloc(1, sizeof *terminal + (whole ? 1 : count_bits(live)) * sizeof(WholeBoard));
    if (!terminal) return NULL;
    terminal->share = whole ? 1 : 1.0 / (count_bits(live) - 4);
    if (whole) prepare_board(&terminal->boards[terminal->board_count++], rules, board);
    for (; !whole && live; live &= live - 1)
        prepare_board(&terminal->boards[terminal->board_count++], rules, board | (live & -live));
    return terminal;
}

/* Turns the weight in each cell into its part of a combo's value. */
INLINE void value_cells(const WholeBoard *board, double share, double *restrict cells) {
    double by_score[TWO_CARD_COMBOS], by_card[RANKS][SUITS], total = 0;
    memset(by_score, 0, board->scores * sizeof *by_score);
    for (int rank = 0; rank < RANKS; rank++) {
        double sums[SUITS] = {0};
        for (int level = board->first_level[rank]; level < board->first_level[rank + 1]; level++) {
            const double *own = cells + level * SUITS;
            by_score[board->score_of_level[level]] += (own[0] + own[1]) + (own[2] + own[3]);
            AS_VECTOR
            for (int suit = 0; suit < SUITS; suit++) sums[suit] += own[suit];
        }
        memcpy(by_card[rank], sums, sizeof sums);
        total += (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    /* A running sum starts at minus its total. Halfway through adding twice a weight, it is below less above. */
    double below = -total;
    for (double *own = by_score; own < by_score + board->scores; own++) {
        double weight = *own;
        *own = (below + weight) / 4; /* Each weight was counted in two cells, and each of two cells gets half. */
        below += 2 * weight;
    }
    for (int rank = 0; rank < RANKS; rank++) {
        double sums[SUITS];
        for (int suit = 0; suit < SUITS; suit++) sums[suit] = -by_card[rank][suit];
        for (int level = board->first_level[rank]; level < board->first_level[rank + 1]; level++) {
            double *own = cells + level * SUITS, of_all = by_score[board->score_of_level[level]];
            AS_VECTOR
            for (int suit = 0; suit < SUITS; suit++) {
                double weight = own[suit];
                own[suit] = (of_all - (sums[suit] + weight)) * share;
                sums[suit] += 2 * weight;
            }
        }
    }
}

INLINE void add_board(const WholeBoard *board, double share, bool first, const double *reach, double *restrict values) {
    double cells[MAX_LEVELS * SUITS];
    const LiveCombo *end = board->combos + board->combo_count;
    memset(cells, 0, board->first_level[RANKS] * SUITS * sizeof *cells);
    UNROLL(4)
    for (const LiveCombo *own = board->combos; own < end; own++) {
        double weight = reach[own->combo];
        cells[own->cells[0]] += weight;
        cells[own->cells[1]] += weight;
    }
    value_cells(board, share, cells);
    UNROLL(4)
    for (const LiveCombo *own = board->combos; own < end; own++) {
        double value = cells[own->cells[0]] + cells[own->cells[1]];
        values[own->combo] = first ? value : values[own->combo] + value;
    }
}

INLINE void add_boards(const Terminal *terminal, const double *reach, double *values, bool *finite) {
    memset(values, 0, TWO_CARD_COMBOS * sizeof *values);
    add_board(terminal->boards, terminal->share, true, reach, values);
    for (int board = 1; board < terminal->board_count; board++)
        add_board(&terminal->boards[board], terminal->share, false, reach, values);
    *finite = all_finite(values);
}

ON_EACH_PATH(showdown_values, add_boards, (const Terminal *terminal, const double *reach, double *values, bool *finite),
             (terminal, reach, values, finite))

INLINE void clear_blocked(uint64_t live, double *values) {
    for (uint64_t blocked = ~live & (BIT(JOKER) - 1); blocked; blocked &= blocked - 1) {
        int card = lowest_bit(blocked);
        memset(values + combo_of(card, 0), 0, card * sizeof *values);
        for (int high = card + 1; high < JOKER; high++) values[combo_of(high, card)] = 0;
    }
}

INLINE void add_folds(uint64_t live, const double *reach, double *restrict values, bool *finite) {
    double by_card[JOKER] = {0}, total = 0;
    memcpy(values, reach, TWO_CARD_COMBOS * sizeof *values);
    clear_blocked(live, values);
    for (int high = 1; high < JOKER; high++) {
        const double *row = values + combo_of(high, 0);
        double sums[SUITS] = {0};
        int low = 0;
        for (; low + SUITS <= high; low += SUITS) {
            AS_VECTOR
            for (int suit = 0; suit < SUITS; suit++) sums[suit] += row[low + suit], by_card[low + suit] += row[low + suit];
        }
        double sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        for (; low < high; low++) sum += row[low], by_card[low] += row[low];
        total += by_card[high] = sum;
    }
    /* A combo's own weight is taken away with each of its cards, so it is put back once. */
    for (int high = 1; high < JOKER; high++) {
        double *row = values + combo_of(high, 0), others = total - by_card[high];
        for (int low = 0; low < high; low++) row[low] += others - by_card[low];
    }
    clear_blocked(live, values);
    *finite = all_finite(values);
}

ON_EACH_PATH(fold_values, add_folds, (uint64_t live, const double *reach, double *values, bool *finite),
             (live, reach, values, finite))
