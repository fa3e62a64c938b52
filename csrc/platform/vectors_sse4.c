/* The operations of vectors.h in the 128-bit vectors of x86. */
#include "platform/cpu.h"

#ifdef HAS_X86_PATHS
#include <immintrin.h>

#define ON_THIS_PATH(name) name##_sse4
#define VECTORS FOR_CPU("sse4.1")

typedef __m128i Vector;

VECTORS INLINE Vector load_parts(const void *at, ptrdiff_t step) {
    (void)step;
    return _mm_loadu_si128((const __m128i *)at);
}

VECTORS INLINE void store_parts(void *at, ptrdiff_t step, Vector a) {
    (void)step;
    _mm_storeu_si128((__m128i *)at, a);
}

VECTORS INLINE Vector load_table(const uint8_t *table) { return _mm_loadu_si128((const __m128i *)table); }
VECTORS INLINE Vector each_byte(uint8_t byte) { return _mm_set1_epi8((char)byte); }
VECTORS INLINE Vector look_up(Vector table, Vector places) { return _mm_shuffle_epi8(table, places); }

VECTORS INLINE Vector and_bits(Vector a, Vector b) { return _mm_and_si128(a, b); }
VECTORS INLINE Vector or_bits(Vector a, Vector b) { return _mm_or_si128(a, b); }
VECTORS INLINE Vector xor_bits(Vector a, Vector b) { return _mm_xor_si128(a, b); }
VECTORS INLINE Vector choose(Vector where, Vector a, Vector b) { return _mm_blendv_epi8(b, a, where); }

VECTORS INLINE Vector add_bytes(Vector a, Vector b) { return _mm_add_epi8(a, b); }
VECTORS INLINE Vector min_bytes(Vector a, Vector b) { return _mm_min_epu8(a, b); }
VECTORS INLINE Vector max_bytes(Vector a, Vector b) { return _mm_max_epu8(a, b); }
VECTORS INLINE Vector equal_bytes(Vector a, Vector b) { return _mm_cmpeq_epi8(a, b); }
VECTORS INLINE Vector greater_bytes(Vector a, Vector b) { return _mm_cmpgt_epi8(a, b); }
VECTORS INLINE Vector add_words(Vector a, Vector b) { return _mm_add_epi16(a, b); }

VECTORS INLINE Vector shift_down(Vector a, int bits) {
    return and_bits(_mm_srli_epi16(a, bits), each_byte(0xFF >> bits));
}

VECTORS INLINE Vector zip_low_8(Vector a, Vector b) { return _mm_unpacklo_epi8(a, b); }
VECTORS INLINE Vector zip_high_8(Vector a, Vector b) { return _mm_unpackhi_epi8(a, b); }
VECTORS INLINE Vector zip_low_16(Vector a, Vector b) { return _mm_unpacklo_epi16(a, b); }
VECTORS INLINE Vector zip_high_16(Vector a, Vector b) { return _mm_unpackhi_epi16(a, b); }
VECTORS INLINE Vector zip_low_32(Vector a, Vector b) { return _mm_unpacklo_epi32(a, b); }
VECTORS INLINE Vector zip_high_32(Vector a, Vector b) { return _mm_unpackhi_epi32(a, b); }
VECTORS INLINE Vector zip_low_64(Vector a, Vector b) { return _mm_unpacklo_epi64(a, b); }
VECTORS INLINE Vector zip_high_64(Vector a, Vector b) { return _mm_unpackhi_epi64(a, b); }

#include "platform/vectors.h"
#endif
