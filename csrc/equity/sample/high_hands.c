/* A showdown needs only the order of the hands, and for seven cards that takes no look-up and no branch.
 *
 * This is the one file of the kernel that states the categories of hand and their order. It is only a shortcut:
 * Python asks for it when the ranking is the usual high one, and tests/kernel/test_high_hands.py holds it to the
 * look-up tables, which come from the rules in Python.
 *
 * Keep masks of the ranks held at least once, twice, three and four times. Only a suit that has three of the first
 * five cards can make a flush, so one more mask has the ranks in that suit. Those five cards are often the board,
 * and are then added up once for all players. A hand becomes two numbers. The first has its category in the top
 * bits, and the mask of the ranks that make it below. The second is the mask of its kickers. Masks with the same
 * number of bits set compare just as their ranks do, from the highest down.
 *
 * Everything stays 16 bits wide, so that the compiler puts 8 or 16 deals in a vector.
 */
#include "equity/sample/high_hands.h"

#include "platform/cpu.h"

typedef uint16_t Mask;

enum { PAIR_OR_LESS, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH };
enum { FIRST_CARDS = 5, SUIT_BITS = 0x11 };

typedef struct {
    Mask once, twice, thrice, four_times, suited, suited_count;
} Held;

typedef struct {
    Mask once[BLOCK], twice[BLOCK], thrice[BLOCK], four_times[BLOCK], suited[BLOCK], suited_count[BLOCK], suit[BLOCK];
} FirstCards;

INLINE Mask all_if(bool condition) { return (Mask)-(Mask)condition; }
INLINE Mask if_any(Mask bits, Mask then) { return then & (Mask)~all_if(!bits); }
INLINE Mask most(Mask a, Mask b) { return a > b ? a : b; }
INLINE Mask less_lowest(Mask ranks) { return ranks & (Mask)(ranks - 1); }
INLINE Mask less_lowest_of_several(Mask ranks) { return ranks & (Mask)(ranks + all_if(less_lowest(ranks))); }

INLINE void write_card(CardRow *restrict row, int deal, Mask id) {
    /* Two to the power of the rank, a bit of the rank at a time: few CPUs can shift each lane by its own amount. */
    Mask bit = (Mask)(1 + (id >> 2 & 1));
    bit = most(bit, if_any(id & 8, (Mask)(bit << 2)));
    bit = most(bit, if_any(id & 16, (Mask)(bit << 4)));
    row->rank_bit[deal] = most(bit, if_any(id & 32, (Mask)(bit << 8)));
    row->suit[deal] = (Mask)((id & 1) | (id & 2) << 3);
}

INLINE void write_rows(HighHands *restrict hands, const Block *block, const Dealer *dealer, int first, int end) {
    for (int card = first, size = padded_size(block); hands->pot && card < end; card++) {
        int8_t ids[BLOCK];
        find_ids(dealer, block->places[card], ids);
        for (int deal = 0; deal < size; deal++) write_card(&hands->rows[card], deal, (uint8_t)ids[deal]);
    }
}

INLINE Held with_card(Held held, const CardRow *row, int deal, Mask suit) {
    Mask rank = row->rank_bit[deal], suited = all_if(row->suit[deal] == suit);
    return (Held){
        held.once | rank,
        held.twice | (held.once & rank),
        held.thrice | (held.twice & rank),
        held.four_times | (held.thrice & rank),
        held.suited | (rank & suited),
        (Mask)(held.suited_count - suited),
    };
}

INLINE void add_first_cards(const CardRow *const *rows, int size, FirstCards *restrict first) {
    for (int deal = 0; deal < size; deal++) {
        Mask votes = SUIT_BITS; /* a majority vote on each bit of the suit: starting at 1, three votes carry into 4 */
        UNROLL(5) for (int i = 0; i < FIRST_CARDS; i++) votes += rows[i]->suit[deal];
        Mask suit = votes >> 2 & SUIT_BITS;
        Held held = {0};
        UNROLL(5) for (int i = 0; i < FIRST_CARDS; i++) held = with_card(held, rows[i], deal, suit);
        first->once[deal] = held.once, first->twice[deal] = held.twice, first->thrice[deal] = held.thrice;
        first->four_times[deal] = held.four_times, first->suit[deal] = suit;
        first->suited[deal] = held.suited, first->suited_count[deal] = held.suited_count;
    }
}

/* Returns one bit, which is higher for a better straight, or 0 if there is no straight. */
INLINE Mask best_straight(Mask ranks) {
    Mask ace_twice = (Mask)(ranks << 1) | ranks >> (RANKS - 1), runs = ace_twice & ace_twice >> 1;
    runs &= runs >> 2;
    runs &= ace_twice >> 4;
    return runs & (Mask)~(runs >> 1);
}

INLINE void finish_hands(const FirstCards *first, const CardRow *sixth, const CardRow *seventh, int size,
                         Mask *restrict made, int16_t *restrict kickers, Mask *restrict best) {
    for (int deal = 0; deal < size; deal++) {
        Held held = {first->once[deal],       first->twice[deal],  first->thrice[deal],
                     first->four_times[deal], first->suited[deal], first->suited_count[deal]};
        held = with_card(with_card(held, sixth, deal, first->suit[deal]), seventh, deal, first->suit[deal]);

        /* A better hand is a larger number, so most choices between hands are just a maximum. */
        Mask higher_pairs = less_lowest(held.twice), full = if_any(held.thrice, if_any(higher_pairs, 0xFFFF));
        Mask pairs = (held.twice & (Mask)~if_any(less_lowest(higher_pairs), held.twice ^ higher_pairs)) |
                     if_any(higher_pairs, TWO_PAIR << RANKS);
        Mask trips = less_lowest_of_several(held.thrice) | TRIPS << RANKS;
        trips = (Mask)(if_any(held.thrice, trips) + (full & (FULL_HOUSE - TRIPS) << RANKS));
        Mask sets = most(most(pairs, trips), if_any(held.four_times, held.four_times | QUADS << RANKS));
        /* Drop the two lowest kickers, but always keep one: cards that do not play may share a rank. */
        Mask singles = held.once ^ held.twice;
        Mask others = (held.once ^ (singles & full & all_if(!held.four_times))) & (Mask)~sets;
        others = less_lowest_of_several(less_lowest_of_several(others));

        /* Seven cards with a straight or a flush cannot have a full house or quads. */
        int16_t count = (int16_t)held.suited_count;
        Mask flush = all_if(count > 4), straight = best_straight(held.once & (held.suited | (Mask)~flush));
        Mask five = held.suited & (Mask)(held.suited + all_if(count > 5));
        five &= (Mask)(five + all_if(count > 6));
        five = most(if_any(straight, straight | STRAIGHT << RANKS), five & flush) | (flush & FLUSH << RANKS);

        Mask own = most(five, sets);
        made[deal] = own;
        kickers[deal] = (int16_t)((others & all_if(!five)) + 1);
        best[deal] = most(own, best[deal]);
    }
}

_Static_assert((STRAIGHT | FLUSH) == STRAIGHT_FLUSH, "finish_hands relies on it");

INLINE void compare_hands(HighHands *hands, const Block *block, const Dealer *dealer, int board,
                          int16_t (*restrict scores)[BLOCK]) {
    int size = padded_size(block), players = dealer->spot->players;
    const Turns *shared = &hands->of_board[board];
    if (!board) write_rows(hands, block, dealer, dealer->hand_cards, dealer->cards);
    FirstCards first;
    Mask made[MAX_PLAYERS][BLOCK], best[BLOCK] = {0};
    for (int player = 0; player < players; player++) {
        const CardRow *rows[TABLE_CARDS];
        for (int i = 0; i < TABLE_CARDS; i++)
            rows[i] =
                &hands->rows[i < shared->count ? shared->turns[i] : hands->of_player[player].turns[i - shared->count]];
        if (!player || shared->count < FIRST_CARDS) add_first_cards(rows, size, &first);
        finish_hands(&first, rows[FIRST_CARDS], rows[FIRST_CARDS + 1], size, made[player], scores[player], best);
    }
    for (int player = 0; player < players; player++)
        for (int deal = 0; deal < size; deal++)
            scores[player][deal] &= (int16_t)all_if(made[player][deal] == best[deal]);
}

INLINE void write_hands(HighHands *hands, const Block *block, const Dealer *dealer) {
    write_rows(hands, block, dealer, 0, dealer->hand_cards);
}

ON_EACH_PATH(read_high_hands, write_hands, (HighHands *hands, const Block *block, const Dealer *dealer),
             (hands, block, dealer))
ON_EACH_PATH(compare_high_hands, compare_hands,
             (HighHands *hands, const Block *block, const Dealer *dealer, int board, int16_t (*scores)[BLOCK]),
             (hands, block, dealer, board, scores))

/* Gives each known card a row of its own, from `*row` on. */
static Turns with_known(HighHands *hands, Turns turns, CardSum known, int *row) {
    for (uint64_t bits = known.suits; bits; bits &= bits - 1, ++*row) {
        Mask id = (Mask)(lowest_bit(bits) % 16 * SUITS + lowest_bit(bits) / 16);
        for (int deal = 0; deal < BLOCK; deal++) write_card(&hands->rows[*row], deal, id);
        turns.turns[turns.count++] = (uint8_t)*row;
    }
    return turns;
}

void open_high_hands(HighHands *hands, const Dealer *dealer, bool usual_high) {
    const Spot *spot = dealer->spot;
    int row = dealer->cards;
    for (int board = 0; usual_high && board < spot->board_count; board++)
        hands->of_board[board] = with_known(hands, dealer->to_board[board], spot->boards[board].cards, &row);
    for (int player = 0; usual_high && player < spot->players; player++) {
        hands->of_player[player] =
            with_known(hands, dealer->to_player[player], known_cards(&spot->seats[player]), &row);
        for (int board = 0; board < spot->board_count; board++)
            usual_high &= hands->of_player[player].count + hands->of_board[board].count == TABLE_CARDS;
    }
    hands->pot = usual_high ? spot->rules->pots : NULL;
}
