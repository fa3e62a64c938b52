/* The sums of sweep.h, kept apart for each hand.
 *
 * The weight that a hand beats, plus the weight that it beats or ties, is twice its share. That is summed over the
 * boards for its whole bucket, and then the boards that hold one of the hand's cards are subtracted. The total
 * weight that a hand meets over all boards does not depend on scores, so it is worked out once. Only BY_BIN has to
 * look at each hand on each board.
 */
#include "equity/exact/sweep.h"
#include "equity/symmetry.h"
#include "platform/cpu.h"
#include "score/subsets.h"

#define TRACE 1e-10      /* a weight below this is rounding error, and stands for 0 */
#define ON_THE_EDGE 1e-9 /* an equity at a bin's lower edge is in that bin, however it was rounded */

INLINE void record_passed(CardWeights *restrict weights, const Passed *restrict passed, const ScoreBucket *bucket,
                          bool again) {
    weights->all = again ? weights->all + passed->all : passed->all;
    for (int card = 0; card < 2; card++) {
        const double *with = passed->with + bucket->first_card[card];
        double *own = weights->by_suit[card];
        AS_VECTOR for (int suit = 0; suit < SUITS; suit++) own[suit] = again ? own[suit] + with[suit] : with[suit];
    }
}

INLINE double apart_from(const CardWeights *weights, const SweptHand *hand) {
    return weights->all - weights->by_suit[0][hand->cards[0] % SUITS] - weights->by_suit[1][hand->cards[1] % SUITS];
}

INLINE void add_to_bins(Sweep *sweep, const Passed *everyone, double boards) {
    bool gone[MAX_HANDS];
    memset(gone, 0, sweep->count);
    for (int i = 0; i < sweep->gone_count; i++) gone[sweep->gone[i]] = true;
    int bins = (int)sweep->spot->bins;
    for (int i = 0; i < sweep->count; i++) {
        const SweptHand *hand = &sweep->hands[i];
        double met = met_by(everyone, hand, 0);
        if (gone[i] || met < TRACE) continue;
        double share = (apart_from(&sweep->passed[sweep->bucketing->bucket_of[i]], hand) + hand->weight[1]) / 2;
        double place = share / met * bins + ON_THE_EDGE;
        double *sums = sweep->sums[i * bins + (place >= bins ? bins - 1 : place > 0 ? (int)place : 0)];
        sums[0] += boards * met, sums[1] += boards * share;
    }
}

INLINE void add_board(Sweep *sweep, int player, double boards) {
    Passed passed = {{0}, 0};
    const uint32_t *order = sweep->order;
    for (int start = 0, stop; start < sweep->live_count; start = stop) {
        stop = end_of_level(sweep, start);
        for (int i = start; i < stop; i++)
            record_passed(&sweep->passed[(uint16_t)order[i]], &passed, bucket_at(sweep, i), false);
        for (int i = start; i < stop; i++) pass(&passed, bucket_at(sweep, i), !player);
        for (int i = start; i < stop; i++)
            record_passed(&sweep->passed[(uint16_t)order[i]], &passed, bucket_at(sweep, i), true);
    }
    if (sweep->spot->group_by == BY_BIN) {
        add_to_bins(sweep, &passed, boards);
        return;
    }
    for (int i = 0; i < sweep->live_count; i++) {
        const CardWeights *restrict own = &sweep->passed[(uint16_t)order[i]];
        CardWeights *restrict total = &sweep->bucketing->passed[(uint16_t)order[i]][player];
        total->all += boards * own->all;
        for (int card = 0; card < 2; card++)
            AS_VECTOR for (int suit = 0; suit < SUITS; suit++)
                total->by_suit[card][suit] += boards * own->by_suit[card][suit];
    }
    for (const uint16_t *hand = sweep->gone; hand < sweep->gone + sweep->gone_count; hand++) {
        int bucket = sweep->bucketing->bucket_of[*hand];
        if (sweep->buckets[bucket].hands || sweep->sorted_for != UNSORTED)
            sweep->sums[*hand][player] -= boards * apart_from(&sweep->passed[bucket], &sweep->hands[*hand]);
    }
}

ON_EACH_PATH(add_by_holding, add_board, (Sweep *sweep, int player, double boards), (sweep, player, boards))

static void share_out_buckets(Sweep *sweep, int player) {
    for (Bucketing **each = sweep->bucketings; each < sweep->bucketings + BUCKETINGS; each++)
        for (int i = 0; *each && i < sweep->count; i++)
            sweep->sums[i][player] += apart_from(&(*each)->passed[(*each)->bucket_of[i]][player], &sweep->hands[i]);
}

/* A canonical board was counted for all the boards that are isomorphic to it, on which it is the isomorphic hands
 * that get its results. So each hand's true sum is the mean over the hands that are isomorphic to it. */
static double isomorphic_mean(const Sweep *sweep, const int *isomorphic, size_t bin, int which) {
    double sum = 0;
    for (int i = 0; i < sweep->spot->symmetry.count; i++)
        sum += sweep->sums[isomorphic[i] * sweep->spot->bins + bin][which];
    return sum / sweep->spot->symmetry.count;
}

void write_holding_rows(Sweep *sweep, Totals *totals, int player, bool first_chunk) {
    const Spot *spot = sweep->spot;
    bool binned = spot->group_by == BY_BIN;
    if (!binned) share_out_buckets(sweep, player);
    Passed everyone;
    pass_everyone(sweep, &everyone, !player);
    double boards = first_chunk ? (double)binomial[spot->spare][spot->boards->to_come] : 0;
    double boards_beside_one = first_chunk ? (double)binomial[spot->spare + 2][spot->boards->to_come] : 0;
    totals->weight = 0; /* each player's hands cover every deal */
    for (const SweptHand *hand = sweep->hands; hand < sweep->hands + sweep->count; hand++) {
        double met = met_by(&everyone, hand, player), own = hand->weight[player];
        if (own == 0 || met < TRACE) continue;
        int isomorphic[SUIT_ORDERS];
        for (int i = 0; i < spot->symmetry.count; i++) {
            const uint8_t *suits = spot->symmetry.permutations[i];
            isomorphic[i] =
                sweep->place[permuted_card(hand->cards[0], suits)][permuted_card(hand->cards[1], suits)] - 1;
        }
        for (size_t bin = 0; bin < spot->bins; bin++) {
            double weight = binned ? isomorphic_mean(sweep, isomorphic, bin, 0) : boards * met;
            double share = isomorphic_mean(sweep, isomorphic, bin, binned ? 1 : player);
            if (!binned) share = (share + boards_beside_one * hand->weight[!player]) / 2;
            double *row = totals->rows + (hand->row[player] + bin) * row_size(spot);
            row[0] += own * weight, row[1 + player] += own * share, row[2 - player] += own * (weight - share);
            totals->weight += own * weight;
        }
    }
}
