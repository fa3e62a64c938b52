#include "batch/buckets.h"

enum { ALL_SUITS = (1 << SUITS) - 1 };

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

void first_pass(Pass *pass, const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    const Rules *rules = opposition->rules;
    const double *shares = opposition->payout.shares;
    pass->pot = &rules->pots[0];
    pass->means = means;
    memcpy(pass->shares, (double[]){shares[0], shares[2], shares[1]}, sizeof pass->shares);
    pass->live = live_cards(opposition, situation);
    pass->hole_cards = sum_of(rules, situation.hole);
    pass->board_cards = sum_of(rules, situation.board);
    pass->next_suit = pass->pot->tables->suiting == FLUSHES_HELP ? 0 : SUITS;
    pass->correcting = false;
    pass->hole = (RankSum){(uint32_t)pass->hole_cards.key, 0};
    pass->board = (RankSum){(uint32_t)pass->board_cards.key, 0};
    pass->to_come = rules->board - count_bits(situation.board);
    pass->count = pass->suited_count = 0;
    add_buckets(pass, pass->live, false);
}

bool next_pass(Pass *pass) {
    while (pass->next_suit < SUITS) {
        int suit = pass->next_suit++;
        if (cards_in_suit(pass->board_cards, suit) + pass->to_come < FLUSH_BOARD) continue;
        pass->correcting = true;
        pass->hole.suited = ranks_in_suit(pass->hole_cards, suit);
        pass->board.suited = ranks_in_suit(pass->board_cards, suit);
        pass->count = 0;
        add_buckets(pass, pass->live & FIRST_SUIT << suit, true);
        pass->suited_count = pass->count;
        add_buckets(pass, pass->live & ~(FIRST_SUIT << suit), false);
        return true;
    }
    return false;
}

static void settle_board(const Pass *pass, RankSum board, double boards, MeetCombos *meet, void *total) {
    /* Unless the player has a flush, only the combos that make one need correcting. */
    bool every_combo = !pass->correcting || pass->pot->by_mask[pass->hole.suited | board.suited];
    int needed = every_combo ? 0 : FLUSH_CARDS - count_bits(board.suited);
    meet(pass, board, boards, needed >= 1 ? pass->suited_count : pass->count,
         needed >= 2 ? pass->suited_count : pass->count, total);
}

/* Deals the rest of the board, taking the buckets in rising order. `boards` is the number of ways to deal it so far,
 * and the last `run` cards came from the bucket `from`. */
static void deal_board(Pass *pass, RankSum board, double boards, int to_come, int from, int run, MeetCombos *meet,
                       void *total) {
    int lacking = pass->correcting ? FLUSH_BOARD - count_bits(board.suited) : 0;
    if (lacking > to_come) return;
    if (!to_come) settle_board(pass, board, boards, meet, total);
    for (int next = from; to_come && next < (lacking > 0 ? pass->suited_count : pass->count); next++) {
        if (!pass->left[next]) continue;
        int repeats = next == from ? run + 1 : 1;
        double ways = boards * pass->left[next]-- / repeats;
        deal_board(pass, with(board, pass->card[next]), ways, to_come - 1, next, repeats, meet, total);
        pass->left[next]++;
    }
}

void run_pass(Pass *pass, MeetCombos *meet, void *total) {
    deal_board(pass, pass->board, 1, pass->to_come, 0, 0, meet, total);
}

void average_by_buckets(const Combos *combos, double (*means)[CARD_BUCKETS]) {
    memset(means, 0, CARD_BUCKETS * sizeof *means);
    for (size_t combo = 0; combo < combos->count; combo++) {
        uint64_t mask = combos->masks[combo];
        int low = lowest_bit(mask), high = lowest_bit(mask & (mask - 1));
        unsigned low_suit = 1u << low % SUITS, high_suit = 1u << high % SUITS;
        for (unsigned lows = low_suit; lows <= ALL_SUITS; lows = (lows + 1) | low_suit)
            for (unsigned highs = high_suit; highs <= ALL_SUITS; highs = (highs + 1) | high_suit) {
                int first = low / SUITS << SUITS | lows, second = high / SUITS << SUITS | highs;
                means[first][second] += combos->weights[combo];
                means[second][first] += combos->weights[combo];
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
