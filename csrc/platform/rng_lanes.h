/* Random numbers a row at a time, for the sampler. Sixteen SFC32 generators run side by side in vectors,
 * and each number takes only 16 of their bits. */
#pragma once

#include "platform/rng.h"

enum { BLOCK = 256, RNG_LANES = 16, ROLLS = 2 * RNG_LANES };

typedef struct {
    uint32_t a[RNG_LANES], b[RNG_LANES], c[RNG_LANES], counter[RNG_LANES];
    Rng rng; /* for whatever is drawn one at a time */
} LaneRng;

INLINE void open_lanes(LaneRng *lanes, Rng rng) {
    for (int lane = 0; lane < RNG_LANES; lane++) {
        uint64_t first = random_bits(&rng), second = random_bits(&rng);
        lanes->a[lane] = (uint32_t)first, lanes->b[lane] = (uint32_t)(first >> 32);
        lanes->c[lane] = (uint32_t)second, lanes->counter[lane] = (uint32_t)(second >> 32);
    }
    lanes->rng = rng;
}

INLINE void roll_bits(LaneRng *restrict lanes, int size, uint16_t *restrict bits) {
    for (int first = 0; first < size; first += ROLLS) {
        uint32_t words[RNG_LANES];
        AS_VECTOR for (int lane = 0; lane < RNG_LANES; lane++) {
            uint32_t b = lanes->b[lane], c = lanes->c[lane];
            words[lane] = lanes->a[lane] + b + lanes->counter[lane]++;
            lanes->a[lane] = b ^ b >> 9;
            lanes->b[lane] = c + (c << 3);
            lanes->c[lane] = (c << 21 | c >> 11) + words[lane];
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
            words[lane] = words[lane] << 16 | words[lane] >> 16;
#endif
        }
        memcpy(bits + first, words, sizeof words);
    }
}

/* Rolls `size` numbers below `sides`; `size` is a multiple of ROLLS. It works as choose_below does, but so
 * few bits would favour some numbers. Lemire's rule evens that out: roll again where the part left
 * over is below 2^16 mod `sides`. */
INLINE void roll(LaneRng *lanes, uint16_t sides, int size, uint16_t *restrict rolls) {
    uint16_t bits[BLOCK], uneven = (uint16_t)(0x10000u % sides), again = 0;
    roll_bits(lanes, size, bits);
    for (int i = 0; i < size; i++) {
        rolls[i] = (uint16_t)((uint32_t)bits[i] * sides >> 16);
        again |= (uint16_t)(bits[i] * sides) < uneven;
    }
    if (!again) return;
    uint8_t marks[BLOCK];
    for (int i = 0; i < size; i++) marks[i] = (uint16_t)(bits[i] * sides) < uneven;
    for (const uint8_t *mark = marks; (mark = memchr(mark, 1, marks + size - mark)); mark++) {
        uint64_t more = random_bits(&lanes->rng);
        rolls[mark - marks] = (uint16_t)choose_below(&more, sides);
    }
}
