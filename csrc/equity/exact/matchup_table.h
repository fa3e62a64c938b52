/* Heads-up hold'em before the flop, from a table of every matchup.
 *
 * With no board and no dead cards, how two hands fare depends only on their ranks, and on which of their four cards
 * share a suit. Four cards can share suits in 15 patterns, and two cards have 91 pairs of ranks, so an array of
 * 91 x 91 x 15 holds every matchup. Two ranges are then a sum over their pairs of combos, each times both weights.
 *
 * The array is filled from a file of the 47,008 matchups that differ by more than suits and seats, which
 * tools/matchups.py derives with the count method. A record is the ids of the first hand's cards and of the
 * second's, a byte each, then the boards that the first wins and those that tie, in four bytes each, lowest first.
 */
#pragma once

#include "equity/spot.h"

enum { MATCHUPS = 47008, MATCHUP_BYTES = 12 };

/* Takes `MATCHUPS` records, and is false if one of them is not a matchup. Once it has succeeded it does nothing. */
bool load_matchups(const uint8_t *records);
