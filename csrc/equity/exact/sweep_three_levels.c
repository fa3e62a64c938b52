/* Steps 1 and 3 of sweep_three.h. Each loop over suits is meant to become one vector. */
#include "equity/exact/sweep_three.h"

#include "platform/cpu.h"

#define EACH_PLAYER(player) UNROLL(3) for (int player = 0; player < THREE; player++)
#define EACH_ROW(suit) UNROLL(4) for (int suit = 0; suit < SUITS; suit++)
#define EACH_LANE(suit) AS_VECTOR for (int suit = 0; suit < SUITS; suit++)

#define BITS_OF(n) {(n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3}
#define FOUR_FROM(n) BITS_OF(n), BITS_OF(n + 1), BITS_OF(n + 2), BITS_OF(n + 3)
static const double BITS[1 << SUITS][SUITS] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};
static const ByHand NO_HANDS;

/* For each suit of the second card, 1 if the hand is among the cells and otherwise 0. */
INLINE const double *row_of(Cells cells, int first_suit) { return BITS[cells >> SUITS * first_suit & 15]; }

INLINE Cells transposed(Cells cells) {
    Cells moved = (cells ^ cells >> 3) & 0x0A0A;
    cells ^= moved ^ moved << 3;
    moved = (cells ^ cells >> 6) & 0x00CC;
    return cells ^ moved ^ moved << 6;
}

INLINE bool shares_second_card(Cells cells) { return !(cells & ~(SECOND_SUIT_CELLS << lowest_bit(cells) % SUITS)); }
INLINE double sum_of_suits(const double *of) { return (of[0] + of[1]) + (of[2] + of[3]); }

INLINE const ByHand *passed_hands(const ThreeSweep *sweep, int first, int second) {
    return sweep->passed.partners[second] >> first & 1 ? &sweep->hands[first][second] : &NO_HANDS;
}

/* Passes `part` more of some hands, for their cards of the second rank. `same_part` is how much t^2 grows. */
INLINE void pass_side(Passed *restrict passed, ByHand *hands, const ByHand *restrict weights, Cells cells, int first,
                      int second, double part, double same_part) {
    const ByHand *before = passed->partners[second] >> first & 1 ? hands : &NO_HANDS;
    passed->partners[second] |= 1 << first;
    ByCard *with = &passed->with[second], *same_with = &passed->same_with[second];
    ByHand after;
    EACH_LANE(y) {
        double more[THREE], same[THREE], old[THREE], own[THREE];
        EACH_ROW(x) {
            EACH_PLAYER(p) own[p] = weights->with[x].of[p][y] * row_of(cells, x)[y];
            EACH_PLAYER(p) {
                after.with[x].of[p][y] = before->with[x].of[p][y] + part * own[p];
                more[p] = x ? more[p] + own[p] : own[p];
                same[p] = x ? same[p] + own[NEXT(p)] * own[LAST(p)] : own[NEXT(p)] * own[LAST(p)];
            }
        }
        EACH_PLAYER(p) {
            old[p] = with->of[p][y];
            own[p] = with->of[p][y] = old[p] + part * more[p];
            same_with->of[p][y] += same_part * same[p];
            passed->twice_all.of[p][y] += part * more[p];
        }
        EACH_PLAYER(p) passed->twice_base.of[p][y] +=
            same_part * same[p] - 2 * (own[NEXT(p)] * own[LAST(p)] - old[NEXT(p)] * old[LAST(p)]);
    }
    EACH_LANE(y) EACH_ROW(x) EACH_PLAYER(p) hands->with[x].of[p][y] = after.with[x].of[p][y];
}

/* Takes the part of the bucket that has been passed from `before` to `after`. */
INLINE void pass(ThreeSweep *sweep, Bucket bucket, double before, double after) {
    const Block *block = &sweep->blocks[bucket.block];
    UNROLL(1) for (int side = 0; side < 2; side++) {
        int first = block->ranks[side], second = block->ranks[!side];
        pass_side(&sweep->passed, &sweep->hands[first][second], &block->weights[side],
                  side ? transposed(bucket.cells) : bucket.cells, first, second, after - before,
                  after * after - before * before);
    }
}

/* Some of the terms of step 1. Those with a z whose rank is not in a level are the same at each of its stages. */
typedef struct {
    unsigned ranks; /* of z */
    bool has_rest;  /* whether the terms without a z are included */
    unsigned known; /* the ranks for which `k` is filled in */
    double all[THREE], base[THREE];
    ByCard k[RANK_PLACES];
} Terms;

INLINE void choose_terms(Terms *restrict terms, const Passed *restrict passed, unsigned ranks, bool has_rest) {
    terms->ranks = ranks, terms->has_rest = has_rest, terms->known = 0;
    if (has_rest) EACH_PLAYER(p) {
        terms->all[p] = sum_of_suits(passed->twice_all.of[p]) / 2;
        terms->base[p] = sum_of_suits(passed->twice_base.of[p]) / 2;
    }
}

/* Adds B[z] C[zy] + C[z] B[zy] times `sign`, for the four z of one rank and the four y of another. */
INLINE void add_crossed(ByCard *restrict sums, const ByCard *restrict of_z, const ByHand *restrict of_zy, int sign) {
    EACH_LANE(y) EACH_ROW(z) EACH_PLAYER(p) sums->of[p][y] +=
        sign * (of_zy->with[z].of[NEXT(p)][y] * of_z->of[LAST(p)][z] +
                of_zy->with[z].of[LAST(p)][y] * of_z->of[NEXT(p)][z]);
}

INLINE void find_k(const ThreeSweep *restrict sweep, Terms *restrict terms, int rank) {
    const Passed *passed = &sweep->passed;
    double rest = terms->has_rest;
    ByCard k;
    EACH_LANE(x) EACH_PLAYER(p) k.of[p][x] =
        rest * (passed->with[rank].of[NEXT(p)][x] * passed->with[rank].of[LAST(p)][x] -
                2 * passed->same_with[rank].of[p][x]);
    for (unsigned ranks = passed->partners[rank] & terms->ranks; ranks; ranks &= ranks - 1)
        add_crossed(&k, &passed->with[lowest_bit(ranks)], &sweep->hands[lowest_bit(ranks)][rank], 1);
    EACH_LANE(x) EACH_PLAYER(p) terms->k[rank].of[p][x] = k.of[p][x];
}

/* Step 1 for the four hands that have the suit `x` of the first rank. */
INLINE void count_pairs(const ThreeSweep *restrict sweep, const Terms *restrict terms, int first, int x, int second,
                        ByCard *restrict pairs) {
    const Passed *passed = &sweep->passed;
    const double *all = terms->all;
    EACH_LANE(y) EACH_PLAYER(p) pairs->of[p][y] = terms->k[first].of[p][x] + terms->k[second].of[p][y];
    if (terms->has_rest) {
        const ByCard *own = &passed_hands(sweep, first, second)->with[x];
        EACH_LANE(y) {
            double left[THREE];
            EACH_PLAYER(p) left[p] =
                all[p] - passed->with[first].of[p][x] - passed->with[second].of[p][y] + 2 * own->of[p][y];
            EACH_PLAYER(p) pairs->of[p][y] += left[NEXT(p)] * left[LAST(p)] + terms->base[p] -
                                              (all[NEXT(p)] * own->of[LAST(p)][y] + all[LAST(p)] * own->of[NEXT(p)][y]);
        }
    }
    unsigned partners = passed->partners[first] & passed->partners[second];
    for (unsigned ranks = partners & terms->ranks; ranks; ranks &= ranks - 1) {
        int rank = lowest_bit(ranks);
        add_crossed(pairs, &sweep->hands[first][rank].with[x], &sweep->hands[rank][second], -1);
    }
}

/* Adds each hand's weight times its pairs to `total`, and that `times` over to the block's sums. */
INLINE void add_bucket(ThreeSweep *sweep, Terms *terms, Bucket bucket, double times, ByCard *restrict total) {
    Block *block = &sweep->blocks[bucket.block];
    unsigned unknown = (1u << block->ranks[0] | 1u << block->ranks[1]) & ~terms->known;
    for (terms->known |= unknown; unknown; unknown &= unknown - 1) find_k(sweep, terms, lowest_bit(unknown));
    /* Hands that share their second card are one row if the block is read the other way round. */
    int side = shares_second_card(bucket.cells);
    for (Cells cells = side ? transposed(bucket.cells) : bucket.cells; cells;) {
        int x = lowest_bit(cells) / SUITS;
        ByCard pairs;
        count_pairs(sweep, terms, block->ranks[side], x, block->ranks[!side], &pairs);
        const double *restrict row = row_of(cells, x);
        EACH_LANE(y) EACH_PLAYER(p) total->of[p][y] += pairs.of[p][y] *= block->weights[side].with[x].of[p][y] * row[y];
        if (times != 0) EACH_LANE(y) EACH_PLAYER(p) block->sums[side].with[x].of[p][y] += times * pairs.of[p][y];
        cells &= ~(FIRST_SUIT_CELLS << SUITS * x);
    }
}

INLINE Bucket bucket_at(const ThreeSweep *sweep, int place) { return sweep->buckets[(uint16_t)sweep->order[place]]; }

/* The cards that every hand of the bucket holds. */
INLINE uint64_t common_cards(const int *ranks, Cells cells) {
    int x = lowest_bit(cells) / SUITS, y = lowest_bit(cells) % SUITS;
    return (uint64_t)!(cells & ~(FIRST_SUIT_CELLS << SUITS * x)) << (SUITS * ranks[0] + x) |
           (uint64_t)shares_second_card(cells) << (SUITS * ranks[1] + y);
}

INLINE void sweep_levels(ThreeSweep *sweep, double boards, BoardSums *found) {
    /* By Simpson's rule, a hand's share is its pairs at each stage times these, over 6. */
    static const double IN_SHARE[STAGES] = {[EVERY_STAGE] = 6, [NONE_PASSED] = 1, [HALF_PASSED] = 4, [ALL_PASSED] = 1};
    ByCard totals[STAGES] = {{{{0}}}};
    Terms terms;
    memset(&sweep->passed, 0, sizeof sweep->passed);
    for (int start = 0, stop = 0; start < sweep->bucket_count; start = stop) {
        uint64_t common = UINT64_MAX;
        unsigned ranks = 0;
        do {
            const int *own = sweep->blocks[bucket_at(sweep, stop).block].ranks;
            common &= common_cards(own, bucket_at(sweep, stop).cells);
            ranks |= 1u << own[0] | 1u << own[1];
        } while (sweep->order[++stop] >> 16 == sweep->order[start] >> 16);
        /* Hands that share a card cannot tie, so then every term is the same at each stage. */
        bool may_tie = !common;
        for (int stage = EVERY_STAGE; stage <= (may_tie ? ALL_PASSED : EVERY_STAGE); stage++) {
            choose_terms(&terms, &sweep->passed, !may_tie ? ~0u : stage ? ranks : ~ranks, !may_tie || stage);
            for (int i = start; i < stop; i++)
                add_bucket(sweep, &terms, bucket_at(sweep, i), boards * IN_SHARE[stage], &totals[stage]);
            if (may_tie && (stage == EVERY_STAGE || stage == ALL_PASSED)) continue;
            for (int i = start; i < stop; i++)
                pass(sweep, bucket_at(sweep, i), stage == HALF_PASSED ? 0.5 : 0, stage == NONE_PASSED ? 0.5 : 1);
        }
    }
    for (int player = 0; player < THREE; player++) {
        found->scale[player] = sum_of_suits(sweep->passed.twice_all.of[player]) / 2;
        for (int stage = 0; stage < STAGES; stage++)
            found->pairs[stage][player] = sum_of_suits(totals[stage].of[player]);
    }
}

ON_EACH_PATH(sweep_three_ranges, sweep_levels, (ThreeSweep *sweep, double boards, BoardSums *found),
             (sweep, boards, found))

void weigh_deals(ThreeSweep *sweep, BoardSums *found) {
    memset(&sweep->passed, 0, sizeof sweep->passed);
    for (int i = 0; i < sweep->block_count; i++) {
        memset(sweep->blocks[i].sums, 0, sizeof sweep->blocks[i].sums);
        pass(sweep, (Bucket){(uint16_t)i, (uint16_t)sweep->blocks[i].cells}, 0, 1);
    }
    Terms terms;
    choose_terms(&terms, &sweep->passed, ~0u, true);
    ByCard total = {{{0}}};
    for (int i = 0; i < sweep->block_count; i++)
        add_bucket(sweep, &terms, (Bucket){(uint16_t)i, (uint16_t)sweep->blocks[i].cells}, 1, &total);
    for (int player = 0; player < THREE; player++) {
        found->scale[player] = terms.all[player];
        found->pairs[EVERY_STAGE][player] = sum_of_suits(total.of[player]);
    }
}
