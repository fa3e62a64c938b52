/* From any array of integers to rows of bytes. */
#include "batch/batch.h"

/* Reads every id as unsigned, which makes a negative one too big, and so it is caught like any other bad id. */
INLINE uint8_t read_id(const char *at, int size) {
    uint8_t one;
    uint16_t two;
    uint32_t four;
    uint64_t id;
    switch (size) {
    case 1: memcpy(&one, at, 1); return one;
    case 2: memcpy(&two, at, 2); id = two; break;
    case 4: memcpy(&four, at, 4); id = four; break;
    default: memcpy(&id, at, 8);
    }
    return id > UINT8_MAX ? UINT8_MAX : (uint8_t)id;
}

INLINE void pack_sized(Ids ids, ptrdiff_t first, ptrdiff_t rows, uint8_t *out, ptrdiff_t width, int size) {
    if (ids.seats == 1 && ids.cards == width && ids.card_step == size && ids.row_step == width * size) {
        const char *run = ids.data + first * ids.row_step; /* both sides are contiguous, so one loop is enough */
        for (ptrdiff_t i = 0; i < rows * width; i++) out[i] = read_id(run + i * size, size);
        return;
    }
    for (ptrdiff_t seat = 0; seat < ids.seats; seat++)
        for (ptrdiff_t card = 0; card < ids.cards; card++, out++) {
            const char *column = ids.data + first * ids.row_step + seat * ids.seat_step + card * ids.card_step;
            for (ptrdiff_t row = 0; row < rows; row++) out[row * width] = read_id(column + row * ids.row_step, size);
        }
}

INLINE void copy_rows(Ids ids, ptrdiff_t first, ptrdiff_t rows, uint8_t *out, ptrdiff_t width, size_t cards) {
    UNROLL(4)
    for (ptrdiff_t row = 0; row < rows; row++)
        memcpy(out + row * width, ids.data + (first + row) * ids.row_step, cards);
}

void pack_ids(const Ids *ids, ptrdiff_t first, ptrdiff_t rows, uint8_t *out, ptrdiff_t width) {
    if (ids->item_size == 1 && ids->card_step == 1 && ids->seats == 1)
        switch (ids->cards) { /* a copy of a constant size compiles to one or two moves */
        case 2: copy_rows(*ids, first, rows, out, width, 2); return;
        case 3: copy_rows(*ids, first, rows, out, width, 3); return;
        case 4: copy_rows(*ids, first, rows, out, width, 4); return;
        case 5: copy_rows(*ids, first, rows, out, width, 5); return;
        case 6: copy_rows(*ids, first, rows, out, width, 6); return;
        case 7: copy_rows(*ids, first, rows, out, width, 7); return;
        }
    switch (ids->item_size) {
    case 1: pack_sized(*ids, first, rows, out, width, 1); break;
    case 2: pack_sized(*ids, first, rows, out, width, 2); break;
    case 4: pack_sized(*ids, first, rows, out, width, 4); break;
    default: pack_sized(*ids, first, rows, out, width, 8);
    }
}
