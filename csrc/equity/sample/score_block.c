/* Scoring a block by the look-up tables, which serve any game. */
#include "equity/sample/score_block.h"

#include "platform/cpu.h"

/* A player's cards, or the board's: some that are known, and some rows of the block. */
typedef struct {
    CardSum known;
    const int8_t *rows[MAX_HAND_CARDS];
    int count;
} Cards;

static Cards cards_of(const Block *block, CardSum known, const Turns *turns) {
    Cards cards = {.known = known, .count = turns->count};
    for (int i = 0; i < turns->count; i++) cards.rows[i] = block->places[turns->turns[i]];
    return cards;
}

static Cards hole_cards(const Block *block, const Dealer *dealer, int player) {
    return cards_of(block, known_cards(&dealer->spot->seats[player]), &dealer->to_player[player]);
}

INLINE CardSum hand_in(const Dealer *dealer, const Cards *cards, size_t deal) {
    CardSum hand = cards->known;
    for (int i = 0; i < cards->count; i++) hand = join(hand, dealer->hand_at[cards->rows[i][deal]]);
    return hand;
}

/* In these, `count` is `cards->count`. The usual counts come as constants, to get loops of a known length. */

INLINE uint64_t key_in(const Dealer *dealer, const Cards *cards, int count, size_t deal) {
    uint64_t key = cards->known.key;
    for (int i = 0; i < count; i++) key += dealer->key_at[cards->rows[i][deal]];
    return key;
}

INLINE void find_board_keys(Scoring *scoring, const Dealer *dealer, const Cards *board, int count) {
    size_t size = scoring->block->size;
    Cards own = *board; /* a copy, which the stores cannot alias */
    own.known.key += FLUSH_BIAS;
    UNROLL(4) for (size_t deal = 0; deal < size; deal++) scoring->board_keys[deal] = key_in(dealer, &own, count, deal);
}

/* Looks every hand up by its ranks, and comes back for the few that hold a flush or a wild card. */
INLINE void look_up(const Scoring *scoring, const Dealer *dealer, const Pot *pot, const Cards *hole, int count,
                    const Cards *board, int16_t *restrict scores) {
    const uint16_t *by_ranks = pot->by_ranks;
    uint64_t unusual = pot->unusual;
    const Cards own = *hole;
    uint8_t later[BLOCK];
    size_t later_count = 0, size = scoring->block->size;
    UNROLL(4) for (size_t deal = 0; deal < size; deal++) {
        uint64_t key = key_in(dealer, &own, count, deal) + scoring->board_keys[deal];
        scores[deal] = (int16_t)by_ranks[rank_index((uint32_t)key)];
        later[later_count] = (uint8_t)deal;
        later_count += (key & unusual) != 0;
    }
    for (const uint8_t *deal = later; deal < later + later_count; deal++)
        scores[*deal] = (int16_t)score_unusual(pot, join(hand_in(dealer, hole, *deal), hand_in(dealer, board, *deal)));
}

static void score_hands(const Scoring *scoring, const Dealer *dealer, const Pot *pot, const Cards *hole,
                        const Cards *board, int16_t *scores) {
    if (pot->scorer != ONE_LOOK_UP)
        for (int deal = 0; deal < scoring->block->size; deal++)
            scores[deal] = (int16_t)score_chosen(pot, hand_in(dealer, hole, deal), &scoring->boards[deal]);
    else if (hole->count == 0)
        look_up(scoring, dealer, pot, hole, 0, board, scores);
    else if (hole->count == 2)
        look_up(scoring, dealer, pot, hole, 2, board, scores);
    else
        look_up(scoring, dealer, pot, hole, hole->count, board, scores);
}

static void lay_boards(Scoring *scoring, const Dealer *dealer, const Pot *pot, const Cards *board) {
    if (pot->scorer != ONE_LOOK_UP)
        for (int deal = 0; deal < scoring->block->size; deal++)
            lay_board(dealer->spot->rules, &scoring->boards[deal], hand_in(dealer, board, deal));
    else if (board->count == 5)
        find_board_keys(scoring, dealer, board, 5);
    else
        find_board_keys(scoring, dealer, board, board->count);
}

/* Omaha, where two cards play from the hand and three from the board. For each of the board's ten triples, a row of
 * the look-up table has its score with every pair of ranks. The maximum of those ten rows is found in vectors, once
 * for all players. A hand then takes one look-up for each two of its cards. */

INLINE bool goes_by_pairs(const Rules *rules, const Pot *pot) {
    return pot->scorer == TWO_AND_THREE && !rules->wild && pot->tables->suiting != FLUSHES_MAY_HURT;
}

/* The same index as pair_index, but by arithmetic, which can be vectorized. */
INLINE uint8_t place_of_pair(uint8_t a, uint8_t b) {
    uint8_t high = a > b ? a : b, low = a > b ? b : a;
    return (uint8_t)((uint8_t)(high * (high + 1)) / 2 + low);
}

/* Adding 5 to each suit's count sets its top bit just when the count is three or more. */
INLINE uint64_t suits_with_three(CardSum board) { return (board.key + FLUSH_BIAS / 3 * 5) & FLUSH_BITS; }

INLINE void list_rank_rows(const Dealer *dealer, const Cards *cards, uint8_t (*ranks)[BLOCK]) {
    uint8_t known[MAX_HAND_CARDS];
    for (int i = list_ranks(cards->known, known); i--;) memset(ranks[cards->count + i], known[i], BLOCK);
    for (int i = 0; i < cards->count; i++) {
        int8_t ids[BLOCK];
        find_ids(dealer, cards->rows[i], ids);
        for (int deal = 0; deal < BLOCK; deal++) ranks[i][deal] = (uint8_t)ids[deal] / SUITS;
    }
}

INLINE int count_of(const Cards *cards) { return cards->count + count_bits(cards->known.suits); }

INLINE void find_best_by_pair(Scoring *scoring, const Dealer *dealer, int side, const Cards *board) {
    uint8_t rows[MAX_HAND_CARDS][BLOCK];
    int size = scoring->block->size;
    list_rank_rows(dealer, board, rows);
    for (int deal = 0; deal < size; deal++) {
        const int16_t *by_pair[10];
        int count = 0;
        UNROLL(3)
        for (int c = 2; c < 5; c++) UNROLL(3) for (int b = 1; b < c; b++) UNROLL(3) for (int a = 0; a < b; a++)
            by_pair[count++] = scoring->by_triple[side][triple_index[rows[a][deal]][rows[b][deal]][rows[c][deal]]];
        int16_t best[PAIR_ROW];
        for (int pair = 0; pair < PAIR_ROW; pair++) {
            int16_t most = 0;
            UNROLL(10) for (int i = 0; i < 10; i++) most = by_pair[i][pair] > most ? by_pair[i][pair] : most;
            best[pair] = most;
        }
        memcpy(scoring->best_by_pair[deal], best, sizeof best);
    }
}

INLINE void score_pairs(Scoring *scoring, const Dealer *dealer, const Cards *hole, int16_t *restrict scores) {
    uint8_t ranks[MAX_HAND_CARDS][BLOCK];
    int size = scoring->block->size;
    list_rank_rows(dealer, hole, ranks);
    memset(scores, 0, BLOCK * sizeof *scores);
    for (int b = 1; b < count_of(hole); b++)
        for (int a = 0; a < b; a++) {
            uint8_t pairs[BLOCK];
            int16_t found[BLOCK];
            for (int deal = 0; deal < size; deal++) pairs[deal] = place_of_pair(ranks[a][deal], ranks[b][deal]);
            UNROLL(8) for (int deal = 0; deal < size; deal++) found[deal] = scoring->best_by_pair[deal][pairs[deal]];
            for (int deal = 0; deal < size; deal++)
                scores[deal] = found[deal] > scores[deal] ? found[deal] : scores[deal];
        }
}

/* A board that has three of a suit, and its ranks in that suit. */
typedef struct {
    uint8_t deal, suit;
    uint16_t ranks;
} Flushing;

static void add_flushes(const Dealer *dealer, const Pot *pot, const Cards *hole,
                        const Flushing *flushing, int count, int16_t *scores) {
    Flushing later[BLOCK];
    unsigned owns[BLOCK];
    int later_count = 0;
    for (int i = 0; i < count; i++) {
        Flushing board = flushing[i];
        unsigned own = ranks_in_suit(hand_in(dealer, hole, board.deal), board.suit);
        later[later_count] = board, owns[later_count] = own;
        later_count += (own & (own - 1)) != 0;
    }
    for (int i = 0; i < later_count; i++) {
        int16_t *score = &scores[later[i].deal];
        *score = (int16_t)larger(*score, best_two_and_three_flush(pot, owns[i], later[i].ranks));
    }
}

INLINE void score_two_and_three(Scoring *scoring, const Dealer *dealer, const Pot *pot, const Cards *board) {
    Flushing flushing[BLOCK];
    int count = 0;
    for (int deal = 0; pot->tables->suiting == FLUSHES_HELP && deal < scoring->block->size; deal++) {
        CardSum cards = hand_in(dealer, board, deal);
        int suit = (lowest_bit(suits_with_three(cards) | BIT(WILD_SHIFT - 1)) - SUIT_SHIFT) / 4;
        flushing[count] = (Flushing){(uint8_t)deal, (uint8_t)suit, (uint16_t)ranks_in_suit(cards, suit)};
        count += suits_with_three(cards) != 0;
    }
    find_best_by_pair(scoring, dealer, (int)(pot - dealer->spot->rules->pots), board);
    for (int player = 0; player < dealer->spot->players; player++) {
        Cards hole = hole_cards(scoring->block, dealer, player);
        score_pairs(scoring, dealer, &hole, scoring->scores[player]);
        add_flushes(dealer, pot, &hole, flushing, count, scoring->scores[player]);
    }
}

INLINE void score_contest(Scoring *scoring, const Dealer *dealer, const Contest *contest) {
    const Spot *spot = dealer->spot;
    const Pot *pot = contest->pot;
    Cards board = cards_of(scoring->block, spot->boards[contest->board].cards, &dealer->to_board[contest->board]);
    if (goes_by_pairs(spot->rules, pot) && count_of(&board) == 5) {
        score_two_and_three(scoring, dealer, pot, &board);
        return;
    }
    lay_boards(scoring, dealer, pot, &board);
    for (int player = 0; player < spot->players; player++) {
        Cards hole = hole_cards(scoring->block, dealer, player);
        score_hands(scoring, dealer, pot, &hole, &board, scoring->scores[player]);
    }
}

ON_EACH_PATH(score_block, score_contest, (Scoring *scoring, const Dealer *dealer, const Contest *contest),
             (scoring, dealer, contest))

void open_scoring(Scoring *scoring, const Block *block, const Rules *rules) {
    scoring->block = block;
    memset(scoring->scores, 0, sizeof scoring->scores);
    for (int side = 0; side < rules->pot_count; side++) {
        if (!goes_by_pairs(rules, &rules->pots[side])) continue;
        memset(scoring->by_triple[side], 0, sizeof scoring->by_triple[side]);
        for (uint8_t high = 0; high < RANKS; high++)
            for (uint8_t low = 0; low <= high; low++) {
                const uint16_t *scores = rules->pots[side].tables->two_and_three[pair_index[high][low]];
                for (int triple = 0; triple < RANK_TRIPLES; triple++)
                    scoring->by_triple[side][triple][place_of_pair(high, low)] = (int16_t)scores[triple];
            }
    }
}
