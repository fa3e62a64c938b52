#include "equity/exact/matchup_table.h"

#include "equity/combos.h"
#include "equity/exact/exact.h"

enum {
    BOARDS = 1712304, /* five of the 48 cards that are left */
    SUIT_PAIRS = SUITS * SUITS,
    SUIT_PATTERNS = 15,
};

/* The number of boards that the first player wins, and ties. */
typedef struct {
    int32_t wins, ties;
} Result;

/* The weight of some deals, by how they end for the first player. */
typedef struct {
    double wins, ties, losses;
} Sums;

/* Two cards as indexes: of their pair of ranks, and of their pair of suits. */
typedef struct {
    uint8_t ranks, suits;
} Place;

static Result results[RANK_PAIRS][RANK_PAIRS][SUIT_PATTERNS];
static uint8_t pattern_of[SUIT_PAIRS][SUIT_PAIRS];
static bool loaded;

INLINE Place place_of(int high, int low) {
    int top = high / SUITS;
    return (Place){(uint8_t)(top * (top + 1) / 2 + low / SUITS), (uint8_t)(high % SUITS * SUITS + low % SUITS)};
}

INLINE Place place_of_holding(const Holding *holding) {
    return place_of(lowest_bit(holding->cards & (holding->cards - 1)), lowest_bit(holding->cards));
}

INLINE Result *result_of(Place first, Place second) {
    return &results[first.ranks][second.ranks][pattern_of[first.suits][second.suits]];
}

/* Numbers the suit patterns. A pattern is identified by which of the six pairs among four cards share a suit. */
static void number_patterns(void) {
    uint8_t numbers[1 << 6] = {0}, count = 0;
    for (int first = 0; first < SUIT_PAIRS; first++)
        for (int second = 0; second < SUIT_PAIRS; second++) {
            int a = first / SUITS, b = first % SUITS, c = second / SUITS, d = second % SUITS;
            int shared = (a == b) | (a == c) << 1 | (a == d) << 2 | (b == c) << 3 | (b == d) << 4 | (c == d) << 5;
            if (!numbers[shared]) numbers[shared] = ++count;
            pattern_of[first][second] = numbers[shared] - 1;
        }
}

static uint32_t read_count(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

bool load_matchups(const uint8_t *records) {
    if (loaded) return true;
    number_patterns();
    for (const uint8_t *record = records; record < records + MATCHUPS * MATCHUP_BYTES; record += MATCHUP_BYTES) {
        const uint8_t *first = record, *second = record + 2;
        uint32_t wins = read_count(record + 4), ties = read_count(record + 8);
        if (larger(larger(first[0], first[1]), larger(second[0], second[1])) >= JOKER) return false;
        if (wins > BOARDS || ties > BOARDS - wins) return false;
        /* Either card of a pair may be taken for the higher. */
        for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++) {
                if (first[i] / SUITS < first[!i] / SUITS || second[j] / SUITS < second[!j] / SUITS) continue;
                Place one = place_of(first[i], first[!i]), other = place_of(second[j], second[!j]);
                *result_of(one, other) = (Result){(int32_t)wins, (int32_t)ties};
                *result_of(other, one) = (Result){(int32_t)(BOARDS - wins - ties), (int32_t)ties};
            }
    }
    return loaded = true;
}

INLINE void add_sums(Sums *sums, Sums more, double weight) {
    sums->wins += more.wins * weight;
    sums->ties += more.ties * weight;
    sums->losses += more.losses * weight;
}

INLINE double weight_of(Sums sums) { return sums.wins + sums.ties + sums.losses; }

INLINE void add_to_row(const Spot *spot, Totals *totals, uint32_t row, Sums sums, double weight) {
    const double *shares = spot->payout.shares;
    double *to = totals->rows + row * row_size(spot);
    to[0] += weight * weight_of(sums);
    to[1] += weight * (sums.wins * shares[1] + sums.ties * shares[2]);
    to[2] += weight * (sums.losses * shares[1] + sums.ties * shares[2]);
}

/* Sums one of the first player's holdings against all of the second's, whose `places` are given. The result is not
 * yet multiplied by the holding's weight. `each_has_row` is whether a deal's row depends on the second's holding. */
INLINE Sums face_range(const Spot *spot, Totals *totals, const Holding *own, const Place *places, bool each_has_row) {
    const Seat *second = &spot->seats[1];
    Place place = place_of_holding(own);
    uint32_t first_row = spot->group_by == BY_MATCHUP ? own->row : 0;
    uint64_t met = 0;
    Sums sums = {0, 0, 0};
    for (int i = 0; i < second->count; i++) {
        const Holding *other = &second->holdings[i];
        if (own->cards & other->cards) continue;
        Result result = *result_of(place, places[i]);
        Sums boards = {result.wins, result.ties, BOARDS - result.wins - result.ties};
        add_sums(&sums, boards, other->weight);
        if (each_has_row) add_to_row(spot, totals, first_row + other->row, boards, own->weight * other->weight);
        met++;
    }
    totals->deals += met * BOARDS;
    return sums;
}

/* A unit is one of the first player's holdings. */
static double matchup_table_units(const Spot *spot) {
    bool fits = loaded && spot->players == 2 && spot->contest_count == 1 && !(spot->live >> JOKER);
    return fits && spot->seats[0].size == 2 && spot->seats[1].size == 2 ? spot->seats[0].count : 0;
}

static bool run_matchup_table(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    const Seat *first = &spot->seats[0], *second = &spot->seats[1];
    Place places[TWO_CARD_COMBOS];
    for (int i = 0; i < second->count; i++) places[i] = place_of_holding(&second->holdings[i]);

    Sums all = {0, 0, 0};
    for (const Holding *own = first->holdings + start; own < first->holdings + stop; own++) {
        Sums sums = second->has_rows || spot->group_by == BY_MATCHUP ? face_range(spot, totals, own, places, true)
                                                                     : face_range(spot, totals, own, places, false);
        if (first->has_rows && spot->group_by == BY_HOLDING) add_to_row(spot, totals, own->row, sums, own->weight);
        add_sums(&all, sums, own->weight);
    }

    if (spot->group_by != BY_NOTHING) {
        totals->weight += weight_of(all);
        return true;
    }
    Tally tally;
    open_tally(&tally, spot, totals, 0);
    credit(&tally, &(uint64_t){BIT(0)}, all.wins);
    credit(&tally, &(uint64_t){BIT(1)}, all.losses);
    credit(&tally, &(uint64_t){BIT(0) | BIT(1)}, all.ties);
    return true;
}

const ExactMethod MATCHUP_TABLE = {matchup_table_units, run_matchup_table};
