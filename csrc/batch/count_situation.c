/* Exact equity of one hand against a range, by counting. It serves games in which a hand's score is the better of
 * what its ranks make and what its flush makes.
 *
 * Live cards that always score the same form a *bucket*. The number of boards that can come with a combo depends
 * only on the buckets of its two cards. So all the combos from two buckets can be given their mean weight, and
 * counted instead of listed.
 *
 * The first pass has a bucket for each rank, and ignores flushes. Then there is a pass for each suit that can have
 * three cards on the board. It gives each card of that suit a bucket of its own, and adds the difference that the
 * suit's flushes make. A board has room for only one such suit, so no deal is corrected twice.
 */
#include "batch/situations.h"

enum { ALL_SUITS = (1 << SUITS) - 1, FLUSH_BOARD = FLUSH_CARDS - 2 };

/* Some cards, reduced to what a pass needs: the key of their ranks, and a mask of those in the pass's suit. */
typedef struct {
    uint32_t key, suited;
} RankSum;

typedef struct {
    const Pot *pot;
    const double (*means)[CARD_BUCKETS];
    double shares[3]; /* for a loss, a tie and a win */
    bool correcting;
    RankSum hole;
    int count, suited_count; /* the buckets of the pass's suit come first */
    int bucket[2 * RANKS];
    RankSum card[2 * RANKS];
    double left[2 * RANKS];
    Winnings total;
} Pass;

INLINE RankSum with(RankSum a, RankSum b) { return (RankSum){a.key + b.key, a.suited | b.suited}; }
INLINE unsigned plain_score(const Pass *pass, RankSum hand) { return pass->pot->by_ranks[rank_index(hand.key)]; }
INLINE unsigned true_score(const Pass *pass, RankSum hand) {
    return larger(plain_score(pass, hand), pass->pot->by_mask[hand.suited]);
}
INLINE double share_for(const Pass *pass, unsigned own, unsigned other) {
    return pass->shares[(own >= other) + (own > other)];
}

/* Adds up the showdowns on one board against the combos whose first card is from a bucket below `firsts`, and whose
 * second is from a bucket below `seconds`. */
INLINE void meet_combos(Pass *pass, RankSum board, double boards, int firsts, int seconds, bool correcting) {
    unsigned plain = plain_score(pass, with(pass->hole, board));
    unsigned own = correcting ? true_score(pass, with(pass->hole, board)) : plain;
    Winnings all = {0, 0};
    for (int first = 0; first < firsts; first++) {
        if (!pass->left[first]) continue;
        const double *means = pass->means[pass->bucket[first]];
        RankSum held = with(board, pass->card[first]);
        Winnings some = {0, 0};
        double ways = (pass->left[first] - 1) / 2; /* halved, since the order within one bucket does not matter */
        for (int second = first; second < seconds; second++) {
            RankSum hand = with(held, pass->card[second]);
            double weight = (second == first ? ways : pass->left[second]) * means[pass->bucket[second]];
            double share = share_for(pass, plain, plain_score(pass, hand));
            if (correcting) share = share_for(pass, own, true_score(pass, hand)) - share;
            some.share += weight * share;
            some.weight += weight;
        }
        all.share += pass->left[first] * some.share;
        all.weight += pass->left[first] * some.weight;
    }
    pass->total.share += boards * all.share;
    if (!correcting) pass->total.weight += boards * all.weight;
}

static void settle_board(Pass *pass, RankSum board, double boards) {
    if (!pass->correcting) {
        meet_combos(pass, board, boards, pass->count, pass->count, false);
        return;
    }
    /* Unless the player has a flush, only the combos that make one change anything. */
    int needed = pass->pot->by_mask[pass->hole.suited | board.suited] ? 0 : FLUSH_CARDS - count_bits(board.suited);
    meet_combos(pass, board, boards, needed >= 1 ? pass->suited_count : pass->count,
                needed >= 2 ? pass->suited_count : pass->count, true);
}

/* Deals the rest of the board, taking the buckets in rising order. `boards` is the number of ways to deal it so far,
 * and the last `run` cards came from the bucket `from`. */
static void deal_board(Pass *pass, RankSum board, double boards, int to_come, int from, int run) {
    int lacking = pass->correcting ? FLUSH_BOARD - count_bits(board.suited) : 0;
    if (lacking > to_come) return;
    if (!to_come) settle_board(pass, board, boards);
    for (int next = from; to_come && next < (lacking > 0 ? pass->suited_count : pass->count); next++) {
        if (!pass->left[next]) continue;
        int repeats = next == from ? run + 1 : 1;
        double ways = boards * pass->left[next]-- / repeats;
        deal_board(pass, with(board, pass->card[next]), ways, to_come - 1, next, repeats);
        pass->left[next]++;
    }
}

static void add_buckets(Pass *pass, uint64_t cards, bool suited) {
    static const double SIZES[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int rank = 0; rank < RANKS; rank++) {
        int suits = cards >> SUITS * rank & ALL_SUITS;
        pass->bucket[pass->count] = rank << SUITS | suits;
        pass->card[pass->count] = (RankSum){RANK_KEY[rank], (uint32_t)suited << rank};
        pass->left[pass->count] = SIZES[suits];
        pass->count += suits != 0;
    }
}

Winnings count_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    const Rules *rules = opposition->rules;
    const double *shares = opposition->payout.shares;
    CardSum hole = sum_of(rules, situation.hole), board = sum_of(rules, situation.board);
    uint64_t live = live_cards(rules, situation);
    int to_come = rules->board - count_bits(situation.board);
    Pass pass = {.pot = &rules->pots[0],
                 .means = means,
                 .shares = {shares[0], shares[2], shares[1]},
                 .hole = {(uint32_t)hole.key, 0}};
    add_buckets(&pass, live, false);
    deal_board(&pass, (RankSum){(uint32_t)board.key, 0}, 1, to_come, 0, 0);

    pass.correcting = true;
    for (int suit = 0; suit < SUITS && pass.pot->tables->suiting == FLUSHES_HELP; suit++) {
        if (cards_in_suit(board, suit) + to_come < FLUSH_BOARD) continue;
        pass.hole.suited = ranks_in_suit(hole, suit);
        pass.count = 0;
        add_buckets(&pass, live & FIRST_SUIT << suit, true);
        pass.suited_count = pass.count;
        add_buckets(&pass, live & ~(FIRST_SUIT << suit), false);
        deal_board(&pass, (RankSum){(uint32_t)board.key, ranks_in_suit(board, suit)}, 1, to_come, 0, 0);
    }
    return pass.total;
}

void average_by_buckets(const Opposition *opposition, double (*means)[CARD_BUCKETS]) {
    memset(means, 0, CARD_BUCKETS * sizeof *means);
    for (size_t combo = 0; combo < opposition->combo_count; combo++) {
        uint64_t mask = opposition->masks[combo];
        int low = lowest_bit(mask), high = lowest_bit(mask & (mask - 1));
        unsigned low_suit = 1u << low % SUITS, high_suit = 1u << high % SUITS;
        for (unsigned lows = low_suit; lows <= ALL_SUITS; lows = (lows + 1) | low_suit)
            for (unsigned highs = high_suit; highs <= ALL_SUITS; highs = (highs + 1) | high_suit) {
                int first = low / SUITS << SUITS | lows, second = high / SUITS << SUITS | highs;
                means[first][second] += opposition->weights[combo];
                means[second][first] += opposition->weights[combo];
            }
    }
    /* Turn the sums into means. Within one bucket, each combo was added in both orders, and `ways` counts both too.
     * Buckets that share only some of their cards are never in the same pass, so their entries are not read. */
    for (int first = 0; first < CARD_BUCKETS; first++)
        for (int second = 0; second < CARD_BUCKETS; second++) {
            int ways = count_bits(first & ALL_SUITS) * (count_bits(second & ALL_SUITS) - (first == second));
            if (ways) means[first][second] /= ways;
        }
}
