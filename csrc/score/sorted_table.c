#include "score/sorted_table.h"

static unsigned ways_to_choose(int from, int chosen) {
    unsigned ways = 1;
    for (int i = 0; ways && i < chosen; i++) ways = ways * (from - i) / (i + 1);
    return ways;
}

/* Choosing the highest rank first, and each from the bottom up, meets the hands in the order of their places. */
static uint16_t *list_scores(const Pot *pot, int cards, int highest, uint32_t key, uint16_t *out) {
    for (int rank = 0; rank <= highest; rank++)
        if (cards > 1)
            out = list_scores(pot, cards - 1, rank, key + RANK_KEY[rank], out);
        else
            *out++ = pot->by_ranks[rank_index(key + RANK_KEY[rank])];
    return out;
}

/* The best that `key` can make in mixed suits with any more cards. */
static unsigned best_with_more(const Pot *pot, int more, int highest, uint32_t key) {
    if (!more) return pot->by_ranks[rank_index(key)];
    unsigned best = 0;
    for (int rank = 0; rank <= highest; rank++)
        best = larger(best, best_with_more(pot, more - 1, rank, key + RANK_KEY[rank]));
    return best;
}

/* The score of `cards` cards with these ranks in one suit, or 0 if it may depend on the others. */
static unsigned score_flush(const Pot *pot, unsigned mask, int cards) {
    int others = cards - count_bits(mask);
    if (others < 0 || count_bits(mask) < FLUSH_CARDS) return 0;
    CardSum suited = NO_CARDS;
    for (; mask; mask &= mask - 1) suited = join(suited, natural_card(lowest_bit(mask), 0));
    if (others && pot->tables->suiting != FLUSHES_HELP) return 0;
    unsigned score = score_looked_up(pot, suited);
    return !others || score >= best_with_more(pot, others, RANKS - 1, (uint32_t)suited.key) ? score : 0;
}

static SortedTable *build_table(const Pot *pot, int cards) {
    size_t places = RANK_MASKS + ways_to_choose(RANKS + cards - 1, cards);
    SortedTable *table = calloc(1, sizeof *table + places * sizeof(uint16_t));
    if (!table) return NULL;
    for (int position = 0; position < cards; position++)
        for (int rank = 0; rank < RANKS; rank++) {
            unsigned term = ways_to_choose(rank + position, position + 1) + (position == cards - 1 ? RANK_MASKS : 0);
            table->term_low[position][rank] = (uint8_t)term;
            table->term_high[position][rank] = (uint8_t)(term >> 8);
        }
    for (unsigned mask = 0; mask < RANK_MASKS; mask++) table->scores[mask] = (uint16_t)score_flush(pot, mask, cards);
    list_scores(pot, cards, RANKS - 1, 0, table->scores + RANK_MASKS);
    return table;
}

const SortedTable *sorted_table(const Pot *pot, int cards) {
    SortedTable **kept = &((Tables *)pot->tables)->sorted[cards];
    if (!*kept) *kept = build_table(pot, cards);
    return *kept;
}
