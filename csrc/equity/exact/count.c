/* Steps 1 and 3 of count.h: the matchups, their patterns, and the gathering of cases. */
#include "equity/exact/count.h"

#include "equity/symmetry.h"
#include "score/subsets.h"

static double count_units(const Spot *spot) {
    double units = 1;
    for (int player = 0; player < spot->players; player++) units *= spot->seats[player].groups;
    build_patterns();
    return units;
}

static void score_patterns(const Count *count, const Pot *pot, CardSum hole, int16_t *scores) {
    if (pot->scorer == ONE_LOOK_UP) {
        uint32_t key = (uint32_t)(hole.key + count->board.key);
        for (int i = 0; i < count->pattern_count; i++)
            scores[i] = pot->by_ranks[rank_index(key + count->patterns[i].key)];
        return;
    }
    uint8_t ranks[MAX_HAND_CARDS];
    if (pot->scorer == AT_MOST_TWO) {
        memset(scores, 0, count->pattern_count * sizeof *scores);
        for (int a = list_ranks(hole, ranks) - 1; a > 0; a--)
            for (int b = 0; b < a; b++) {
                uint32_t key = RANK_KEY[ranks[a]] + RANK_KEY[ranks[b]] + (uint32_t)count->board.key;
                for (int i = 0; i < count->pattern_count; i++)
                    scores[i] = (int16_t)larger(scores[i], pot->by_ranks[rank_index(key + count->patterns[i].key)]);
            }
        return;
    }
    /* Score the hand once against every three ranks. A board is then the best of ten look-ups. */
    int16_t with_triple[RANK_TRIPLES] = {0};
    for (int a = list_ranks(hole, ranks) - 1; a > 0; a--)
        for (int b = 0; b < a; b++) {
            const int16_t *pair = (const int16_t *)pot->tables->two_and_three[pair_index[ranks[a]][ranks[b]]];
            for (int i = 0; i < RANK_TRIPLES; i++) with_triple[i] = pair[i] > with_triple[i] ? pair[i] : with_triple[i];
        }
    for (int i = 0; i < count->pattern_count; i++) {
        unsigned best = 0;
        for (int triple = 0; triple < 10; triple++) best = larger(best, with_triple[count->triples[i][triple]]);
        scores[i] = (int16_t)best;
    }
}

static void find_winners(Count *count, int side) {
    int size = count->pattern_count;
    int16_t *restrict best = count->best[side], *restrict scores = count->scores + side * count->players * size;
    uint32_t *restrict winners = count->winners[side];
    /* A hand that does not qualify scores 0. Starting `best` at 1 keeps such hands from winning. */
    for (int i = 0; i < size; i++) best[i] = 1, winners[i] = 0;
    for (int player = 0; player < count->players; player++) {
        int16_t *own = scores + player * size;
        if (count->scored[player] != count->first[player])
            score_patterns(count, count->spot->contests[side].pot, count->first[player]->hand, own);
        for (int i = 0; i < size; i++) best[i] = own[i] > best[i] ? own[i] : best[i];
    }
    for (int player = count->players - 1; player >= 0; player--) {
        const int16_t *own = scores + (size_t)player * size;
        for (int i = 0; i < size; i++) winners[i] = 2 * winners[i] + (own[i] == best[i]);
    }
}

static void correct_cases(Count *count) {
    for (int i = 0; i < count->case_count; i++) {
        if (!is_by_deal(count)) correct_flushes(count, &count->cases[i]);
        count->slots[count->cases[i].slot] = 0;
    }
    count->case_count = 0;
}

INLINE void clear_deals(const Count *count, Deals *deals) {
    if (count->spot->group_by == BY_CARD) memset(deals, 0, sizeof *deals);
    deals->weight = 0;
}

INLINE void note_holders(Deals *deals, uint64_t cards, double weight) {
    for (; cards; cards &= cards - 1) deals->holding[lowest_bit(cards)] += weight;
}

static SuitCase *new_case(Count *count, uint64_t key, int suit, int slot) {
    SuitCase *found = &count->cases[count->case_count];
    count->slots[slot] = (int16_t)++count->case_count;
    found->key = key;
    found->suit = suit;
    found->slot = slot;
    for (int player = 0; player < count->players; player++)
        found->ranks[player] = (uint16_t)ranks_in_suit(count->dealt[player]->hand, suit);
    clear_deals(count, &found->deals);
    if (is_by_deal(count)) correct_flushes(count, found);
    return found;
}

/* A case's key has a bit for each hole card of every player, set if the card is of the suit. */
INLINE uint64_t longer_key(const Count *count, const uint64_t *keys, const Holding *holding, int suit) {
    return keys[suit] << count->spot->seats->size | holding->of_suit[suit];
}

/* Adds a deal to its cases, and to its rows. `keys` lack the last player, who has `holding`. */
INLINE void add_deal(Count *count, const uint64_t *keys, const Holding *holding, uint64_t cards, uint64_t draws,
                     double weight) {
    bool by_card = count->spot->group_by == BY_CARD, by_holding = is_by_deal(count);
    double shares[COUNT_PLAYERS];
    for (int player = 0; by_holding && player < count->players - 1; player++)
        shares[player] = count->plain_shares[player];
    count->dealt[count->players - 1] = holding;
    if (by_card) note_holders(&count->deals, cards, weight);
    if (count->case_count + SUITS > 1 << (count->slot_bits - 1)) correct_cases(count);
    for (; draws; draws &= draws - 1) {
        int suit = (lowest_bit(draws) - SUIT_SHIFT) / 4;
        uint64_t key = longer_key(count, keys, holding, suit) * SUITS + count->canonical_suit[suit];
        int slot = (int)(key * GOLDEN_STEP >> (64 - count->slot_bits));
        while (count->slots[slot] && count->cases[count->slots[slot] - 1].key != key)
            slot = (slot + 1) & ((1 << count->slot_bits) - 1);
        SuitCase *found = count->slots[slot] ? &count->cases[count->slots[slot] - 1] : new_case(count, key, suit, slot);
        found->deals.weight += weight;
        if (by_card) {
            found->deals.in_suit[suit] += weight;
            note_holders(&found->deals, cards & ~(ONE_SUIT << suit), weight);
        }
        for (int player = 0; by_holding && player < count->players - 1; player++)
            shares[player] += found->gains[player];
    }
    if (by_holding) add_deal_to_rows(count, shares, weight);
}

/* The last player has a loop of their own, since most deals after the flop have no case and need only be counted. */
INLINE void gather_last(Count *count, const uint64_t *keys, uint64_t used, uint64_t draws, double weight) {
    bool has_rows = count->spot->group_by == BY_CARD || is_by_deal(count);
    uint64_t deals = 0;
    double sum = count->deals.weight; /* in the order of `holding`, so that the two can cancel exactly */
    const Holding *last = count->last[count->players - 1];
    for (const Holding *holding = count->first[count->players - 1]; holding < last; holding++) {
        if (holding->cards & used) continue;
        uint64_t all_draws = (draws | (holding->hand.key + count->flush_bias)) & FLUSH_BITS;
        deals++, sum += weight * holding->weight;
        if (all_draws || has_rows)
            add_deal(count, keys, holding, used | holding->cards, all_draws, weight * holding->weight);
    }
    count->deal_count += deals;
    count->deals.weight = sum;
}

static void gather_deals(Count *count, int player, const uint64_t *keys, uint64_t used, uint64_t draws, double weight) {
    if (player == count->players - 1) {
        gather_last(count, keys, used, draws, weight);
        return;
    }
    for (const Holding *holding = count->first[player]; holding < count->last[player]; holding++) {
        if (holding->cards & used) continue;
        uint64_t longer[SUITS];
        for (int suit = 0; suit < SUITS; suit++) longer[suit] = longer_key(count, keys, holding, suit);
        count->dealt[player] = holding;
        gather_deals(count, player + 1, longer, used | holding->cards, draws | (holding->hand.key + count->flush_bias),
                     weight * holding->weight);
    }
}

/* False if the matchup holds more cards of some rank than there are. */
static bool count_cards_left(Count *count) {
    memcpy(count->left, count->live_cards, sizeof count->left);
    for (int player = 0; player < count->players; player++)
        for (uint64_t cards = count->first[player]->cards; cards; cards &= cards - 1)
            if (--count->left[lowest_bit(cards) / SUITS] < 0) return false;
    return true;
}

static void count_matchup(Count *count) {
    const Spot *spot = count->spot;
    if (!count_cards_left(count)) return;
    for (int side = 0; side < spot->contest_count; side++) find_winners(count, side);
    memcpy(count->scored, count->first, sizeof count->scored);
    memset(count->moved, 0, count->pattern_count * sizeof(double));
    if (spot->group_by != BY_NOTHING) find_shares(count);
    if (is_by_deal(count)) find_plain_shares(count);

    clear_deals(count, &count->deals);
    gather_deals(count, 0, (const uint64_t[SUITS]){0}, 0, 0, 1);
    correct_cases(count);

    if (spot->group_by != BY_NOTHING) {
        count->totals->weight += count->deals.weight * (double)binomial[spot->spare][count->to_come];
        if (spot->group_by == BY_CARD) share_patterns(count);
        if (spot->group_by != BY_SCORE) return;
    }
    count_ways(count->left, count->to_come, count->deals.weight, count->ways);
    const double *ways = count->ways + pattern_start[count->to_come];
    if (spot->group_by == BY_SCORE) {
        for (int i = 0; i < count->pattern_count; i++)
            count->totals->rows[count->scores[i]] += ways[i] - count->moved[i];
        return;
    }
    for (int i = 0; spot->payout.split && i < count->pattern_count; i++)
        tally_both(count, i, count->winners[0][i], count->winners[1][i], ways[i] - count->moved[i]);
    for (int i = 0, size = spot->payout.split ? 0 : count->pattern_count; i < size; i++)
        tally_high(count, i, count->winners[0][i], ways[i] - count->moved[i]);
}

/* Finds each suit's live ranks, its canonical suit, and how many hole cards a flush in it needs. */
static void describe_suits(Count *count) {
    const Spot *spot = count->spot;
    CardSum live = NO_CARDS;
    count->flush_bias = 0;
    for (uint64_t cards = spot->live; cards; cards &= cards - 1)
        live.suits |= spot->rules->card[lowest_bit(cards)].suits;
    for (int suit = 0; suit < SUITS; suit++) {
        count->live_ranks[suit] = ranks_in_suit(live, suit);
        int lowest = 0;
        while (ranks_in_suit(live, lowest) != ranks_in_suit(live, suit) ||
               ranks_in_suit(count->board, lowest) != ranks_in_suit(count->board, suit))
            lowest++;
        count->canonical_suit[suit] = lowest;
        int shared = cards_in_suit(count->board, suit) + count->to_come;
        uint64_t needed = count->high->scorer == TWO_AND_THREE ? 2 : FLUSH_CARDS - shared;
        if (count->high->tables->suiting == FLUSHES_HELP && shared >= 3)
            count->flush_bias += (8 - needed) << (SUIT_SHIFT + 4 * suit);
    }
}

static void find_board_triples(Count *count) {
    count->triples = count->to_come == BOARD_CARDS ? pattern_triples : count->own_triples;
    if (count->to_come == BOARD_CARDS) return;
    uint8_t ranks[BOARD_CARDS];
    int known = list_ranks(count->board, ranks);
    for (int i = 0; i < count->pattern_count; i++) {
        memcpy(ranks + known, count->patterns[i].ranks, count->to_come);
        list_triples(ranks, known + count->to_come, count->own_triples[i]);
    }
}

/* The last player's ranks change fastest, and only the players who changed are scored again. */
static void go_to_matchup(Count *count, uint64_t unit) {
    for (int player = count->players - 1; player >= 0; player--) {
        const Seat *seat = &count->spot->seats[player];
        uint64_t groups = seat->groups;
        count->first[player] = seat->holdings;
        for (uint64_t skip = unit % groups; skip; skip--)
            count->first[player] = end_of_group(seat, count->first[player]);
        count->last[player] = end_of_group(seat, count->first[player]);
        count->scored[player] = NULL;
        unit /= groups;
    }
}

static void next_matchup(Count *count) {
    for (int player = count->players - 1; player >= 0; player--) {
        const Seat *seat = &count->spot->seats[player];
        bool wraps = count->last[player] == seat->holdings + seat->count;
        count->first[player] = wraps ? seat->holdings : count->last[player];
        count->last[player] = end_of_group(seat, count->first[player]);
        if (!wraps) return;
    }
}

static bool run_count(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    int to_come = spot->boards->to_come, size = pattern_start[to_come + 1] - pattern_start[to_come];
    size_t scores = (size_t)size * spot->players * spot->contest_count,
           shares = spot->group_by != BY_NOTHING ? scores : 0;
    int slot_bits = 5; /* each two-card range makes up to four times the cases */
    for (int player = 0; player < spot->players; player++)
        slot_bits += is_range(&spot->seats[player]) * spot->seats->size;
    slot_bits = smaller(slot_bits, 14);
    size_t slots = (size_t)1 << slot_bits, cases = slots / 2;
    Count *count =
        malloc(sizeof(Count) + cases * sizeof(SuitCase) + shares * sizeof(double) + (scores + slots) * sizeof(int16_t));
    if (!count) return false;
    count->cases = (SuitCase *)(count + 1);
    count->shares = (double *)(count->cases + cases);
    count->scores = (int16_t *)(count->shares + shares);
    count->slots = count->scores + scores;
    count->slot_bits = slot_bits;
    memset(count->by_card, 0, spot->players * sizeof *count->by_card);
    count->totals = totals;
    count->board = spot->boards->cards;
    count->to_come = to_come;
    count->high = spot->contests->pot;
    count->spot = spot;
    count->players = spot->players;
    count->patterns = patterns + pattern_start[count->to_come];
    count->pattern_count = size;
    count->deal_count = 0;
    count->case_count = 0;
    memset(count->slots, 0, slots * sizeof *count->slots);
    open_tally(&count->tally, spot, totals, UINT64_MAX);
    count_by_rank(spot->live, count->live_cards);
    describe_suits(count);
    if (needs_triples(spot->rules)) find_board_triples(count);

    go_to_matchup(count, start);
    for (uint64_t unit = start; unit < stop; unit++, next_matchup(count)) count_matchup(count);
    flush_tally(&count->tally);
    if (spot->group_by == BY_CARD) write_card_rows(count);
    totals->deals = count->deal_count * binomial[spot->spare][count->to_come];
    free(count);
    return true;
}

const ExactMethod COUNT = {count_units, run_count};
