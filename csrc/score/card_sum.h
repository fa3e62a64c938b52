/* Cards in the form that is scored, in which joining two hands is an addition.
 *
 *   key    | 8 unused | 4 bugs | 4 wilds | 4 x 4 cards in each suit | 15 high ranks | 17 low ranks |
 *   suits  | 16 ranks held in suit 3 | 16 in suit 2 | 16 in suit 1 | 16 in suit 0 |
 *
 * Ranks run from 0 to 12, as `id / 4`. The two rank fields are numbers in base 5 with a digit
 * for each rank, seven ranks in the low field and six in the high. A wild card adds to its
 * counter and to nothing else.
 */
#pragma once

#include "platform/bits.h"

enum {
    RANKS = 13,
    SUITS = 4,
    JOKER = 52,        /* the id of any joker; in a mask of cards, jokers take bits 52 and up */
    MASK_CARDS = 64,   /* the cards that a mask has room for */
    MAX_HAND_CARDS = 12,   /* in one player's hand, board included */
    TABLE_CARDS = 7,   /* in a hand that one look-up can score */
    FLUSH_CARDS = 5,
    LOW_RANKS = 7,
    LOW_BITS = 17,
    SUIT_SHIFT = 32,
    WILD_SHIFT = 48,
    BUG_SHIFT = 52,
    RANK_SETS = 76155, /* ways to hold up to seven cards, suits ignored */
    RANK_MASKS = 1 << RANKS,
};

typedef struct {
    uint64_t key, suits;
} CardSum;

/* Adding 3 to each suit's count sets its top bit just when the count is five or more. */
#define FLUSH_BIAS ((uint64_t)0x3333 << SUIT_SHIFT)
#define FLUSH_BITS ((uint64_t)0x8888 << SUIT_SHIFT)
#define WILD_BITS ((uint64_t)0xFF << WILD_SHIFT)

static const CardSum NO_CARDS = {0, 0};
static const CardSum A_WILD = {BIT(WILD_SHIFT), 0};
static const CardSum A_BUG = {BIT(BUG_SHIFT), 0};

static const uint32_t RANK_KEY[RANKS] = {
    1, 5, 25, 125, 625, 3125, 15625,
    1u << LOW_BITS, 5u << LOW_BITS, 25u << LOW_BITS, 125u << LOW_BITS, 625u << LOW_BITS, 3125u << LOW_BITS,
};

INLINE CardSum natural_card(int rank, int suit) {
    return (CardSum){RANK_KEY[rank] + BIT(SUIT_SHIFT + 4 * suit), BIT(16 * suit + rank)};
}

INLINE CardSum join(CardSum a, CardSum b) { return (CardSum){a.key + b.key, a.suits + b.suits}; }
INLINE unsigned ranks_in_suit(CardSum hand, int suit) { return (hand.suits >> 16 * suit) & (RANK_MASKS - 1); }
INLINE int cards_in_suit(CardSum hand, int suit) { return (hand.key >> (SUIT_SHIFT + 4 * suit)) & 15; }
INLINE int wilds_in(CardSum hand) { return (hand.key >> WILD_SHIFT) & 15; }
INLINE int bugs_in(CardSum hand) { return (hand.key >> BUG_SHIFT) & 15; }

/* The ranks of the natural cards. Returns how many. */
INLINE int list_ranks(CardSum hand, uint8_t *ranks) {
    int count = 0;
    for (uint64_t bits = hand.suits; bits; bits &= bits - 1) ranks[count++] = lowest_bit(bits) % 16;
    return count;
}

/* A perfect hash from the rank fields of up to seven cards to 0 .. RANK_SETS - 1; see rank_index.c.
 * Even a fifth card of one rank, which carries into the next digit, gives an index in range. */
extern uint16_t low_place[1 << LOW_BITS];
extern uint32_t high_start[1 << (32 - LOW_BITS)];

INLINE uint32_t rank_index(uint32_t key) {
    return high_start[key >> LOW_BITS] + low_place[key & ((1 << LOW_BITS) - 1)];
}

void build_rank_index(void);
