/* Deals hands from ranges, so that each whole deal has a chance in proportion to the product of its weights.
 *
 * The simple way is to draw every range's hand, and start again if any two clash, that is, share a card. (Drawing
 * only the later hand again would favour the earlier players.) Two refinements keep that exact while making clashes
 * rarer. Python tries them where the simple way fails too often.
 *
 * Contested cards. Take up to 16 cards that many ranges want, and put each player's holdings in buckets by which of
 * those cards they have. Let ways(player, gone) be the weight of all the ways to deal to this player and the later
 * ones once the contested cards in `gone` are taken. It is the sum, over the buckets that fit, of weight(bucket) *
 * ways(next player, gone + bucket). Choosing buckets in proportion to the terms of that sum never clashes on those
 * cards, and a total of 0 proves that there is no deal. With no contested card there is one bucket, which is the
 * simple way.
 *
 * Dealing from the deck. For a very wide range of two-card hands it is quicker to deal two cards from what is left
 * of the deck, and keep the deal with a chance equal to their weight.
 */
#pragma once

#include "equity/sample/alias.h"
#include "equity/sample/unlisted.h"
#include "equity/spot.h"

enum { MAX_CONTESTED = 16 };

/* A player's holdings that have the same contested cards. */
typedef struct {
    unsigned contested;
    Choice holdings; /* in the range's `slots` */
    double weight;
} RangeBucket;

/* Two cards, by their places among the unseen ones. */
typedef struct {
    int8_t a, b;
} CardPair;

typedef struct {
    const Seat *seat;
    const Unlisted *unlisted; /* if this is set, the seat has only missing cards, and the arrays below are not made */
    int size;
    CardPair *places; /* [which two of its cards][holding]; after an odd last card, `b` is unused */
    int first;      /* its first card in the order of dealing */
    Slot *slots;
    RangeBucket *buckets;
    int bucket_count;
    /* These two are indexed by the set of contested cards that are gone. */
    double *ways;    /* negative until known */
    Choice *choices; /* the choice of a bucket, in the dealer's `bucket_slots` */
} DrawnRange;

typedef struct {
    double weight[MASK_CARDS][MASK_CARDS]; /* by the two cards' indexes among the unseen */
} FromDeck;

/* Which cards, in the order of dealing, go to one hand or board. */
typedef struct {
    int count;
    uint8_t turns[MAX_HAND_CARDS];
} Turns;

typedef struct {
    const Spot *spot;
    uint64_t contested;
    Slot *bucket_slots;
    size_t bucket_slot_count;
    int drawn_count, from_deck_count;
    DrawnRange drawn[MAX_PLAYERS];
    FromDeck *from_deck;
    struct Strata *strata; /* NULL unless hands are dealt by strata.h */
    Unlisted *unlisted[MAX_PLAYERS];
    bool impossible; /* there is no deal */
    bool too_large;  /* the contested cards can go in too many ways to list */

    int unseen;
    CardSum hand_at[MASK_CARDS]; /* by index among the unseen cards */
    uint8_t card_at[MASK_CARDS], place_of[MASK_CARDS];
    uint64_t key_at[MASK_CARDS]; /* their keys alone, which are quicker to index */
    /* The order of dealing is: drawn ranges, ranges dealt from the deck, missing hole cards, and then the boards.
     * These count the cards up to the end of the drawn ranges, of the hands, and of the boards. */
    int drawn_cards, hand_cards, cards;
    Turns to_player[MAX_PLAYERS], to_board[MAX_BOARDS];
} Dealer;

/* `dealer` must be all zeros, apart from `unlisted`. `from_deck` has a bit for each player who is to be dealt from
 * the deck. Returns false if memory ran out. */
bool open_dealer(Dealer *dealer, const Spot *spot, uint64_t contested, uint64_t from_deck);
void close_dealer(Dealer *dealer);

INLINE bool can_deal(const Dealer *dealer) { return !dealer->impossible && !dealer->too_large; }
INLINE CardSum known_cards(const Seat *seat) { return is_range(seat) ? NO_CARDS : seat->holdings->hand; }
