/* Arithmetic on bits. */
#pragma once

#include "platform/compiler.h"

#define BIT(place) ((uint64_t)1 << (place))

/* 2^64 over the golden ratio. Its multiples spread evenly, which suits counters and hashes alike. */
#define GOLDEN_STEP ((uint64_t)0x9E3779B97F4A7C15)

/* This is written out because, on a CPU without the instruction, the builtin is a slower library call. */
INLINE int count_bits(uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return (int)((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
}

INLINE unsigned larger(unsigned a, unsigned b) { return a > b ? a : b; }
INLINE int smaller(int a, int b) { return a < b ? a : b; }

/* The next larger number with as many bits set. `bits` must not be 0. */
INLINE uint64_t next_subset(uint64_t bits) {
    uint64_t carried = bits + (bits & -bits);
    return carried | ((bits ^ carried) >> 2 >> lowest_bit(bits));
}
