/* Steps 2 to 4 of count_three.h. */
#include "equity/exact/count_three.h"

#include "platform/cpu.h"
#include "score/subsets.h"

enum { FEWEST_SUITED = FLUSH_CARDS - 2, NO_RANKS = RANK_PAIRS };

/* Where the held ranks' patterns of each size begin in `sums`. */
static const int HELD_START[BOARD_CARDS + 1] = {0, 1, 7, 28, 84, 210};

static const int16_t *flush_scores(ThreeCount *count, unsigned held) {
    unsigned second = held & (held - 1);
    int place = held ? pair_index[lowest_bit(held)][lowest_bit(second ? second : held)] : NO_RANKS;
    FlushScores *own = &count->flushes[place];
    if (own->is_scored) return own->scores;
    const uint16_t *by_mask = count->spot->contests->pot->by_mask;
    int first = suited_start[FLUSH_CARDS - count_bits(held)];
    memset(own->scores, 0, first * sizeof *own->scores);
    for (int set = first; set < SUITED_SETS; set++) own->scores[set] = by_mask[held | count->suited_ranks[set]];
    own->is_scored = true;
    return own->scores;
}

void prepare_flushes(ThreeCount *count) {
    for (int i = 0; i <= NO_RANKS; i++) count->flushes[i].is_scored = false;
    for (int set = 0; set < SUITED_SETS; set++) count->suited_ranks[set] = (uint16_t)suited_sets[set].ranks;
    const int16_t *scores = flush_scores(count, 0);
    count->lowest_flush = INT16_MAX;
    for (int set = 0; set < SUITED_SETS; set++)
        if (scores[set]) count->lowest_flush = smaller(count->lowest_flush, scores[set]);
}

static const int16_t *pattern_scores(const ThreeCount *count, RankGroup *hand) {
    const uint16_t *by_ranks = count->spot->contests->pot->by_ranks;
    const RankPattern *boards = patterns + pattern_start[BOARD_CARDS];
    uint32_t key = RANK_KEY[hand->ranks[0]] + RANK_KEY[hand->ranks[1]];
    if (!hand->is_scored)
        for (int i = 0; i < MAX_PATTERNS; i++) hand->scores[i] = by_ranks[rank_index(key + boards[i].key)];
    hand->is_scored = true;
    return hand->scores;
}

INLINE int16_t best_of(int16_t a, int16_t b, int16_t c) {
    int16_t best = a > b ? a : b;
    return best > c ? best : c;
}

INLINE uint8_t winners_among(int16_t a, int16_t b, int16_t c) {
    int16_t best = best_of(a, b, c);
    return (uint8_t)((a == best ? 1 : 0) | (b == best ? 2 : 0) | (c == best ? 4 : 0));
}

INLINE void compare_patterns(ThreeCount *restrict count, const int16_t *const *scores) {
    const int16_t *a = scores[0], *b = scores[1], *c = scores[2];
    int16_t lowest_flush = (int16_t)count->lowest_flush, lowest_closed = INT16_MAX;
    for (int i = 0; i < MAX_PATTERNS; i++) {
        int16_t best = count->best[i] = best_of(a[i], b[i], c[i]), is_open = -(best < lowest_flush);
        count->winners[i] = winners_among(a[i], b[i], c[i]);
        count->open_winners[i] = (uint8_t)(winners_among(a[i], b[i], c[i]) & is_open);
        int16_t closed = best | (is_open & INT16_MAX);
        lowest_closed = closed < lowest_closed ? closed : lowest_closed;
    }
    count->lowest_closed = lowest_closed;
}

void find_three_winners(ThreeCount *count, const int16_t *const *scores);
ON_EACH_PATH(find_three_winners, compare_patterns, (ThreeCount *count, const int16_t *const *scores), (count, scores))

/* Step 3's ways to deal some copies of a rank that has `left` cards, of which `suited` is in the suit. */
static Polynomial ways_to_deal(int left, int suited, int copies) {
    if (copies > left) return 0;
    Polynomial all_others = copies < FEWEST_SUITED ? binomial[left - suited][copies] << Z_BITS * copies : 0;
    return all_others +
           (suited && copies <= FEWEST_SUITED ? binomial[left - 1][copies - 1] << Z_BITS * (copies - 1) : 0);
}

/* Each rank adds its patterns after those of the ranks before it: first with one copy, then with two, and so on. */
static void list_patterns_of(PatternList *list, unsigned ranks, const int *left, unsigned live_in_suit) {
    memset(list->count[0], 0, sizeof list->count[0]);
    list->count[0][0] = 1, list->keys[0] = 0, list->ways[0] = 1, list->polynomials[0] = 1;
    for (list->rank_count = 0; ranks; ranks &= ranks - 1) {
        int rank = list->ranks[list->rank_count] = lowest_bit(ranks);
        const int *before = list->count[list->rank_count++];
        int *after = memcpy(list->count[list->rank_count], before, sizeof list->count[0]);
        for (int copies = 1; copies <= left[rank]; copies++) {
            uint32_t key = copies * RANK_KEY[rank], ways = (uint32_t)binomial[left[rank]][copies];
            Polynomial polynomial = ways_to_deal(left[rank], live_in_suit >> rank & 1, copies);
            for (int size = copies; size <= BOARD_CARDS; size++) {
                int from = pattern_start[size - copies], to = pattern_start[size] + after[size];
                int stems = before[size - copies];
                for (int i = 0; i < stems; i++) {
                    list->keys[to + i] = list->keys[from + i] + key;
                    list->ways[to + i] = list->ways[from + i] * ways;
                    list->polynomials[to + i] = list->polynomials[from + i] * polynomial;
                }
                after[size] += stems;
            }
        }
    }
}

/* Visits every pattern once, as some held ranks with some others. That gives `plain` too. */
static void sum_out_others(ThreeCount *count) {
    const PatternList *held = &count->held, *others = &count->others;
    uint32_t plain[2][WINNER_SETS] = {{0}}; /* two sums, so that each addition need not wait for the last */
    for (int size = 0; size <= BOARD_CARDS; size++) {
        int own_count = held->count[held->rank_count][size], first = pattern_start[BOARD_CARDS - size];
        int last = first + others->count[others->rank_count][BOARD_CARDS - size];
        Polynomial(*sums)[WINNER_SETS] = count->sums[held->rank_count] + HELD_START[size];
        memset(sums, 0, own_count * sizeof *sums);
        for (int own = 0; own < own_count; own++) {
            uint32_t key = held->keys[pattern_start[size] + own], ways = held->ways[pattern_start[size] + own];
            for (int other = first; other < last; other++) {
                int pattern = pattern_places[rank_index(key + others->keys[other])];
                plain[other % 2][count->winners[pattern]] += ways * others->ways[other];
                sums[own][count->open_winners[pattern]] += others->polynomials[other];
            }
        }
    }
    for (int winners = 0; winners < WINNER_SETS; winners++)
        count->plain.of[winners] = plain[0][winners] + plain[1][winners];
}

/* Sums out the first `ranks` held ranks, the last first. `taken` has a bit for each later one that somebody holds in
 * the suit, and `wanted` has a bit for each way to go on that some case needs. */
static void sum_out_held(ThreeCount *count, unsigned live_in_suit, int ranks, unsigned taken, uint64_t wanted) {
    if (!ranks) {
        memcpy(count->open[taken], count->sums[0][0], sizeof count->open[taken]);
        return;
    }
    int place = ranks - 1, rank = count->held.ranks[place], left = count->left[rank];
    const int *before = count->held.count[place];
    for (int is_taken = 0; is_taken < 2; is_taken++) {
        uint64_t own_wanted = wanted >> (is_taken << place) & (BIT(1 << place) - 1);
        if (!own_wanted) continue;
        Polynomial(*restrict from)[WINNER_SETS] = count->sums[ranks], (*restrict to)[WINNER_SETS] = count->sums[place];
        int next[BOARD_CARDS + 1];
        for (int size = 0; size <= BOARD_CARDS; size++) {
            memcpy(to + HELD_START[size], from + HELD_START[size], before[size] * sizeof *to);
            next[size] = HELD_START[size] + before[size];
        }
        for (int copies = 1; copies <= left; copies++) {
            Polynomial ways = ways_to_deal(left, !is_taken && live_in_suit >> rank & 1, copies);
            for (int size = 0; size + copies <= BOARD_CARDS; size++)
                for (int i = HELD_START[size]; i < HELD_START[size] + before[size]; i++) {
                    const Polynomial *longer = from[next[size + copies]++];
                    for (int winners = 1; winners < WINNER_SETS; winners++) to[i][winners] += ways * longer[winners];
                }
        }
        sum_out_held(count, live_in_suit, place, taken | is_taken << place, own_wanted);
    }
}

/* One case in one suit. */
typedef struct {
    const int16_t *scores[THREE];
    uint16_t taken; /* the ranks that cannot come in the suit */
    int16_t lowest_closed;
    uint8_t usual;
    bool has_ways;
    double ways[SMALL_PATTERNS]; /* to deal each small pattern from the other suits */
} FlushCase;

/* Sets each of `unusual` to the owners of the best flush if the set does not go the usual way, and otherwise to 0. */
INLINE void mark_sets(const ThreeCount *count, const FlushCase *own, int first, int sets, uint8_t *restrict unusual) {
    const int16_t *a = own->scores[0] + first, *b = own->scores[1] + first, *c = own->scores[2] + first;
    const uint16_t *ranks = count->suited_ranks + first;
    uint16_t taken = own->taken;
    int16_t lowest_closed = own->lowest_closed;
    uint8_t usual = own->usual;
    for (int i = 0; i < sets; i++) {
        uint8_t owners = winners_among(a[i], b[i], c[i]);
        bool is_unusual = (owners != usual) | (best_of(a[i], b[i], c[i]) > lowest_closed);
        unusual[i] = (uint8_t)(owners & -(is_unusual & !(uint16_t)(ranks[i] & taken)));
    }
}

void mark_unusual_sets(const ThreeCount *count, const FlushCase *own, int first, int sets, uint8_t *unusual);
ON_EACH_PATH(mark_unusual_sets, mark_sets,
             (const ThreeCount *count, const FlushCase *own, int first, int sets, uint8_t *unusual),
             (count, own, first, sets, unusual))

INLINE int best_flush_with(const FlushCase *own, int set) {
    return best_of(own->scores[0][set], own->scores[1][set], own->scores[2][set]);
}

/* Any guess gives the right answer. The quickest comes from a low set that makes no straight flush. */
static uint8_t usual_owners(const ThreeCount *count, const FlushCase *own, int set, int last) {
    while (set + 1 < last && (count->suited_ranks[set] & own->taken || best_flush_with(own, set) > own->lowest_closed))
        set++;
    return winners_among(own->scores[0][set], own->scores[1][set], own->scores[2][set]);
}

/* Step 4, for one set of suited ranks with `beside` other cards. */
static void correct_set(const ThreeCount *count, FlushCase *own, int set, int beside, int owners, Wins *gains) {
    if (beside && !own->has_ways) {
        int left[RANKS];
        for (int rank = 0; rank < RANKS; rank++) left[rank] = count->left[rank] - !(own->taken >> rank & 1);
        count_ways(left, BOARD_CARDS - FEWEST_SUITED, 1, own->ways);
        own->has_ways = true;
    }
    int flush = best_flush_with(own, set);
    int64_t open = 0, closed = 0;
    for (int small = pattern_start[beside]; small < pattern_start[beside + 1]; small++) {
        int pattern = suited_sets[set].with[small], ways = (int)own->ways[small];
        int is_open = count->open_winners[pattern] != 0, lost = ways & -(!is_open & (count->best[pattern] < flush));
        open += ways & -is_open, closed += lost;
        gains->of[count->winners[pattern]] -= lost;
    }
    gains->of[own->usual] -= open;
    gains->of[owners] += open + closed;
}

static void count_gains(ThreeCount *count, unsigned live_in_suit, unsigned number, const Polynomial *open,
                        Wins *gains) {
    FlushCase own;
    own.taken = (uint16_t)~live_in_suit, own.lowest_closed = count->lowest_closed;
    own.has_ways = false, own.ways[0] = 1;
    int most_held = 0;
    for (int hand = 0; hand < THREE; hand++) {
        unsigned held = suited_ranks_of(count->hands[hand], number >> 2 * hand);
        own.scores[hand] = flush_scores(count, held);
        own.taken |= held;
        most_held = (int)larger(most_held, count_bits(held));
    }
    *gains = (Wins){{0}};
    for (int beside = 0; beside <= most_held; beside++) {
        int first = suited_start[BOARD_CARDS - beside], sets = suited_start[BOARD_CARDS - beside + 1] - first;
        own.usual = usual_owners(count, &own, first, first + sets);
        for (int winners = 1; winners < WINNER_SETS; winners++) {
            int64_t boards = open[winners] >> Z_BITS * beside & (BIT(Z_BITS) - 1);
            gains->of[winners] -= boards, gains->of[own.usual] += boards;
        }
        uint64_t words[MAX_SUITED_SETS / 8 + 1]; /* a byte for each set, so that eight can be skipped at once */
        const uint8_t *unusual = (uint8_t *)words;
        words[sets / 8] = 0;
        mark_unusual_sets(count, &own, first, sets, (uint8_t *)words);
        for (int word = 0; word <= sets / 8; word++)
            for (int i = 8 * word; RARELY(words[word]) && i < 8 * word + 8; i++)
                if (unusual[i]) correct_set(count, &own, first + i, beside, unusual[i], gains);
    }
}

/* A bit for each of the held ranks, in their order, that somebody has in the suit. */
static unsigned taken_in(const ThreeCount *count, unsigned number) {
    unsigned ranks = 0, taken = 0;
    for (int hand = 0; hand < THREE; hand++) ranks |= suited_ranks_of(count->hands[hand], number >> 2 * hand);
    for (int place = 0; place < count->held.rank_count; place++)
        taken |= (ranks >> count->held.ranks[place] & 1) << place;
    return taken;
}

void count_wins(ThreeCount *count) {
    const int16_t *scores[THREE];
    unsigned held = 0;
    for (int hand = 0; hand < THREE; hand++) {
        scores[hand] = pattern_scores(count, count->hands[hand]);
        held |= suited_ranks_of(count->hands[hand], 3);
    }
    find_three_winners(count, scores);
    list_patterns_of(&count->held, held, count->left, 0);
    for (int suit = 0; suit < SUITS; suit++) {
        if (!count->cases[suit]) continue;
        unsigned live = count->live_ranks[suit];
        list_patterns_of(&count->others, (RANK_MASKS - 1) & ~held, count->left, live);
        sum_out_others(count);
        uint64_t wanted = 0;
        for (uint64_t cases = count->cases[suit]; cases; cases &= cases - 1)
            wanted |= BIT(taken_in(count, lowest_bit(cases)));
        sum_out_held(count, live, count->held.rank_count, 0, wanted);
        for (uint64_t cases = count->cases[suit]; cases; cases &= cases - 1) {
            unsigned number = lowest_bit(cases);
            count_gains(count, live, number, count->open[taken_in(count, number)], &count->gains[suit][number]);
        }
    }
}
