#include "equity/symmetry.h"

/* Renaming suits keeps a holding in its group, and the masks rise within one. */
static bool seat_keeps(const Seat *seat, const uint8_t *suits) {
    const Holding *end = seat->holdings + seat->count;
    for (const Holding *first = seat->holdings, *last; first < end; first = last) {
        last = end_of_group(seat, first);
        for (const Holding *holding = first; holding < last; holding++) {
            uint64_t wanted = renamed(holding->cards, suits);
            const Holding *low = first;
            for (ptrdiff_t size = last - first; size > 1; size -= size / 2)
                low += low[size / 2].cards <= wanted ? size / 2 : 0;
            if (low->cards != wanted || low->weight != holding->weight) return false;
        }
    }
    return true;
}

static bool may_swap(const Spot *spot, int one, int other) {
    uint8_t suits[SUITS] = {0, 1, 2, 3};
    suits[one] = (uint8_t)other, suits[other] = (uint8_t)one;
    if (renamed(spot->live, suits) != spot->live) return false;
    for (const OpenBoard *board = spot->boards; board < spot->boards + spot->board_count; board++)
        if (ranks_in_suit(board->cards, one) != ranks_in_suit(board->cards, other)) return false;
    for (int player = 0; player < spot->players; player++)
        if (!seat_keeps(&spot->seats[player], suits)) return false;
    return true;
}

void find_symmetry(Symmetry *symmetry, const Spot *spot) {
    uint8_t *family = symmetry->family;
    for (int suit = 0; suit < SUITS; suit++) {
        int twin = suit - 1;
        while (twin >= 0 && !may_swap(spot, twin, suit)) twin--;
        symmetry->twin[suit] = twin;
        family[suit] = twin < 0 ? (uint8_t)suit : family[twin];
    }
    list_renamings(symmetry, family);
}

void list_renamings(Symmetry *symmetry, const uint8_t *family) {
    symmetry->count = 0;
    bool all_differ = family[1] == 1 && family[2] == 2 && family[3] == 3;
    for (unsigned digits = 0; digits < (all_differ ? 1 : 1 << 2 * SUITS); digits++) {
        uint8_t suits[SUITS];
        unsigned used = 0;
        for (int suit = 0; suit < SUITS; suit++) {
            suits[suit] = (suit + (digits >> 2 * suit)) % SUITS;
            used |= (family[suits[suit]] == family[suit]) << suits[suit];
        }
        if (used == 15) memcpy(symmetry->renamings[symmetry->count++], suits, SUITS);
    }
}
