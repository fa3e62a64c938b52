/* Random numbers a row at a time, for the sampler. Eight SFC32 generators run side by side in a vector,
 * and each number takes only 16 of their bits. */
#pragma once

#include "chance.h"

enum { BLOCK = 256, DICE_LANES = 8, ROLLS = 2 * DICE_LANES };

typedef uint32_t Lanes __attribute__((vector_size(DICE_LANES * sizeof(uint32_t))));

typedef struct {
    Lanes a, b, c, counter;
    Chance chance; /* for whatever is drawn one at a time */
} Dice;

INLINE void open_dice(Dice *dice, Chance chance) {
    for (int lane = 0; lane < DICE_LANES; lane++) {
        uint64_t first = random_bits(&chance), second = random_bits(&chance);
        dice->a[lane] = (uint32_t)first, dice->b[lane] = (uint32_t)(first >> 32);
        dice->c[lane] = (uint32_t)second, dice->counter[lane] = (uint32_t)(second >> 32);
    }
    dice->chance = chance;
}

INLINE void roll_bits(Dice *dice, int size, uint16_t *restrict bits) {
    Lanes a = dice->a, b = dice->b, c = dice->c, counter = dice->counter;
    for (int first = 0; first < size; first += ROLLS) {
        Lanes words = a + b + counter;
        counter += 1;
        a = b ^ b >> 9;
        b = c + (c << 3);
        c = (c << 21 | c >> 11) + words;
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) words = words << 16 | words >> 16;
        memcpy(bits + first, &words, sizeof words);
    }
    dice->a = a, dice->b = b, dice->c = c, dice->counter = counter;
}

/* Rolls `size` numbers below `sides`; `size` is a multiple of ROLLS. It works as choose_below does, but so
 * few bits would favour some numbers. Lemire's rule evens that out: roll again where the part left
 * over is below 2^16 mod `sides`. */
INLINE void roll(Dice *dice, uint16_t sides, int size, uint16_t *restrict rolls) {
    uint16_t bits[BLOCK], uneven = (uint16_t)(0x10000u % sides), again = 0;
    roll_bits(dice, size, bits);
    for (int i = 0; i < size; i++) {
        rolls[i] = (uint16_t)((uint32_t)bits[i] * sides >> 16);
        again |= (uint16_t)(bits[i] * sides) < uneven;
    }
    for (int i = 0; again && i < size; i++)
        if (RARELY((uint16_t)(bits[i] * sides) < uneven)) {
            uint64_t more = random_bits(&dice->chance);
            rolls[i] = (uint16_t)choose_below(&more, sides);
        }
}
