/* Deals that the caller gives: the hands of a range on one board, or the rows of arrays. */
#include "circuit/sources.h"

typedef struct {
    double weights[WIRE_DEALS];
    size_t places[WIRE_DEALS]; /* of each deal's bit in `kept` */
} Sifted;

static void settle_hands(Workspace *space, const Hands *hands, const Sifted *sifted, uint8_t *kept,
                         Findings *findings) {
    int size = space->deals.size;
    settle_deals(space, hands->list.masks ? sifted->weights : NULL, findings);
    findings->deals += size;
    for (int word = 0; size && word < WIRE_WORDS; word++)
        for (uint64_t bits = output_word(space, 0, word); bits; bits &= bits - 1) {
            size_t place = sifted->places[lowest_bit(bits) * WIRE_WORDS + word];
            kept[place / 8] |= (uint8_t)(1 << place % 8);
        }
}

void sift_hands(Workspace *space, const Hands *shared, size_t start, size_t stop, uint8_t *kept, Findings *findings) {
    const Hands hands = *shared; /* a copy, which the stores cannot alias */
    Sifted sifted;
    for (int column = hands.list.size; column < space->circuit->columns; column++)
        memset(space->deals.ids[column], hands.board[column - hands.list.size], WIRE_DEALS);
    uint64_t mask = 0; /* of the hand before this one, or 0 if that was skipped */
    int deal = 0;
    for (size_t index = start; index < stop; index++) {
        if (hands.list.masks) {
            mask = hands.list.masks[index];
            sifted.weights[deal] = hands.list.weights[index];
        } else if (!hands.bits[index / 8]) {
            mask = 0, index |= 7;
            continue;
        } else {
            mask = mask ? next_subset(mask) : hand_at_colex_index(index, hands.list.size);
            if (!(hands.bits[index / 8] >> index % 8 & 1)) continue;
        }
        if (mask & ~hands.live) continue;
        uint8_t *id = &space->deals.ids[0][deal];
        for (uint64_t cards = mask; cards; cards &= cards - 1, id += WIRE_DEALS) *id = (uint8_t)lowest_bit(cards);
        sifted.places[deal] = index - start;
        if (++deal == WIRE_DEALS) {
            space->deals.size = deal, deal = 0;
            settle_hands(space, &hands, &sifted, kept, findings);
        }
    }
    space->deals.size = deal;
    settle_hands(space, &hands, &sifted, kept, findings);
}

ptrdiff_t sift_rows(Workspace *space, const Ids *holes, const Ids *boards, uint8_t *fits) {
    uint8_t rows[WIRE_DEALS * MAX_HAND_CARDS];
    int width = space->circuit->columns;
    for (ptrdiff_t first = 0; first < holes->rows; first += WIRE_DEALS) {
        int size = holes->rows - first < WIRE_DEALS ? (int)(holes->rows - first) : WIRE_DEALS;
        pack_ids(holes, first, size, rows, width);
        pack_ids(boards, first, size, rows + holes->cards, width);
        for (int deal = 0; deal < size; deal++)
            if (!take_cards(space->circuit->rules, &(uint64_t){0}, rows + deal * width, width, &(CardSum){0}))
                return first + deal;
        for (int column = 0; column < width; column++)
            for (int deal = 0; deal < size; deal++) space->deals.ids[column][deal] = rows[deal * width + column];
        space->deals.size = size;
        run_circuit(space);
        for (int deal = 0; deal < size; deal++) fits[first + deal] = output_of(space, 0, deal);
    }
    return holes->rows;
}
