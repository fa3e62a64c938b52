#include "equity/symmetry.h"

/* Whether a permutation of suits leaves the seat's range the same. A permuted holding has the same ranks, so it is
 * in the same group. The masks in a group are sorted, so a binary search finds it. */
static bool seat_keeps(const Seat *seat, const uint8_t *suits) {
    const Holding *end = seat->holdings + seat->count;
    for (const Holding *first = seat->holdings, *last; first < end; first = last) {
        last = end_of_group(seat, first);
        for (const Holding *holding = first; holding < last; holding++) {
            uint64_t wanted = permuted(holding->cards, suits);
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
    if (permuted(spot->live, suits) != spot->live) return false;
    for (const OpenBoard *board = spot->boards; board < spot->boards + spot->board_count; board++)
        if (ranks_in_suit(board->cards, one) != ranks_in_suit(board->cards, other)) return false;
    for (int player = 0; player < spot->players; player++)
        if (!seat_keeps(&spot->seats[player], suits)) return false;
    return true;
}

void find_symmetry(Symmetry *symmetry, const Spot *spot) {
    uint8_t *suit_class = symmetry->suit_class;
    for (int suit = 0; suit < SUITS; suit++) {
        int previous = suit - 1;
        while (previous >= 0 && !may_swap(spot, previous, suit)) previous--;
        symmetry->previous[suit] = previous;
        suit_class[suit] = previous < 0 ? (uint8_t)suit : suit_class[previous];
    }
    list_permutations(symmetry, suit_class);
}

void list_permutations(Symmetry *symmetry, const uint8_t *suit_class) {
    symmetry->count = 0;
    bool all_differ = suit_class[1] == 1 && suit_class[2] == 2 && suit_class[3] == 3;
    for (unsigned digits = 0; digits < (all_differ ? 1 : 1 << 2 * SUITS); digits++) {
        uint8_t suits[SUITS];
        unsigned used = 0;
        for (int suit = 0; suit < SUITS; suit++) {
            suits[suit] = (suit + (digits >> 2 * suit)) % SUITS;
            used |= (suit_class[suits[suit]] == suit_class[suit]) << suits[suit];
        }
        if (used == 15) memcpy(symmetry->permutations[symmetry->count++], suits, SUITS);
    }
}
