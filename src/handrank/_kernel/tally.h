/* Who won, and adding it up. What a win is worth comes from Python, in a table. */
#pragma once

#include "rules.h"

enum {
    MOST_PLAYERS = 60,
    MEASURES = 5, /* numbers added up for each player; the first is the share of the pot */
    SET_BITS = 9,
    LANES = 4,
};

/* A row of totals is the weight of all deals, then each player's measures. */
INLINE size_t row_size(int players) { return 1 + (size_t)players * MEASURES; }

typedef struct {
    int players;
    bool split;
    /* By the ways that the high is shared, 0 for a loser. In a split game each of those has
     * players + 2 entries: for no low, then by the ways that the low is shared. */
    const double (*measures)[MEASURES];
} Payout;

INLINE size_t payout_size(int players, bool split) { return (size_t)(players + 1) * (split ? players + 2 : 1); }

/* The leaders of one pot so far. */
typedef struct {
    unsigned best;
    uint64_t winners;
} Lead;

INLINE Lead challenge(Lead lead, int player, unsigned score) {
    uint64_t kept = lead.winners & -(uint64_t)(score <= lead.best);
    return (Lead){larger(lead.best, score), kept | (uint64_t)(score >= lead.best) << player};
}

/* A score of 0 does not qualify. */
INLINE uint64_t winners_of(Lead lead) { return lead.best ? lead.winners : 0; }

INLINE const double *measures_of(const Payout *payout, uint64_t high, uint64_t low, int player) {
    size_t entry = high >> player & 1 ? count_bits(high) : 0;
    if (payout->split) entry = entry * (payout->players + 2) + (!low ? 0 : low >> player & 1 ? 1 + count_bits(low) : 1);
    return payout->measures[entry];
}

INLINE void credit(const Payout *payout, double *row, uint64_t high, uint64_t low, double weight) {
    row[0] += weight;
    for (uint64_t paid = high | low; paid; paid &= paid - 1) {
        const double *measures = measures_of(payout, high, low, lowest_bit(paid));
        double *totals = row + 1 + lowest_bit(paid) * MEASURES;
        for (int i = 0; i < MEASURES; i++) totals[i] += weight * measures[i];
    }
}

/* At a small table it is quicker to add up by the set of winners, and credit each set once.
 * A set has several sums, used in turn, so that one addition need not wait for the last. */
typedef struct {
    const Payout *payout;
    double *row;
    int players;
    unsigned set_count; /* 0 at a large table */
    double sets[1 << SET_BITS][LANES];
} Tally;

INLINE void open_tally(Tally *tally, const Payout *payout, double *row, int most_bits) {
    int bits = payout->players * (1 + payout->split);
    tally->payout = payout;
    tally->row = row;
    tally->players = payout->players;
    tally->set_count = bits <= most_bits ? 1u << bits : 0;
    memset(tally->sets, 0, tally->set_count * sizeof *tally->sets);
}

INLINE void add_to_tally(Tally *tally, size_t turn, uint64_t high, uint64_t low, double weight) {
    if (tally->set_count)
        tally->sets[high | low << tally->players][turn % LANES] += weight;
    else
        credit(tally->payout, tally->row, high, low, weight);
}

INLINE void flush_tally(Tally *tally) {
    for (unsigned set = 0; set < tally->set_count; set++) {
        double weight = 0;
        for (int lane = 0; lane < LANES; lane++) weight += tally->sets[set][lane], tally->sets[set][lane] = 0;
        if (weight != 0)
            credit(tally->payout, tally->row, set & (BIT(tally->players) - 1), set >> tally->players, weight);
    }
}
