/* Step 1 of count_three.h: the matchups, the ways to seat the players in them, and the deals. */
#include "equity/exact/count_three.h"

#include "score/subsets.h"

enum { SEATINGS = 6 };

/* For each way to seat them, the player who has each hand of a matchup. */
static const int PLAYERS[SEATINGS][THREE] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* The pairs of ranks that anybody holds, in the order in which they first turn up. */
typedef struct {
    int count;
    uint8_t place[RANK_PAIRS];   /* by pair_index: 1 + the group's place, or 0 */
    uint8_t players[RANK_PAIRS]; /* by place: a bit for each player who has it */
} Holders;

/* Also fills in `groups`, unless that is NULL. */
static void find_holders(const Spot *spot, Holders *holders, RankGroup *groups) {
    *holders = (Holders){0};
    for (int player = 0; player < THREE; player++) {
        const Seat *seat = &spot->seats[player];
        for (const Holding *first = seat->holdings, *last; first < seat->holdings + seat->count; first = last) {
            last = end_of_group(seat, first);
            int low = lowest_bit(first->cards) / SUITS, high = lowest_bit(first->cards & (first->cards - 1)) / SUITS;
            uint8_t *place = &holders->place[pair_index[low][high]];
            if (!*place) *place = (uint8_t)++holders->count;
            RankGroup *group = groups ? &groups[*place - 1] : NULL;
            if (group && !holders->players[*place - 1]) memset(group, 0, offsetof(RankGroup, scores));
            holders->players[*place - 1] |= 1 << player;
            if (!group) continue;
            group->ranks[0] = low, group->ranks[1] = high;
            group->first[player] = first, group->last[player] = last;
        }
    }
}

/* A bit for each way to seat the players. Hands of the same ranks take their players in order, or a deal would be
 * counted twice. */
INLINE unsigned seatings_of(const Holders *holders, int a, int b, int c) {
    unsigned seatings = 0;
    for (int i = 0; i < SEATINGS; i++) {
        const int *own = PLAYERS[i];
        bool in_order = (a != b || own[0] < own[1]) && (b != c || own[1] < own[2]);
        seatings |= (in_order & holders->players[a] >> own[0] & holders->players[b] >> own[1] &
                     holders->players[c] >> own[2]) << i;
    }
    return seatings;
}

static double count_matchups(const Spot *spot) {
    build_patterns();
    Holders holders;
    find_holders(spot, &holders, NULL);
    int matchups = 0;
    for (int a = 0; a < holders.count; a++)
        for (int b = a; b < holders.count; b++)
            for (int c = b; c < holders.count; c++) matchups += seatings_of(&holders, a, b, c) != 0;
    return matchups;
}

static void describe_suits(ThreeCount *count) {
    CardSum live = sum_of(count->spot->rules, count->spot->live);
    for (int suit = 0; suit < SUITS; suit++) {
        count->live_ranks[suit] = ranks_in_suit(live, suit);
        int lowest = 0;
        while (count->live_ranks[lowest] != count->live_ranks[suit]) lowest++;
        count->canonical_suit[suit] = lowest;
    }
}

/* False if the matchup holds more cards of some rank than there are. */
static bool count_cards_left(ThreeCount *count) {
    count_by_rank(count->spot->live, count->left);
    for (int card = 0; card < HELD_RANKS; card++)
        if (--count->left[count->hands[card / 2]->ranks[card % 2]] < 0) return false;
    return true;
}

/* Lists the cases in which no card is held twice, and no rank that is all dealt has a card left in the suit. */
static void list_cases(ThreeCount *count, int suit) {
    unsigned kinds[THREE] = {0}, all_dealt = 0; /* a bit for each `of_suit` that the hand can have */
    for (int hand = 0; hand < THREE; hand++)
        for (int player = 0; player < THREE; player++)
            for (const Holding *own = count->hands[hand]->first[player]; own != count->hands[hand]->last[player]; own++)
                for (int other = suit; other < SUITS; other++)
                    kinds[hand] |= (count->canonical_suit[other] == suit) << own->of_suit[other];
    for (int rank = 0; rank < RANKS; rank++) all_dealt |= !count->left[rank] << rank;
    for (unsigned number = 0; number < CASES; number++) {
        unsigned taken = 0;
        bool can_be = true;
        for (int hand = 0; can_be && hand < THREE; hand++) {
            unsigned held = suited_ranks_of(count->hands[hand], number >> 2 * hand);
            can_be = kinds[hand] >> (number >> 2 * hand & 3) & 1 && !(held & taken);
            taken |= held;
        }
        count->cases[suit] |= (uint64_t)(can_be && !(all_dealt & count->live_ranks[suit] & ~taken)) << number;
    }
}

/* What the deals of one seating add up to. */
typedef struct {
    double weight, by_case[SUITS][CASES];
    /* These are for BY_HOLDING: each hand's share of all the boards, and what each case adds to it. */
    double shares[THREE], more_shares[SUITS][CASES][THREE];
} Deals;

static void find_shares(const Spot *spot, const Wins *wins, double *shares) {
    for (int hand = 0; hand < THREE; hand++) {
        shares[hand] = 0;
        for (int winners = 1; winners < WINNER_SETS; winners++)
            shares[hand] += (double)wins->of[winners] * share_of(&spot->payout, winners, 0, hand);
    }
}

/* A deal's case in each suit, side by side in one word. */
INLINE uint64_t cases_of(const Holding *holding, int hand) {
    uint64_t cases;
    memcpy(&cases, holding->of_suit, sizeof cases);
    return cases << 2 * hand;
}

INLINE void add_to_rows(const ThreeCount *count, const Deals *deals, const int *players, const Holding *const *dealt,
                        const uint16_t *cases, double weight, double *rows) {
    double boards = (double)(int)binomial[count->spot->spare][BOARD_CARDS];
    for (int hand = 0; hand < THREE; hand++) {
        if (!count->spot->seats[players[hand]].has_rows) continue;
        double share = deals->shares[hand], *row = rows + dealt[hand]->row * (size_t)(1 + THREE);
        for (int suit = 0; suit < SUITS; suit++) share += deals->more_shares[suit][cases[suit]][hand];
        row[0] += weight * boards, row[1 + players[hand]] += weight * share;
    }
}

INLINE void gather_deals(const ThreeCount *count, const int *players, Deals *deals, Totals *totals, bool by_holding) {
    const Holding *first[THREE], *last[THREE];
    for (int hand = 0; hand < THREE; hand++)
        first[hand] = count->hands[hand]->first[players[hand]], last[hand] = count->hands[hand]->last[players[hand]];
    uint64_t found = 0;
    double all = 0;
    for (const Holding *a = first[0]; a < last[0]; a++)
        for (const Holding *b = first[1]; b < last[1]; b++) {
            if (a->cards & b->cards) continue;
            uint64_t used = a->cards | b->cards, two_cases = cases_of(a, 0) | cases_of(b, 1);
            double two_weights = a->weight * b->weight;
            for (const Holding *c = first[2]; c < last[2]; c++) {
                if (c->cards & used) continue;
                uint16_t cases[SUITS];
                memcpy(cases, &(uint64_t){two_cases | cases_of(c, 2)}, sizeof cases);
                double weight = two_weights * c->weight;
                found++, all += weight;
                if (by_holding)
                    add_to_rows(count, deals, players, (const Holding *[]){a, b, c}, cases, weight, totals->rows);
                else
                    UNROLL(4) for (int suit = 0; suit < SUITS; suit++) deals->by_case[suit][cases[suit]] += weight;
            }
        }
    deals->weight = all;
    totals->deals += found * binomial[count->spot->spare][BOARD_CARDS];
}

/* Hands the gathered deals to the tally, and clears them. */
static void tally_deals(const ThreeCount *count, const int *players, Deals *deals, Tally *tally) {
    double wins[WINNER_SETS];
    for (int winners = 0; winners < WINNER_SETS; winners++)
        wins[winners] = deals->weight * (double)count->plain.of[winners];
    for (int suit = SUITS - 1; suit >= 0; suit--) {
        int canonical = count->canonical_suit[suit];
        for (uint64_t cases = count->cases[canonical]; cases; cases &= cases - 1) {
            int number = lowest_bit(cases);
            double weight = deals->by_case[suit][number];
            deals->by_case[suit][number] = 0;
            if (suit != canonical)
                deals->by_case[canonical][number] += weight;
            else
                for (int winners = 0; winners < WINNER_SETS; winners++)
                    wins[winners] += weight * (double)count->gains[suit][number].of[winners];
        }
    }
    for (int winners = 1; winners < WINNER_SETS; winners++) {
        uint64_t seated = 0;
        for (int hand = 0; hand < THREE; hand++) seated |= (uint64_t)(winners >> hand & 1) << players[hand];
        add_to_tally(tally, 0, &seated, 1, wins[winners]);
    }
}

static void count_matchup(ThreeCount *count, unsigned seatings, Deals *deals, Tally *tally) {
    const Spot *spot = count->spot;
    if (!count_cards_left(count)) return;
    for (int suit = 0; suit < SUITS; suit++) {
        count->cases[suit] = 0;
        if (count->canonical_suit[suit] != suit) continue;
        list_cases(count, suit);
        if (!count->cases[suit]) return; /* The hands cannot all be dealt. */
    }
    count_wins(count);
    if (spot->group_by == BY_HOLDING) {
        find_shares(spot, &count->plain, deals->shares);
        for (int suit = 0; suit < SUITS; suit++)
            for (uint64_t cases = count->cases[count->canonical_suit[suit]]; cases; cases &= cases - 1)
                find_shares(spot, &count->gains[count->canonical_suit[suit]][lowest_bit(cases)],
                            deals->more_shares[suit][lowest_bit(cases)]);
    }
    for (; seatings; seatings &= seatings - 1) {
        const int *players = PLAYERS[lowest_bit(seatings)];
        if (spot->group_by == BY_HOLDING) {
            gather_deals(count, players, deals, tally->totals, true);
            tally->totals->weight += deals->weight * (double)binomial[spot->spare][BOARD_CARDS];
        } else {
            gather_deals(count, players, deals, tally->totals, false);
            tally_deals(count, players, deals, tally);
        }
    }
}

static bool run_three_way_count(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    Holders holders;
    find_holders(spot, &holders, NULL);
    ThreeCount *count = malloc(sizeof *count + holders.count * sizeof(RankGroup));
    if (!count) return false;
    count->spot = spot;
    RankGroup *groups = (RankGroup *)(count + 1);
    find_holders(spot, &holders, groups);
    describe_suits(count);
    prepare_flushes(count);
    Deals deals;
    memset(deals.by_case, 0, sizeof deals.by_case);
    Tally tally;
    open_tally(&tally, spot, totals, UINT64_MAX);
    uint64_t unit = 0;
    for (int a = 0; a < holders.count; a++)
        for (int b = a; b < holders.count; b++)
            for (int c = b; c < holders.count && unit < stop; c++) {
                unsigned seatings = seatings_of(&holders, a, b, c);
                if (!seatings || unit++ < start) continue;
                count->hands[0] = &groups[a], count->hands[1] = &groups[b], count->hands[2] = &groups[c];
                count_matchup(count, seatings, &deals, &tally);
            }
    flush_tally(&tally);
    free(count);
    return true;
}

const ExactMethod THREE_WAY_COUNT = {count_matchups, run_three_way_count};
