/* Steps 2 and 4 of sweep_three.h, and the totals. */
#include "equity/exact/sweep_three.h"

#include "equity/symmetry.h"
#include "score/subsets.h"

#define ROUNDING 4e-15 /* what a subtraction leaves stands for 0 if it is a smaller part of the whole than this */

enum { CACHE_LINE = 64 };

static double sum_for(const ThreeSweep *sweep, uint64_t cards, int player) {
    int x = lowest_bit(cards), y = lowest_bit(cards & (cards - 1));
    const ByHand *sums = sweep->blocks[sweep->block_of[x / SUITS][y / SUITS] - 1].sums;
    return LANE(sums[0].with[x % SUITS].of[player], y % SUITS) + LANE(sums[1].with[y % SUITS].of[player], x % SUITS);
}

static void fill_blocks(ThreeSweep *sweep, bool weighted) {
    sweep->block_count = 0;
    memset(sweep->block_of, 0, sizeof sweep->block_of);
    for (int player = 0; player < THREE; player++) {
        const Seat *seat = &sweep->spot->seats[player];
        for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
            int x = lowest_bit(holding->cards), y = lowest_bit(holding->cards ^ BIT(x));
            uint8_t *known = &sweep->block_of[x / SUITS][y / SUITS];
            if (!*known) {
                sweep->blocks[sweep->block_count] = (Block){.ranks = {x / SUITS, y / SUITS}};
                *known = (uint8_t)++sweep->block_count;
            }
            Block *block = &sweep->blocks[*known - 1];
            block->cells |= 1u << (x % SUITS * SUITS + y % SUITS);
            double weight = weighted ? holding->weight : 1;
            LANE(block->weights[0].with[x % SUITS].of[player], y % SUITS) = weight;
            LANE(block->weights[1].with[y % SUITS].of[player], x % SUITS) = weight;
        }
    }
}

/* The hands of a block that hold none of these cards. */
INLINE Cells cells_without(const Block *block, uint64_t cards) {
    unsigned first = cards >> SUITS * block->ranks[0] & 15, second = cards >> SUITS * block->ranks[1] & 15;
    unsigned rows = (first & 1) | (first & 2) << 3 | (first & 4) << 6 | (first & 8) << 9;
    return block->cells & ~(rows * FIRST_SUIT_CELLS | second * SECOND_SUIT_CELLS);
}

/* The hands of any block that may score unlike the rest of it on this board. */
static Cells cells_to_score(const Spot *spot, CardSum board) {
    int suit = flush_suit(spot, board);
    if (suit == NO_SUIT) return ranks_and_one_suit_decide(spot) ? 0 : EVERY_CELL;
    Cells first = FIRST_SUIT_CELLS << SUITS * suit, second = SECOND_SUIT_CELLS << suit;
    return one_card_will_do(board, suit) ? first | second : first & second;
}

static void sort_into_buckets(ThreeSweep *sweep, CardSum cards, uint64_t came) {
    const Rules *rules = sweep->spot->rules;
    const Pot pot = *sweep->spot->contests->pot;
    Board board;
    lay_board(rules, &board, cards);
    Cells alone = cells_to_score(sweep->spot, cards);
    int count = 0;
    for (int i = 0; i < sweep->block_count; i++) {
        const Block *block = &sweep->blocks[i];
        const CardSum *first = rules->card + SUITS * block->ranks[0], *second = rules->card + SUITS * block->ranks[1];
        int start = count;
        for (Cells left = cells_without(block, came), cells; left; left &= ~cells) {
            int cell = lowest_bit(left), place = start;
            cells = alone >> cell & 1 ? 1u << cell : left & ~alone;
            unsigned score = score_hand(&pot, join(first[cell / SUITS], second[cell % SUITS]), &board);
            while (place < count && sweep->order[place] >> 16 != score) place++;
            if (place == count) {
                sweep->buckets[count] = (Bucket){(uint16_t)i, 0};
                sweep->order[count++] = score << 16 | place;
            }
            sweep->buckets[place].cells |= cells;
        }
    }
    sort_by_score(sweep->order, sweep->spare, sweep->bucket_count = count);
}

static void credit_board(Tally *tally, const BoardSums *sums, double boards) {
    const double *none = sums->pairs[NONE_PASSED], *half = sums->pairs[HALF_PASSED], *all = sums->pairs[ALL_PASSED];
    double three_tie = 2 * (none[0] + all[0]) - 4 * half[0], two_tie[THREE], by_winners[1 << THREE];
    for (int player = 0; player < THREE; player++) two_tie[player] = all[player] - none[player] - three_tie;
    by_winners[BIT(THREE) - 1] = three_tie;
    for (int player = 0; player < THREE; player++) {
        by_winners[BIT(player)] = sums->pairs[EVERY_STAGE][player] + none[player];
        /* A tie of two is in the sums of both, so the three sums give each pair's. */
        by_winners[BIT(NEXT(player)) | BIT(LAST(player))] =
            (two_tie[NEXT(player)] + two_tie[LAST(player)] - two_tie[player]) / 2;
    }
    double least = ROUNDING * sums->scale[0] * sums->scale[1] * sums->scale[2];
    for (uint64_t winners = 1; winners < BIT(THREE); winners++)
        if (by_winners[winners] > least) credit(tally, &winners, boards * by_winners[winners]);
}

static void sweep_boards(ThreeSweep *sweep, Totals *totals, uint64_t start, uint64_t stop) {
    const Spot *spot = sweep->spot;
    Tally tally;
    open_tally(&tally, spot, totals, 0);
    tally.row_count = 0; /* the rows of known hands are written with those of the ranges */
    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->boards->to_come, spot->boards->cards, start);
    for (uint64_t unit = start; unit < stop; unit++, next_choice(&boards)) {
        double weight = isomorphic_count(&spot->symmetry, boards.mask[0]);
        if (weight == 0) continue;
        sort_into_buckets(sweep, boards.hand[0], boards.mask[0]);
        BoardSums sums;
        sweep_three_ranges(sweep, spot->group_by == BY_HOLDING ? weight : 0, &sums);
        if (is_by_board(spot)) set_board_rows(&tally, boards.mask[0]);
        credit_board(&tally, &sums, weight);
    }
    spread_card_rows(spot, totals);
}

/* A canonical board was counted for all the boards that are isomorphic to it, on which it is the isomorphic hands
 * that get its results. So each hand's true share is the mean over the hands that are isomorphic to it. */
static void write_shares(ThreeSweep *sweep, Totals *totals, int player) {
    const Spot *spot = sweep->spot;
    const Seat *seat = &spot->seats[player];
    for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        double sum = 0;
        for (int i = 0; i < spot->symmetry.count; i++)
            sum += sum_for(sweep, permuted(holding->cards, spot->symmetry.permutations[i]), player);
        totals->rows[holding->row * row_size(spot) + 1 + player] += sum / (6 * spot->symmetry.count);
    }
}

static void write_weights(ThreeSweep *sweep, Totals *totals, int player, const BoardSums *sums, double boards) {
    const Seat *seat = &sweep->spot->seats[player];
    double least = ROUNDING * sums->scale[NEXT(player)] * sums->scale[LAST(player)];
    for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        double weight = sum_for(sweep, holding->cards, player);
        if (weight > least * holding->weight) totals->rows[holding->row * row_size(sweep->spot)] += weight * boards;
    }
}

/* The number of deals and the weights of the rows do not depend on scores, so the first chunk gives them whole. */
static void add_whole_job(ThreeSweep *sweep, Totals *totals) {
    const Spot *spot = sweep->spot;
    uint64_t boards = binomial[spot->spare][spot->boards->to_come];
    BoardSums sums;
    if (spot->group_by == BY_HOLDING) weigh_deals(sweep, &sums);
    for (int player = 0; player < THREE; player++)
        if (spot->seats[player].has_rows) write_weights(sweep, totals, player, &sums, (double)boards);
    fill_blocks(sweep, false);
    weigh_deals(sweep, &sums);
    totals->deals = (uint64_t)sums.pairs[EVERY_STAGE][0] * boards;
}

static bool run_three_way_sweep(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    char *memory = malloc(sizeof(ThreeSweep) + CACHE_LINE);
    if (!memory) return false;
    ThreeSweep *sweep = (ThreeSweep *)(memory + -(uintptr_t)memory % CACHE_LINE); /* so that no vector spans two */
    sweep->spot = spot;
    fill_blocks(sweep, true);
    sweep_boards(sweep, totals, start, stop);
    for (int player = 0; player < THREE; player++)
        if (spot->seats[player].has_rows) write_shares(sweep, totals, player);
    if (start == 0) add_whole_job(sweep, totals);
    free(memory);
    return true;
}

const ExactMethod THREE_WAY_SWEEP = {count_boards, run_three_way_sweep};
