/* Random numbers a row at a time, for the sampler. Eight SFC32 generators run side by side in a vector,
 * and each number takes only 16 of their bits. */
#pragma once

#include "platform/rng.h"

enum { BLOCK = 256, RNG_LANES = 8, ROLLS = 2 * RNG_LANES };

typedef uint32_t Words __attribute__((vector_size(RNG_LANES * sizeof(uint32_t))));

typedef struct {
    Words a, b, c, counter;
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

INLINE void roll_bits(LaneRng *lanes, int size, uint16_t *restrict bits) {
    Words a = lanes->a, b = lanes->b, c = lanes->c, counter = lanes->counter;
    for (int first = 0; first < size; first += ROLLS) {
        Words words = a + b + counter;
        counter += 1;
        a = b ^ b >> 9;
        b = c + (c << 3);
        c = (c << 21 | c >> 11) + words;
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) words = words << 16 | words >> 16;
        memcpy(bits + first, &words, sizeof words);
    }
    lanes->a = a, lanes->b = b, lanes->c = c, lanes->counter = counter;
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
    for (int i = 0; again && i < size; i++)
        if (RARELY((uint16_t)(bits[i] * sides) < uneven)) {
            uint64_t more = random_bits(&lanes->rng);
            rolls[i] = (uint16_t)choose_below(&more, sides);
        }
}
