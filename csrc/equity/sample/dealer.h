/* Deals hands from ranges, each whole deal with a chance in proportion to the product of its weights.
 *
 * The simple way is to draw every range's hand and start again if any two clash. (Drawing only the
 * loser of the clash again would favour the earlier players.) Two refinements keep that exact while
 * making clashes rarer; Python tries them where the simple way fails too often.
 *
 * Contested cards. Take up to 16 cards that many ranges want, and bundle each player's holdings by which of them they
 * have. Then ways(player, gone), the weight of all ways to seat this player and the later ones once some of those
 * cards are gone, is the sum over the bundles that fit of weight(bundle) * ways(next player, gone + bundle). Choosing
 * bundles in proportion to the terms of that sum never clashes on those cards, and a total of 0 proves that there is
 * no deal. With no card contested there is one bundle, which is the simple way.
 *
 * Dealing from the deck. A very wide range of two-card hands is better served by two cards from what is left of the
 * deck, kept with a chance equal to their weight.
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
} Bundle;

/* Two cards, by their places among the unseen ones. */
typedef struct {
    int8_t a, b;
} Places;

typedef struct {
    const Seat *seat;
    const Unlisted *unlisted; /* if so, its seat only misses cards, and none of the tables below are made */
    int size;
    Places *places; /* [which two of its cards][holding]; an odd last card is paired with nothing of use */
    int first;      /* its first card in the order of dealing */
    Slot *slots;
    Bundle *bundles;
    int bundle_count;
    /* These two are by the contested cards that are gone. */
    double *ways;    /* negative until known */
    Choice *choices; /* of a bundle, in the dealer's `bundle_slots` */
} DrawnRange;

typedef struct {
    double weight[MASK_CARDS][MASK_CARDS]; /* by places */
} FromDeck;

/* Which cards, in the order of dealing, go to one hand or board. */
typedef struct {
    int count;
    uint8_t turns[MAX_HAND_CARDS];
} Turns;

typedef struct {
    const Spot *spot;
    uint64_t contested;
    Slot *bundle_slots;
    size_t bundle_slot_count;
    int drawn_count, from_deck_count;
    DrawnRange drawn[MAX_PLAYERS];
    FromDeck *from_deck;
    Unlisted *unlisted[MAX_PLAYERS];
    bool impossible; /* there is no deal */
    bool too_large;  /* the contested cards can go in too many ways to list */

    int unseen;
    CardSet hand_at[MASK_CARDS];    /* by place */
    uint8_t card_at[MASK_CARDS], place_of[MASK_CARDS];
    uint64_t key_at[MASK_CARDS]; /* their keys alone, which are quicker to index */
    /* Cards are dealt to the drawn ranges, those from the deck, hands that miss some, then to the boards. */
    int drawn_cards, hand_cards, cards;
    Turns to_player[MAX_PLAYERS], to_board[MAX_BOARDS];
} Dealer;

/* The dealer comes cleared but for its `unlisted`. `from_deck` has a bit for each player to be dealt that way.
 * False if memory ran out. */
bool open_dealer(Dealer *dealer, const Spot *spot, uint64_t contested, uint64_t from_deck);
void close_dealer(Dealer *dealer);

INLINE bool can_deal(const Dealer *dealer) { return !dealer->impossible && !dealer->too_large; }
INLINE CardSet known_cards(const Seat *seat) { return is_range(seat) ? NO_CARDS : seat->holdings->hand; }
