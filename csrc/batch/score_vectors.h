/* Scores a vector of hands at a time, with no branch and one look-up for each. See platform/vectors.h.
 *
 * 1. Turn the rows into columns, so that a vector holds one card of each hand, a byte each.
 * 2. Sort the cards of all the hands at once, by taking the minimum and maximum of pairs of columns.
 *    A repeated card is now next to its copy, and a joker or a bad id is last.
 * 3. Add up the place of the sorted ranks in the table (score/sorted_table.h).
 * 4. Find the one suit that could make a flush, and the mask of its ranks. With five of them, that is the place.
 * 5. Look up each place. A hand that is odd in any way (a wild card, a bad card) is given place 0, whose score is 0.
 *    The caller does those again by score_row, so this file never has to decide what is wrong.
 */
#pragma once

#include "batch/score_tile.h"

enum { CACHE_LINE = 64, READ_AHEAD = 2048 };

/* A 16-bit number for each hand, in two vectors: the first eight hands of each part, and the last eight. */
typedef struct {
    Vector first, last;
} Words;

VECTORS INLINE Words words_of(Vector low, Vector high) { return (Words){zip_low_8(low, high), zip_high_8(low, high)}; }

/* Transposes rows into columns, 16 rows for each part of a vector. A load brings in two rows, and each round of zips
 * doubles the number of rows that are interleaved. */
VECTORS INLINE void load_columns(const uint8_t *rows, int cards, Vector *columns) {
    const uint8_t n = (uint8_t)cards;
    const uint8_t in_turns[PART_BYTES] = {0, n, 1, n + 1, 2, n + 2, 3, n + 3, 4, n + 4, 5, n + 5, 6, n + 6, 7, n + 7};
    Vector twos[8], fours[8], eights[8];
    UNROLL(8) /* without a prefetch, the CPU waits on memory for half of the time */
    for (int byte = 0; byte < VECTOR_BYTES * cards; byte += CACHE_LINE) PREFETCH((uintptr_t)rows + READ_AHEAD + byte);
    UNROLL(8)
    for (int i = 0; i < 8; i++)
        twos[i] = look_up(load_parts(rows + 2 * i * cards, PART_BYTES * cards), load_table(in_turns));
    UNROLL(4)
    for (int i = 0; i < 4; i++) {
        fours[i] = zip_low_16(twos[2 * i], twos[2 * i + 1]);
        fours[4 + i] = zip_high_16(twos[2 * i], twos[2 * i + 1]);
    }
    UNROLL(4)
    for (int i = 0; i < 4; i++) {
        eights[i / 2 * 4 + i % 2] = zip_low_32(fours[2 * i], fours[2 * i + 1]);
        eights[i / 2 * 4 + i % 2 + 2] = zip_high_32(fours[2 * i], fours[2 * i + 1]);
    }
    UNROLL(4)
    for (int i = 0; i < 4; i++) {
        columns[2 * i] = zip_low_64(eights[2 * i], eights[2 * i + 1]);
        columns[2 * i + 1] = zip_high_64(eights[2 * i], eights[2 * i + 1]);
    }
}

/* Batcher's merge sort for seven. Without the steps that name a later card, it sorts six or five. */
VECTORS INLINE void sort_columns(Vector *ids, int cards) {
    static const uint8_t steps[16][2] = {{0, 1}, {2, 3}, {4, 5}, {0, 2}, {1, 3}, {4, 6}, {1, 2}, {5, 6},
                                         {0, 4}, {1, 5}, {2, 6}, {2, 4}, {3, 5}, {1, 2}, {3, 4}, {5, 6}};
    UNROLL(16)
    for (int step = 0; step < 16; step++) {
        int a = steps[step][0], b = steps[step][1];
        if (b >= cards) continue;
        Vector lower = min_bytes(ids[a], ids[b]);
        ids[b] = max_bytes(ids[a], ids[b]);
        ids[a] = lower;
    }
}

VECTORS INLINE Vector find_odd_hands(const TileRules *rules, const Vector *ids, const Vector *ranks, int cards) {
    Vector odd = equal_bytes(max_bytes(ids[cards - 1], each_byte(JOKER)), ids[cards - 1]);
    UNROLL(7)
    for (int i = 1; i < cards; i++) odd = or_bits(odd, equal_bytes(ids[i - 1], ids[i]));
    if (!rules->any_odd_rank) return odd;
    UNROLL(7)
    for (int i = 0; i < cards; i++) odd = or_bits(odd, look_up(load_table(rules->odd_ranks), ranks[i]));
    return odd;
}

VECTORS INLINE Words place_by_ranks(const SortedTable *table, const Vector *ranks, int cards) {
    /* The first term is the rank itself, and with the second it still fits in a byte. */
    Words sum = words_of(add_bytes(ranks[0], look_up(load_table(table->term_low[1]), ranks[1])), each_byte(0));
    UNROLL(7)
    for (int i = 2; i < cards; i++) {
        Words term = words_of(look_up(load_table(table->term_low[i]), ranks[i]),
                              look_up(load_table(table->term_high[i]), ranks[i]));
        sum = (Words){add_words(sum.first, term.first), add_words(sum.last, term.last)};
    }
    return sum;
}

/* A flush holds at least three of any five cards, so its suit is their median. */
VECTORS INLINE Vector likeliest_suit(const Vector *suits) {
    Vector a = max_bytes(min_bytes(suits[0], suits[1]), min_bytes(suits[2], suits[3]));
    Vector b = min_bytes(max_bytes(suits[0], suits[1]), max_bytes(suits[2], suits[3]));
    return max_bytes(min_bytes(a, b), min_bytes(max_bytes(a, b), suits[4]));
}

/* Tests for a flush, and writes the two bytes of its mask of ranks. */
VECTORS INLINE Vector find_flushes(const Vector *ids, const Vector *ranks, int cards, Vector *low, Vector *high) {
    static const uint8_t low_bit[PART_BYTES] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t high_bit[PART_BYTES] = {[8] = 1, 2, 4, 8, 16};
    Vector suits[TABLE_CARDS], suited = each_byte((uint8_t)cards);
    UNROLL(7)
    for (int i = 0; i < cards; i++) suits[i] = and_bits(ids[i], each_byte(SUITS - 1));
    Vector suit = likeliest_suit(suits);
    *low = *high = each_byte(0);
    UNROLL(7)
    for (int i = 0; i < cards; i++) {
        Vector off_suit = greater_bytes(xor_bits(suits[i], suit), each_byte(0));
        Vector rank = or_bits(ranks[i], off_suit);
        suited = add_bytes(suited, off_suit); /* 0xFF is -1 */
        *low = or_bits(*low, look_up(load_table(low_bit), rank));
        *high = or_bits(*high, look_up(load_table(high_bit), rank));
    }
    return greater_bytes(suited, each_byte(FLUSH_CARDS - 1));
}

VECTORS INLINE void find_places(const TileRules *rules, Vector *ids, int cards, uint16_t *places) {
    Vector ranks[TABLE_CARDS], zero = each_byte(0), flush = zero, low = zero, high = zero;
    sort_columns(ids, cards);
    UNROLL(7)
    for (int i = 0; i < cards; i++) ranks[i] = shift_down(ids[i], 2);
    Vector odd = find_odd_hands(rules, ids, ranks, cards);
    if (rules->flushes) flush = find_flushes(ids, ranks, cards, &low, &high);
    Words by_ranks = place_by_ranks(rules->table, ranks, cards);
    Words by_mask = words_of(choose(odd, zero, low), choose(odd, zero, high));
    Words masked = words_of(or_bits(odd, flush), or_bits(odd, flush));
    store_parts(places, PART_BYTES * sizeof *places, choose(masked.first, by_mask.first, by_ranks.first));
    store_parts(places + 8, PART_BYTES * sizeof *places, choose(masked.last, by_mask.last, by_ranks.last));
}

VECTORS INLINE void look_up_places(const uint16_t *table, const uint16_t *places, uint16_t *scores) {
    UNROLL(64)
    for (int row = 0; row < VECTOR_BYTES; row++) scores[row] = table[places[row]];
}

/* The hands are in `rows`, unless `by_column` says that they are in `columns`. */
VECTORS INLINE void score_sized(TileRules rules, bool by_column, const uint8_t *rows, const uint8_t *const *columns,
                                int cards, uint16_t *scores) {
    /* The look-ups run two vectors behind, so that the CPU can do them while it works out later places. */
    enum { LAG = 2 * VECTOR_BYTES };
    uint16_t places[TILE_ROWS];
    for (int row = 0; row < TILE_ROWS + LAG; row += VECTOR_BYTES) {
        if (row < TILE_ROWS) {
            Vector ids[8];
            if (by_column) {
                UNROLL(7) for (int i = 0; i < cards; i++) ids[i] = load_parts(columns[i] + row, PART_BYTES);
            } else {
                load_columns(rows + row * cards, cards, ids);
            }
            find_places(&rules, ids, cards, places + row);
        }
        if (row >= LAG) look_up_places(rules.table->scores, places + row - LAG, scores + row - LAG);
    }
}

VECTORS INLINE bool score_any_size(const TileRules *rules, bool by_column, const uint8_t *rows,
                                   const uint8_t *const *columns, uint16_t *scores) {
    switch (rules->cards) {
    case 5: score_sized(*rules, by_column, rows, columns, 5, scores); break;
    case 6: score_sized(*rules, by_column, rows, columns, 6, scores); break;
    default: score_sized(*rules, by_column, rows, columns, 7, scores);
    }
    uint16_t least = UINT16_MAX;
    for (int row = 0; row < TILE_ROWS; row++) least = scores[row] < least ? scores[row] : least;
    return !least;
}

VECTORS bool ON_THIS_PATH(score_tile)(const TileRules *rules, const uint8_t *rows, uint16_t *scores) {
    return score_any_size(rules, false, rows, NULL, scores);
}

VECTORS bool ON_THIS_PATH(score_columns)(const TileRules *rules, const uint8_t *const *columns, uint16_t *scores) {
    return score_any_size(rules, true, NULL, columns, scores);
}
