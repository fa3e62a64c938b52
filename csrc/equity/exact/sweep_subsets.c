/* The exact method for two wide ranges of three to six cards: on each board, score each hand once and sort.
 *
 * It is step 1 of sweep.h for larger hands. Going up the sorted list, keep the weight of the other player's hands
 * passed so far, for every set of cards that one of them holds. Those that share no card with a hand are then, by
 * inclusion and exclusion,
 *
 *     all - those with each of its cards + those with each two of them - those with each three ...
 *
 * Only the very same hand holds all of its cards, and that ties, so the full set needs no entry.
 *
 * With a low pot the list is swept once for each low that the player can have, and the weights are kept in three
 * lanes: for the hands whose low is worse than that, the same, or better. A unit is one board.
 */
#include "equity/exact/exact.h"
#include "equity/symmetry.h"
#include "score/subsets.h"

enum { MAX_SIZE = 6, SCORES = 1 << SCORE_BITS, PAIRS = 1326, AHEAD = 8 };
enum { WORSE, SAME, BETTER, ORDERS };

#define TRACE 1e-7 /* a weight below this is rounding error, and stands for 0 */

typedef struct {
    uint64_t cards;
    double weight[2]; /* for each player */
    uint32_t row[2];
    uint32_t subsets[]; /* an index into `passed` for each proper subset of its cards, the smallest first */
} WideHand;

typedef struct {
    const Spot *spot;
    int size, lanes;
    size_t count, live_count, hand_bytes, subset_count;
    char *hands;
    uint16_t *scores[2];  /* by contest and hand */
    uint32_t *live, *order; /* the hands that the board allows, and those sorted by their high score */
    double *passed;       /* [subset][lane]; subset 0 is the empty set */
    double (*sums)[ORDERS][ORDERS]; /* for BY_HOLDING: [place in `order`][the other's high][the other's low] */
    Tally tally;
} SubsetSweep;

INLINE int subsets_of(int size) { return (1 << size) - 2; }
INLINE WideHand *hand_at(const SubsetSweep *sweep, size_t i) {
    return (WideHand *)(sweep->hands + i * sweep->hand_bytes);
}

static void number_subsets(WideHand *hand, int size) {
    int cards[MAX_SIZE], count = 0;
    for (uint64_t rest = hand->cards; rest; rest &= rest - 1) cards[count++] = lowest_bit(rest);
    uint32_t *subset = hand->subsets, first = 1;
    for (int some = 1; some < size; first += (uint32_t)binomial[JOKER][some++])
        for (uint64_t chosen = BIT(some) - 1; chosen < BIT(size); chosen = next_subset(chosen)) {
            *subset = first;
            count = 0;
            for (uint64_t rest = chosen; rest; rest &= rest - 1)
                *subset += (uint32_t)binomial[cards[lowest_bit(rest)]][++count];
            subset++;
        }
}

/* Lists each hand once, whoever may hold it. False if memory ran out. */
static bool list_wide_hands(SubsetSweep *sweep) {
    const Seat *seats = sweep->spot->seats;
    size_t slots = 2;
    while (slots < 2 * (size_t)seats[0].count) slots *= 2;
    uint32_t *places = calloc(slots, sizeof *places); /* a hash table of the first player's hands: index + 1 */
    for (int player = 0; places && player < 2; player++)
        for (const Holding *holding = seats[player].holdings; holding < seats[player].holdings + seats[player].count;
             holding++) {
            size_t slot = (holding->cards * GOLDEN_STEP >> 32) & (slots - 1);
            while (places[slot] && hand_at(sweep, places[slot] - 1)->cards != holding->cards)
                slot = (slot + 1) & (slots - 1);
            WideHand *hand = hand_at(sweep, places[slot] ? places[slot] - 1 : sweep->count);
            if (!places[slot]) {
                hand->cards = holding->cards;
                number_subsets(hand, sweep->size);
                sweep->count++;
                if (!player) places[slot] = (uint32_t)sweep->count;
            }
            hand->weight[player] = holding->weight;
            hand->row[player] = holding->row;
        }
    bool good = places;
    free(places);
    return good;
}

/* From here on `size` and `lanes` are constants in the commonest calls. */

INLINE void pass_hand(double *passed, const WideHand *hand, double weight, int size, int lanes) {
    passed[0] += weight;
    UNROLL(14) for (int i = 0; i < subsets_of(size); i++) passed[hand->subsets[i] * lanes] += weight;
}

INLINE double apart_from(const double *passed, const WideHand *hand, int size, int lanes) {
    double sum = passed[0];
    int first = 0, count = 1;
    UNROLL(5) for (int some = 1; some < size; some++, first += count) {
        count = count * (size - some + 1) / some;
        double part = 0;
        UNROLL(6) for (int i = first; i < first + count; i++) part += passed[hand->subsets[i] * lanes];
        sum += some % 2 ? -part : part;
    }
    return sum;
}

INLINE double same_hand(const WideHand *hand, int player, int size) {
    return size % 2 ? -hand->weight[!player] : hand->weight[!player];
}

static void clear_passed(SubsetSweep *sweep) {
    size_t lane_bytes = sweep->lanes * sizeof(double);
    bool few = sweep->count * subsets_of(sweep->size) < sweep->subset_count / 4;
    memset(sweep->passed, 0, (few ? 1 : sweep->subset_count) * lane_bytes);
    for (size_t i = 0; few && i < sweep->count; i++)
        for (int subset = 0; subset < subsets_of(sweep->size); subset++)
            memset(sweep->passed + hand_at(sweep, i)->subsets[subset] * sweep->lanes, 0, lane_bytes);
}

static uint64_t count_pairs(SubsetSweep *sweep) {
    double pairs = 0;
    for (size_t i = 0; i < sweep->count; i++)
        pass_hand(sweep->passed, hand_at(sweep, i), hand_at(sweep, i)->weight[1] > 0, sweep->size, sweep->lanes);
    for (size_t i = 0; i < sweep->count; i++) {
        const WideHand *hand = hand_at(sweep, i);
        double same = same_hand(hand, 0, sweep->size);
        if (hand->weight[0] > 0)
            pairs += apart_from(sweep->passed, hand, sweep->size, sweep->lanes) + (same > 0) - (same < 0);
    }
    clear_passed(sweep);
    return (uint64_t)pairs;
}

/* Where at most two hole cards play, a hand is as good as its best two, so each two cards are scored only once. */
static void score_hands(SubsetSweep *sweep, const Pot *pot, const Board *board, uint64_t came, uint16_t *scores) {
    const Rules *rules = sweep->spot->rules;
    uint64_t live = sweep->spot->live & ~came;
    uint16_t by_pair[1 + JOKER + PAIRS], *pair = by_pair + 1 + JOKER;
    bool by_pairs = (pot->scorer == TWO_AND_THREE || pot->scorer == AT_MOST_TWO) && sweep->live_count > PAIRS / 4;
    for (int high = 1; by_pairs && high < JOKER; high++)
        for (int low = 0; low < high; low++, pair++)
            if (live >> high & live >> low & 1)
                *pair = (uint16_t)score_hand(pot, join(rules->card[high], rules->card[low]), board);
    int first = sweep->size, last = first + (int)binomial[sweep->size][2];
    for (const uint32_t *i = sweep->live; i < sweep->live + sweep->live_count; i++) {
        const WideHand *hand = hand_at(sweep, *i);
        unsigned best = by_pairs ? 0 : score_hand(pot, sum_of(rules, hand->cards), board);
        for (int subset = first; by_pairs && subset < last; subset++)
            best = larger(best, by_pair[hand->subsets[subset]]);
        scores[*i] = (uint16_t)best;
    }
}

static void sort_hands(SubsetSweep *sweep, CardSum cards, uint64_t came) {
    const Spot *spot = sweep->spot;
    size_t count = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        sweep->live[count] = (uint32_t)i;
        count += !(hand_at(sweep, i)->cards & came);
    }
    sweep->live_count = count;
    Board board;
    lay_board(spot->rules, &board, cards);
    for (int i = 0; i < spot->contest_count; i++)
        score_hands(sweep, spot->contests[i].pot, &board, came, sweep->scores[i]);
    uint32_t ends[SCORES] = {0};
    for (size_t i = 0; i < count; i++) ends[sweep->scores[0][sweep->live[i]]]++;
    for (int score = 1; score < SCORES; score++) ends[score] += ends[score - 1];
    for (size_t i = count; i--;) sweep->order[--ends[sweep->scores[0][sweep->live[i]]]] = sweep->live[i];
}

/* `sums[high][lane]` is the weight met whose high is at most WORSE, SAME or BETTER, and whose low is in that lane. */
static void credit_sums(SubsetSweep *sweep, int player, unsigned low, double (*sums)[ORDERS], double weight) {
    const uint64_t winners[ORDERS] = {BIT(player), BIT(0) | BIT(1), BIT(!player)};
    for (int lane = 0; lane < sweep->lanes; lane++)
        for (int high = 0; sums[BETTER][lane] > TRACE && high < ORDERS; high++) {
            uint64_t both[2] = {winners[high], lane == SAME && !low ? 0 : winners[lane]};
            credit(&sweep->tally, both, weight * (sums[high][lane] - (high ? sums[high - 1][lane] : 0)));
        }
}

/* For the player's hand at `place`, records the weight passed so far that shares no card with it. */
INLINE void record_met(SubsetSweep *sweep, size_t place, int player, unsigned low, int reached, double (*total)[ORDERS],
                       int size, int lanes) {
    const WideHand *hand = hand_at(sweep, sweep->order[place]);
    if (hand->weight[player] == 0 || (lanes > 1 && sweep->scores[1][sweep->order[place]] != low)) return;
    for (int lane = 0; lane < lanes; lane++) {
        double met = apart_from(sweep->passed + lane, hand, size, lanes);
        if (reached != WORSE && lane == lanes / 2) met += same_hand(hand, player, size);
        if (sweep->sums)
            sweep->sums[place][reached][lane] = met;
        else
            total[reached][lane] += hand->weight[player] * met;
    }
}

/* One sweep up the sorted hands, for those of the player's hands whose low score is `low`. */
INLINE void sweep_levels(SubsetSweep *sweep, int player, unsigned low, double (*total)[ORDERS], int size, int lanes) {
    const uint32_t *order = sweep->order;
    const uint16_t *highs = sweep->scores[0], *lows = sweep->scores[1];
    for (size_t start = 0, stop = 0; start < sweep->live_count; start = stop) {
        do {
            PREFETCH(hand_at(sweep, order[stop + AHEAD]));
            record_met(sweep, stop, player, low, WORSE, total, size, lanes);
        } while (++stop < sweep->live_count && highs[order[stop]] == highs[order[start]]);
        for (size_t i = start; i < stop; i++) {
            const WideHand *hand = hand_at(sweep, order[i]);
            int lane = lanes == 1 ? 0 : (lows[order[i]] >= low) + (lows[order[i]] > low);
            if (hand->weight[!player] > 0) pass_hand(sweep->passed + lane, hand, hand->weight[!player], size, lanes);
        }
        for (size_t i = start; i < stop; i++) record_met(sweep, i, player, low, SAME, total, size, lanes);
    }
    for (size_t i = 0; i < sweep->live_count; i++) {
        PREFETCH(hand_at(sweep, order[i + AHEAD]));
        record_met(sweep, i, player, low, BETTER, total, size, lanes);
    }
}

static void sweep_low(SubsetSweep *sweep, int player, unsigned low, uint64_t came, int boards) {
    const Spot *spot = sweep->spot;
    double total[ORDERS][ORDERS] = {{0}};
    if (sweep->size == 4 && sweep->lanes == 1)
        sweep_levels(sweep, player, low, total, 4, 1);
    else if (sweep->size == 4)
        sweep_levels(sweep, player, low, total, 4, ORDERS);
    else
        sweep_levels(sweep, player, low, total, sweep->size, sweep->lanes);
    clear_passed(sweep);

    int copies = sweep->sums ? 0 : spot->group_by == BY_CARD ? spot->symmetry.count : 1;
    for (int i = 0; i < copies; i++) {
        if (is_by_board(spot)) set_board_rows(&sweep->tally, permuted(came, spot->symmetry.permutations[i]));
        credit_sums(sweep, player, low, total, (double)boards / copies);
    }
    for (size_t i = 0; sweep->sums && i < sweep->live_count; i++) {
        const WideHand *hand = hand_at(sweep, sweep->order[i]);
        if (hand->weight[player] == 0 || (sweep->lanes > 1 && sweep->scores[1][sweep->order[i]] != low)) continue;
        sweep->tally.row_count = 1;
        sweep->tally.rows[0] = hand->row[player];
        credit_sums(sweep, player, low, sweep->sums[i], hand->weight[player]);
    }
}

static void sweep_player(SubsetSweep *sweep, int player, uint64_t came, int boards) {
    bool held[SCORES] = {sweep->lanes == 1};
    for (const uint32_t *i = sweep->live; sweep->lanes > 1 && i < sweep->live + sweep->live_count; i++)
        held[sweep->scores[1][*i]] |= hand_at(sweep, *i)->weight[player] > 0;
    int top = sweep->lanes == 1 ? 0 : sweep->spot->contests[1].pot->tables->top;
    for (int low = 0; low <= top; low++)
        if (held[low]) sweep_low(sweep, player, low, came, boards);
}

static void sweep_boards(SubsetSweep *sweep, Totals *totals, uint64_t start, uint64_t stop) {
    const Spot *spot = sweep->spot;
    if (start == 0) totals->deals = count_pairs(sweep) * binomial[spot->spare][spot->boards->to_come];
    open_tally(&sweep->tally, spot, totals, 0);
    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->boards->to_come, spot->boards->cards, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        int copies = sweep->sums ? 1 : isomorphic_count(&spot->symmetry, boards.mask[0]);
        if (copies) sort_hands(sweep, boards.hand[0], boards.mask[0]);
        for (int player = 0; copies && player < 2; player++)
            if (sweep->sums ? spot->seats[player].has_rows : !player)
                sweep_player(sweep, player, boards.mask[0], copies);
    }
    if (spot->seats[0].has_rows && spot->seats[1].has_rows) totals->weight /= 2; /* each deal was added twice */
}

static bool run_subset_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    SubsetSweep sweep = {.spot = spot, .size = spot->seats->size, .lanes = spot->payout.split ? ORDERS : 1};
    size_t most = (size_t)spot->seats[0].count + spot->seats[1].count;
    for (int some = 0; some < sweep.size; some++) sweep.subset_count += binomial[JOKER][some];
    sweep.hand_bytes = sizeof(WideHand) + subsets_of(sweep.size) * sizeof(uint32_t);
    sweep.hands = calloc(most, sweep.hand_bytes);
    sweep.scores[0] = malloc(2 * most * sizeof(uint16_t));
    sweep.live = calloc(2 * (most + AHEAD), sizeof(uint32_t));
    sweep.passed = calloc(sweep.subset_count * sweep.lanes, sizeof(double));
    sweep.sums = spot->group_by == BY_HOLDING ? malloc(most * sizeof *sweep.sums) : NULL;
    bool good = sweep.hands && sweep.scores[0] && sweep.live && sweep.passed &&
                (sweep.sums || spot->group_by != BY_HOLDING) && list_wide_hands(&sweep);
    if (good) {
        sweep.scores[1] = sweep.scores[0] + most;
        sweep.order = sweep.live + most + AHEAD;
        sweep_boards(&sweep, totals, start, stop);
    }
    free(sweep.hands), free(sweep.scores[0]), free(sweep.live), free(sweep.passed), free(sweep.sums);
    return good;
}

const ExactMethod SUBSET_SWEEP = {count_boards, run_subset_sweep};
