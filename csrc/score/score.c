/* The score of one hand, wherever a single look-up by ranks is not enough. */
#include "score/rules.h"

INLINE const Layer *layer_of(const Tables *tables, CardSum hand) {
    return &tables->layers[smaller(wilds_in(hand), tables->max_wilds)][smaller(bugs_in(hand), tables->max_bugs)];
}

INLINE unsigned best_flush(const Layer *layer, CardSum hand) {
    return larger(larger(layer->by_mask[ranks_in_suit(hand, 0)], layer->by_mask[ranks_in_suit(hand, 1)]),
                  larger(layer->by_mask[ranks_in_suit(hand, 2)], layer->by_mask[ranks_in_suit(hand, 3)]));
}

/* The better of the best hand in mixed suits and the best flush. */
INLINE unsigned best_either_way(const Tables *tables, CardSum hand) {
    const Layer *layer = layer_of(tables, hand);
    unsigned in_mixed_suits = layer->by_ranks[rank_index((uint32_t)hand.key)];
    return tables->suiting == SUITS_IGNORED ? in_mixed_suits : larger(in_mixed_suits, best_flush(layer, hand));
}

#define EACH_SUIT ((uint64_t)0x0001000100010001)

/* The unused top bit of each suit's ranks stops a borrow from reaching the next suit. */
INLINE uint64_t lowest_of_each_suit(uint64_t suits) { return suits & ~((suits | EACH_SUIT << 15) - EACH_SUIT); }

INLINE unsigned score_ranks_of(const Layer *layer, uint64_t suits) {
    suits |= suits >> 32;
    return layer->by_mask[(suits | suits >> 16) & (RANK_MASKS - 1)];
}

/* best_badugi without its branches, for at most four cards. Start from the lowest of each suit:
 * then either one card is swapped in or, with two suits of two, both of the others are. */
INLINE unsigned best_small_badugi(const Layer *layer, uint64_t suits) {
    uint64_t first = lowest_of_each_suit(suits), others = suits ^ first;
    unsigned best = larger(score_ranks_of(layer, first), score_ranks_of(layer, lowest_of_each_suit(others)));
    for (int i = 0; i < 3; i++, others &= others - 1) {
        uint64_t its_suit = (uint64_t)0xFFFF << (lowest_bit(others | BIT(63)) & 48);
        best = larger(best, score_ranks_of(layer, (first & ~its_suit) | (others & -others)));
    }
    return best;
}

/* Tries each choice of one card from each suit. Two cards of one rank set the same bit, and the result is the
 * smaller badugi that they make, so no choice needs to be ruled out. */
static unsigned best_badugi(const Layer *layer, CardSum hand) {
    if (count_bits(hand.suits) <= SUITS) return best_small_badugi(layer, hand.suits);
    unsigned best = 0, a = ranks_in_suit(hand, 0);
    do {
        unsigned b = ranks_in_suit(hand, 1);
        do {
            unsigned c = ranks_in_suit(hand, 2);
            do {
                unsigned d = ranks_in_suit(hand, 3);
                do {
                    best = larger(best, layer->by_mask[(a & -a) | (b & -b) | (c & -c) | (d & -d)]);
                } while (d &= d - 1);
            } while (c &= c - 1);
        } while (b &= b - 1);
    } while (a &= a - 1);
    return best;
}

INLINE bool has_flush(const Pot *pot, CardSum hand) { return (hand.key + pot->flush_bias) & FLUSH_BITS; }

/* For a hand in which every card plays. */
INLINE unsigned score_whole(const Pot *pot, CardSum hand) {
    const Tables *tables = pot->tables;
    const Layer *layer = layer_of(tables, hand);
    if (tables->suiting == ONE_PER_SUIT) return best_badugi(layer, hand);
    if (tables->suiting != SUITS_IGNORED && has_flush(pot, hand)) return best_flush(layer, hand);
    return best_either_way(tables, hand);
}

static int list_cards(CardSum hand, CardSum *cards) {
    int count = 0;
    for (uint64_t bits = hand.suits; bits; bits &= bits - 1)
        cards[count++] = natural_card(lowest_bit(bits) % 16, lowest_bit(bits) / 16);
    for (int i = wilds_in(hand); i; i--) cards[count++] = A_WILD;
    for (int i = bugs_in(hand); i; i--) cards[count++] = A_BUG;
    return count;
}

enum { MAX_CHOICES = 792 }; /* five of twelve */

/* Writes each way to add `wanted` of the cards to `chosen`, and returns the end of what it wrote. */
static CardSum *list_choices(const CardSum *cards, int count, int wanted, CardSum chosen, CardSum *out) {
    if (!wanted) *out++ = chosen;
    for (int i = 0; wanted && i + wanted <= count; i++)
        out = list_choices(cards + i + 1, count - i - 1, wanted - 1, join(chosen, cards[i]), out);
    return out;
}

static unsigned best_of_every_choice(const Pot *pot, CardSum hole, CardSum board, int least, int most) {
    CardSum own[MAX_HAND_CARDS], shared[MAX_HAND_CARDS], from_hole[MAX_CHOICES], from_board[MAX_CHOICES];
    int own_count = list_cards(hole, own), shared_count = list_cards(board, shared);
    unsigned best = 0;
    for (int taken = least; taken <= smaller(most, pot->plays); taken++) {
        const CardSum *hole_end = list_choices(own, own_count, taken, NO_CARDS, from_hole);
        const CardSum *board_end = list_choices(shared, shared_count, pot->plays - taken, NO_CARDS, from_board);
        for (const CardSum *a = from_hole; a < hole_end; a++)
            for (const CardSum *b = from_board; b < board_end; b++)
                best = larger(best, score_whole(pot, join(*a, *b)));
    }
    return best;
}

/* score_looked_up for a flush of any size. */
INLINE unsigned best_of_any(const Pot *pot, CardSum hand) {
    if (RARELY((hand.key + pot->flush_bias) & pot->unusual)) return score_unusual(pot, hand);
    return pot->by_ranks[rank_index((uint32_t)hand.key)];
}

/* by_ranks assumes that the best cards can be had in mixed suits, which a flush may not allow. A hand that avoids the
 * flush leaves out all but `plays - 1` of its suit, so each way to do that is looked up. */
static unsigned best_with_or_without_flush(const Pot *pot, CardSum hand) {
    int suit = (lowest_bit((hand.key + pot->flush_bias) & FLUSH_BITS) - SUIT_SHIFT) / 4;
    unsigned best = best_flush(layer_of(pot->tables, hand), hand);
    CardSum suited[MAX_HAND_CARDS], rest = hand, choices[MAX_CHOICES];
    int count = 0;
    for (unsigned ranks = ranks_in_suit(hand, suit); ranks; ranks &= ranks - 1) {
        CardSum card = suited[count++] = natural_card(lowest_bit(ranks), suit);
        rest = (CardSum){rest.key - card.key, rest.suits - card.suits};
    }
    if (!rest.key) return best;
    const CardSum *end = list_choices(suited, count, pot->plays - 1, rest, choices);
    for (const CardSum *choice = choices; choice < end; choice++) best = larger(best, best_of_any(pot, *choice));
    return best;
}

unsigned score_unusual(const Pot *pot, CardSum hand) {
    if (pot->tables->suiting == FLUSHES_MAY_HURT && has_flush(pot, hand)) return best_with_or_without_flush(pot, hand);
    return best_either_way(pot->tables, hand);
}

/* Each two hole cards make a hold'em hand. */
static unsigned best_with_at_most_two(const Pot *pot, CardSum hole, CardSum board) {
    CardSum own[MAX_HAND_CARDS];
    int count = list_cards(hole, own);
    if (count < 2) return score_looked_up(pot, join(hole, board));
    unsigned best = 0;
    for (int a = 1; a < count; a++)
        for (int b = 0; b < a; b++) best = larger(best, score_looked_up(pot, join(join(own[a], own[b]), board)));
    return best;
}

/* Always writes ten, repeating the first, so that the loops over them have one length. */
void list_triples(const uint8_t *ranks, int size, uint16_t *triples) {
    static const uint8_t places[10][3] = {{0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 4},
                                          {0, 2, 4}, {1, 2, 4}, {0, 3, 4}, {1, 3, 4}, {2, 3, 4}};
    int count = size >= 5 ? 10 : size == 4 ? 4 : size == 3;
    for (int i = 0; i < count; i++)
        triples[i] = triple_index[ranks[places[i][0]]][ranks[places[i][1]]][ranks[places[i][2]]];
    for (int i = count; i < 10; i++) triples[i] = count ? triples[0] : 0;
}

void find_triples(Board *board) {
    uint8_t ranks[MAX_HAND_CARDS];
    list_triples(ranks, list_ranks(board->cards, ranks), board->triples);
}

unsigned best_two_and_three_flush(const Pot *pot, unsigned hole_ranks, unsigned board_ranks) {
    unsigned best = 0;
    if (count_bits(hole_ranks | (uint64_t)board_ranks << RANKS) == FLUSH_CARDS && count_bits(hole_ranks) == 2)
        return pot->by_mask[hole_ranks | board_ranks]; /* usually there are just two and three */
    for (unsigned a = hole_ranks; a; a &= a - 1)
        for (unsigned b = a & (a - 1); b; b &= b - 1)
            for (unsigned c = board_ranks; c; c &= c - 1)
                for (unsigned d = c & (c - 1); d; d &= d - 1)
                    for (unsigned e = d & (d - 1); e; e &= e - 1)
                        best = larger(best, pot->by_mask[(a & -a) | (b & -b) | (c & -c) | (d & -d) | (e & -e)]);
    return best;
}

static unsigned best_two_and_three(const Pot *pot, CardSum hole, const Board *board) {
    /* As with FLUSH_BIAS: the top bit of a count shows two of the suit in the hole, and three on the board. */
    uint64_t flush = (hole.key + 2 * FLUSH_BIAS) & (board->cards.key + FLUSH_BIAS / 3 * 5) & FLUSH_BITS & pot->unusual;
    if ((hole.key | board->cards.key) & WILD_BITS || (pot->tables->suiting == FLUSHES_MAY_HURT && flush))
        return best_of_every_choice(pot, hole, board->cards, 2, 2);

    uint8_t ranks[MAX_HAND_CARDS];
    int count = list_ranks(hole, ranks);
    unsigned best = 0;
    for (int a = 1; a < count; a++)
        for (int b = 0; b < a; b++) {
            const uint16_t *scores = pot->tables->two_and_three[pair_index[ranks[a]][ranks[b]]];
            unsigned pair_best = 0;
            for (int i = 0; i < 10; i++) pair_best = larger(pair_best, scores[board->triples[i]]);
            best = larger(best, pair_best);
        }
    if (!flush) return best;
    int suit = (lowest_bit(flush) - SUIT_SHIFT) / 4;
    return larger(best, best_two_and_three_flush(pot, ranks_in_suit(hole, suit), ranks_in_suit(board->cards, suit)));
}

unsigned score_chosen(const Pot *pot, CardSum hole, const Board *board) {
    if (pot->scorer == TWO_AND_THREE) return best_two_and_three(pot, hole, board);
    if (pot->scorer == EVERY_CHOICE) return best_of_every_choice(pot, hole, board->cards, pot->least, pot->most);
    if (pot->scorer == AT_MOST_TWO) return best_with_at_most_two(pot, hole, board->cards);
    if (pot->scorer == HOLE_ALONE) return best_of_any(pot, hole);
    CardSum hand = join(hole, board->cards);
    if (pot->scorer == ANY_THREE) return best_of_any(pot, hand);
    return best_badugi(layer_of(pot->tables, hand), hand);
}
