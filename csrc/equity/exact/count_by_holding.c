/* The sums of count.h, kept apart for each deal of hole cards.
 *
 * A deal's shares are those of its matchup with flushes forgotten, plus what its case in each suit adds. So each
 * is worked out once, for a weight of 1, and a deal costs four look-ups.
 */
#include "equity/exact/count.h"

#include "score/subsets.h"

INLINE double flush_gain(const Count *count, const Flushes *flushes, int player, int besides, bool split) {
    const double *without = count->shares + player * count->pattern_count,
                 *ways = flushes->ways + flushes->first_beside;
    double gained[4] = {0}; /* several sums, so that each addition need not wait for the last */
    for (int i = 0; i < flushes->count; i++) {
        const uint16_t *with = flushes->sets[i]->with + flushes->first_beside;
        double share[2] = {high_share(count, flushes->winners[i], false, player)};
        if (split) share[1] = high_share(count, flushes->winners[i], true, player);
        UNROLL(14) for (int beside = 0; beside < besides; beside++) {
            if (RARELY(count->best[0][with[beside]] >= flushes->best[i])) continue;
            gained[beside % 4] +=
                ways[beside] * (share[split && count->winners[1][with[beside]]] - without[with[beside]]);
        }
    }
    return gained[0] + gained[1] + gained[2] + gained[3];
}

void add_flush_gains(const Count *count, const Flushes *flushes, double *gains) {
    int besides = flushes->last_beside - flushes->first_beside;
    bool split = count->spot->payout.split;
    for (int player = 0; player < count->players - 1; player++)
        gains[player] += split || besides == 1 ? flush_gain(count, flushes, player, besides, split)
                         : besides == RANKS    ? flush_gain(count, flushes, player, RANKS, false)
                                               : flush_gain(count, flushes, player, RANK_PAIRS, false);
}

void find_plain_shares(Count *count) {
    count_ways(count->left, count->to_come, 1, count->ways);
    const double *ways = count->ways + pattern_start[count->to_come];
    for (int player = 0; player < count->players - 1; player++) {
        double sums[4] = {0};
        for (int i = 0; i < count->pattern_count; i++) sums[i % 4] += ways[i] * pattern_share(count, i, player);
        count->plain_shares[player] = sums[0] + sums[1] + sums[2] + sums[3];
    }
}

/* The last player's share is what the others leave of the weight. */
INLINE void add_to_row(Count *count, size_t place, const double *shares, double weight) {
    double *row = count->totals->rows + place * row_size(count->spot);
    double rest = (double)binomial[count->spot->spare][count->to_come];
    row[0] += weight * rest;
    for (int player = 0; player < count->players - 1; rest -= shares[player++])
        row[1 + player] += weight * shares[player];
    row[count->players] += weight * rest;
}

void add_deal_to_rows(Count *count, const double *shares, double weight) {
    size_t sum = 0;
    for (int player = 0; player < count->players; player++) {
        sum += count->dealt[player]->row;
        if (count->spot->group_by == BY_HOLDING && count->spot->seats[player].has_rows)
            add_to_row(count, count->dealt[player]->row, shares, weight);
    }
    if (count->spot->group_by == BY_MATCHUP) add_to_row(count, sum, shares, weight);
}
