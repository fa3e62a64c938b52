/* The hands that players hold on given flops, counted or sampled.
 *
 * Both functions take `flops` that all differ from the flop `onto` only by suits. A flop's weight is the number of
 * flops that it stands for. Each hand comes back with its suits changed so that its flop becomes `onto`. One list of
 * hands on one flop then shows how a player hits them all. */
#pragma once

#include "equity/combos.h"
#include "equity/sample/dealer.h"

enum { FLOP_CARDS = 3 };

/* Finds a permutation of the suits that turns `flop` into `onto`. False if there is none. */
bool find_suits(uint64_t flop, uint64_t onto, uint8_t *suits);

/* Lists each of `combos` on each flop that it does not block. If there are `others`, its weight is multiplied by that
 * of the others which can be dealt with it. A hand may be listed more than once. `masks` and `weights` need room for
 * every combo on every flop, and `totals` gets the weight on each flop. Returns the length of the list. */
size_t fold_flops(const Combos *combos, const Combos *others, const Combos *flops, uint64_t onto, uint64_t *masks,
                  double *weights, double *totals);

/* The sums over the deals on one flop. A share is the first player's part of the pot. */
typedef struct {
    double deals, shares, squared_shares;
} FlopSums;

/* For each flop, deals the hands of one or two players `attempts` times its weight, and keeps the deals that do not
 * block it. So the deals that are kept are in proportion to the flop's chance. With two players, each is then played
 * to the river. `hands` has room for every attempt, for each player. Returns the number of deals, or -1 if memory ran
 * out. */
ptrdiff_t sample_flops(const Dealer *dealer, Rng rng, const Combos *flops, uint64_t onto, size_t attempts,
                       uint64_t **hands, FlopSums *sums);
