/* Deals hands from ranges, each whole deal with a chance in proportion to the product of its weights.
 *
 * The simple way is to draw every range's hand and start again if any two clash. (Drawing only the
 * loser of the clash again would favour the earlier players.) Two refinements keep that exact while
 * making clashes rarer; Python tries them where the simple way fails too often.
 *
 * Contested cards. For up to 16 cards that many ranges want, work out for each player and each set
 * of those cards already gone the weight of all ways to finish the deal. Drawing in proportion to
 * that never clashes on those cards, and a total of 0 proves that there is no deal.
 *
 * Dealing from the deck. A very wide range of two-card hands is better served by two cards from what is left of the
 * deck, kept with a chance equal to their weight.
 */
#pragma once

#include "equity/tally.h"
#include "platform/rng.h"

enum { MOST_CONTESTED = 16 };

/* Walker's alias method: pick a slot, then keep it or take its alias. */
typedef struct {
    uint64_t keep_below;
    int alias;
} Slot;

/* A player's holdings that have the same contested cards. */
typedef struct {
    unsigned contested;
    int first, count; /* in `by_bundle` */
    double weight;
} Bundle;

/* Two cards, by their places among the unseen ones. */
typedef struct {
    int8_t a, b;
} Places;

typedef struct {
    const Seat *seat;
    Places *places; /* [which two of its cards][holding]; an odd last card is paired with nothing of use */
    int first;      /* its first card in the order of dealing */
    bool weighted;
    Slot *slots;
    int *by_bundle;
    Bundle *bundles;
    int bundle_count;
    double *ways; /* [contested cards gone], for this player and those after; negative until known */
} DrawnRange;

typedef struct {
    double weight[MASK_CARDS][MASK_CARDS]; /* by places */
} FromDeck;

/* Which cards, in the order of dealing, go to one hand or board. */
typedef struct {
    int count;
    uint8_t turns[MOST_HAND_CARDS];
} Turns;

typedef struct {
    const Spot *spot;
    uint64_t contested;
    int drawn_count, from_deck_count;
    DrawnRange drawn[MOST_PLAYERS];
    FromDeck *from_deck;
    bool impossible;

    int unseen;
    CardSet hand_at[MASK_CARDS];    /* by place */
    uint8_t card_at[MASK_CARDS];
    uint64_t key_at[MASK_CARDS]; /* their keys alone, which are quicker to index */
    /* Cards are dealt to the drawn ranges, those from the deck, the boards, then to hands that miss some. */
    int cards, drawn_cards;
    Turns to_player[MOST_PLAYERS], to_board[MOST_BOARDS];
} Dealer;

/* `from_deck` has a bit for each player to be dealt that way. False if memory ran out. */
bool open_dealer(Dealer *dealer, const Spot *spot, uint64_t contested, uint64_t from_deck);
void close_dealer(Dealer *dealer);

/* Picks a holding for each drawn range. Clashes on other cards are the caller's to find. */
void draw_contested(const Dealer *dealer, Rng *rng, uint32_t *picks);

/* Adds up `trials` deals unless `attempts` run out first, and sets those to the
 * number made. False if memory ran out. */
bool sample(const Dealer *dealer, Rng rng, uint64_t trials, uint64_t *attempts, Totals *totals);
