/* The operations of vectors.h in AVX2. */
#include "platform/cpu.h"

#ifdef HAS_X86_PATHS
#include <immintrin.h>

#define ON_THIS_PATH(name) name##_avx2
#define VECTORS FOR_CPU("avx2")

typedef __m256i Vector;

VECTORS INLINE __m128i load_part(const void *at, ptrdiff_t offset) {
    return _mm_loadu_si128((const __m128i *)((const char *)at + offset));
}

VECTORS INLINE void store_part(void *at, ptrdiff_t offset, __m128i part) {
    _mm_storeu_si128((__m128i *)((char *)at + offset), part);
}

VECTORS INLINE Vector load_parts(const void *at, ptrdiff_t step) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(load_part(at, 0)), load_part(at, step), 1);
}

VECTORS INLINE void store_parts(void *at, ptrdiff_t step, Vector a) {
    store_part(at, 0, _mm256_castsi256_si128(a));
    store_part(at, step, _mm256_extracti128_si256(a, 1));
}

VECTORS INLINE Vector load_table(const uint8_t *table) { return _mm256_broadcastsi128_si256(load_part(table, 0)); }
VECTORS INLINE Vector each_byte(uint8_t byte) { return _mm256_set1_epi8((char)byte); }
VECTORS INLINE Vector look_up(Vector table, Vector places) { return _mm256_shuffle_epi8(table, places); }

VECTORS INLINE Vector and_bits(Vector a, Vector b) { return _mm256_and_si256(a, b); }
VECTORS INLINE Vector or_bits(Vector a, Vector b) { return _mm256_or_si256(a, b); }
VECTORS INLINE Vector xor_bits(Vector a, Vector b) { return _mm256_xor_si256(a, b); }
VECTORS INLINE Vector choose(Vector where, Vector a, Vector b) { return _mm256_blendv_epi8(b, a, where); }

VECTORS INLINE Vector add_bytes(Vector a, Vector b) { return _mm256_add_epi8(a, b); }
VECTORS INLINE Vector min_bytes(Vector a, Vector b) { return _mm256_min_epu8(a, b); }
VECTORS INLINE Vector max_bytes(Vector a, Vector b) { return _mm256_max_epu8(a, b); }
VECTORS INLINE Vector equal_bytes(Vector a, Vector b) { return _mm256_cmpeq_epi8(a, b); }
VECTORS INLINE Vector greater_bytes(Vector a, Vector b) { return _mm256_cmpgt_epi8(a, b); }
VECTORS INLINE Vector add_words(Vector a, Vector b) { return _mm256_add_epi16(a, b); }

VECTORS INLINE Vector shift_down(Vector a, int bits) {
    return and_bits(_mm256_srli_epi16(a, bits), each_byte(0xFF >> bits));
}

VECTORS INLINE Vector zip_low_8(Vector a, Vector b) { return _mm256_unpacklo_epi8(a, b); }
VECTORS INLINE Vector zip_high_8(Vector a, Vector b) { return _mm256_unpackhi_epi8(a, b); }
VECTORS INLINE Vector zip_low_16(Vector a, Vector b) { return _mm256_unpacklo_epi16(a, b); }
VECTORS INLINE Vector zip_high_16(Vector a, Vector b) { return _mm256_unpackhi_epi16(a, b); }
VECTORS INLINE Vector zip_low_32(Vector a, Vector b) { return _mm256_unpacklo_epi32(a, b); }
VECTORS INLINE Vector zip_high_32(Vector a, Vector b) { return _mm256_unpackhi_epi32(a, b); }
VECTORS INLINE Vector zip_low_64(Vector a, Vector b) { return _mm256_unpacklo_epi64(a, b); }
VECTORS INLINE Vector zip_high_64(Vector a, Vector b) { return _mm256_unpackhi_epi64(a, b); }

#include "platform/vectors.h"
#endif
