/* A circuit's inputs, each worked out for every deal of a block. */
#include "batch/score_tile.h"
#include "circuit/circuit.h"
#include "circuit/nuts.h"
#include "platform/cpu.h"
#include "score/subsets.h"

VECTOR_BUILDS(ScoreColumns, score_columns);

INLINE CardSum cards_in(const Workspace *space, const View *view, CardSum known, int deal) {
    for (int column = view->first; column < view->first + view->count; column++)
        known = join(known, space->circuit->rules->card[space->deals.ids[column][deal]]);
    return known;
}

INLINE void add_masks(const Columns *deals, const View *view, uint64_t *restrict masks) {
    int size = deals->size;
    uint64_t known = view->known;
    for (int deal = 0; known && deal < size; deal++) masks[deal] |= known;
    for (int column = view->first; column < view->first + view->count; column++) {
        const uint8_t *restrict ids = deals->ids[column];
        for (int deal = 0; deal < size; deal++) masks[deal] |= (uint64_t)1 << (uint64_t)ids[deal];
    }
}

/* Whether the view has the same cards in every deal, as a board has when a range is narrowed. */
static bool never_changes(const Columns *deals, const View *view) {
    for (int column = view->first; column < view->first + view->count; column++)
        if (memcmp(deals->ids[column], deals->ids[column] + 1, deals->size - 1)) return false;
    return true;
}

INLINE bool is_looked_up(const Input *input) { return input->kind == SCORE_INPUT && input->pot->scorer == ONE_LOOK_UP; }
INLINE bool has_triples(const Input *input) { return input->kind != NUTS_INPUT && input->pot->scorer == TWO_AND_THREE; }

/* Fills `board_keys` or `boards`, unless the last input has left what this one needs. */
static void lay_boards(Workspace *space, const Input *input) {
    const View *view = &input->board;
    const Input *last = space->laid;
    if (last && !memcmp(&last->board, view, sizeof *view) && is_looked_up(last) == is_looked_up(input) &&
        has_triples(last) >= has_triples(input))
        return;
    space->laid = input;
    const CardSum *card = space->circuit->rules->card, known = sum_of(space->circuit->rules, view->known);
    int size = space->deals.size;
    if (is_looked_up(input)) {
        uint64_t *restrict keys = space->board_keys;
        for (int deal = 0; deal < size; deal++) keys[deal] = known.key + FLUSH_BIAS;
        for (int column = view->first; column < view->first + view->count; column++) {
            const uint8_t *restrict ids = space->deals.ids[column];
            UNROLL(8) for (int deal = 0; deal < size; deal++) keys[deal] += card[ids[deal]].key;
        }
        return;
    }
    int different = never_changes(&space->deals, view) ? 1 : size;
    for (int deal = 0; deal < different; deal++) space->boards[deal].cards = cards_in(space, view, known, deal);
    for (int deal = 0; has_triples(input) && deal < different; deal++) find_triples(&space->boards[deal]);
    const Board first = space->boards[0];
    for (int deal = different; deal < size; deal++) space->boards[deal] = first;
}

/* Looks every hand up by its ranks, and comes back for the few that hold a flush or a wild card. `count` is that of the
 * hole's columns, given apart so that the usual counts can be constants. */
INLINE void look_up(const Workspace *space, const Input *input, int count, uint16_t *restrict scores) {
    const CardSum *card = space->circuit->rules->card, known = sum_of(space->circuit->rules, input->hole.known);
    const uint8_t(*ids)[WIRE_DEALS] = space->deals.ids + input->hole.first;
    const uint16_t *by_ranks = input->pot->by_ranks;
    uint64_t unusual = input->pot->unusual;
    uint16_t later[WIRE_DEALS];
    size_t later_count = 0;
    size_t size = space->deals.size;
    UNROLL(4) for (size_t deal = 0; deal < size; deal++) {
        uint64_t key = known.key + space->board_keys[deal];
        for (int i = 0; i < count; i++) key += card[ids[i][deal]].key;
        scores[deal] = by_ranks[rank_index((uint32_t)key)];
        later[later_count] = (uint16_t)deal;
        later_count += (key & unusual) != 0;
    }
    const CardSum all_known = join(known, sum_of(space->circuit->rules, input->board.known));
    for (const uint16_t *deal = later; deal < later + later_count; deal++) {
        CardSum hand = cards_in(space, &input->board, cards_in(space, &input->hole, all_known, *deal), *deal);
        scores[*deal] = (uint16_t)score_unusual(input->pot, hand);
    }
}

/* Whether the scores are worked out by score_vectors.h, which needs no board laid out. */
INLINE bool is_in_vectors(const Input *input) { return input->sorted && score_columns[path_in_use]; }

static void score_in_vectors(const Workspace *space, const Input *input, uint16_t *scores) {
    const Rules *rules = space->circuit->rules;
    const View *views[] = {&input->hole, &input->board};
    uint8_t known[TABLE_CARDS][WIRE_DEALS];
    const uint8_t *columns[TABLE_CARDS];
    int cards = 0, size = space->deals.size;
    for (int i = 0; i < 2; i++) {
        for (uint64_t left = views[i]->known; left; left &= left - 1, cards++)
            columns[cards] = memset(known[cards], lowest_bit(left), WIRE_DEALS);
        for (int column = 0; column < views[i]->count; column++)
            columns[cards++] = space->deals.ids[views[i]->first + column];
    }
    TileRules tile = tile_rules(rules, input->sorted, cards);
    for (int first = 0; first < size; first += TILE_ROWS) {
        bool any_left = score_columns[path_in_use](&tile, columns, scores + first);
        for (int deal = first; any_left && deal < smaller(size, first + TILE_ROWS); deal++) {
            if (scores[deal]) continue;
            CardSum hand = NO_CARDS;
            for (int i = 0; i < cards; i++) hand = join(hand, rules->card[columns[i][deal - first]]);
            scores[deal] = (uint16_t)score_looked_up(input->pot, hand);
        }
        for (int i = 0; i < cards; i++) columns[i] += TILE_ROWS;
    }
}

INLINE void add_scores(const Workspace *space, const Input *input, uint64_t *restrict words) {
    uint16_t scores[WIRE_DEALS];
    int size = space->deals.size, shift = input->shift;
    if (is_in_vectors(input)) {
        score_in_vectors(space, input, scores);
    } else if (input->pot->scorer != ONE_LOOK_UP) {
        CardSum known = sum_of(space->circuit->rules, input->hole.known);
        for (int deal = 0; deal < size; deal++)
            scores[deal] =
                (uint16_t)score_chosen(input->pot, cards_in(space, &input->hole, known, deal), &space->boards[deal]);
    } else if (input->hole.count == 2) {
        look_up(space, input, 2, scores);
    } else {
        look_up(space, input, input->hole.count, scores);
    }
    for (int deal = 0; deal < size; deal++) words[deal] |= (uint64_t)scores[deal] << shift;
}

/* The score of two ranks with the best three of the board's, above the higher rank and then the lower. */
INLINE uint32_t rank_pair_entry(const Pot *pot, const Board *board, int triples, unsigned a, unsigned b) {
    const uint16_t *scores = pot->tables->two_and_three[pair_index[a][b]];
    unsigned best = scores[board->triples[0]];
    for (int i = 1; i < triples; i++) best = larger(best, scores[board->triples[i]]);
    return best << 8 | larger(a, b) << 4 | (unsigned)smaller((int)a, (int)b);
}

/* Keeps the better of each deal's best entry so far and that of two more of its ranks. */
INLINE void try_two(const Workspace *space, const Pot *pot, int triples, const uint8_t *a, const uint8_t *b,
                    uint32_t *restrict best) {
    for (int deal = 0, size = space->deals.size; deal < size; deal++)
        best[deal] = larger(best[deal], rank_pair_entry(pot, &space->boards[deal], triples, a[deal], b[deal]));
}

INLINE void add_best_two(const Workspace *space, const Input *input, uint64_t *restrict words) {
    const Pot *pot = input->pot;
    const View *hole = &input->hole;
    int size = space->deals.size, triples = (int)binomial[count_bits(space->boards->cards.suits)][3];
    CardSum known = sum_of(space->circuit->rules, hole->known);
    uint8_t ranks[MAX_HAND_CARDS][WIRE_DEALS], known_ranks[MAX_HAND_CARDS];
    int count = list_ranks(known, known_ranks);
    for (int i = 0; i < count; i++) memset(ranks[i], known_ranks[i], size);
    for (int column = hole->first; column < hole->first + hole->count; column++, count++)
        for (int deal = 0; deal < size; deal++) ranks[count][deal] = space->deals.ids[column][deal] / SUITS;

    uint32_t best[WIRE_DEALS] = {0}, on_one_board[RANKS << 4];
    bool one_board = never_changes(&space->deals, &input->board);
    for (unsigned a = 0; one_board && a < RANKS; a++)
        for (unsigned b = 0; b < RANKS; b++)
            on_one_board[a << 4 | b] = rank_pair_entry(pot, space->boards, triples, a, b);
    for (int b = 1; b < count; b++)
        for (int a = 0; a < b; a++)
            if (one_board)
                for (int deal = 0; deal < size; deal++)
                    best[deal] = larger(best[deal], on_one_board[ranks[a][deal] << 4 | ranks[b][deal]]);
            else if (triples == 1)
                try_two(space, pot, 1, ranks[a], ranks[b], best);
            else if (triples == 4)
                try_two(space, pot, 4, ranks[a], ranks[b], best);
            else
                try_two(space, pot, 10, ranks[a], ranks[b], best);

    for (int deal = 0; deal < size; deal++) {
        CardSum board = space->boards[deal].cards;
        /* Adding 5 to each suit's count sets its top bit just when the count is three or more. */
        uint64_t flush = (board.key + FLUSH_BIAS / 3 * 5) & FLUSH_BITS & pot->unusual;
        if (flush) {
            int suit = (lowest_bit(flush) - SUIT_SHIFT) / 4;
            unsigned own = ranks_in_suit(cards_in(space, hole, known, deal), suit);
            if (own & (own - 1))
                best[deal] = larger(best[deal], best_two_and_three_flush(pot, own, ranks_in_suit(board, suit)) << 8);
        }
        words[deal] |= (uint64_t)best[deal] << input->shift;
    }
}

INLINE bool is_member(const Input *input, uint64_t cards) {
    uint64_t index = 0;
    for (int size = 1; cards; cards &= cards - 1) index += binomial[lowest_bit(cards)][size++];
    return index / 8 < input->set_bytes && input->set[index / 8] >> index % 8 & 1;
}

/* Whether the cards are a member with every choice of `more` others out of `from`. */
static bool is_always_member(const Input *input, uint64_t cards, uint64_t from, int more) {
    for (; more && from; from &= from - 1)
        if (!is_always_member(input, cards | (from & -from), from & (from - 1), more - 1)) return false;
    return more || is_member(input, cards);
}

INLINE void add_members(const Workspace *space, const Input *input, uint64_t *restrict words) {
    uint64_t masks[WIRE_DEALS] = {0}, naturals = space->circuit->rules->deck & (BIT(JOKER) - 1);
    int size = count_bits(input->hole.known) + input->hole.count;
    add_masks(&space->deals, &input->hole, masks);
    for (int deal = 0; deal < space->deals.size; deal++) {
        uint64_t cards = masks[deal] & naturals;
        bool fits = RARELY(cards != masks[deal])
                        ? is_always_member(input, cards, naturals & ~cards, size - count_bits(cards))
                        : is_member(input, cards);
        words[deal] |= (uint64_t)fits << input->shift;
    }
}

INLINE void add_input(Workspace *space, const Input *input, uint64_t *restrict words) {
    if (input->pot && !is_in_vectors(input)) lay_boards(space, input);
    switch (input->kind) {
    case CARDS_INPUT: add_masks(&space->deals, &input->hole, words); break;
    case SCORE_INPUT: add_scores(space, input, words); break;
    case BEST_TWO_INPUT: add_best_two(space, input, words); break;
    case MEMBER_INPUT: add_members(space, input, words); break;
    case NUTS_INPUT:
        for (int deal = 0; deal < space->deals.size; deal++)
            words[deal] |= (uint64_t)nuts_on(input->nuts, space->boards[deal].cards) << input->shift;
    }
}

ON_EACH_PATH(read_input, add_input, (Workspace *space, const Input *input, uint64_t *words), (space, input, words))
