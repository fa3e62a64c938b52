/* The sampled method: settles blocks of random deals. */
#include "equity/sample/deal_block.h"

typedef struct {
    Block block;
    uint64_t board_keys[BLOCK]; /* with FLUSH_BIAS, for pots that take one look-up */
    Board boards[BLOCK];        /* for the others */
    int16_t scores[MOST_PLAYERS][BLOCK];
    uint64_t winners[MOST_CONTESTS][BLOCK];
    Tally tally;
} Sample;

/* A player's cards, or the board's: some that are known, and some rows of the block. */
typedef struct {
    CardSet known;
    const int8_t *rows[MOST_HAND_CARDS];
    int count;
} Cards;

static Cards cards_of(const Block *block, CardSet known, const Turns *turns) {
    Cards cards = {.known = known, .count = turns->count};
    for (int i = 0; i < turns->count; i++) cards.rows[i] = block->places[turns->turns[i]];
    return cards;
}

INLINE CardSet hand_in(const Dealer *dealer, const Cards *cards, size_t deal) {
    CardSet hand = cards->known;
    for (int i = 0; i < cards->count; i++) hand = join(hand, dealer->hand_at[cards->rows[i][deal]]);
    return hand;
}

/* In these, `count` is `cards->count`. The usual counts come as constants, to get loops of a known length. */

INLINE uint64_t key_in(const Dealer *dealer, const Cards *cards, int count, size_t deal) {
    uint64_t key = cards->known.key;
    for (int i = 0; i < count; i++) key += dealer->key_at[cards->rows[i][deal]];
    return key;
}

INLINE void find_board_keys(Sample *sample, const Dealer *dealer, const Cards *board, int count) {
    size_t size = sample->block.size;
    Cards own = *board; /* a copy, which the stores cannot alias */
    own.known.key += FLUSH_BIAS;
    UNROLL(4) for (size_t deal = 0; deal < size; deal++) sample->board_keys[deal] = key_in(dealer, &own, count, deal);
}

/* Looks every hand up by its ranks, and comes back for the few that hold a flush or a wild card. */
INLINE void look_up(const Sample *sample, const Dealer *dealer, const Pot *pot, const Cards *hole, int count,
                    const Cards *board, int16_t *restrict scores) {
    const uint16_t *by_ranks = pot->by_ranks;
    uint64_t unusual = pot->unusual;
    const Cards own = *hole;
    uint8_t later[BLOCK];
    size_t later_count = 0, size = sample->block.size;
    UNROLL(4) for (size_t deal = 0; deal < size; deal++) {
        uint64_t key = key_in(dealer, &own, count, deal) + sample->board_keys[deal];
        scores[deal] = (int16_t)by_ranks[rank_index((uint32_t)key)];
        later[later_count] = (uint8_t)deal;
        later_count += (key & unusual) != 0;
    }
    for (const uint8_t *deal = later; deal < later + later_count; deal++)
        scores[*deal] = (int16_t)score_unusual(pot, join(hand_in(dealer, hole, *deal), hand_in(dealer, board, *deal)));
}

static void score_hands(const Sample *sample, const Dealer *dealer, const Pot *pot, const Cards *hole,
                        const Cards *board, int16_t *scores) {
    if (pot->scorer != ONE_LOOK_UP)
        for (int deal = 0; deal < sample->block.size; deal++)
            scores[deal] = (int16_t)score_chosen(pot, hand_in(dealer, hole, deal), &sample->boards[deal]);
    else if (hole->count == 0)
        look_up(sample, dealer, pot, hole, 0, board, scores);
    else if (hole->count == 2)
        look_up(sample, dealer, pot, hole, 2, board, scores);
    else
        look_up(sample, dealer, pot, hole, hole->count, board, scores);
}

static void lay_boards(Sample *sample, const Dealer *dealer, const Cards *board) {
    const Rules *rules = dealer->spot->rules;
    int looked_up = 0;
    for (int side = 0; side < rules->pot_count; side++) looked_up += rules->pots[side].scorer == ONE_LOOK_UP;
    if (looked_up && board->count == 5)
        find_board_keys(sample, dealer, board, 5);
    else if (looked_up)
        find_board_keys(sample, dealer, board, board->count);
    if (looked_up < rules->pot_count)
        for (int deal = 0; deal < sample->block.size; deal++)
            lay_board(rules, &sample->boards[deal], hand_in(dealer, board, deal));
}

static void find_winners(int size, int players, int16_t (*restrict scores)[BLOCK], uint64_t *restrict winners) {
    int16_t best[BLOCK];
    for (int deal = 0; deal < size; deal++) best[deal] = 1, winners[deal] = 0; /* a score of 0 does not qualify */
    for (int player = 0; player < players; player++)
        for (int deal = 0; deal < size; deal++) {
            int16_t score = scores[player][deal], so_far = best[deal];
            best[deal] = score > so_far ? score : so_far;
        }
    for (int first = 0; first < players; first += 16) { /* sixteen at a time fit the scores' own width */
        uint16_t some[BLOCK] = {0};
        for (int player = smaller(players, first + 16) - 1; player >= first; player--)
            for (int deal = 0; deal < size; deal++)
                some[deal] = (uint16_t)(2 * some[deal] + (scores[player][deal] == best[deal]));
        for (int deal = 0; deal < size; deal++) winners[deal] |= (uint64_t)some[deal] << first;
    }
}

/* Notes the rows of one deal. */
static void file_deal(Sample *sample, const Dealer *dealer, int deal) {
    const Block *block = &sample->block;
    Tally *tally = &sample->tally;
    file_by_known_hands(tally);
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        const Seat *seat = dealer->drawn[turn].seat;
        if (seat->has_rows)
            tally->rows[tally->row_count++] = seat->holdings[block->picks[turn][block->attempt[deal]]].row;
    }
    if (!is_by_board(dealer->spot)) return;
    uint64_t came = 0;
    for (int i = 0; i < dealer->to_board->count; i++)
        came |= BIT(dealer->card_at[block->places[dealer->to_board->turns[i]][deal]]);
    file_by_board(tally, came);
}

INLINE void tally_block(Sample *sample, const Dealer *dealer, int contests, bool grouped) {
    for (int deal = 0, size = sample->block.size; deal < size; deal++) {
        uint64_t winners[MOST_CONTESTS];
        for (int contest = 0; contest < contests; contest++) winners[contest] = sample->winners[contest][deal];
        if (grouped) file_deal(sample, dealer, deal);
        add_to_tally(&sample->tally, deal, winners, contests, 1);
    }
}

static void settle(Sample *sample, const Dealer *dealer) {
    const Spot *spot = dealer->spot;
    const Block *block = &sample->block;
    for (int i = 0; i < spot->contest_count; i++) {
        const Contest *contest = &spot->contests[i];
        Cards board = cards_of(block, spot->boards[contest->board].cards, &dealer->to_board[contest->board]);
        if (!i || contest[-1].board != contest->board) lay_boards(sample, dealer, &board);
        for (int player = 0; player < spot->players; player++) {
            const Seat *seat = &spot->seats[player];
            Cards hole = cards_of(block, is_range(seat) ? NO_CARDS : seat->holdings->hand, &dealer->to_player[player]);
            score_hands(sample, dealer, contest->pot, &hole, &board, sample->scores[player]);
        }
        find_winners(padded_size(block), spot->players, sample->scores, sample->winners[i]);
    }
    if (spot->contest_count == 1 && spot->group_by == BY_NOTHING)
        tally_block(sample, dealer, 1, false);
    else
        tally_block(sample, dealer, spot->contest_count, spot->group_by != BY_NOTHING);
}

bool sample(const Dealer *dealer, Rng rng, uint64_t trials, uint64_t *attempts, Totals *totals) {
    if (dealer->impossible) return true;
    Sample *sample = calloc(1, sizeof *sample);
    if (!sample) return false;
    open_tally(&sample->tally, dealer->spot, totals, dealer->spot->group_by == BY_NOTHING ? trials : 0);
    LaneRng lanes;
    open_lanes(&lanes, rng);
    uint64_t made = 0;
    while (trials && made < *attempts) {
        deal_block(&sample->block, dealer, &lanes);
        if ((uint64_t)sample->block.size >= trials) {
            sample->block.size = (int)trials;
            made += sample->block.attempt[trials - 1] + 1;
        } else {
            made += BLOCK;
        }
        if (sample->block.size) settle(sample, dealer);
        trials -= sample->block.size;
        totals->deals += sample->block.size;
    }
    flush_tally(&sample->tally);
    free(sample);
    *attempts = made;
    return true;
}
