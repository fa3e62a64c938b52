/* Several boards for each set of hands, cut one after another from a shuffled deck.
 *
 * Boards that share no card vary less together than separate ones would: a card that helps a player comes just once in
 * the deck. They also take almost no random numbers. Each deal of a block has a deck of its own, which is shuffled only
 * once, and a row holds the cards at one depth in all the decks. Taking the rows in a random order shuffles every deck
 * again, and evenly, whatever order it was in. So each board is a fair one, and each block is independent of the rest.
 */
#pragma once

#include "equity/sample/deal_block.h"

typedef struct {
    int8_t rows[MASK_CARDS][BLOCK]; /* each card as its index among those that the hands leave */
    uint8_t order[MASK_CARDS];      /* of the rows */
    int size, taken;
} Decks;

void open_decks(Decks *decks, const Dealer *dealer, Rng *rng);

/* Call it for each new block of hands. */
INLINE void gather_decks(Decks *decks) { decks->taken = 0; }

/* As deal_boards, but it gives the cards no codes. Decks that have too few cards left are shuffled again. */
void cut_boards(Block *block, const Dealer *dealer, Decks *decks, Rng *rng);
