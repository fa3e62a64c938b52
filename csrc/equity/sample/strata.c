#include "equity/sample/strata.h"

enum { SHORT_LIST = 1 << 15, MAX_TRIES = 32 };

#define STRATUM (UINT64_MAX / BLOCK + 1) /* as a fraction of 2^64 */

INLINE const DrawnRange *range_at(const Dealer *dealer, int place) {
    return &dealer->drawn[dealer->strata->turns[place]];
}

static double weight_that_fits(const Seat *seat, uint64_t gone) {
    uint32_t count = 0;
    double weight = 0;
    for (int i = 0; seat->lightest == 1 && i < seat->count; i++) count += !(seat->holdings[i].cards & gone);
    for (int i = 0; seat->lightest < 1 && i < seat->count; i++)
        weight += seat->holdings[i].weight * !(seat->holdings[i].cards & gone);
    return weight + count;
}

static void list_ways(const Dealer *dealer, int place, uint32_t *picks, uint64_t gone, double weight) {
    Strata *strata = dealer->strata;
    if (place < strata->listed) {
        const Seat *seat = range_at(dealer, place)->seat;
        for (picks[place] = 0; picks[place] < (uint32_t)seat->count; picks[place]++) {
            const Holding *holding = &seat->holdings[picks[place]];
            if (holding->cards & gone) continue;
            list_ways(dealer, place + 1, picks, gone | holding->cards, weight * holding->weight);
        }
        return;
    }
    if (place < dealer->drawn_count) weight *= weight_that_fits(range_at(dealer, place)->seat, gone);
    if (weight == 0) return;
    uint32_t way = strata->count++;
    memcpy(strata->picks + (size_t)way * place, picks, place * sizeof *picks);
    strata->cards[way] = gone;
    strata->ends[way] = strata->weight += weight;
}

/* The weight up to a point of the list, which is given as a fraction of 2^64. */
INLINE double weight_at(const Strata *strata, uint64_t point) {
    return (double)(int64_t)(point >> 11) * (strata->weight * 0x1p-53);
}

static bool index_ways(Strata *strata) {
    int bits = 1;
    while (BIT(bits) < 2 * (uint64_t)strata->count) bits++;
    strata->shift = 64 - bits;
    uint32_t parts = 1u << bits, way = 0, *firsts = strata->firsts = malloc(parts * sizeof *firsts);
    if (!firsts) return false;
    for (uint32_t part = 0; part < parts; part++) {
        double end = weight_at(strata, ((uint64_t)(part + 1) << strata->shift) - 1);
        for (firsts[part] = way; way + 1 < strata->count && strata->ends[way] <= end;) way++;
        strata->widest = larger(strata->widest, way + 1 - firsts[part]);
    }
    /* Every search covers `widest` ways, so none may start nearer than that to the end. */
    for (uint32_t part = 0; part < parts; part++) firsts[part] = smaller(firsts[part], strata->count - strata->widest);
    return true;
}

static void spread_fractions(uint64_t *spread) {
    Rng rng = open_stream(0, 0);
    for (unsigned part = 0; part < BLOCK; part++) {
        uint64_t bits = random_bits(&rng), *other = &spread[choose_below(&bits, part + 1)];
        spread[part] = *other, *other = part * STRATUM + bits / BLOCK;
    }
}

bool add_strata(Dealer *dealer) {
    Strata *strata = dealer->strata = calloc(1, sizeof *strata);
    if (!strata) return false;
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        int place = turn;
        for (; place && range_at(dealer, place - 1)->seat->count > dealer->drawn[turn].seat->count; place--)
            strata->turns[place] = strata->turns[place - 1];
        strata->turns[place] = turn;
    }
    double ways = 1;
    for (; strata->listed < dealer->drawn_count; strata->listed++) {
        double more = ways * range_at(dealer, strata->listed)->seat->count;
        if (strata->listed && strata->listed == dealer->drawn_count - 1 && more > SHORT_LIST) break;
        ways = more;
    }
    if (ways > MAX_WAYS) return dealer->too_large = true;
    strata->picks = malloc((size_t)ways * strata->listed * sizeof *strata->picks);
    strata->cards = malloc((size_t)ways * sizeof *strata->cards);
    strata->ends = malloc((size_t)ways * sizeof *strata->ends);
    if (!strata->picks || !strata->cards || !strata->ends) return false;
    list_ways(dealer, 0, (uint32_t[MAX_PLAYERS]){0}, 0, 1);
    /* Weights so light that their product is lost do not prove that there is no deal. */
    dealer->too_large = strata->weight < 1e-200;
    spread_fractions(strata->spread);
    return dealer->too_large || index_ways(strata);
}

void close_strata(Strata *strata) {
    if (strata) free(strata->picks), free(strata->cards), free(strata->ends), free(strata->firsts), free(strata);
}

/* The searches go in step, so that they have no branches and their loads overlap. */
static void choose_ways(const Strata *strata, Rng *rng, uint32_t *ways) {
    double points[BLOCK];
    uint64_t start = random_bits(rng);
    for (int deal = 0; deal < BLOCK; deal++, start += STRATUM) {
        uint64_t point = start + strata->spread[deal] % STRATUM;
        points[deal] = weight_at(strata, point), ways[deal] = strata->firsts[point >> strata->shift];
    }
    for (uint32_t size = strata->widest; size > 1; size -= size / 2)
        for (int deal = 0; deal < BLOCK; deal++)
            ways[deal] += size / 2 & -(uint32_t)(strata->ends[ways[deal] + size / 2 - 1] <= points[deal]);
}

/* For the rare deal that leaves the range so little that drawing at random would take too long. */
static uint32_t search_for_fit(const Seat *seat, uint64_t gone, Rng *rng) {
    double left = random_fraction(rng) * weight_that_fits(seat, gone);
    uint32_t pick = 0;
    for (int i = 0; i < seat->count && left >= 0; i++)
        if (!(seat->holdings[i].cards & gone)) pick = i, left -= seat->holdings[i].weight;
    return pick;
}

static int draw_to_fit(const DrawnRange *drawn, const uint64_t *spread, const uint64_t *gone, Rng *rng,
                       uint32_t *picks) {
    const Seat *seat = drawn->seat;
    const Holding *holdings = seat->holdings;
    const Slot *slots = drawn->slots;
    const Choice every = {0, seat->count};
    const bool is_even = seat->lightest == 1;
    uint8_t open[BLOCK];
    int count = BLOCK, attempts = 0;
    for (int deal = 0; deal < BLOCK; deal++) open[deal] = (uint8_t)deal;
    for (int tries = 0; count && tries < MAX_TRIES; tries++) {
        uint8_t clashes[BLOCK];
        uint64_t bits = random_bits(rng);
        for (int i = 0; i < count; i++) {
            uint64_t own = bits + spread[i];
            uint32_t pick = picks[open[i]] = is_even ? slot_in(every, &own) : choose(slots, every, own);
            clashes[i] = (holdings[pick].cards & gone[open[i]]) != 0;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) open[kept] = open[i], kept += clashes[i];
        attempts += count, count = kept;
    }
    for (int i = 0; i < count; i++) picks[open[i]] = search_for_fit(seat, gone[open[i]], rng);
    return attempts + count * (seat->count / 4);
}

int draw_from_strata(const Dealer *dealer, LaneRng *lanes, uint32_t (*picks)[BLOCK]) {
    const Strata *strata = dealer->strata;
    int listed = strata->listed, attempts = BLOCK;
    uint32_t ways[BLOCK];
    Rng rng = lanes->rng;
    choose_ways(strata, &rng, ways);
    for (int place = 0; place < listed; place++) {
        uint32_t *row = picks[strata->turns[place]];
        for (int deal = 0; deal < BLOCK; deal++) row[deal] = strata->picks[ways[deal] * listed + place];
    }
    if (listed < dealer->drawn_count) {
        uint64_t gone[BLOCK];
        for (int deal = 0; deal < BLOCK; deal++) gone[deal] = strata->cards[ways[deal]];
        attempts = draw_to_fit(range_at(dealer, listed), strata->spread, gone, &rng, picks[strata->turns[listed]]);
    }
    lanes->rng = rng;
    return attempts;
}
