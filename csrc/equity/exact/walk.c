/* The plain exact method: visit every deal. It works in every game, and the others are tested against it.
 *
 * A deal is made in levels: a choice for each board, then a holding for each range, then each player's missing
 * cards. In that order the number of choices at each level is fixed (a holding that clashes is skipped, but keeps
 * its number), so the deals can be numbered like an odometer's readings. A unit is one reading.
 */
#include "equity/exact/exact.h"
#include "score/subsets.h"

typedef struct {
    enum { BOARD, RANGE, MISSING } kind;
    int owner; /* a board or a player */
    uint64_t choices;
    uint64_t stride; /* the units under each choice */
} Level;

typedef struct {
    const Spot *spot;
    int level_count, known_count;
    int known[MAX_PLAYERS]; /* the players whose whole hand is known */
    Level levels[MAX_BOARDS + 2 * MAX_PLAYERS];
    Board boards[MAX_BOARDS];
    CardSum held[MAX_PLAYERS]; /* before the missing cards */
    Tally tally;
    uint64_t *score_counts;
} Walk;

/* The part of the job under one choice: its units, counted from that choice, and what the levels above have left. */
typedef struct {
    uint64_t start, stop, unseen;
    double weight;
    const Lead *leads; /* by contest */
} Branch;

static double plan_levels(Walk *walk, const Spot *spot) {
    Level *level = walk->levels;
    int left = count_bits(spot->unseen);
    for (int board = 0; board < spot->board_count; left -= spot->boards[board++].to_come)
        *level++ = (Level){BOARD, board, binomial[left][spot->boards[board].to_come], 0};
    left -= count_bits(spot->unseen) - spot->spare;
    for (int player = 0; player < spot->players; player++)
        if (is_range(&spot->seats[player])) *level++ = (Level){RANGE, player, spot->seats[player].count, 0};
    for (int player = 0; player < spot->players; left -= spot->seats[player++].missing)
        if (spot->seats[player].missing)
            *level++ = (Level){MISSING, player, binomial[left][spot->seats[player].missing], 0};
    walk->level_count = (int)(level - walk->levels);

    double units = 1;
    for (uint64_t stride = 1; level > walk->levels; stride *= level->choices) {
        (--level)->stride = stride;
        units *= (double)level->choices;
    }
    return units;
}

static double walk_units(const Spot *spot) {
    Walk walk;
    return plan_levels(&walk, spot);
}

INLINE Lead enter(const Walk *walk, Lead lead, int contest, int player, CardSum hand) {
    const Contest *own = &walk->spot->contests[contest];
    return challenge(lead, player, score_hand(own->pot, hand, &walk->boards[contest ? own->board : 0]));
}

INLINE Branch branch_under(const Branch *branch, const Level *level, uint64_t choice, uint64_t cards) {
    uint64_t offset = choice * level->stride, stop = branch->stop - offset;
    return (Branch){branch->start > offset ? branch->start - offset : 0, stop < level->stride ? stop : level->stride,
                    branch->unseen & ~cards, branch->weight, branch->leads};
}

/* For BY_SCORE: deals the only player's missing cards, and counts the scores. Most steps change only the lowest two
 * cards, which always run through the start of the same list of pairs. So that list is made once, and the inner loop
 * just reads it. */
static void count_scores(Walk *walk, const Branch *branch) {
    const Rules *rules = walk->spot->rules;
    const Pot pot = *walk->spot->contests->pot;
    uint64_t *restrict counts = walk->score_counts;
    int missing = walk->spot->seats->missing, moving = missing > 2 ? 2 : 1;
    CardSum lowest[MASK_CARDS * (MASK_CARDS - 1) / 2];
    Subsets subsets;
    open_subsets(&subsets, rules, branch->unseen, moving, NO_CARDS, 0);
    for (uint64_t i = 0; i < binomial[count_bits(branch->unseen)][moving]; i++, next_choice(&subsets))
        lowest[i] = subsets.hand[0];

    open_subsets(&subsets, rules, branch->unseen, missing, walk->held[0], branch->start);
    uint64_t first = subsets.place[0] + (moving == 2 ? binomial[subsets.place[1]][2] : 0);
    for (uint64_t left = branch->stop - branch->start; left; first = 0, next_choice(&subsets)) {
        uint64_t last = binomial[subsets.place[moving]][moving];
        if (last - first > left) last = first + left;
        CardSum rest = subsets.hand[moving];
        for (uint64_t i = first; i < last; i++) counts[score_hand(&pot, join(rest, lowest[i]), walk->boards)]++;
        left -= last - first;
        for (int i = moving - 1; i >= 0; i--) subsets.place[i] = subsets.place[i + 1] - 1;
    }
}

INLINE void settle(Walk *walk, const Lead *leads, int contests, int player, CardSum hand, size_t turn, double weight) {
    uint64_t winners[MAX_CONTESTS];
    for (int i = 0; i < contests; i++) winners[i] = winners_of(enter(walk, leads[i], i, player, hand));
    add_to_tally(&walk->tally, turn, winners, contests, weight);
}

/* The last level does nearly all the work, so it has loops of its own. */
INLINE void walk_last(Walk *walk, const Level *level, Branch branch, int contests) {
    int player = level->owner;
    const Seat *seat = &walk->spot->seats[player];
    Lead leads[MAX_CONTESTS];
    for (int i = 0; i < contests; i++) leads[i] = branch.leads[i];
    uint64_t deals = 0;
    if (level->kind == RANGE) {
        for (const Holding *holding = seat->holdings + branch.start; holding < seat->holdings + branch.stop; holding++)
            if (!(holding->cards & ~branch.unseen))
                settle(walk, leads, contests, player, holding->hand, deals++, branch.weight * holding->weight);
    } else {
        Subsets subsets;
        open_subsets(&subsets, walk->spot->rules, branch.unseen, seat->missing, walk->held[player], branch.start);
        for (; deals < branch.stop - branch.start; next_choice(&subsets))
            settle(walk, leads, contests, player, subsets.hand[0], deals++, branch.weight);
    }
    walk->tally.totals->deals += deals;
}

static void walk_on(Walk *walk, const Level *level, const Branch *branch);

/* Goes on to the next level, or settles the deal if it is whole. */
INLINE void descend(Walk *walk, const Level *level, const Branch *branch, int contests) {
    if (level + 1 < walk->levels + walk->level_count) {
        walk_on(walk, level + 1, branch);
    } else if (walk->score_counts) {
        walk->score_counts[branch->leads->best]++;
    } else {
        uint64_t winners[MAX_CONTESTS];
        for (int i = 0; i < contests; i++) winners[i] = winners_of(branch->leads[i]);
        add_to_tally(&walk->tally, walk->tally.totals->deals++, winners, contests, branch->weight);
    }
}

INLINE void walk_boards(Walk *walk, const Level *level, const Branch *branch, int contests) {
    const Spot *spot = walk->spot;
    const OpenBoard *board = &spot->boards[level->owner];
    bool by_board = is_by_board(spot) && !level->owner, last = level->owner + 1 == spot->board_count;
    uint64_t choice = branch->start / level->stride;
    Subsets subsets;
    open_subsets(&subsets, spot->rules, branch->unseen, board->to_come, board->cards, choice);
    for (; choice * level->stride < branch->stop; choice++, next_choice(&subsets)) {
        lay_board(spot->rules, &walk->boards[level->owner], subsets.hand[0]);
        Lead leads[MAX_CONTESTS];
        for (int i = 0; last && i < contests; i++) {
            Lead lead = {0, 0};
            for (const int *player = walk->known; player < walk->known + walk->known_count; player++)
                lead = enter(walk, lead, i, *player, walk->held[*player]);
            leads[i] = lead;
        }
        Branch under = branch_under(branch, level, choice, subsets.mask[0]);
        under.leads = leads;
        if (by_board) set_board_rows(&walk->tally, subsets.mask[0]);
        descend(walk, level, &under, contests);
        if (by_board) flush_tally(&walk->tally);
    }
}

INLINE void enter_all(const Walk *walk, Branch *branch, Lead *leads, int player, CardSum hand) {
    for (int i = 0; i < walk->spot->contest_count; i++) leads[i] = enter(walk, branch->leads[i], i, player, hand);
    branch->leads = leads;
}

static void walk_range(Walk *walk, const Level *level, const Branch *branch) {
    const Seat *seat = &walk->spot->seats[level->owner];
    walk->tally.row_count += seat->has_rows;
    for (uint64_t choice = branch->start / level->stride; choice * level->stride < branch->stop; choice++) {
        const Holding *holding = &seat->holdings[choice];
        if (holding->cards & ~branch->unseen) continue;
        Lead leads[MAX_CONTESTS];
        Branch under = branch_under(branch, level, choice, holding->cards);
        under.weight *= holding->weight;
        walk->held[level->owner] = holding->hand;
        if (!seat->missing) enter_all(walk, &under, leads, level->owner, holding->hand);
        if (seat->has_rows) walk->tally.rows[walk->tally.row_count - 1] = holding->row;
        descend(walk, level, &under, walk->spot->contest_count);
        if (seat->has_rows) flush_tally(&walk->tally);
    }
    walk->tally.row_count -= seat->has_rows;
}

static void walk_missing(Walk *walk, const Level *level, const Branch *branch) {
    uint64_t choice = branch->start / level->stride;
    Subsets subsets;
    open_subsets(&subsets, walk->spot->rules, branch->unseen, walk->spot->seats[level->owner].missing,
                 walk->held[level->owner], choice);
    for (; choice * level->stride < branch->stop; choice++, next_choice(&subsets)) {
        Lead leads[MAX_CONTESTS];
        Branch under = branch_under(branch, level, choice, subsets.mask[0]);
        enter_all(walk, &under, leads, level->owner, subsets.hand[0]);
        descend(walk, level, &under, walk->spot->contest_count);
    }
}

INLINE bool sets_a_row(const Spot *spot, const Level *level) {
    return level->kind == RANGE ? spot->seats[level->owner].has_rows
                                : level->kind == BOARD && !level->owner && is_by_board(spot);
}

static void walk_on(Walk *walk, const Level *level, const Branch *branch) {
    int contests = walk->spot->contest_count;
    if (level->kind == BOARD && contests == 1)
        walk_boards(walk, level, branch, 1);
    else if (level->kind == BOARD)
        walk_boards(walk, level, branch, contests);
    else if (level + 1 < walk->levels + walk->level_count || sets_a_row(walk->spot, level))
        (level->kind == RANGE ? walk_range : walk_missing)(walk, level, branch);
    else if (walk->score_counts)
        count_scores(walk, branch);
    else if (contests == 1)
        walk_last(walk, level, *branch, 1);
    else if (contests == 2)
        walk_last(walk, level, *branch, 2);
    else
        walk_last(walk, level, *branch, contests);
}

static bool run_walk(const Spot *spot, uint64_t start, uint64_t stop, Totals *totals) {
    Walk walk;
    walk.spot = spot;
    plan_levels(&walk, spot);
    walk.known_count = 0;
    for (int player = 0; player < spot->players; player++) {
        walk.held[player] = spot->seats[player].holdings->hand;
        if (!is_range(&spot->seats[player]) && !spot->seats[player].missing) walk.known[walk.known_count++] = player;
    }
    uint64_t between_flushes = stop - start;
    for (const Level *level = walk.levels; level < walk.levels + walk.level_count; level++)
        if (sets_a_row(spot, level)) between_flushes = level->stride;
    open_tally(&walk.tally, spot, totals, between_flushes);
    walk.score_counts = NULL;
    if (spot->group_by == BY_SCORE && !(walk.score_counts = calloc(spot->rows, sizeof(uint64_t)))) return false;

    walk_on(&walk, walk.levels, &(Branch){start, stop, spot->unseen, 1, NULL});
    flush_tally(&walk.tally);
    if (walk.score_counts) totals->weight = (double)(totals->deals = stop - start);
    for (size_t score = 0; walk.score_counts && score < spot->rows; score++)
        totals->rows[score] = (double)walk.score_counts[score];
    free(walk.score_counts);
    return true;
}

const ExactMethod WALK = {walk_units, run_walk};
