/* Step 2 of count.h: the boards on which a flush wins. */
#include "equity/exact/count.h"

/* The fewest cards of the suit that the board needs for anyone to have a flush. */
static int suited_cards_needed(const Count *count, const SuitCase *suit_case) {
    int most = 0;
    for (int player = 0; player < count->players; player++)
        most = (int)larger(most, count_bits(suit_case->ranks[player]));
    if (most >= 2) return FLUSH_CARDS - 2;
    return count->high->scorer == TWO_AND_THREE ? BOARD_CARDS + 1 : FLUSH_CARDS - most;
}

static unsigned best_flush_with_two(const Pot *pot, unsigned held, unsigned board) {
    if (pot->scorer == TWO_AND_THREE) return best_two_and_three_flush(pot, held, board);
    unsigned best = 0;
    for (unsigned a = held; a; a &= a - 1)
        for (unsigned b = a & (a - 1); b; b &= b - 1) best = larger(best, pot->by_mask[(a & -a) | (b & -b) | board]);
    return best;
}

static void list_flushes(const Count *count, const SuitCase *suit_case, unsigned free_ranks, int size,
                         Flushes *flushes) {
    size_t found = 0;
    for (int word = 0, first = suited_start[size]; first < suited_start[size + 1]; word++, first += 64)
        for (uint64_t sets = free_sets(size, word, free_ranks); sets; sets &= sets - 1)
            flushes->sets[found++] = &suited_sets[first + lowest_bit(sets)];
    flushes->count = (int)found;

    const Pot *pot = count->high;
    unsigned on_board = ranks_in_suit(count->board, suit_case->suit);
    memset(flushes->best, 0, found * sizeof *flushes->best);
    memset(flushes->winners, 0, found * sizeof *flushes->winners);
    for (int player = 0; player < count->players; player++) {
        unsigned held = suit_case->ranks[player];
        if (count_bits(held) + count_bits(on_board) + size < FLUSH_CARDS) continue;
        uint32_t bit = 1u << player;
        bool all_may_play = pot->scorer != TWO_AND_THREE && count_bits(held) <= 2;
        int16_t scores[MAX_SUITED_SETS];
        for (size_t i = 0; i < found; i++) {
            unsigned board = on_board | flushes->sets[i]->ranks;
            scores[i] = all_may_play ? pot->by_mask[held | board] : best_flush_with_two(pot, held, board);
        }
        for (size_t i = 0; i < found; i++) { /* `challenge`, in a form that the compiler turns into vectors */
            int16_t best = flushes->best[i];
            flushes->winners[i] =
                (flushes->winners[i] & -(uint32_t)(scores[i] <= best)) | (bit & -(uint32_t)(scores[i] >= best));
            flushes->best[i] = scores[i] > best ? scores[i] : best;
        }
    }
}

/* `besides` is a constant at each call, so that the inner loop can be unrolled. */
INLINE void move_boards_of(Count *count, const Flushes *flushes, int besides) {
    const int16_t *best = count->best[0];
    const double *restrict ways = flushes->ways + flushes->first_beside;
    double *restrict moved = count->moved, *by_score = count->spot->group_by == BY_SCORE ? count->totals->rows : NULL;
    for (int i = 0; i < flushes->count; i++) {
        const uint16_t *with = flushes->sets[i]->with + flushes->first_beside;
        int flush = flushes->best[i];
        double taken[2] = {0, 0}; /* two sums, so that each addition need not wait for the last */
        UNROLL(14) for (int beside = 0; beside < besides; beside++) {
            if (RARELY(best[with[beside]] >= flush)) continue;
            moved[with[beside]] += ways[beside];
            taken[beside % 2] += ways[beside];
        }
        if (by_score)
            by_score[flush] += taken[0] + taken[1];
        else
            tally_high(count, i, flushes->winners[i], taken[0] + taken[1]);
    }
}

/* A flush changes nothing on the low side, but that side's winners differ from pattern to pattern. */
static void move_split_boards(Count *count, const Flushes *flushes) {
    for (int i = 0; i < flushes->count; i++)
        for (int beside = flushes->first_beside; beside < flushes->last_beside; beside++) {
            int pattern = flushes->sets[i]->with[beside];
            if (count->best[0][pattern] >= flushes->best[i]) continue;
            count->moved[pattern] += flushes->ways[beside];
            tally_both(count, beside, flushes->winners[i], count->winners[1][pattern], flushes->ways[beside]);
        }
}

static void move_boards(Count *count, const Flushes *flushes) {
    if (count->spot->payout.split)
        move_split_boards(count, flushes);
    else if (flushes->beside_size == 0)
        move_boards_of(count, flushes, 1);
    else if (flushes->beside_size == 1)
        move_boards_of(count, flushes, RANKS);
    else
        move_boards_of(count, flushes, RANK_PAIRS);
}

/* The players who have a flush if every card to come is of the suit, and what each then has beside those cards. */
typedef struct {
    int count;
    uint32_t players[COUNT_PLAYERS];
    unsigned ranks[COUNT_PLAYERS];
} Rivals;

/* The boards whose cards to come are all of the suit, for one rival or two, a constant at each call. Each set is then
 * one board, so listing the sets and tallying each would take longer than moving them. */
INLINE void move_suited_boards_of(Count *count, const Rivals *rivals, int how_many, unsigned free_ranks,
                                 double weight) {
    const uint16_t *by_mask = count->high->by_mask;
    const int16_t *best = count->best[0];
    double *moved = count->moved;
    unsigned one = rivals->ranks[0], other = rivals->ranks[how_many - 1];
    int size = count->to_come, boards = 0, ahead = 0, behind = 0;
    for (int word = 0, first = suited_start[size]; first < suited_start[size + 1]; word++, first += 64)
        for (uint64_t sets = free_sets(size, word, free_ranks); sets; sets &= sets - 1) {
            const SuitedSet *set = &suited_sets[first + lowest_bit(sets)];
            int own = by_mask[one | set->ranks], theirs = how_many == 2 ? by_mask[other | set->ranks] : 0;
            if (RARELY(best[*set->with] >= (own > theirs ? own : theirs))) continue;
            moved[*set->with] += weight;
            boards++, ahead += how_many == 1 || own > theirs, behind += own < theirs;
        }
    tally_high(count, 0, rivals->players[0], weight * ahead);
    if (how_many == 1) return;
    tally_high(count, 0, rivals->players[1], weight * behind);
    tally_high(count, 0, rivals->players[0] | rivals->players[1], weight * (boards - ahead - behind));
}

/* False if this short way does not apply, and nothing was done. */
static bool move_suited_boards(Count *count, const SuitCase *suit_case, unsigned free_ranks) {
    const Spot *spot = count->spot;
    if (spot->group_by != BY_NOTHING || spot->payout.split || count->high->scorer != ONE_LOOK_UP) return false;
    Rivals rivals;
    rivals.count = 0;
    for (int player = 0; player < count->players; player++) {
        rivals.players[rivals.count] = 1u << player;
        rivals.ranks[rivals.count] = suit_case->ranks[player] | ranks_in_suit(count->board, suit_case->suit);
        rivals.count += count_bits(rivals.ranks[rivals.count]) + count->to_come >= FLUSH_CARDS;
    }
    if (rivals.count == 1) move_suited_boards_of(count, &rivals, 1, free_ranks, suit_case->deals.weight);
    if (rivals.count == 2) move_suited_boards_of(count, &rivals, 2, free_ranks, suit_case->deals.weight);
    return rivals.count <= 2;
}

void correct_flushes(Count *count, SuitCase *suit_case) {
    bool by_card = count->spot->group_by == BY_CARD, by_holding = is_by_deal(count);
    if (by_holding) memset(suit_case->gains, 0, count->players * sizeof(double));
    int fewest = suited_cards_needed(count, suit_case) - cards_in_suit(count->board, suit_case->suit);
    if (fewest > count->to_come) return;
    if (fewest < 0) fewest = 0;

    unsigned free_ranks = count->live_ranks[suit_case->suit];
    for (int player = 0; player < count->players; player++) free_ranks &= ~suit_case->ranks[player];
    int most = count->to_come - move_suited_boards(count, suit_case, free_ranks);
    if (fewest > most) return;

    int left[RANKS]; /* in the other suits */
    for (int rank = 0; rank < RANKS; rank++) left[rank] = count->left[rank] - (free_ranks >> rank & 1);

    double ways[SMALL_PATTERNS];
    count_ways(left, count->to_come - fewest, by_card || by_holding ? 1 : suit_case->deals.weight, ways);
    RankShares shares;
    if (by_card) clear_shares(&shares, count->players);

    Flushes flushes;
    flushes.ways = ways;
    for (int size = fewest; size <= most; size++) {
        list_flushes(count, suit_case, free_ranks, size, &flushes);
        flushes.beside_size = count->to_come - size;
        flushes.first_beside = pattern_start[flushes.beside_size];
        flushes.last_beside = pattern_start[flushes.beside_size + 1];
        if (by_card)
            share_flushes(count, &flushes, &shares);
        else if (by_holding)
            add_flush_gains(count, &flushes, suit_case->gains);
        else
            move_boards(count, &flushes);
    }
    if (by_card) add_card_shares(count, &suit_case->deals, left, &shares);
}
