/* The operations of vectors.h in AVX-512. */
#include "platform/cpu.h"

#ifdef HAS_X86_PATHS
#include <immintrin.h>

#define ON_THIS_PATH(name) name##_avx512
#define VECTORS FOR_CPU("avx512f,avx512bw")

typedef __m512i Vector;

VECTORS INLINE __m128i load_part(const void *at, ptrdiff_t offset) {
    return _mm_loadu_si128((const __m128i *)((const char *)at + offset));
}

VECTORS INLINE void store_part(void *at, ptrdiff_t offset, __m128i part) {
    _mm_storeu_si128((__m128i *)((char *)at + offset), part);
}

VECTORS INLINE Vector load_parts(const void *at, ptrdiff_t step) {
    Vector a = _mm512_castsi128_si512(load_part(at, 0));
    a = _mm512_inserti32x4(a, load_part(at, step), 1);
    a = _mm512_inserti32x4(a, load_part(at, 2 * step), 2);
    return _mm512_inserti32x4(a, load_part(at, 3 * step), 3);
}

VECTORS INLINE void store_parts(void *at, ptrdiff_t step, Vector a) {
    store_part(at, 0, _mm512_castsi512_si128(a));
    store_part(at, step, _mm512_extracti32x4_epi32(a, 1));
    store_part(at, 2 * step, _mm512_extracti32x4_epi32(a, 2));
    store_part(at, 3 * step, _mm512_extracti32x4_epi32(a, 3));
}

VECTORS INLINE Vector load_table(const uint8_t *table) { return _mm512_broadcast_i32x4(load_part(table, 0)); }
VECTORS INLINE Vector each_byte(uint8_t byte) { return _mm512_set1_epi8((char)byte); }
VECTORS INLINE Vector look_up(Vector table, Vector places) { return _mm512_shuffle_epi8(table, places); }

VECTORS INLINE Vector and_bits(Vector a, Vector b) { return _mm512_and_si512(a, b); }
VECTORS INLINE Vector or_bits(Vector a, Vector b) { return _mm512_or_si512(a, b); }
VECTORS INLINE Vector xor_bits(Vector a, Vector b) { return _mm512_xor_si512(a, b); }

VECTORS INLINE Vector choose(Vector where, Vector a, Vector b) {
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(where), b, a);
}

VECTORS INLINE Vector add_bytes(Vector a, Vector b) { return _mm512_add_epi8(a, b); }
VECTORS INLINE Vector min_bytes(Vector a, Vector b) { return _mm512_min_epu8(a, b); }
VECTORS INLINE Vector max_bytes(Vector a, Vector b) { return _mm512_max_epu8(a, b); }
VECTORS INLINE Vector equal_bytes(Vector a, Vector b) { return _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b)); }
VECTORS INLINE Vector greater_bytes(Vector a, Vector b) { return _mm512_movm_epi8(_mm512_cmpgt_epi8_mask(a, b)); }
VECTORS INLINE Vector add_words(Vector a, Vector b) { return _mm512_add_epi16(a, b); }

VECTORS INLINE Vector shift_down(Vector a, int bits) {
    return and_bits(_mm512_srl_epi16(a, _mm_cvtsi32_si128(bits)), each_byte(0xFF >> bits));
}

VECTORS INLINE Vector zip_low_8(Vector a, Vector b) { return _mm512_unpacklo_epi8(a, b); }
VECTORS INLINE Vector zip_high_8(Vector a, Vector b) { return _mm512_unpackhi_epi8(a, b); }
VECTORS INLINE Vector zip_low_16(Vector a, Vector b) { return _mm512_unpacklo_epi16(a, b); }
VECTORS INLINE Vector zip_high_16(Vector a, Vector b) { return _mm512_unpackhi_epi16(a, b); }
VECTORS INLINE Vector zip_low_32(Vector a, Vector b) { return _mm512_unpacklo_epi32(a, b); }
VECTORS INLINE Vector zip_high_32(Vector a, Vector b) { return _mm512_unpackhi_epi32(a, b); }
VECTORS INLINE Vector zip_low_64(Vector a, Vector b) { return _mm512_unpacklo_epi64(a, b); }
VECTORS INLINE Vector zip_high_64(Vector a, Vector b) { return _mm512_unpackhi_epi64(a, b); }

#include "platform/vectors.h"
#endif
