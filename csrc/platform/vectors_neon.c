/* The operations of vectors.h in Arm's NEON. */
#include "platform/cpu.h"

#ifdef HAS_NEON_PATH
#include <arm_neon.h>

#define ON_THIS_PATH(name) name##_neon
#define VECTORS

typedef uint8x16_t Vector;

#define IN_LANES(type, operation, a, b) \
    vreinterpretq_u8_##type(operation##_##type(vreinterpretq_##type##_u8(a), vreinterpretq_##type##_u8(b)))

VECTORS INLINE Vector load_parts(const void *at, ptrdiff_t step) {
    (void)step;
    return vld1q_u8((const uint8_t *)at);
}

VECTORS INLINE void store_parts(void *at, ptrdiff_t step, Vector a) {
    (void)step;
    vst1q_u8((uint8_t *)at, a);
}

VECTORS INLINE Vector load_table(const uint8_t *table) { return vld1q_u8(table); }
VECTORS INLINE Vector each_byte(uint8_t byte) { return vdupq_n_u8(byte); }
VECTORS INLINE Vector look_up(Vector table, Vector places) { return vqtbl1q_u8(table, places); }

VECTORS INLINE Vector and_bits(Vector a, Vector b) { return vandq_u8(a, b); }
VECTORS INLINE Vector or_bits(Vector a, Vector b) { return vorrq_u8(a, b); }
VECTORS INLINE Vector xor_bits(Vector a, Vector b) { return veorq_u8(a, b); }
VECTORS INLINE Vector choose(Vector where, Vector a, Vector b) { return vbslq_u8(where, a, b); }

VECTORS INLINE Vector add_bytes(Vector a, Vector b) { return vaddq_u8(a, b); }
VECTORS INLINE Vector min_bytes(Vector a, Vector b) { return vminq_u8(a, b); }
VECTORS INLINE Vector max_bytes(Vector a, Vector b) { return vmaxq_u8(a, b); }
VECTORS INLINE Vector equal_bytes(Vector a, Vector b) { return vceqq_u8(a, b); }

VECTORS INLINE Vector greater_bytes(Vector a, Vector b) {
    return vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b));
}

VECTORS INLINE Vector add_words(Vector a, Vector b) { return IN_LANES(u16, vaddq, a, b); }
VECTORS INLINE Vector shift_down(Vector a, int bits) { return vshlq_u8(a, vdupq_n_s8((int8_t)-bits)); }

VECTORS INLINE Vector zip_low_8(Vector a, Vector b) { return vzip1q_u8(a, b); }
VECTORS INLINE Vector zip_high_8(Vector a, Vector b) { return vzip2q_u8(a, b); }
VECTORS INLINE Vector zip_low_16(Vector a, Vector b) { return IN_LANES(u16, vzip1q, a, b); }
VECTORS INLINE Vector zip_high_16(Vector a, Vector b) { return IN_LANES(u16, vzip2q, a, b); }
VECTORS INLINE Vector zip_low_32(Vector a, Vector b) { return IN_LANES(u32, vzip1q, a, b); }
VECTORS INLINE Vector zip_high_32(Vector a, Vector b) { return IN_LANES(u32, vzip2q, a, b); }
VECTORS INLINE Vector zip_low_64(Vector a, Vector b) { return IN_LANES(u64, vzip1q, a, b); }
VECTORS INLINE Vector zip_high_64(Vector a, Vector b) { return IN_LANES(u64, vzip2q, a, b); }

#include "platform/vectors.h"
#endif
