/* The operations of vectors.h in WebAssembly. */
#include "platform/cpu.h"

#ifdef HAS_WASM_PATH
#include <wasm_simd128.h>

#define ON_THIS_PATH(name) name##_wasm
#define VECTORS

typedef v128_t Vector;

VECTORS INLINE Vector load_parts(const void *at, ptrdiff_t step) {
    (void)step;
    return wasm_v128_load(at);
}

VECTORS INLINE void store_parts(void *at, ptrdiff_t step, Vector a) {
    (void)step;
    wasm_v128_store(at, a);
}

VECTORS INLINE Vector load_table(const uint8_t *table) { return wasm_v128_load(table); }
VECTORS INLINE Vector each_byte(uint8_t byte) { return wasm_u8x16_splat(byte); }
VECTORS INLINE Vector look_up(Vector table, Vector places) { return wasm_i8x16_swizzle(table, places); }

VECTORS INLINE Vector and_bits(Vector a, Vector b) { return wasm_v128_and(a, b); }
VECTORS INLINE Vector or_bits(Vector a, Vector b) { return wasm_v128_or(a, b); }
VECTORS INLINE Vector xor_bits(Vector a, Vector b) { return wasm_v128_xor(a, b); }
VECTORS INLINE Vector choose(Vector where, Vector a, Vector b) { return wasm_v128_bitselect(a, b, where); }

VECTORS INLINE Vector add_bytes(Vector a, Vector b) { return wasm_i8x16_add(a, b); }
VECTORS INLINE Vector min_bytes(Vector a, Vector b) { return wasm_u8x16_min(a, b); }
VECTORS INLINE Vector max_bytes(Vector a, Vector b) { return wasm_u8x16_max(a, b); }
VECTORS INLINE Vector equal_bytes(Vector a, Vector b) { return wasm_i8x16_eq(a, b); }
VECTORS INLINE Vector greater_bytes(Vector a, Vector b) { return wasm_i8x16_gt(a, b); }
VECTORS INLINE Vector add_words(Vector a, Vector b) { return wasm_i16x8_add(a, b); }
VECTORS INLINE Vector shift_down(Vector a, int bits) { return wasm_u8x16_shr(a, bits); }

VECTORS INLINE Vector zip_low_8(Vector a, Vector b) {
    return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

VECTORS INLINE Vector zip_high_8(Vector a, Vector b) {
    return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

VECTORS INLINE Vector zip_low_16(Vector a, Vector b) { return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
VECTORS INLINE Vector zip_high_16(Vector a, Vector b) { return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15); }
VECTORS INLINE Vector zip_low_32(Vector a, Vector b) { return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5); }
VECTORS INLINE Vector zip_high_32(Vector a, Vector b) { return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7); }
VECTORS INLINE Vector zip_low_64(Vector a, Vector b) { return wasm_i64x2_shuffle(a, b, 0, 2); }
VECTORS INLINE Vector zip_high_64(Vector a, Vector b) { return wasm_i64x2_shuffle(a, b, 1, 3); }

#include "platform/vectors.h"
#endif
