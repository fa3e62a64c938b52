/* Who won. What a win is worth comes from Python, in a table. */
#pragma once

#include "score/rules.h"

enum { MAX_PLAYERS = 60 };

/* The leaders of one contest so far. */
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

/* A player's *finish* on one board is the ways that they share the high, 0 for a loser. In a split game each
 * of those has players + 2 finishes: for no low, then by the ways that they share the low. */
typedef struct {
    int players;
    bool split;
    size_t finishes;
    const double *shares; /* of that board's pot, by finish */
} Payout;

INLINE size_t finish_of(const Payout *payout, uint64_t high, uint64_t low, int player) {
    size_t finish = high >> player & 1 ? count_bits(high) : 0;
    if (!payout->split) return finish;
    return finish * (payout->players + 2) + (!low ? 0 : low >> player & 1 ? 1 + count_bits(low) : 1);
}

INLINE double share_of(const Payout *payout, uint64_t high, uint64_t low, int player) {
    return payout->shares[finish_of(payout, high, low, player)];
}
