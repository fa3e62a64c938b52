/* The sums of sweep.h, kept apart for each hand.
 *
 * What a hand beats, plus what it does not lose to, is twice its share. That is added up for its whole bunch, and
 * taken back for the boards that hold one of its cards. What it meets is the same on average over the boards, so
 * that is worked out once. Only bins need each hand on each board.
 */
#include "equity/exact/sweep.h"
#include "equity/symmetry.h"
#include "platform/cpu.h"
#include "score/subsets.h"

#define TRACE 1e-10      /* what subtraction can leave of the weights, when a hand meets none */
#define ON_THE_EDGE 1e-9 /* an equity at a bin's lower edge is in that bin, however it was rounded */

INLINE void note(Spread *restrict spread, const Passed *restrict passed, const Bunch *bunch, bool again) {
    spread->all = again ? spread->all + passed->all : passed->all;
    for (int card = 0; card < 2; card++) {
        const double *with = passed->with + bunch->first_card[card];
        double *own = spread->by_suit[card];
        AS_VECTOR for (int suit = 0; suit < SUITS; suit++) own[suit] = again ? own[suit] + with[suit] : with[suit];
    }
}

INLINE double apart_from(const Spread *spread, const SweptHand *hand) {
    return spread->all - spread->by_suit[0][hand->cards[0] % SUITS] - spread->by_suit[1][hand->cards[1] % SUITS];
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
        double share = (apart_from(&sweep->passed[sweep->bunching->bunch_of[i]], hand) + hand->weight[1]) / 2;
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
        for (int i = start; i < stop; i++) note(&sweep->passed[(uint16_t)order[i]], &passed, bunch_at(sweep, i), false);
        for (int i = start; i < stop; i++) pass(&passed, bunch_at(sweep, i), !player);
        for (int i = start; i < stop; i++) note(&sweep->passed[(uint16_t)order[i]], &passed, bunch_at(sweep, i), true);
    }
    if (sweep->spot->group_by == BY_BIN) {
        add_to_bins(sweep, &passed, boards);
        return;
    }
    for (int i = 0; i < sweep->live_count; i++) {
        const Spread *restrict own = &sweep->passed[(uint16_t)order[i]];
        Spread *restrict total = &sweep->bunching->passed[(uint16_t)order[i]][player];
        total->all += boards * own->all;
        for (int card = 0; card < 2; card++)
            AS_VECTOR for (int suit = 0; suit < SUITS; suit++)
                total->by_suit[card][suit] += boards * own->by_suit[card][suit];
    }
    for (const uint16_t *hand = sweep->gone; hand < sweep->gone + sweep->gone_count; hand++) {
        int bunch = sweep->bunching->bunch_of[*hand];
        if (sweep->bunches[bunch].hands || sweep->sorted_for != UNSORTED)
            sweep->sums[*hand][player] -= boards * apart_from(&sweep->passed[bunch], &sweep->hands[*hand]);
    }
}

ON_EACH_PATH(add_by_holding, add_board, (Sweep *sweep, int player, double boards), (sweep, player, boards))

static void share_out_bunches(Sweep *sweep, int player) {
    for (Bunching **each = sweep->bunchings; each < sweep->bunchings + BUNCHINGS; each++)
        for (int i = 0; *each && i < sweep->count; i++)
            sweep->sums[i][player] += apart_from(&(*each)->passed[(*each)->bunch_of[i]][player], &sweep->hands[i]);
}

/* A board that stood for others gave each hand what was due to its twins too, so twins share their sums evenly. */
static double mean_of_twins(const Sweep *sweep, const int *twins, size_t bin, int which) {
    double sum = 0;
    for (int twin = 0; twin < sweep->spot->symmetry.count; twin++)
        sum += sweep->sums[twins[twin] * sweep->spot->bins + bin][which];
    return sum / sweep->spot->symmetry.count;
}

void file_by_holding(Sweep *sweep, Totals *totals, int player, bool first_chunk) {
    const Spot *spot = sweep->spot;
    bool binned = spot->group_by == BY_BIN;
    if (!binned) share_out_bunches(sweep, player);
    Passed everyone;
    pass_everyone(sweep, &everyone, !player);
    double boards = first_chunk ? (double)binomial[spot->spare][spot->boards->to_come] : 0;
    double boards_beside_one = first_chunk ? (double)binomial[spot->spare + 2][spot->boards->to_come] : 0;
    totals->weight = 0; /* each player's hands cover every deal */
    for (const SweptHand *hand = sweep->hands; hand < sweep->hands + sweep->count; hand++) {
        double met = met_by(&everyone, hand, player), own = hand->weight[player];
        if (own == 0 || met < TRACE) continue;
        int twins[SUIT_ORDERS];
        for (int twin = 0; twin < spot->symmetry.count; twin++) {
            const uint8_t *suits = spot->symmetry.renamings[twin];
            twins[twin] = sweep->place[renamed_card(hand->cards[0], suits)][renamed_card(hand->cards[1], suits)] - 1;
        }
        for (size_t bin = 0; bin < spot->bins; bin++) {
            double weight = binned ? mean_of_twins(sweep, twins, bin, 0) : boards * met;
            double share = mean_of_twins(sweep, twins, bin, binned ? 1 : player);
            if (!binned) share = (share + boards_beside_one * hand->weight[!player]) / 2;
            double *row = totals->rows + (hand->row[player] + bin) * row_size(spot);
            row[0] += own * weight, row[1 + player] += own * share, row[2 - player] += own * (weight - share);
            totals->weight += own * weight;
        }
    }
}
