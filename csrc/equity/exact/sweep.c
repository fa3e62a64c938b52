/* Steps 1 and 3 of sweep.h. */
#include "equity/exact/sweep.h"

#include "equity/symmetry.h"
#include "platform/cpu.h"
#include "score/subsets.h"

enum { BEATEN, NOT_ABOVE, MET, QUESTIONS };

/* A sum over pairs of hands of the product of their weights. `all` includes the pairs that share a card, and
 * `shared` has those pairs' part of it, by the suit of that card. */
typedef struct {
    double all, shared[SUITS];
} Pairs;

INLINE void add_pairs(Pairs *restrict pairs, const Passed *restrict passed, const ScoreBucket *restrict bucket) {
    const CardWeights *own = &bucket->weight[0];
    const double *first = passed->with + bucket->first_card[0], *second = passed->with + bucket->first_card[1];
    pairs->all += own->all * passed->all;
    AS_VECTOR for (int suit = 0; suit < SUITS; suit++)
        pairs->shared[suit] += own->by_suit[0][suit] * first[suit] + own->by_suit[1][suit] * second[suit];
}

INLINE void sweep_levels(const Sweep *sweep, double *sums) {
    Passed passed = {{0}, 0};
    Pairs pairs[QUESTIONS] = {{0, {0}}};
    double same = 0;
    for (int start = 0, stop = 0; start < sweep->live_count; start = stop) {
        do add_pairs(&pairs[BEATEN], &passed, bucket_at(sweep, stop));
        while (sweep->order[++stop] >> 16 == sweep->order[start] >> 16);
        for (int i = start; i < stop; i++) pass(&passed, bucket_at(sweep, i), 1);
        for (int i = start; i < stop; i++) {
            add_pairs(&pairs[NOT_ABOVE], &passed, bucket_at(sweep, i));
            same += bucket_at(sweep, i)->same;
        }
    }
    bool by_board = is_by_board(sweep->spot); /* otherwise sweep_boards adds MET once, for all boards */
    for (int i = 0; by_board && i < sweep->live_count; i++) add_pairs(&pairs[MET], &passed, bucket_at(sweep, i));
    for (int question = 0; question < QUESTIONS; question++) {
        const double *shared = pairs[question].shared;
        sums[question] = pairs[question].all - (shared[0] + shared[1] + shared[2] + shared[3]);
    }
    sums[NOT_ABOVE] += same, sums[MET] += by_board ? same : 0;
}

void sum_board(const Sweep *sweep, double *sums);
ON_EACH_PATH(sum_board, sweep_levels, (const Sweep *sweep, double *sums), (sweep, sums))

static void credit_board(const Sweep *sweep, Tally *tally, uint64_t came, double boards) {
    const Spot *spot = sweep->spot;
    double sums[QUESTIONS];
    sum_board(sweep, sums);
    if (is_by_board(spot)) set_board_rows(tally, came);
    credit(tally, &(uint64_t){BIT(0)}, boards * sums[BEATEN]);
    credit(tally, &(uint64_t){BIT(0) | BIT(1)}, boards * (sums[NOT_ABOVE] - sums[BEATEN]));
    credit(tally, &(uint64_t){BIT(1)}, boards * (sums[MET] - sums[NOT_ABOVE]));
}

static double weight_of_all_deals(const Sweep *sweep) {
    Passed everyone;
    pass_everyone(sweep, &everyone, 1);
    double weight = 0;
    for (const SweptHand *hand = sweep->hands; hand < sweep->hands + sweep->count; hand++)
        weight += hand->weight[0] * met_by(&everyone, hand, 0);
    return weight * (double)binomial[sweep->spot->spare][sweep->spot->boards->to_come];
}

static bool sweep_boards(Sweep *sweep, Totals *totals, uint64_t start, uint64_t stop) {
    const Spot *spot = sweep->spot;
    Tally tally;
    open_tally(&tally, spot, totals, 0);
    if (start == 0 && spot->group_by == BY_NOTHING) credit(&tally, &(uint64_t){BIT(1)}, weight_of_all_deals(sweep));
    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->boards->to_come, spot->boards->cards, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        int copies = isomorphic_count(&spot->symmetry, boards.mask[0]);
        if (!copies) continue;
        if (!sort_buckets(sweep, boards.hand[0], boards.mask[0])) return false;
        if (!sweep->sums) credit_board(sweep, &tally, boards.mask[0], copies);
        for (int player = 0; player < 2; player++)
            if (spot->seats[player].has_rows) add_by_holding(sweep, player, copies);
    }
    spread_card_rows(spot, totals);
    return true;
}

double count_boards(const Spot *spot) {
    return (double)binomial[count_bits(spot->unseen)][spot->boards->to_come];
}

static bool run_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    Sweep *sweep = malloc(sizeof *sweep);
    if (!sweep) return false;
    sweep->spot = spot;
    memset(sweep->bucketings, 0, sizeof sweep->bucketings);
    uint64_t pairs = list_hands(sweep);
    if (start == 0) totals->deals = pairs * binomial[spot->spare][spot->boards->to_come]; /* for the whole job */

    bool by_holding = spot->seats[0].has_rows || spot->seats[1].has_rows;
    sweep->sums = by_holding ? calloc(sweep->count * spot->bins, sizeof *sweep->sums) : NULL;
    bool good = (sweep->sums || !by_holding) && sweep_boards(sweep, totals, start, stop);
    for (int player = 0; good && player < 2; player++)
        if (spot->seats[player].has_rows) write_holding_rows(sweep, totals, player, start == 0);
    for (int i = 0; i < BUCKETINGS; i++) free(sweep->bucketings[i]);
    free(sweep->sums);
    free(sweep);
    return good;
}

const ExactMethod SWEEP = {count_boards, run_sweep};
