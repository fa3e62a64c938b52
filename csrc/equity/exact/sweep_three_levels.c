/* Steps 1 and 3 of sweep_three.h. */
#include "equity/exact/sweep_three.h"

#include "platform/cpu.h"

#define EACH_PLAYER(player) UNROLL(3) for (int player = 0; player < THREE; player++)

/* For player p, the product B C of their opponents' numbers. */
#define OPPOSED(of, p) mul4((of)[NEXT(p)], (of)[LAST(p)])

#define BITS_OF(n) QUAD((n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3)
#define FOUR_FROM(n) BITS_OF(n), BITS_OF(n + 1), BITS_OF(n + 2), BITS_OF(n + 3)
static const Quad BITS[1 << SUITS] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};
static const ByHand NO_HANDS = {0};

/* For each suit of the second card, 1 if the hand is among the cells and otherwise 0. */
INLINE const Quad *row_of(Cells cells, int first_suit) { return &BITS[cells >> SUITS * first_suit & 15]; }

INLINE Cells transposed(Cells cells) {
    Cells moved = (cells ^ cells >> 3) & 0x0A0A;
    cells ^= moved ^ moved << 3;
    moved = (cells ^ cells >> 6) & 0x00CC;
    return cells ^ moved ^ moved << 6;
}

INLINE bool shares_second_card(Cells cells) { return !(cells & ~(SECOND_SUIT_CELLS << lowest_bit(cells) % SUITS)); }

INLINE const ByHand *passed_hands(const ThreeSweep *sweep, int first, int second) {
    return sweep->passed.partners[second] >> first & 1 ? &sweep->hands[first][second] : &NO_HANDS;
}

/* Passes `part` more of some hands, for their cards of the second rank. `same_part` is how much t^2 grows. */
INLINE void pass_side(ThreeSweep *sweep, const ByHand *weights, Cells cells, int first, int second, double part,
                      double same_part) {
    const ByHand *before = passed_hands(sweep, first, second);
    Quad more[THREE], same[THREE], own[THREE], old[THREE];
    EACH_PLAYER(p) more[p] = same[p] = all4(0);
    UNROLL(4) for (int x = 0; x < SUITS; x++) {
        EACH_PLAYER(p) own[p] = mul4(weights->with[x].of[p], *row_of(cells, x));
        EACH_PLAYER(p) {
            sweep->hands[first][second].with[x].of[p] = add4(before->with[x].of[p], mul4(all4(part), own[p]));
            more[p] = add4(more[p], own[p]);
            same[p] = add4(same[p], OPPOSED(own, p));
        }
    }
    Passed *passed = &sweep->passed;
    passed->partners[second] |= 1 << first;
    EACH_PLAYER(p) {
        more[p] = mul4(all4(part), more[p]), same[p] = mul4(all4(same_part), same[p]);
        old[p] = passed->with[second].of[p];
        own[p] = passed->with[second].of[p] = add4(old[p], more[p]);
        passed->same_with[second].of[p] = add4(passed->same_with[second].of[p], same[p]);
        passed->twice_all.of[p] = add4(passed->twice_all.of[p], more[p]);
    }
    EACH_PLAYER(p) {
        Quad more_shared = sub4(OPPOSED(own, p), OPPOSED(old, p));
        passed->twice_base.of[p] = add4(passed->twice_base.of[p], sub4(same[p], add4(more_shared, more_shared)));
    }
}

/* Takes the part of the bucket that has been passed from `before` to `after`. */
INLINE void pass(ThreeSweep *sweep, Bucket bucket, double before, double after) {
    const Block *block = &sweep->blocks[bucket.block];
    UNROLL(1) for (int side = 0; side < 2; side++)
        pass_side(sweep, &block->weights[side], side ? transposed(bucket.cells) : bucket.cells, block->ranks[side],
                  block->ranks[!side], after - before, after * after - before * before);
}

/* Some of the terms of step 1. Those with a z whose rank is not in a level are the same at each of its stages. */
typedef struct {
    _Alignas(32) ByCard k[RANK_PLACES];
    Quad all[THREE], base[THREE]; /* B, and S - sum of B[z] C[z] */
    unsigned ranks;               /* of z */
    bool has_rest;                /* whether the terms without a z are included */
    unsigned known;               /* the ranks for which `k` is filled in */
} Terms;

INLINE void choose_terms(Terms *terms, const Passed *passed, unsigned ranks, bool has_rest) {
    terms->ranks = ranks, terms->has_rest = has_rest, terms->known = 0;
    if (!has_rest) return;
    EACH_PLAYER(p) {
        double all = sum_of_lanes(&passed->twice_all.of[p]) / 2, base = sum_of_lanes(&passed->twice_base.of[p]) / 2;
        terms->all[p] = all4(all), terms->base[p] = all4(base);
    }
}

/* Adds B[z] C[zy] + C[z] B[zy], for the four z of one rank and the four y of another. */
INLINE void add_crossed(Quad *sums, const ByCard *of_z, const ByHand *of_zy) {
    UNROLL(4) for (int z = 0; z < SUITS; z++) {
        const Quad *four = of_zy->with[z].of;
        EACH_PLAYER(p) {
            double b = LANE(of_z->of[NEXT(p)], z), c = LANE(of_z->of[LAST(p)], z);
            sums[p] = add4(sums[p], add4(mul4(all4(b), four[LAST(p)]), mul4(all4(c), four[NEXT(p)])));
        }
    }
}

INLINE void find_k(const ThreeSweep *sweep, Terms *terms, int rank) {
    const Passed *passed = &sweep->passed;
    const Quad *same = passed->same_with[rank].of;
    Quad k[THREE];
    EACH_PLAYER(p) k[p] = all4(0);
    if (terms->has_rest) {
        EACH_PLAYER(p) k[p] = sub4(OPPOSED(passed->with[rank].of, p), add4(same[p], same[p]));
    }
    for (unsigned ranks = passed->partners[rank] & terms->ranks; ranks; ranks &= ranks - 1)
        add_crossed(k, &passed->with[lowest_bit(ranks)], &sweep->hands[lowest_bit(ranks)][rank]);
    EACH_PLAYER(p) terms->k[rank].of[p] = k[p];
}

/* Step 1 for the four hands that have the suit `x` of the first rank. */
INLINE void count_pairs(const ThreeSweep *sweep, const Terms *terms, int first, int x, int second, Quad *pairs) {
    const Passed *passed = &sweep->passed;
    Quad less[THREE];
    EACH_PLAYER(p) less[p] = all4(0);
    unsigned partners = passed->partners[first] & passed->partners[second];
    for (unsigned ranks = partners & terms->ranks; ranks; ranks &= ranks - 1)
        add_crossed(less, &sweep->hands[first][lowest_bit(ranks)].with[x], &sweep->hands[lowest_bit(ranks)][second]);
    EACH_PLAYER(p) pairs[p] = sub4(add4(all4(LANE(terms->k[first].of[p], x)), terms->k[second].of[p]), less[p]);
    if (!terms->has_rest) return;
    const Quad *own = passed_hands(sweep, first, second)->with[x].of;
    Quad left[THREE];
    EACH_PLAYER(p) {
        Quad blocked = add4(all4(LANE(passed->with[first].of[p], x)), passed->with[second].of[p]);
        left[p] = add4(sub4(terms->all[p], blocked), add4(own[p], own[p]));
    }
    EACH_PLAYER(p) {
        Quad crossed = add4(mul4(terms->all[NEXT(p)], own[LAST(p)]), mul4(terms->all[LAST(p)], own[NEXT(p)]));
        pairs[p] = add4(pairs[p], sub4(add4(OPPOSED(left, p), terms->base[p]), crossed));
    }
}

/* Adds each hand's weight times its pairs to `total`, and that `times` over to the block's sums. */
INLINE void add_bucket(ThreeSweep *sweep, Terms *terms, Bucket bucket, double times, ByCard *total) {
    Block *block = &sweep->blocks[bucket.block];
    unsigned unknown = (1u << block->ranks[0] | 1u << block->ranks[1]) & ~terms->known;
    for (terms->known |= unknown; unknown; unknown &= unknown - 1) find_k(sweep, terms, lowest_bit(unknown));
    /* Hands that share their second card are one row if the block is read the other way round. */
    int side = shares_second_card(bucket.cells);
    for (Cells cells = side ? transposed(bucket.cells) : bucket.cells; cells;) {
        int x = lowest_bit(cells) / SUITS;
        Quad pairs[THREE], *sums = block->sums[side].with[x].of;
        count_pairs(sweep, terms, block->ranks[side], x, block->ranks[!side], pairs);
        EACH_PLAYER(p) {
            pairs[p] = mul4(pairs[p], mul4(block->weights[side].with[x].of[p], *row_of(cells, x)));
            total->of[p] = add4(total->of[p], pairs[p]);
        }
        if (times > 0) {
            EACH_PLAYER(p) sums[p] = add4(sums[p], mul4(all4(times), pairs[p]));
        }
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
    _Alignas(32) ByCard totals[STAGES] = {0};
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
        found->scale[player] = sum_of_lanes(&sweep->passed.twice_all.of[player]) / 2;
        for (int stage = 0; stage < STAGES; stage++)
            found->pairs[stage][player] = sum_of_lanes(&totals[stage].of[player]);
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
    ByCard total = {0};
    for (int i = 0; i < sweep->block_count; i++)
        add_bucket(sweep, &terms, (Bucket){(uint16_t)i, (uint16_t)sweep->blocks[i].cells}, 1, &total);
    for (int player = 0; player < THREE; player++) {
        found->scale[player] = LANE(terms.all[player], 0);
        found->pairs[EVERY_STAGE][player] = sum_of_lanes(&total.of[player]);
    }
}
