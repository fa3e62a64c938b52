/* Scores 32 rows at a time, for any ranking whose hands take one look-up.
 *
 * The rows are turned into columns, a byte for each hand. Checking the cards and adding up the
 * rank key (see card_set.h) are then byte shuffles, compares and adds. Only the look-ups are left
 * for each hand. A row that is odd in any way (five of a suit, a wild card, a bad card) is done
 * again by score_row, so this file never has to decide what is wrong.
 */
#include "batch/batch.h"
#include "platform/cpu.h"

#if HAS_AVX2_PATH
#include <immintrin.h>

typedef __m256i Bytes;

#define TABLE(...) _mm256_broadcastsi128_si256(_mm_setr_epi8(__VA_ARGS__))
#define EACH(byte) _mm256_set1_epi8((char)(byte))

/* A byte holds three base-5 digits, so the 13 ranks need five: 0-2, 3-5, 6, and 7-9, 10-12. */
enum { PLANES = 5 };

AVX2 INLINE Bytes plane_digits(int plane) {
    switch (plane) {
    case 0: return TABLE(1, 5, 25, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    case 1: return TABLE(0, 0, 0, 1, 5, 25, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    case 2: return TABLE(0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    case 3: return TABLE(0, 0, 0, 0, 0, 0, 0, 1, 5, 25, 0, 0, 0, 0, 0, 0);
    default: return TABLE(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 25, 0, 0, 0);
    }
}

/* Rows 0 to 15 go to the lower half of each column, and rows 16 to 31 to the upper. */
AVX2 INLINE void load_columns(const uint8_t *rows, int width, Bytes *columns) {
    const char w = (char)width;
    const Bytes interleave = TABLE(0, w, 1, w + 1, 2, w + 2, 3, w + 3, 4, w + 4, 5, w + 5, 6, w + 6, 7, w + 7);
    Bytes twos[8], fours[8], eights[8];
    for (int i = 0; i < 8; i++) {
        const uint8_t *lower = rows + 2 * i * width, *upper = lower + 16 * width;
        Bytes half = _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)lower));
        Bytes both = _mm256_inserti128_si256(half, _mm_loadu_si128((const __m128i *)upper), 1);
        twos[i] = _mm256_shuffle_epi8(both, interleave);
    }
    for (int i = 0; i < 4; i++) {
        fours[i] = _mm256_unpacklo_epi16(twos[2 * i], twos[2 * i + 1]);
        fours[4 + i] = _mm256_unpackhi_epi16(twos[2 * i], twos[2 * i + 1]);
    }
    for (int i = 0; i < 4; i++) {
        eights[i / 2 * 4 + i % 2] = _mm256_unpacklo_epi32(fours[2 * i], fours[2 * i + 1]);
        eights[i / 2 * 4 + i % 2 + 2] = _mm256_unpackhi_epi32(fours[2 * i], fours[2 * i + 1]);
    }
    for (int i = 0; i < 4; i++) {
        columns[2 * i] = _mm256_unpacklo_epi64(eights[2 * i], eights[2 * i + 1]);
        columns[2 * i + 1] = _mm256_unpackhi_epi64(eights[2 * i], eights[2 * i + 1]);
    }
}

/* Joins the planes of 32 hands into their keys, in the order of the rows. */
AVX2 INLINE void store_keys(const Bytes *planes, uint32_t *keys) {
    const Bytes zero = _mm256_setzero_si256(), times_125 = _mm256_set1_epi16(1 | 125 << 8);
    const Bytes times_15625 = _mm256_set1_epi32(1 | 15625 << 16);
    for (int half = 0; half < 2; half++) {
#define WIDEN(a, b) (half ? _mm256_unpackhi_epi8(a, b) : _mm256_unpacklo_epi8(a, b))
        Bytes low = _mm256_maddubs_epi16(WIDEN(planes[0], planes[1]), times_125);
        Bytes seventh = WIDEN(planes[2], zero);
        Bytes high = _mm256_slli_epi16(_mm256_maddubs_epi16(WIDEN(planes[3], planes[4]), times_125), LOW_BITS - 16);
#undef WIDEN
        Bytes first = _mm256_add_epi32(_mm256_madd_epi16(_mm256_unpacklo_epi16(low, seventh), times_15625),
                                       _mm256_unpacklo_epi16(zero, high));
        Bytes second = _mm256_add_epi32(_mm256_madd_epi16(_mm256_unpackhi_epi16(low, seventh), times_15625),
                                        _mm256_unpackhi_epi16(zero, high));
        _mm256_storeu_si256((Bytes *)(keys + 8 * half), _mm256_permute2x128_si256(first, second, 0x20));
        _mm256_storeu_si256((Bytes *)(keys + 8 * half + 16), _mm256_permute2x128_si256(first, second, 0x31));
    }
}

/* Writes the rank keys of 32 rows, and returns a bit for each row that is odd. */
AVX2 INLINE uint32_t study_rows(const uint8_t *rows, int width, Bytes odd_ranks, Bytes flush_bits, uint32_t *keys) {
    Bytes columns[8], planes[PLANES];
    load_columns(rows, width, columns);
    Bytes odd = _mm256_setzero_si256(), highest = odd, first_suits = EACH(0x33), last_suits = EACH(0x33);
    for (int plane = 0; plane < PLANES; plane++) planes[plane] = _mm256_setzero_si256();
UNROLL(7)
    for (int card = 0; card < width; card++) {
        Bytes ids = columns[card];
        Bytes ranks = _mm256_and_si256(_mm256_srli_epi16(ids, 2), EACH(15)), suits = _mm256_and_si256(ids, EACH(3));
        highest = _mm256_max_epu8(highest, ids);
        odd = _mm256_or_si256(odd, _mm256_shuffle_epi8(odd_ranks, ranks));
        for (int other = 0; other < card; other++) odd = _mm256_or_si256(odd, _mm256_cmpeq_epi8(ids, columns[other]));
        for (int plane = 0; plane < PLANES; plane++)
            planes[plane] = _mm256_add_epi8(planes[plane], _mm256_shuffle_epi8(plane_digits(plane), ranks));
        first_suits = _mm256_add_epi8(first_suits, _mm256_shuffle_epi8(_mm256_set1_epi32(0x1001), suits));
        last_suits = _mm256_add_epi8(last_suits, _mm256_shuffle_epi8(_mm256_set1_epi32(0x10010000), suits));
    }
    odd = _mm256_or_si256(odd, _mm256_subs_epu8(highest, EACH(JOKER - 1)));
    odd = _mm256_or_si256(odd, _mm256_and_si256(_mm256_or_si256(first_suits, last_suits), flush_bits));
    store_keys(planes, keys);
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(odd, _mm256_setzero_si256()));
}

AVX2 INLINE ptrdiff_t score_vectors(const Rules *rules, const uint8_t *rows, ptrdiff_t count, int width,
                                    uint16_t *scores) {
    uint8_t odd_rank[16] = {0};
    for (int rank = 0; rank < RANKS; rank++) odd_rank[rank] = ((rules->deck & ~rules->wild) >> SUITS * rank & 15) != 15;
    const Bytes odd_ranks = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)odd_rank));
    const Bytes flush_bits = EACH(rules->pots[0].unusual >> SUIT_SHIFT);
    const uint16_t *by_ranks = rules->pots[0].by_ranks;

    /* A tile at a time, so that each of the three loops runs long enough to be predictable. */
    ptrdiff_t done = 0;
    while (count - done >= VECTOR_ROWS) {
        int tile = count - done >= TILE_ROWS ? TILE_ROWS : VECTOR_ROWS;
        uint32_t keys[TILE_ROWS];
        uint64_t odd[TILE_ROWS / 64] = {0};
        for (int row = 0; row < tile; row += VECTOR_ROWS)
            odd[row / 64] |= (uint64_t)study_rows(rows + (done + row) * width, width, odd_ranks, flush_bits, keys + row)
                             << row % 64;
UNROLL(8)
        for (int row = 0; row < tile; row++) scores[done + row] = by_ranks[rank_index(keys[row])];
        for (int word = 0; word < TILE_ROWS / 64; word++)
            for (uint64_t bits = odd[word]; bits; bits &= bits - 1) {
                ptrdiff_t row = done + 64 * word + lowest_bit(bits);
                if (!(scores[row] = (uint16_t)score_row(rules, rows + row * width, width, 0))) return row;
            }
        done += tile;
    }
    return done;
}

AVX2 static ptrdiff_t score_vectors_avx2(const Rules *rules, const uint8_t *rows, ptrdiff_t count, int width,
                                  uint16_t *scores) {
    switch (width) {
    case 5: return score_vectors(rules, rows, count, 5, scores);
    case 6: return score_vectors(rules, rows, count, 6, scores);
    case 7: return score_vectors(rules, rows, count, 7, scores);
    default: return 0;
    }
}
#endif

ptrdiff_t score_in_vectors(const Rules *rules, const uint8_t *rows, ptrdiff_t count, int width, uint16_t *scores) {
#if HAS_AVX2_PATH
    if (path_in_use == AVX2_PATH) return score_vectors_avx2(rules, rows, count, width, scores);
#endif
    (void)rules, (void)rows, (void)count, (void)width, (void)scores;
    return 0;
}
