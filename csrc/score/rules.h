/* A game as the kernel sees it, and the score of a hand in it. */
#pragma once

#include "score/tables.h"

/* How a pot's hands are scored; Python chooses. Each quick way falls back on EVERY_CHOICE where it has to. */
typedef enum {
    ONE_LOOK_UP,   /* any five of at most seven cards may play */
    TWO_AND_THREE, /* exactly two from the hand, and three of at most five from the board */
    ONE_OF_EACH_SUIT,
    EVERY_CHOICE,
    ANY_THREE,   /* any three of at most seven cards, so a flush is not what ONE_LOOK_UP takes it to be */
    HOLE_ALONE,  /* any of at most seven hole cards, and none from the board */
    AT_MOST_TWO, /* up to two from the hand, and the rest from a board of at most five */
    SCORERS,
} Scorer;

typedef struct {
    const Tables *tables;
    const uint16_t *by_ranks, *by_mask; /* the layer without wild cards */
    uint64_t unusual;                   /* bits of key + FLUSH_BIAS that show a flush or a wild card */
    uint64_t flush_bias;                /* like FLUSH_BIAS, for a flush of `plays` cards */
    int least, most, plays;             /* the fewest and most hole cards that play, and all that play */
    Scorer scorer;
} Pot;

typedef struct {
    CardSum card[MASK_CARDS]; /* by a card's bit in a mask, which is its id unless it is a later joker */
    uint64_t deck;
    uint64_t wild;                   /* the deck's wild cards */
    uint16_t boards[MAX_HAND_CARDS + 1]; /* by hole cards: a bit for each size of board that makes a hand */
    int board;                           /* the size of a whole board */
    int pot_count;
    Pot pots[2];
} Rules;

/* A board, with the work that all players share done once. */
typedef struct {
    CardSum cards;
    uint16_t triples[10]; /* the triple_index of each three of its cards */
} Board;

void set_cards(Rules *rules, uint64_t deck, uint64_t wild, uint64_t bugs);
bool set_pot(Rules *rules, Tables *tables, Scorer scorer, int least, int most, int plays);

bool take_slowly(const Rules *rules, uint64_t *used, const uint8_t *ids, int count);
void list_triples(const uint8_t *ranks, int size, uint16_t *triples);
void find_triples(Board *board);
unsigned score_unusual(const Pot *pot, CardSum hand);
unsigned score_chosen(const Pot *pot, CardSum hole, const Board *board);
unsigned best_two_and_three_flush(const Pot *pot, unsigned hole_ranks, unsigned board_ranks);

INLINE bool can_rank(const Rules *rules, size_t hole, size_t board) {
    return hole <= MAX_HAND_CARDS && board <= MAX_HAND_CARDS && (rules->boards[hole] >> board & 1);
}

/* Adds up `count` ids and marks them as used. False if the deck cannot give them all. */
INLINE bool take_cards(const Rules *rules, uint64_t *used, const uint8_t *ids, int count, CardSum *hand) {
    uint64_t cards = 0, repeats = 0;
    unsigned all_bits = 0;
    CardSum sum = NO_CARDS;
    for (int i = 0; i < count; i++) {
        unsigned id = ids[i] % MASK_CARDS;
        all_bits |= ids[i];
        repeats |= cards & BIT(id);
        cards |= BIT(id);
        sum = join(sum, rules->card[id]);
    }
    *hand = sum;
    uint64_t naturals_left = rules->deck & ~*used & (BIT(JOKER) - 1);
    if (RARELY(repeats | (cards & ~naturals_left) | all_bits / MASK_CARDS)) return take_slowly(rules, used, ids, count);
    *used |= cards;
    return true;
}

INLINE CardSum sum_of(const Rules *rules, uint64_t cards) {
    CardSum hand = NO_CARDS;
    for (; cards; cards &= cards - 1) hand = join(hand, rules->card[lowest_bit(cards)]);
    return hand;
}

INLINE bool needs_triples(const Rules *rules) {
    return rules->pots[0].scorer == TWO_AND_THREE || rules->pots[1].scorer == TWO_AND_THREE;
}

INLINE void lay_board(const Rules *rules, Board *board, CardSum cards) {
    board->cards = cards;
    if (needs_triples(rules)) find_triples(board);
}

INLINE unsigned score_looked_up(const Pot *pot, CardSum hand) {
    if (RARELY((hand.key + FLUSH_BIAS) & pot->unusual)) return score_unusual(pot, hand);
    return pot->by_ranks[rank_index((uint32_t)hand.key)];
}

INLINE unsigned score_hand(const Pot *pot, CardSum hole, const Board *board) {
    return pot->scorer == ONE_LOOK_UP ? score_looked_up(pot, join(hole, board->cards)) : score_chosen(pot, hole, board);
}
