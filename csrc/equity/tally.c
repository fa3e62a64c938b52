#include "equity/tally.h"

#include "score/subsets.h"

enum { FIRST_SLOTS = 16, WORTH_A_FLUSH = 100 };

bool open_totals(Totals *totals, const Spot *spot) {
    *totals = (Totals){.slots = FIRST_SLOTS};
    totals->rows = calloc(spot->rows * row_size(spot) + 1, sizeof(double));
    totals->outcomes = calloc(FIRST_SLOTS, sizeof(Outcome));
    return totals->rows && totals->outcomes;
}

void close_totals(Totals *totals) {
    free(totals->rows);
    free(totals->outcomes);
}

/* A key of 0 marks an empty slot. It would mean that a player takes nothing, and such outcomes are not stored. */
INLINE Outcome *slot_for(Outcome *outcomes, size_t slots, uint64_t key) {
    size_t slot = (size_t)(key * GOLDEN_STEP >> 32) & (slots - 1);
    while (outcomes[slot].key != key && outcomes[slot].key) slot = (slot + 1) & (slots - 1);
    return &outcomes[slot];
}

static void add_new_outcome(Totals *totals, Outcome outcome) {
    if (4 * totals->outcome_count >= totals->slots) {
        Outcome *wider = calloc(4 * totals->slots, sizeof(Outcome));
        totals->out_of_memory |= !wider;
        if (!wider) return;
        for (const Outcome *old = totals->outcomes; old < totals->outcomes + totals->slots; old++)
            if (old->key) *slot_for(wider, 4 * totals->slots, old->key) = *old;
        free(totals->outcomes);
        totals->outcomes = wider;
        totals->slots *= 4;
    }
    *slot_for(totals->outcomes, totals->slots, outcome.key) = outcome;
    totals->outcome_count++;
}

void credit(Tally *tally, const uint64_t *winners, double weight) {
    const Spot *spot = tally->spot;
    const Payout *payout = &spot->payout;
    Totals *totals = tally->totals;
    size_t size = row_size(spot);
    totals->weight += weight;
    const uint32_t *rows = tally->rows;
    int row_count = tally->row_count;
    uint32_t sum = 0;
    if (spot->group_by == BY_MATCHUP) {
        while (row_count) sum += rows[--row_count];
        rows = &sum, row_count = 1;
    }
    for (int i = 0; i < row_count; i++) totals->rows[rows[i] * size] += weight;

    uint64_t paid = 0;
    for (int contest = 0; contest < spot->contest_count; contest++) paid |= winners[contest];
    for (; paid; paid &= paid - 1) {
        int player = lowest_bit(paid);
        uint64_t key = 0;
        double share = 0;
        for (const uint64_t *high = winners; high < winners + spot->contest_count; high += 1 + payout->split) {
            size_t finish = finish_of(payout, high[0], high[payout->split], player);
            key = key * payout->finishes + finish;
            share += payout->shares[finish];
        }
        if (spot->group_by != BY_NOTHING) {
            share = share * weight / spot->board_count;
            for (int i = 0; i < row_count; i++) totals->rows[rows[i] * size + 1 + player] += share;
            continue;
        }
        key = key * spot->players + player;
        Outcome *outcome = slot_for(totals->outcomes, totals->slots, key);
        if (RARELY(!outcome->key))
            add_new_outcome(totals, (Outcome){key, weight});
        else
            outcome->weight += weight;
    }
}

void open_tally(Tally *tally, const Spot *spot, Totals *totals, uint64_t deals) {
    int bits = spot->players * spot->contest_count;
    tally->spot = spot;
    tally->totals = totals;
    tally->players = spot->players;
    tally->set_count = bits <= SET_BITS && deals >= WORTH_A_FLUSH ? 1u << bits : 0;
    memset(tally->sets, 0, tally->set_count * sizeof *tally->sets);
    set_known_hand_rows(tally);
}

void flush_tally(Tally *tally) {
    for (unsigned set = 0; set < tally->set_count; set++) {
        double weight = 0;
        for (int sum = 0; sum < SUMS; sum++) weight += tally->sets[set][sum], tally->sets[set][sum] = 0;
        if (weight == 0) continue;
        uint64_t winners[MAX_CONTESTS];
        for (int contest = 0; contest < tally->spot->contest_count; contest++)
            winners[contest] = set >> contest * tally->players & (BIT(tally->players) - 1);
        credit(tally, winners, weight);
    }
}

void set_board_rows(Tally *tally, uint64_t cards) {
    int count = 0, came[MAX_HAND_CARDS];
    for (; cards; cards &= cards - 1, count++) tally->rows[count] = came[count] = lowest_bit(cards);
    tally->row_count = tally->spot->group_by == BY_CARD ? count : 0;
    for (int c = 2; tally->spot->group_by == BY_FLOP && c < count; c++)
        for (int b = 1; b < c; b++)
            for (int a = 0; a < b; a++)
                tally->rows[tally->row_count++] =
                    tally->spot->flop_rows[binomial[came[c]][3] + binomial[came[b]][2] + came[a]];
}

void spread_card_rows(const Spot *spot, Totals *totals) {
    const uint8_t *suit_class = spot->symmetry.suit_class;
    size_t size = row_size(spot);
    for (int rank = 0; spot->group_by == BY_CARD && rank < RANKS; rank++)
        for (size_t column = 0; column < size; column++) {
            double *of_rank = totals->rows + SUITS * rank * size + column, sums[SUITS] = {0}, suits[SUITS] = {0};
            for (int suit = 0; suit < SUITS; suit++)
                sums[suit_class[suit]] += of_rank[suit * size], suits[suit_class[suit]]++;
            for (int suit = 0; suit < SUITS; suit++)
                of_rank[suit * size] = sums[suit_class[suit]] / suits[suit_class[suit]];
        }
}

void set_known_hand_rows(Tally *tally) {
    tally->row_count = 0;
    for (const Seat *seat = tally->spot->seats; seat < tally->spot->seats + tally->players; seat++)
        if (seat->has_rows && !is_range(seat)) tally->rows[tally->row_count++] = seat->holdings->row;
}
