/* The sums of count.h, shared out among the cards that can come.
 *
 * Of the boards whose pattern takes k of the n cards left of some rank, k / n hold any one of
 * those cards. So each sum is kept by rank, and then given to the cards of that rank that the
 * players do not hold. A rank that comes in a flush's suit is one known card, so it needs no sharing out.
 */
#include "equity/exact/count.h"

#include "score/subsets.h"

void clear_shares(RankShares *shares, int players) {
    for (int player = 0; player < players; player++) {
        memset(shares->suited[player], 0, sizeof shares->suited[player]);
        memset(shares->other[player], 0, sizeof shares->other[player]);
    }
}

void share_flushes(const Count *count, const Flushes *flushes, RankShares *shares) {
    for (int player = 0; player < count->players - 1; player++) {
        const double *without = count->shares + player * count->pattern_count;
        double by_beside[SMALL_PATTERNS];
        for (int beside = flushes->first_beside; beside < flushes->last_beside; beside++) by_beside[beside] = 0;
        for (int i = 0; i < flushes->count; i++) {
            const uint16_t *with = flushes->sets[i]->with;
            double share[2] = {high_share(count, flushes->winners[i], false, player)}, gained = 0;
            if (count->spot->payout.split) share[1] = high_share(count, flushes->winners[i], true, player);
            for (int beside = flushes->first_beside; beside < flushes->last_beside; beside++) {
                if (RARELY(count->best[0][with[beside]] >= flushes->best[i])) continue;
                double gain =
                    flushes->ways[beside] * (share[low_winners(count, with[beside]) != 0] - without[with[beside]]);
                by_beside[beside] += gain;
                gained += gain;
            }
            for (unsigned ranks = flushes->sets[i]->ranks; ranks; ranks &= ranks - 1)
                shares->suited[player][lowest_bit(ranks)] += gained;
        }
        for (int beside = flushes->first_beside; beside < flushes->last_beside; beside++)
            for (int i = 0; i < flushes->beside_size; i++)
                shares->other[player][patterns[beside].ranks[i]] += by_beside[beside];
    }
}

INLINE double other_weight(const Deals *deals, int card) {
    return deals->weight - deals->in_suit[card % SUITS] - deals->holding[card];
}

static const double ONE_OVER[SUITS + 1] = {0, 1, 1.0 / 2, 1.0 / 3, 1.0 / 4};

void add_card_shares(Count *count, const Deals *deals, const int *left, const RankShares *shares) {
    for (int player = 0; player < count->players - 1; player++)
        for (int rank = 0; rank < RANKS; rank++) {
            double suited = shares->suited[player][rank], other = shares->other[player][rank] * ONE_OVER[left[rank]];
            for (int card = rank * SUITS; card < (rank + 1) * SUITS; card++)
                count->by_card[player][card] +=
                    deals->in_suit[card % SUITS] * suited + other_weight(deals, card) * other;
        }
}

void find_shares(Count *count) {
    enum { SETS = 16 }; /* with this few sets of winners, each set's share is worked out once */
    for (int player = 0; player < count->players - 1; player++) {
        double *shares = count->shares + player * count->pattern_count, by_set[SETS];
        bool listed = BIT(count->players) <= SETS && !count->spot->payout.split && count->pattern_count > SETS;
        for (unsigned set = 0; listed && set < BIT(count->players); set++)
            by_set[set] = high_share(count, set, false, player);
        for (int i = 0; i < count->pattern_count; i++)
            shares[i] = listed ? by_set[count->winners[0][i]]
                               : high_share(count, count->winners[0][i], low_winners(count, i), player);
    }
}

void share_patterns(Count *count) {
    const Spot *spot = count->spot;
    count_ways(count->left, count->to_come, 1, count->ways);
    const double *ways = count->ways + pattern_start[count->to_come];
    RankShares shares;
    clear_shares(&shares, count->players);
    for (int player = 0; player < count->players - 1; player++)
        for (int i = 0; i < count->pattern_count; i++) {
            double share = ways[i] * pattern_share(count, i, player);
            for (int card = 0; card < count->to_come; card++)
                shares.other[player][count->patterns[i].ranks[card]] += share;
        }
    add_card_shares(count, &count->deals, count->left, &shares);

    double boards = (double)binomial[spot->spare - 1][count->to_come - 1];
    for (int card = 0; card < JOKER; card++)
        count->by_card[count->players - 1][card] += boards * other_weight(&count->deals, card);
}

/* Writes each card's row. The last player's share is what the others leave of the weight. */
void write_card_rows(const Count *count) {
    int last = count->players - 1;
    for (uint64_t cards = count->spot->unseen; cards; cards &= cards - 1) {
        int card = lowest_bit(cards);
        double *row = count->totals->rows + card * row_size(count->spot), rest = row[0] = count->by_card[last][card];
        for (int player = 0; player < last; player++) rest -= row[1 + player] = count->by_card[player][card];
        row[1 + last] = rest;
    }
}
