/* The compiler's extensions, wrapped once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times) /* for a loop whose body is as short as its counting */

INLINE int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
