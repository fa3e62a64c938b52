#include "score/tables.h"

uint8_t pair_index[RANKS][RANKS];
uint16_t triple_index[RANKS][RANKS][RANKS];

void build_pair_indexes(void) {
    int pairs = 0, triples = 0;
    for (int a = 0; a < RANKS; a++)
        for (int b = 0; b <= a; b++) {
            pair_index[a][b] = pair_index[b][a] = (uint8_t)pairs++;
            for (int c = 0; c <= b; c++) {
                triple_index[a][b][c] = triple_index[a][c][b] = triple_index[b][a][c] = (uint16_t)triples;
                triple_index[b][c][a] = triple_index[c][a][b] = triple_index[c][b][a] = (uint16_t)triples++;
            }
        }
}

bool open_tables(Tables *tables, int max_wilds, int max_bugs, Suiting suiting) {
    *tables = (Tables){.max_wilds = max_wilds, .max_bugs = max_bugs, .suiting = suiting};
    for (int wilds = 0; wilds <= max_wilds; wilds++)
        for (int bugs = 0; bugs <= max_bugs; bugs++) {
            Layer *layer = &tables->layers[wilds][bugs];
            layer->by_ranks = calloc(RANK_SETS + RANK_MASKS, sizeof(uint16_t));
            if (!layer->by_ranks) return false;
            layer->by_mask = layer->by_ranks + RANK_SETS;
        }
    return true;
}

void close_tables(Tables *tables) {
    for (int wilds = 0; wilds <= tables->max_wilds; wilds++)
        for (int bugs = 0; bugs <= tables->max_bugs; bugs++) free(tables->layers[wilds][bugs].by_ranks);
    free(tables->two_and_three);
    for (int cards = 0; cards <= TABLE_CARDS; cards++) free(tables->sorted[cards]);
}

bool seed_score(Tables *tables, int wilds, int bugs, bool by_mask, const uint8_t *ranks, int size, int score) {
    if (wilds < 0 || wilds > tables->max_wilds || bugs < 0 || bugs > tables->max_bugs) return false;
    if (size > FLUSH_CARDS || score < 1 || score >= 1 << SCORE_BITS) return false;
    uint32_t key = 0, mask = 0;
    for (int i = 0; i < size; i++) {
        if (ranks[i] >= RANKS) return false;
        key += RANK_KEY[ranks[i]];
        mask |= 1u << ranks[i];
    }
    tables->top = (int)larger(tables->top, score);
    int different = count_bits(mask);
    if (by_mask && different < size) return false;
    if (different == 1 && size > SUITS) return true; /* no natural hand holds five of a kind */
    Layer *layer = &tables->layers[wilds][bugs];
    uint16_t *place = by_mask ? &layer->by_mask[mask] : &layer->by_ranks[rank_index(key)];
    *place = (uint16_t)larger(*place, score);
    return true;
}

/* A hand is at least as good as itself less any one card. Smaller hands come first in each of
 * the orders below, so one pass settles everything. */

typedef struct {
    uint16_t *best;
    const uint16_t *fewer_wilds, *fewer_bugs; /* `best` itself where there are none to drop */
} Extension;

static void extend_ranks(const Extension *table, int below, int room, uint32_t key, unsigned held) {
    uint32_t index = rank_index(key);
    unsigned best = larger(table->best[index], larger(table->fewer_wilds[index], table->fewer_bugs[index]));
    for (unsigned ranks = held; ranks; ranks &= ranks - 1)
        best = larger(best, table->best[rank_index(key - RANK_KEY[lowest_bit(ranks)])]);
    table->best[index] = (uint16_t)best;
    for (int rank = 0; room && rank < below; rank++)
        for (int copies = 1; copies <= SUITS && copies <= room; copies++)
            extend_ranks(table, rank, room - copies, key + copies * RANK_KEY[rank], held | 1u << rank);
}

static void extend_masks(const Extension *table) {
    for (unsigned mask = 0; mask < RANK_MASKS; mask++) {
        unsigned best = larger(table->best[mask], larger(table->fewer_wilds[mask], table->fewer_bugs[mask]));
        for (unsigned ranks = mask; ranks; ranks &= ranks - 1)
            best = larger(best, table->best[mask ^ (ranks & -ranks)]);
        table->best[mask] = (uint16_t)best;
    }
}

void extend_tables(Tables *tables) {
    for (int wilds = 0; wilds <= tables->max_wilds; wilds++)
        for (int bugs = 0; bugs <= tables->max_bugs; bugs++) {
            const Layer *layer = &tables->layers[wilds][bugs];
            const Layer *fewer_wilds = &tables->layers[wilds - (wilds > 0)][bugs];
            const Layer *fewer_bugs = &tables->layers[wilds][bugs - (bugs > 0)];
            extend_masks(&(Extension){layer->by_mask, fewer_wilds->by_mask, fewer_bugs->by_mask});
            if (tables->suiting != ONE_PER_SUIT && wilds + bugs <= TABLE_CARDS)
                extend_ranks(&(Extension){layer->by_ranks, fewer_wilds->by_ranks, fewer_bugs->by_ranks}, RANKS,
                             TABLE_CARDS - wilds - bugs, 0, 0);
        }
}

bool add_two_and_three(Tables *tables) {
    if (tables->two_and_three) return true;
    tables->two_and_three = malloc(RANK_PAIRS * sizeof *tables->two_and_three);
    if (!tables->two_and_three) return false;
    uint32_t triple_key[RANK_TRIPLES];
    for (int a = 0; a < RANKS; a++)
        for (int b = 0; b <= a; b++)
            for (int c = 0; c <= b; c++) triple_key[triple_index[a][b][c]] = RANK_KEY[a] + RANK_KEY[b] + RANK_KEY[c];
    for (int a = 0; a < RANKS; a++)
        for (int b = 0; b <= a; b++)
            for (int triple = 0; triple < RANK_TRIPLES; triple++)
                tables->two_and_three[pair_index[a][b]][triple] =
                    tables->layers[0][0].by_ranks[rank_index(RANK_KEY[a] + RANK_KEY[b] + triple_key[triple])];
    return true;
}
