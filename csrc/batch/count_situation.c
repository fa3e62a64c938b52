/* One hand against a range, by counting. For games in which a hand is the better of its ranks and its flush.
 *
 * Live cards that score alike are one *kind*. How many boards go with a combo depends only on the kinds of its
 * cards, so the combos of two kinds can all be given their mean weight, and counted instead of listed.
 *
 * The first pass has a kind for each rank, and sees no flush. Then each suit that can come to three on the board
 * has a pass in which its cards are kinds of their own, and which adds the difference that its flushes make. A
 * board has room for only one such suit, so no deal is corrected twice.
 */
#include "batch/situations.h"

enum { ALL_SUITS = (1 << SUITS) - 1, FLUSH_BOARD = FLUSH_CARDS - 2 };

/* Cards as a pass sees them: their ranks, and which of those are in its suit. */
typedef struct {
    uint32_t key, suited;
} Seen;

typedef struct {
    const Pot *pot;
    const double (*means)[KINDS];
    double shares[3]; /* for a loss, a tie and a win */
    bool correcting;
    Seen hole;
    int count, suited_count; /* the suit's kinds come first */
    int kind[2 * RANKS];
    Seen card[2 * RANKS];
    double left[2 * RANKS];
    Winnings total;
} Pass;

INLINE Seen with(Seen a, Seen b) { return (Seen){a.key + b.key, a.suited | b.suited}; }
INLINE unsigned plain_score(const Pass *pass, Seen hand) { return pass->pot->by_ranks[rank_index(hand.key)]; }
INLINE unsigned true_score(const Pass *pass, Seen hand) {
    return larger(plain_score(pass, hand), pass->pot->by_mask[hand.suited]);
}
INLINE double share_for(const Pass *pass, unsigned own, unsigned other) {
    return pass->shares[(own >= other) + (own > other)];
}

/* Meets the combos whose first card is of a kind below `firsts`, and whose second is of one below `seconds`. */
INLINE void meet_combos(Pass *pass, Seen board, double boards, int firsts, int seconds, bool correcting) {
    unsigned plain = plain_score(pass, with(pass->hole, board));
    unsigned own = correcting ? true_score(pass, with(pass->hole, board)) : plain;
    Winnings all = {0, 0};
    for (int first = 0; first < firsts; first++) {
        if (!pass->left[first]) continue;
        const double *means = pass->means[pass->kind[first]];
        Seen held = with(board, pass->card[first]);
        Winnings some = {0, 0};
        double ways = (pass->left[first] - 1) / 2; /* two of one kind come in either order */
        for (int second = first; second < seconds; second++) {
            Seen hand = with(held, pass->card[second]);
            double weight = (second == first ? ways : pass->left[second]) * means[pass->kind[second]];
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

static void settle_board(Pass *pass, Seen board, double boards) {
    if (!pass->correcting) {
        meet_combos(pass, board, boards, pass->count, pass->count, false);
        return;
    }
    /* Unless the player has a flush, only the combos that make one change anything. */
    int needed = pass->pot->by_mask[pass->hole.suited | board.suited] ? 0 : FLUSH_CARDS - count_bits(board.suited);
    meet_combos(pass, board, boards, needed >= 1 ? pass->suited_count : pass->count,
                needed >= 2 ? pass->suited_count : pass->count, true);
}

/* Deals the rest of the board in the order of the kinds. `run` cards of kind `from` have just been dealt. */
static void deal_board(Pass *pass, Seen board, double boards, int to_come, int from, int run) {
    int lacking = pass->correcting ? FLUSH_BOARD - count_bits(board.suited) : 0;
    if (lacking > to_come) return;
    if (!to_come) settle_board(pass, board, boards);
    for (int next = from; to_come && next < (lacking > 0 ? pass->suited_count : pass->count); next++) {
        if (!pass->left[next]) continue;
        int alike = next == from ? run + 1 : 1;
        double ways = boards * pass->left[next]-- / alike;
        deal_board(pass, with(board, pass->card[next]), ways, to_come - 1, next, alike);
        pass->left[next]++;
    }
}

static void add_kinds(Pass *pass, uint64_t cards, bool suited) {
    static const double SIZES[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int rank = 0; rank < RANKS; rank++) {
        int suits = cards >> SUITS * rank & ALL_SUITS;
        pass->kind[pass->count] = rank << SUITS | suits;
        pass->card[pass->count] = (Seen){RANK_KEY[rank], (uint32_t)suited << rank};
        pass->left[pass->count] = SIZES[suits];
        pass->count += suits != 0;
    }
}

Winnings count_situation(const Opposition *opposition, const double (*means)[KINDS], Situation situation) {
    const Rules *rules = opposition->rules;
    const double *shares = opposition->payout.shares;
    CardSet hole = set_of(rules, situation.hole), board = set_of(rules, situation.board);
    uint64_t live = live_cards(rules, situation);
    int to_come = rules->board - count_bits(situation.board);
    Pass pass = {.pot = &rules->pots[0],
                 .means = means,
                 .shares = {shares[0], shares[2], shares[1]},
                 .hole = {(uint32_t)hole.key, 0}};
    add_kinds(&pass, live, false);
    deal_board(&pass, (Seen){(uint32_t)board.key, 0}, 1, to_come, 0, 0);

    pass.correcting = true;
    for (int suit = 0; suit < SUITS && pass.pot->tables->suiting == FLUSHES_HELP; suit++) {
        if (cards_in_suit(board, suit) + to_come < FLUSH_BOARD) continue;
        pass.hole.suited = ranks_in_suit(hole, suit);
        pass.count = 0;
        add_kinds(&pass, live & FIRST_SUIT << suit, true);
        pass.suited_count = pass.count;
        add_kinds(&pass, live & ~(FIRST_SUIT << suit), false);
        deal_board(&pass, (Seen){(uint32_t)board.key, ranks_in_suit(board, suit)}, 1, to_come, 0, 0);
    }
    return pass.total;
}

void average_by_kinds(const Opposition *opposition, double (*means)[KINDS]) {
    memset(means, 0, KINDS * sizeof *means);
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
    /* A kind with itself has each combo in both orders, above and here. Kinds that overlap in part never meet. */
    for (int first = 0; first < KINDS; first++)
        for (int second = 0; second < KINDS; second++) {
            int ways = count_bits(first & ALL_SUITS) * (count_bits(second & ALL_SUITS) - (first == second));
            if (ways) means[first][second] /= ways;
        }
}
