#include "circuit/nuts.h"

#include "equity/symmetry.h"

/* The best score of a card of `firsts` with a higher one, or with the next card of its own rank if that is `live`. */
static uint16_t best_pair(const Rules *rules, const Pot *pot, CardSum cards, uint64_t firsts, uint64_t live) {
    Board board = {.cards = cards};
    find_triples(&board);
    unsigned best = 0;
    for (; firsts; firsts &= firsts - 1) {
        int first = lowest_bit(firsts);
        uint64_t seconds = (firsts & (firsts - 1)) | (BIT(first + 1) & live & ~ONE_SUIT);
        for (; seconds; seconds &= seconds - 1)
            best = larger(best, score_hand(pot, join(rules->card[first], rules->card[lowest_bit(seconds)]), &board));
    }
    return (uint16_t)best;
}

/* Visits every choice of ranks, each as the board that holds the lowest suits of its ranks. */
static void fill_ranks(const Rules *rules, const Pot *pot, uint16_t *nuts, uint64_t board, int below, int to_come) {
    uint64_t live = rules->deck & ~board, firsts = live & ~(live << 1 & ~ONE_SUIT);
    if (!to_come) {
        CardSum cards = sum_of(rules, board);
        cards.key = (uint32_t)cards.key; /* without its counts of suits, the board makes no flush */
        nuts[rank_index((uint32_t)cards.key)] = best_pair(rules, pot, cards, firsts, live);
    }
    for (firsts &= BIT(SUITS * below) - 1; to_come && firsts; firsts &= firsts - 1)
        fill_ranks(rules, pot, nuts, board | BIT(lowest_bit(firsts)), lowest_bit(firsts) / SUITS + 1, to_come - 1);
}

uint16_t *make_nuts(const Rules *rules, const Pot *pot, int size) {
    uint16_t *nuts = calloc(RANK_SETS + RANK_MASKS, sizeof *nuts);
    if (!nuts) return NULL;
    fill_ranks(rules, pot, nuts, 0, RANKS, size);
    for (unsigned ranks = 0; pot->tables->suiting == FLUSHES_HELP && ranks < RANK_MASKS; ranks++) {
        if (count_bits(ranks) + 2 < FLUSH_CARDS || count_bits(ranks) > size) continue;
        uint64_t board = 0;
        for (unsigned left = ranks; left; left &= left - 1) board |= BIT(SUITS * lowest_bit(left));
        nuts[RANK_SETS + ranks] = best_pair(rules, pot, sum_of(rules, board), rules->deck & ONE_SUIT & ~board, 0);
    }
    return nuts;
}
