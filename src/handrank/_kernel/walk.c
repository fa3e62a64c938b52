/* The plain exact method: visit every deal. It works in every game, and the others are tested against it.
 *
 * A deal is a choice of board, then a choice for each player: known hands first, then ranges, then
 * unknown cards. In that order the number of choices at each level is fixed (a range's hand that
 * clashes is skipped, but keeps its number), so the deals can be numbered like an odometer's readings.
 * A unit is one reading.
 */
#include "spot.h"
#include "subsets.h"

typedef struct {
    int player;
    uint64_t choices;
    uint64_t stride; /* the units under each choice */
} Level;

typedef struct {
    Chunk *chunk;
    const Spot *spot;
    const Rules *rules;
    int known_count, level_count;
    int known[MOST_PLAYERS];
    Level levels[1 + MOST_PLAYERS]; /* the board is level 0 */
    Board board;
    Tally tally;
    uint64_t *score_counts; /* when filing by score */
} Walk;

typedef struct {
    Lead high, low;
} Leads;

/* Returns the units of the whole job, or 0 if they are too many to number. */
static uint64_t plan_levels(Walk *walk, const Spot *spot) {
    walk->known_count = 0;
    walk->level_count = 1;
    walk->levels[0].choices = binomial[count_bits(spot->unseen)][spot->to_come];
    for (int player = 0; player < spot->players; player++) {
        const Seat *seat = &spot->seats[player];
        if (is_range(seat))
            walk->levels[walk->level_count++] = (Level){player, seat->count, 0};
        else if (!seat->missing)
            walk->known[walk->known_count++] = player;
    }
    for (int player = 0, left = spot->spare - spot->to_come; player < spot->players; player++) {
        int missing = spot->seats[player].missing;
        if (missing) walk->levels[walk->level_count++] = (Level){player, binomial[left][missing], 0};
        left -= missing;
    }
    uint64_t units = 1;
    for (int level = walk->level_count - 1; level >= 0; level--) {
        if ((double)units * (double)walk->levels[level].choices > TOO_MANY_UNITS) return 0;
        walk->levels[level].stride = units;
        units *= walk->levels[level].choices;
    }
    return units;
}

uint64_t walk_units(const Spot *spot, Filing filing) {
    Walk walk;
    if (filing == BY_CLASS || (filing >= BY_SCORE && (spot->players > 1 || is_range(spot->seats)))) return 0;
    return plan_levels(&walk, spot);
}

INLINE Leads enter(const Walk *walk, Leads leads, int player, Hand hand, int pots) {
    leads.high = challenge(leads.high, player, score_hand(&walk->rules->pots[0], hand, &walk->board));
    if (pots == 2) leads.low = challenge(leads.low, player, score_hand(&walk->rules->pots[1], hand, &walk->board));
    return leads;
}

INLINE const Pot *counted_pot(const Walk *walk) { return &walk->rules->pots[walk->chunk->filing == BY_LOW_SCORE]; }

/* The only player's last level. Most steps move just the lowest two cards, and always through the start of
 * the same list of pairs, so they have a long loop to themselves. */
static void count_scores(Walk *walk, uint64_t start, uint64_t stop, uint64_t unseen) {
    const Seat *seat = walk->spot->seats;
    const Pot pot = *counted_pot(walk);
    uint64_t *restrict counts = walk->score_counts;
    int moving = seat->missing > 2 ? 2 : 1;
    Hand lowest[MASK_CARDS * (MASK_CARDS - 1) / 2];
    Subsets subsets;
    open_subsets(&subsets, walk->rules, unseen, moving, NO_CARDS, 0);
    for (uint64_t i = 0; i < binomial[count_bits(unseen)][moving]; i++, next_choice(&subsets))
        lowest[i] = subsets.hand[0];

    open_subsets(&subsets, walk->rules, unseen, seat->missing, seat->holdings->hand, start);
    uint64_t first = subsets.place[0] + (moving == 2 ? binomial[subsets.place[1]][2] : 0);
    for (uint64_t left = stop - start; left; first = 0, next_choice(&subsets)) {
        uint64_t last = binomial[subsets.place[moving]][moving];
        if (last - first > left) last = first + left;
        Hand rest = subsets.hand[moving];
        for (uint64_t i = first; i < last; i++) counts[score_hand(&pot, join(rest, lowest[i]), &walk->board)]++;
        left -= last - first;
        for (int i = moving - 1; i >= 0; i--) subsets.place[i] = subsets.place[i + 1] - 1;
    }
    walk->chunk->deals += stop - start;
}

/* The part of the units from `start` to `stop` that lies under one choice, counted from that choice. */
INLINE uint64_t start_under(uint64_t start, uint64_t offset) { return start > offset ? start - offset : 0; }
INLINE uint64_t stop_under(uint64_t stop, uint64_t offset, uint64_t stride) {
    return stop - offset < stride ? stop - offset : stride;
}

/* The last level does nearly all the work, so it has loops of its own. */
INLINE void walk_last(Walk *walk, int player, uint64_t start, uint64_t stop, uint64_t unseen, const Leads *so_far,
                      double weight, int pots) {
    const Seat *seat = &walk->spot->seats[player];
    Leads before = *so_far;
    uint64_t deals = 0;
    if (is_range(seat)) {
        uint64_t gone = walk->spot->unseen & ~unseen;
        for (const Holding *holding = seat->holdings + start; holding < seat->holdings + stop; holding++) {
            if (holding->cards & gone) continue;
            Leads leads = enter(walk, before, player, holding->hand, pots);
            add_to_tally(&walk->tally, deals, leads.high.winners, winners_of(leads.low), weight * holding->weight);
            deals++;
        }
    } else {
        Subsets subsets;
        open_subsets(&subsets, walk->rules, unseen, seat->missing, seat->holdings->hand, start);
        for (; deals < stop - start; deals++, next_choice(&subsets)) {
            Leads leads = enter(walk, before, player, subsets.hand[0], pots);
            add_to_tally(&walk->tally, deals, leads.high.winners, winners_of(leads.low), weight);
        }
    }
    walk->chunk->deals += deals;
}

static void walk_level(Walk *walk, int depth, uint64_t start, uint64_t stop, uint64_t unseen, const Leads *before,
                       double weight) {
    const Level *level = &walk->levels[depth];
    int pots = walk->rules->pot_count;
    if (depth == walk->level_count - 1) {
        if (pots == 1)
            walk_last(walk, level->player, start, stop, unseen, before, weight, 1);
        else
            walk_last(walk, level->player, start, stop, unseen, before, weight, 2);
        return;
    }
    const Seat *seat = &walk->spot->seats[level->player];
    uint64_t choice = start / level->stride;
    Subsets subsets;
    open_subsets(&subsets, walk->rules, unseen, seat->missing, seat->holdings->hand, seat->missing ? choice : 0);
    for (uint64_t offset = choice * level->stride; offset < stop; offset += level->stride, choice++) {
        Holding holding = seat->missing ? (Holding){.cards = subsets.mask[0], .hand = subsets.hand[0], .weight = 1}
                                        : seat->holdings[choice];
        next_choice(&subsets);
        if (holding.cards & walk->spot->unseen & ~unseen) continue;
        Leads leads = enter(walk, *before, level->player, holding.hand, pots);
        walk_level(walk, depth + 1, start_under(start, offset), stop_under(stop, offset, level->stride),
                   unseen & ~holding.cards, &leads, weight * holding.weight);
    }
}

static void walk_board(Walk *walk, uint64_t start, uint64_t stop, uint64_t unseen) {
    const Seat *seats = walk->spot->seats;
    Leads leads = {{0, 0}, {0, 0}};
    if (walk->score_counts && seats->missing) {
        count_scores(walk, start, stop, unseen);
        return;
    }
    if (walk->score_counts) {
        walk->score_counts[score_hand(counted_pot(walk), seats->holdings->hand, &walk->board)]++;
        walk->chunk->deals++;
        return;
    }
    for (int i = 0; i < walk->known_count; i++)
        leads = enter(walk, leads, walk->known[i], seats[walk->known[i]].holdings->hand, walk->rules->pot_count);
    if (walk->level_count > 1) {
        walk_level(walk, 1, start, stop, unseen, &leads, 1);
    } else {
        add_to_tally(&walk->tally, walk->chunk->deals++, leads.high.winners, winners_of(leads.low), 1);
    }
}

bool walk(Chunk *chunk) {
    const Spot *spot = chunk->spot;
    Walk walk = {.chunk = chunk, .spot = spot, .rules = spot->rules};
    plan_levels(&walk, spot);
    uint64_t stride = walk.levels[0].stride, first = chunk->start / stride;

    size_t scores = chunk->filing >= BY_SCORE ? counted_pot(&walk)->tables->top + 1 : 0;
    if (scores && !(walk.score_counts = calloc(scores, sizeof(uint64_t)))) return false;
    bool by_card = chunk->filing == BY_CARD;
    double board_row[1 + MOST_PLAYERS * MEASURES] = {0};
    /* A tally that is flushed for every board must not have more sets than the board has deals. */
    open_tally(&walk.tally, &spot->payout, by_card ? board_row : chunk->totals, by_card && stride < 100 ? 0 : SET_BITS);

    Subsets boards;
    open_subsets(&boards, spot->rules, spot->unseen, spot->to_come, spot->board, first);
    for (uint64_t offset = first * stride; offset < chunk->stop; offset += stride, next_choice(&boards)) {
        lay_board(spot->rules, &walk.board, boards.hand[0]);
        walk_board(&walk, start_under(chunk->start, offset), stop_under(chunk->stop, offset, stride),
                   spot->unseen & ~boards.mask[0]);
        if (by_card) {
            flush_tally(&walk.tally);
            file_by_card(chunk, board_row, boards.mask[0]);
        }
    }
    flush_tally(&walk.tally);
    for (size_t score = 0; score < scores; score++) chunk->totals[score] = (double)walk.score_counts[score];
    free(walk.score_counts);
    return true;
}
