/* Finds who won. Python says what a win is worth, in an array of shares. */
#pragma once

#include "score/rules.h"

enum { MAX_PLAYERS = 60 };

/* The best score in one contest so far, and a bit for each player who has it. */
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

/* A player's *finish* on one board is an index into `shares`. With one pot, it is the number of players with whom
 * they share the high, counting themselves, or 0 if they lose. In a split game each of those is cut into players + 2
 * finishes: no low is made; they lose the low; they win it alone; they share it two ways; and so on. */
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
