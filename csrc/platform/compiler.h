/* The compiler's extensions, wrapped once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

#pragma warning(disable : 4146) /* negating an unsigned number, which is how a mask is made */

#define INLINE static __forceinline
#define RARELY(condition) (condition)
#define UNROLL(times)
#define AS_VECTOR
#define FOR_CPU(features) /* MSVC takes any intrinsic in any function */
#if defined(_M_ARM64) || defined(_M_ARM64EC)
#define PREFETCH(address) __prefetch((const void *)(address))
#else
#define PREFETCH(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#endif

INLINE int lowest_bit(uint64_t bits) {
    unsigned long place;
    _BitScanForward64(&place, bits);
    return (int)place;
}
#else
#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times) /* for a loop whose body costs no more than its counter */
#ifdef __clang__
#define AS_VECTOR
#else
#define AS_VECTOR UNROLL(1) /* GCC makes one vector of a short loop only if it has not unrolled it first */
#endif
#define FOR_CPU(features) __attribute__((target(features)))
#define PREFETCH(address) __builtin_prefetch((const void *)(address)) /* any address is safe */

INLINE int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#endif
