#include "equity/exact/subset_boards.h"

#include "equity/symmetry.h"
#include "score/subsets.h"

enum { FOR_A_FLUSH = 3 }; /* the cards of a suit that the board must have */

/* By card, a pass for each last card would cost more than it saves. */
static bool has_types(const Spot *spot) {
    bool good = spot->boards->to_come > (spot->group_by == BY_CARD) && !spot->rules->wild;
    good &= spot->live < BIT(JOKER);
    good &= spot->rules->board < 2 * FOR_A_FLUSH; /* so that no board has flushes in two suits */
    for (const Contest *contest = spot->contests; contest < spot->contests + spot->contest_count; contest++)
        good &= goes_by_pairs(contest->pot) && contest->pot->tables->suiting != FLUSHES_MAY_HURT;
    return good;
}

static bool are_isomorphic(const Spot *spot, uint64_t card, int suit, int other) {
    const uint8_t *suit_class = spot->symmetry.suit_class;
    return suit_class[suit] == suit_class[other] && !(card & (ONE_SUIT << suit | ONE_SUIT << other));
}

/* The passes for the boards that have `card`, or for all boards if it is 0. */
static int list_passes_with(const Spot *spot, uint64_t card, int copies, Pass *passes) {
    CardSum board = card ? join(spot->boards->cards, sum_of(spot->rules, card)) : spot->boards->cards;
    Pass first = {card, spot->live & ~card, board, spot->boards->to_come - count_bits(card), NO_SUIT, 0, copies};
    for (int suit = 0, most = 1; suit < SUITS; suit++)
        if (cards_in_suit(board, suit) > most) most = cards_in_suit(board, first.suit = suit);
    passes[0] = first;
    int count = 1;
    for (int suit = 0; suit < SUITS; suit++) {
        int needed = FOR_A_FLUSH - cards_in_suit(board, suit), same = 1;
        if (suit == first.suit || needed > first.to_come) continue;
        while (same < count && !are_isomorphic(spot, card, passes[same].suit, suit)) same++;
        if (same == count) passes[count++] = (Pass){card, first.live, board, first.to_come, suit, needed, 0};
        passes[same].copies += copies;
    }
    return count;
}

int list_passes(const Spot *spot, Pass *passes) {
    passes[0] = (Pass){0, spot->live, spot->boards->cards, spot->boards->to_come, EVERY_SUIT, 0, 1};
    if (!has_types(spot)) return 1;
    if (spot->group_by != BY_CARD) return list_passes_with(spot, 0, 1, passes);
    int count = 0;
    for (uint64_t rest = spot->live; rest; rest &= rest - 1) {
        int copies = isomorphic_count(&spot->symmetry, rest & -rest);
        if (copies) count += list_passes_with(spot, rest & -rest, copies, passes + count);
    }
    return count;
}

int list_pass_permutations(const Spot *spot, const Pass *pass, const uint8_t **permutations) {
    int count = 0;
    for (int i = 1; i < spot->symmetry.count; i++) {
        const uint8_t *suits = spot->symmetry.permutations[i];
        bool keeps_suit = pass->suit >= SUITS || suits[pass->suit] == pass->suit;
        if (keeps_suit && permuted(pass->card, suits) == pass->card) permutations[count++] = suits;
    }
    return count;
}

uint64_t suited_cards(const Pass *pass) { return pass->suit < SUITS ? ONE_SUIT << pass->suit & pass->live : 0; }

/* The live cards of the same type as this one. */
INLINE uint64_t type_of(const Pass *pass, int card) {
    if (pass->suit == EVERY_SUIT || card % SUITS == pass->suit) return BIT(card);
    return (uint64_t)(15 & ~(1 << pass->suit)) << (card - card % SUITS) & pass->live;
}

bool is_lowest_of_types(const Pass *pass, uint64_t cards) {
    for (uint64_t rest = cards; rest; rest &= rest - 1)
        if (type_of(pass, lowest_bit(rest)) & ((rest & -rest) - 1) & ~cards) return false;
    return true;
}

bool find_term(const Pass *pass, uint64_t came, uint64_t taken, Term *term) {
    term->gone = term->count = 0;
    for (uint64_t rest = came, type; rest; rest &= ~type) {
        type = type_of(pass, lowest_bit(rest));
        int n = count_bits(type), k = count_bits(came & type), j = count_bits(taken & type);
        if (j > n - k) return false;
        if (n == k) {
            term->gone |= type;
            continue;
        }
        int i = term->count++, shift = term->shift[i] = lowest_bit(rest) - lowest_bit(rest) % SUITS;
        for (int cards = 0; cards < RANK_HOLDINGS; cards++) {
            int held = count_bits(cards & type >> shift);
            double *factor = term->factor[i][cards];
            factor[NARROW] = held > n - k ? 0 : (j % 2 ? -1 : 1) * (double)binomial[n - held - j][k - j];
            factor[WIDE] = held > n - k ? 0 : (double)binomial[held][j];
        }
    }
    return true;
}
