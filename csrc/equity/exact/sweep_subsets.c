/* The exact method for two wide ranges of three to six cards: score each hand once, sort, and sweep.
 *
 * 1. The sweep is step 1 of sweep.h for larger hands. Going up the sorted list, keep the weight of the other player's
 *    hands passed so far, for every set of cards that one of them holds. Those that share no card with a hand are then,
 *    by inclusion and exclusion,
 *
 *        all - those with each of its cards + those with each two of them - those with each three ...
 *
 *    Only the very same hand holds all of its cards, and that ties, so the full set needs no entry.
 *
 * 2. Where at most two hole cards play, only a suit that has three cards on the board can matter. So a *pass* tells one
 *    suit from the rest, or none, and cards that it cannot tell apart are of one *type*. Hands of the same types score
 *    the same, and are swept as one bucket, with one entry for each set of cards that any of them holds. The first pass
 *    takes every board, and sees no flush outside its suit. Each later one takes the boards that have three of its own
 *    suit, sweeps them with that flush, and takes off a sweep without it. Sets of cards that differ by a permutation
 *    of isomorphic suits share one entry.
 *
 * 3. Boards of the same types are swept together too. If a board takes k of the n cards of a type, and two hands hold
 *    a and b of them, the ways to deal it are
 *
 *        C(n - a - b, k) = the sum over j of (-1)^j C(n - a - j, k - j) * C(b, j)
 *
 *    Each term is a factor for one hand times a factor for the other, so it takes one sweep. Most hands have no card of
 *    the type, and so the wide range, which is given C(b, j), is mostly left out of all terms but the first.
 *
 * 4. By holding, each entry adds up what it wins over all the sweeps, and hands get their shares at the end of a pass.
 *
 * 5. A bucket cannot say which of its hands block one card. So by card, each card in turn is put on the board, and has
 *    passes of its own over the hands that do not hold it.
 *
 * With a low pot there are three sweeps for each low that the narrow range has: against the hands whose low is worse,
 * the same, and better. Where step 2 does not hold, or has no boards to take together, there is one pass, and each card
 * is a type of its own. A unit is one board of one pass, and that with the lowest cards of its types stands for all.
 */
#include "equity/exact/exact.h"
#include "equity/exact/subset_buckets.h"
#include "equity/symmetry.h"
#include "score/subsets.h"

enum { SCORES = 1 << SCORE_BITS, AHEAD = 12 };
enum { LONE_FOUR = 15 }; /* the entries of a lone hand of four cards, for which the loops are unrolled */
enum { WORSE, SAME, BETTER, ORDERS }; /* the wide range's hand, beside the narrow one's */

/* One range's part of a bucket, in one sweep. */
typedef struct {
    const double *weights;
    double factor, same;
    uint32_t first, count;
    uint16_t high, low;
} Step;

/* A range's steps go up by their high score, and end with one that is above every score. */
typedef struct {
    Step *of[2];
} Steps;

typedef struct {
    const Spot *spot;
    HandBuckets hands;
    Pass pass;
    uint16_t *scores[2];    /* by contest and bucket */
    uint32_t *live, *order; /* the buckets that the board allows, and those sorted by their high score */
    uint32_t live_count;
    Steps steps, chosen; /* all those of a term, and those for one low */
    double *passed;      /* by set of cards; by holding, each set has one for each range */
    double *won, *tied;  /* by holding: see amount_index, and for each bucket's very same hands */
    double (*shares)[2]; /* by holding: for each hand and range */
    Tally tally;
} SubsetSweep;

static uint64_t boards_in(const Pass *pass) { return binomial[count_bits(pass->live)][pass->to_come]; }

static double count_units(const Spot *spot) {
    Pass passes[MAX_PASSES];
    int count = list_passes(spot, passes);
    return count * (double)boards_in(passes);
}

static void list_live(SubsetSweep *sweep, uint64_t came) {
    Term term;
    find_term(&sweep->pass, came, 0, &term);
    uint32_t count = 0;
    for (uint32_t i = 0; i < sweep->hands.bucket_count; i++) {
        uint64_t cards = sweep->hands.cards[i];
        sweep->live[count] = i;
        count += !(cards & term.gone) & (factor_of(&term, cards, WIDE) != 0);
    }
    sweep->live_count = count;
}

INLINE void take_best_pairs(const SubsetSweep *sweep, const uint16_t *by_pair, int count, uint16_t *restrict scores) {
    for (const uint32_t *i = sweep->live; i < sweep->live + sweep->live_count; i++) {
        const uint16_t *pairs = sweep->hands.pairs + (size_t)*i * count;
        unsigned best = 0;
        UNROLL(6) for (int two = 0; two < count; two++) best = larger(best, by_pair[pairs[two]]);
        scores[*i] = (uint16_t)best;
    }
}

/* Where at most two hole cards play, a hand is as good as its best two, so each two cards are scored only once. */
static void score_buckets(SubsetSweep *sweep, const Pot *pot, const Board *board, uint64_t came, uint16_t *scores) {
    const Rules *rules = sweep->spot->rules;
    const HandBuckets *hands = &sweep->hands;
    uint64_t live = sweep->pass.live & ~(sweep->pass.suit == EVERY_SUIT ? came : 0);
    uint16_t by_pair[PAIR_SUBSETS], *pair = by_pair + 1 + JOKER;
    bool by_pairs = goes_by_pairs(pot) && sweep->live_count > PAIR_SUBSETS / 4;
    for (int high = 1; by_pairs && high < JOKER; high++)
        for (int low = 0; low < high; low++, pair++)
            if (live >> high & live >> low & 1)
                *pair = (uint16_t)score_hand(pot, join(rules->card[high], rules->card[low]), board);
    if (by_pairs && hands->pair_count == 6)
        take_best_pairs(sweep, by_pair, 6, scores);
    else if (by_pairs)
        take_best_pairs(sweep, by_pair, hands->pair_count, scores);
    else
        for (const uint32_t *i = sweep->live; i < sweep->live + sweep->live_count; i++)
            scores[*i] = (uint16_t)score_hand(pot, sum_of(rules, hands->cards[*i]), board);
}

/* No flush is seen outside `suit`, since the board's counts of the other suits are cleared. */
static void sort_buckets(SubsetSweep *sweep, CardSum cards, uint64_t came, int suit) {
    const Spot *spot = sweep->spot;
    if (suit != EVERY_SUIT) cards.key &= ~((uint64_t)(0xFFFF & ~(15 << 4 * suit)) << SUIT_SHIFT);
    Board board;
    lay_board(spot->rules, &board, cards);
    for (int i = 0; i < spot->contest_count; i++)
        score_buckets(sweep, spot->contests[i].pot, &board, came, sweep->scores[i]);
    uint32_t ends[SCORES] = {0}, count = sweep->live_count;
    for (uint32_t i = 0; i < count; i++) ends[sweep->scores[0][sweep->live[i]]]++;
    for (int score = 1; score < SCORES; score++) ends[score] += ends[score - 1];
    for (uint32_t i = count; i--;) sweep->order[--ends[sweep->scores[0][sweep->live[i]]]] = sweep->live[i];
}

static void list_steps(SubsetSweep *sweep, const Term *term, double copies) {
    Step *next[2] = {sweep->steps.of[NARROW], sweep->steps.of[WIDE]};
    for (const uint32_t *i = sweep->order; i < sweep->order + sweep->live_count; i++) {
        PREFETCH(&sweep->hands.buckets[i[2 * AHEAD]]);
        const HandBucket *bucket = &sweep->hands.buckets[*i];
        uint64_t cards = sweep->hands.cards[*i];
        double factors[2] = {copies * factor_of(term, cards, NARROW), factor_of(term, cards, WIDE)};
        double both = factors[NARROW] * factors[WIDE];
        if (sweep->tied) sweep->tied[*i] += both / 2;
        UNROLL(2) for (int range = NARROW; range <= WIDE; range++) {
            const Entries *own = &bucket->entries[range];
            *next[range] = (Step){own->weights, own->scale * factors[range], both * bucket->same, own->first,
                                  own->count, sweep->scores[0][*i], sweep->scores[1][*i]};
            next[range] += (own->count != 0) & (factors[range] != 0);
        }
    }
    next[NARROW]->high = next[WIDE]->high = SCORES;
}

INLINE bool is_end(const Step *step) { return step->high == SCORES; }

INLINE const uint32_t *subsets_in(const SubsetSweep *sweep, const Step *step) {
    PREFETCH(sweep->hands.subsets + step[AHEAD].first);
    PREFETCH(sweep->hands.subsets + step[AHEAD].first + LONE_FOUR);
    PREFETCH(step[AHEAD].weights);
    return sweep->hands.subsets + step->first;
}

/* Passes the steps whose scores are below `limit`, and returns the next. */
static const Step *pass_steps(const SubsetSweep *sweep, const Step *step, unsigned limit) {
    double *restrict passed = sweep->passed;
    for (; step->high < limit; step++) {
        const uint32_t *subsets = subsets_in(sweep, step);
        const double *weights = step->weights, factor = step->factor;
        if (weights == sweep->hands.signs[WIDE] && step->count == LONE_FOUR) {
            UNROLL(15) for (int i = 0; i < LONE_FOUR; i++) passed[subsets[i]] += factor;
        } else {
            UNROLL(2) for (size_t i = 0, count = step->count; i < count; i++) passed[subsets[i]] += factor * weights[i];
        }
    }
    return step;
}

INLINE double weighted_sum(const double *passed, const uint32_t *subsets, const double *weights, size_t count) {
    double one = count % 2 ? weights[0] * passed[subsets[0]] : 0, other = 0;
    for (size_t i = count % 2; i < count; i += 2)
        one += weights[i] * passed[subsets[i]], other += weights[i + 1] * passed[subsets[i + 1]];
    return one + other;
}

/* The weight of the deals in which one of these steps meets a hand that has been passed. */
static double weight_met(const SubsetSweep *sweep, const Step *step, const Step *end) {
    const double *passed = sweep->passed;
    double total = 0;
    for (; step < end; step++) {
        const uint32_t *subsets = subsets_in(sweep, step);
        total += step->factor * (step->count == LONE_FOUR ? weighted_sum(passed, subsets, step->weights, LONE_FOUR)
                                                          : weighted_sum(passed, subsets, step->weights, step->count));
    }
    return total;
}

/* By holding: the steps below `limit` win `gain` of the other range's weight so far, and pass `part` of their own. */
static const Step *trade_steps(const SubsetSweep *sweep, const Step *step, unsigned limit, int range, double gain,
                               double part) {
    double *own = sweep->passed + range;
    const double *other = sweep->passed + !range;
    for (; step->high < limit; step++) {
        const uint32_t *subsets = subsets_in(sweep, step);
        const double *weights = step->weights, wins = gain * step->factor, passes = part * step->factor;
        double *won = sweep->won + amount_index(&sweep->hands, step->first), met = 0;
        if (sweep->hands.all_lone) {
            for (size_t i = 0, count = step->count; i < count; i++) {
                size_t set = 2 * (size_t)subsets[i];
                met += weights[i] * other[set];
                own[set] += passes * weights[i];
            }
            *won += wins * met;
            continue;
        }
        PREFETCH(sweep->won + step[AHEAD].first);
        for (size_t i = 0, count = step->count; i < count; i++) {
            size_t set = 2 * (size_t)subsets[i];
            won[i] += wins * other[set];
            own[set] += passes * weights[i];
        }
    }
    return step;
}

static void clear_passed(SubsetSweep *sweep, Steps steps) {
    size_t lanes = sweep->won ? 2 : 1, entries = 0, many = sweep->hands.subset_count / 8;
    for (int range = sweep->won ? NARROW : WIDE; range <= WIDE; range++)
        for (const Step *step = steps.of[range]; !is_end(step) && entries < many; step++) entries += step->count;
    if (entries >= many) memset(sweep->passed, 0, sweep->hands.subset_count * lanes * sizeof(double));
    for (int range = sweep->won ? NARROW : WIDE; entries < many && range <= WIDE; range++)
        for (const Step *step = steps.of[range]; !is_end(step); step++)
            for (uint32_t entry = step->first; entry < step->first + step->count; entry++)
                sweep->passed[sweep->hands.subsets[entry] * lanes + (sweep->won ? range : 0)] = 0;
}

INLINE uint64_t winners_if(const SubsetSweep *sweep, int order) {
    return order == SAME ? BIT(0) | BIT(1) : BIT(sweep->hands.player[order == WORSE ? NARROW : WIDE]);
}

/* If not, the wide range starts with the weight of all deals, and each sweep takes some from it. */
INLINE bool sweeps_find_losses(const Spot *spot) { return spot->payout.split || spot->group_by == BY_CARD; }

static void sweep_for_totals(SubsetSweep *sweep, Steps steps, uint64_t low_winners, bool meets_same) {
    const Spot *spot = sweep->spot;
    const Step *narrow = steps.of[NARROW], *wide = steps.of[WIDE];
    double beaten = 0, tied = 0, same = 0, all = 0;
    for (const Step *level = narrow; !is_end(level); level = narrow) {
        for (; narrow->high == level->high; narrow++) same += meets_same ? narrow->same : 0;
        wide = pass_steps(sweep, wide, level->high);
        double below = weight_met(sweep, level, narrow);
        beaten += below;
        if (wide->high > level->high) continue;
        wide = pass_steps(sweep, wide, level->high + 1);
        tied += weight_met(sweep, level, narrow) - below;
    }
    if (sweeps_find_losses(spot)) {
        pass_steps(sweep, wide, SCORES);
        all = weight_met(sweep, steps.of[NARROW], narrow) + same;
    }
    double weights[ORDERS] = {beaten, tied + same, all - beaten - tied - same};
    double trace = spot->seats[0].lightest * spot->seats[1].lightest / 2; /* any less is only rounding error */
    for (int high = 0; high < ORDERS; high++)
        if (weights[high] > trace || weights[high] < -trace)
            credit(&sweep->tally, (uint64_t[]){winners_if(sweep, high), low_winners}, weights[high]);
}

/* A tie is worth half way between a win and a loss. So at each score the narrow range trades half of its weight before
 * the wide one and half after, and the wide one is visited only once. What it takes from the low whoever wins the high
 * comes from weight that the narrow range passes at the start. */
static void sweep_for_holdings(SubsetSweep *sweep, Steps steps, uint64_t low_winners) {
    double anyway[2], gain[2];
    for (int range = NARROW; range <= WIDE; range++) {
        int player = sweep->hands.player[range];
        anyway[range] = share_of(&sweep->spot->payout, BIT(!player), low_winners, player);
        gain[range] = share_of(&sweep->spot->payout, BIT(player), low_winners, player) - anyway[range];
    }
    if (anyway[WIDE] > 0) trade_steps(sweep, steps.of[NARROW], SCORES, NARROW, 0, anyway[WIDE] / gain[WIDE]);
    const Step *wide = steps.of[WIDE];
    for (const Step *level = steps.of[NARROW]; !is_end(level);) {
        wide = trade_steps(sweep, wide, level->high, WIDE, gain[WIDE], 1);
        double part = wide->high == level->high ? 0.5 : 1;
        if (part < 1) {
            trade_steps(sweep, level, level->high + 1, NARROW, gain[NARROW] * part, part);
            wide = trade_steps(sweep, wide, level->high + 1, WIDE, gain[WIDE], 1);
        }
        level = trade_steps(sweep, level, level->high + 1, NARROW, gain[NARROW] * part, part);
    }
    trade_steps(sweep, wide, SCORES, WIDE, gain[WIDE], 1);
    if (anyway[NARROW] > 0) trade_steps(sweep, steps.of[NARROW], SCORES, NARROW, anyway[NARROW], 0);
}

static void sweep_steps(SubsetSweep *sweep, Steps steps, uint64_t low_winners, bool meets_same) {
    if (is_end(steps.of[NARROW]) || is_end(steps.of[WIDE])) return;
    if (sweep->won)
        sweep_for_holdings(sweep, steps, low_winners);
    else
        sweep_for_totals(sweep, steps, low_winners, meets_same);
    clear_passed(sweep, steps);
}

static void choose_steps(SubsetSweep *sweep, int range, int low, int order) {
    Step *next = sweep->chosen.of[range];
    for (const Step *step = sweep->steps.of[range]; !is_end(step); step++) {
        *next = *step;
        next += (step->low >= low) + (step->low > low) == order;
    }
    next->high = SCORES;
}

static void sweep_each_low(SubsetSweep *sweep) {
    bool held[SCORES] = {0};
    for (const Step *step = sweep->steps.of[NARROW]; !is_end(step); step++) held[step->low] = true;
    for (int low = 0; low <= sweep->spot->contests[1].pot->tables->top; low++) {
        if (!held[low]) continue;
        choose_steps(sweep, NARROW, low, SAME);
        for (int order = low ? WORSE : SAME; order < ORDERS; order++) {
            choose_steps(sweep, WIDE, low, order);
            uint64_t low_winners = order == SAME && !low ? 0 : winners_if(sweep, order);
            sweep_steps(sweep, sweep->chosen, low_winners, order == SAME);
        }
    }
}

static void sweep_board(SubsetSweep *sweep, CardSum cards, uint64_t came, int suit, int copies) {
    sort_buckets(sweep, cards, came, suit);
    uint64_t taken = 0;
    do {
        Term term;
        if (!is_lowest_of_types(&sweep->pass, taken) || !find_term(&sweep->pass, came, taken, &term)) continue;
        list_steps(sweep, &term, copies);
        if (sweep->spot->payout.split)
            sweep_each_low(sweep);
        else
            sweep_steps(sweep, sweep->steps, 0, true);
    } while ((taken = (taken - came) & came));
}

static void sweep_pass(SubsetSweep *sweep, Pass pass, uint64_t start, uint64_t stop) {
    const Spot *spot = sweep->spot;
    sweep->pass = pass;
    fill_hand_buckets(&sweep->hands, &pass);
    if (sweep->won) {
        memset(sweep->won, 0, amount_index(&sweep->hands, sweep->hands.entry_count) * sizeof(double));
        memset(sweep->tied, 0, sweep->hands.bucket_count * sizeof(double));
    }
    Subsets boards;
    open_subsets(&boards, spot->rules, pass.live, pass.to_come, pass.board, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        uint64_t came = boards.mask[0];
        int copies = pass.suit == EVERY_SUIT ? isomorphic_count(&spot->symmetry, came) : pass.copies;
        if (!copies || count_bits(came & suited_cards(&pass)) < pass.needed) continue;
        if (!is_lowest_of_types(&pass, came)) continue;
        set_board_rows(&sweep->tally, pass.card ? pass.card : came);
        list_live(sweep, came);
        sweep_board(sweep, boards.hand[0], came, pass.suit, copies);
        if (pass.needed) sweep_board(sweep, boards.hand[0], came, NO_SUIT, -copies);
    }
    if (sweep->won) share_out(&sweep->hands, sweep->won, sweep->tied, sweep->shares);
}

INLINE double *row_of(const SubsetSweep *sweep, const WideHand *hand, int range) {
    return sweep->tally.totals->rows + hand->row[range] * row_size(sweep->spot);
}

INLINE bool range_has_rows(const SubsetSweep *sweep, int range) {
    return sweep->won && sweep->spot->seats[sweep->hands.player[range]].has_rows;
}

/* Every two hands that fit together have the same number of boards, so the number and the weight of the deals need no
 * sweep. A hand's row starts with all of its weight won by the other player. False if memory ran out. */
static bool add_all_deals(SubsetSweep *sweep, Totals *totals) {
    const Spot *spot = sweep->spot;
    const HandBuckets *hands = &sweep->hands;
    uint64_t boards = binomial[spot->spare][spot->boards->to_come];
    double *rivals = malloc(hands->hand_count * sizeof *rivals), pairs = 0, weight = 0;
    if (!rivals) return false;
    find_rivals(hands, NARROW, false, sweep->passed, rivals);
    for (uint32_t i = 0; i < hands->hand_count; i++) pairs += rivals[i];
    totals->deals = (uint64_t)pairs * boards;
    for (int range = NARROW; range <= (range_has_rows(sweep, WIDE) ? WIDE : NARROW); range++) {
        if (range == WIDE || spot->seats[hands->player[WIDE]].lightest < 1)
            find_rivals(hands, range, true, sweep->passed, rivals);
        for (const WideHand *hand = hands->hands; hand < hands->hands + hands->hand_count; hand++) {
            if (rivals[hand - hands->hands] < spot->seats[hands->player[!range]].lightest / 2) continue;
            double own = hand->weight[range] * rivals[hand - hands->hands] * (double)boards;
            if (range == NARROW) weight += own;
            if (!range_has_rows(sweep, range)) continue;
            double *row = row_of(sweep, hand, range);
            row[0] += own, row[1 + hands->player[!range]] += own;
        }
    }
    if (sweep->won)
        totals->weight = weight;
    else if (!sweeps_find_losses(spot))
        credit(&sweep->tally, (uint64_t[]){winners_if(sweep, BETTER)}, weight);
    free(rivals);
    return true;
}

/* Where one board or suit has stood for others, each hand gets the mean share of all that are isomorphic to it. */
static void fill_rows(SubsetSweep *sweep, bool spread) {
    const HandBuckets *hands = &sweep->hands;
    const Symmetry *symmetry = &sweep->spot->symmetry;
    int count = spread ? symmetry->count : 1;
    for (uint32_t i = 0; i < hands->hand_count; i++) {
        const WideHand *hand = &hands->hands[i];
        double shares[2] = {0};
        for (int turn = 0; turn < count; turn++) {
            uint32_t same = turn ? index_of_hand(hands, permuted(hand->cards, symmetry->permutations[turn])) : i;
            shares[NARROW] += sweep->shares[same][NARROW], shares[WIDE] += sweep->shares[same][WIDE];
        }
        for (int range = NARROW; range <= WIDE; range++) {
            if (hand->weight[range] == 0 || !range_has_rows(sweep, range)) continue;
            double *row = row_of(sweep, hand, range) + 1;
            row[hands->player[range]] += shares[range] / count, row[hands->player[!range]] -= shares[range] / count;
        }
    }
}

static void sweep_units(SubsetSweep *sweep, uint64_t start, uint64_t stop) {
    Pass passes[MAX_PASSES];
    int count = list_passes(sweep->spot, passes);
    uint64_t boards = boards_in(passes), first = 0;
    bool spread = passes->suit == EVERY_SUIT && boards > 1;
    for (int i = 0; i < count; i++, first += boards) {
        spread |= passes[i].copies > 1;
        uint64_t from = start > first ? start : first, to = stop < first + boards ? stop : first + boards;
        if (from < to) sweep_pass(sweep, passes[i], from - first, to - first);
    }
    if (sweep->won) fill_rows(sweep, spread);
    spread_card_rows(sweep->spot, sweep->tally.totals);
    if (passes->card) sweep->tally.totals->weight /= sweep->spot->boards->to_come; /* A deal counted for each card. */
}

static bool run_subset_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    SubsetSweep *sweep = calloc(1, sizeof *sweep);
    if (!sweep) return false;
    sweep->spot = spot;
    open_tally(&sweep->tally, spot, totals, 0);
    bool by_holding = spot->group_by == BY_HOLDING, good = open_hand_buckets(&sweep->hands, spot);
    size_t room = sweep->hands.hand_count + 2 * AHEAD + 1;
    size_t entries = ((size_t)spot->seats[0].count + spot->seats[1].count) << spot->seats->size;
    good = good && (sweep->scores[0] = calloc(2 * room, sizeof(uint16_t))) &&
           (sweep->live = calloc(2 * room, sizeof(uint32_t))) &&
           (sweep->steps.of[0] = calloc(4 * room, sizeof(Step))) &&
           (sweep->passed = calloc(sweep->hands.subset_count * (size_t)(1 + by_holding), sizeof(double)));
    if (by_holding)
        good = good && (sweep->won = malloc(entries * sizeof(double))) &&
               (sweep->tied = malloc(room * sizeof(double))) && (sweep->shares = calloc(room, sizeof *sweep->shares));
    if (good) {
        Step *steps = sweep->steps.of[0];
        sweep->scores[1] = sweep->scores[0] + room, sweep->order = sweep->live + room;
        sweep->steps = (Steps){{steps, steps + room}}, sweep->chosen = (Steps){{steps + 2 * room, steps + 3 * room}};
        good = start > 0 || add_all_deals(sweep, totals);
    }
    if (good) sweep_units(sweep, start, stop);
    close_hand_buckets(&sweep->hands);
    free(sweep->scores[0]), free(sweep->live), free(sweep->steps.of[0]), free(sweep->passed);
    free(sweep->won), free(sweep->tied), free(sweep->shares), free(sweep);
    return good;
}

const ExactMethod SUBSET_SWEEP = {count_units, run_subset_sweep};
