/* Random numbers: SplitMix64, a counter passed through a mixing function. Any stream can be
 * started directly, so a result does not depend on which thread ran which chunk.
 * Users store the seeds of batch.deal, so what these functions return must never change. */
#pragma once

#include "platform/bits.h"

typedef struct {
    uint64_t counter;
} Rng;

INLINE uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

INLINE Rng open_stream(uint64_t seed, uint64_t stream) { return (Rng){mix(seed + stream * GOLDEN_STEP)}; }
INLINE uint64_t random_bits(Rng *rng) { return mix(rng->counter += GOLDEN_STEP); }
INLINE double random_fraction(Rng *rng) { return (double)(int64_t)(random_bits(rng) >> 11) * 0x1p-53; }

/* Reads `bits` as a fraction and multiplies by `count`. The whole part is the choice, and what is
 * left over is still random. */
INLINE unsigned choose_below(uint64_t *bits, unsigned count) {
#ifdef __SIZEOF_INT128__
    unsigned __int128 product = (unsigned __int128)*bits * count;
    *bits = (uint64_t)product;
    return (unsigned)(product >> 64);
#else
    unsigned whole = (unsigned)(((*bits >> 32) * count + ((*bits & 0xFFFFFFFF) * count >> 32)) >> 32);
    *bits *= count;
    return whole;
#endif
}

/* Taking this many choices from 64 bits favours none by more than two parts in 10^10. */
enum { CARDS_PER_WORD = 5 };

/* Cards are dealt without shuffling a deck. Each is drawn as a *code* (a Lehmer code): its index among the cards
 * that are left at its turn. Putting an earlier card back raises by one every later index that is at or above its
 * own. So putting them all back, the last first, turns codes into indexes in the whole deck. take_out is the
 * inverse. */

INLINE void put_back(const int8_t *restrict earlier, int8_t *restrict later, int size) {
    for (int deal = 0; deal < size; deal++) later[deal] += later[deal] >= earlier[deal];
}

INLINE void take_out(const int8_t *restrict earlier, int8_t *restrict later, int size) {
    for (int deal = 0; deal < size; deal++) later[deal] -= later[deal] > earlier[deal];
}
