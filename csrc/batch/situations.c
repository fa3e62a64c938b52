/* Finds the distinct situations among the rows, and solves one by visiting every deal. */
#include "batch/situations.h"

#include "platform/rng.h"
#include "score/subsets.h"

INLINE bool take_places(const Rules *rules, uint64_t *used, const uint8_t *ids, int places, int most, uint64_t *mask) {
    while (places && ids[places - 1] == EMPTY_PLACE) places--;
    uint64_t before = *used;
    CardSum cards;
    bool legal = places <= most && take_cards(rules, used, ids, places, &cards);
    *mask = *used ^ before;
    return legal;
}

INLINE bool read_row(const Opposition *opposition, const Rows *rows, size_t row, Situation *situation) {
    const Rules *rules = opposition->rules;
    const uint8_t *ids = rows->ids + row * (rows->hole + rows->board);
    uint64_t used = opposition->dead;
    for (int seat = 0; seat < opposition->payout.players - 1; seat++)
        used |= opposition->opponents[seat].masks[0] & -BIT(JOKER); /* A joker that an opponent holds is not free. */
    *situation = (Situation){0, 0};
    return take_places(rules, &used, ids, rows->hole, opposition->hole, &situation->hole) &&
           take_places(rules, &used, ids + rows->hole, rows->board, rules->board, &situation->board);
}

size_t count_good_rows(const Opposition *opposition, const Rows *rows) {
    for (size_t row = 0; row < rows->count; row++) {
        Situation situation;
        if (!read_row(opposition, rows, row, &situation)) return row;
        uint64_t gone = situation.hole ? situation.hole | situation.board : 0;
        for (int seat = 0; seat < opposition->payout.players - 1; seat++) {
            const Combos *combos = &opposition->opponents[seat];
            for (size_t combo = 0; combos->masks[combo] & gone;)
                if (++combo == combos->count) return row;
        }
    }
    return rows->count;
}

/* The canonical form of a situation: within each class of isomorphic suits, the suits are sorted by their cards. */
INLINE Situation canonical(Situation situation, const uint8_t *suit_class) {
    uint64_t suits[SUITS];
    for (int suit = 0; suit < SUITS; suit++)
        suits[suit] = (situation.hole >> suit & FIRST_SUIT) << 1 | (situation.board >> suit & FIRST_SUIT);
    Situation sorted = {situation.hole & -BIT(JOKER), situation.board & -BIT(JOKER)};
    for (int suit = 0; suit < SUITS; suit++) {
        for (int later = suit + 1; later < SUITS; later++) {
            uint64_t swap = (suits[suit] ^ suits[later]) &
                            -(uint64_t)((suit_class[suit] == suit_class[later]) & (suits[later] > suits[suit]));
            suits[suit] ^= swap;
            suits[later] ^= swap;
        }
        sorted.hole |= (suits[suit] >> 1 & FIRST_SUIT) << suit;
        sorted.board |= (suits[suit] & FIRST_SUIT) << suit;
    }
    return sorted;
}

/* The index of a situation in `seen`, to which it is added if it is new. */
INLINE uint32_t find_or_add(SeenSituations *seen, Situation situation) {
    for (uint64_t probe = mix(mix(situation.hole) + situation.board);; probe++) {
        uint32_t *slot = &seen->slots[probe & (seen->slot_count - 1)];
        if (!*slot) {
            seen->situations[seen->count] = situation;
            seen->shapes[seen->count] =
                (uint8_t)(count_bits(situation.hole) * SHAPE_STEP + count_bits(situation.board));
            *slot = (uint32_t)++seen->count;
        }
        const Situation *found = &seen->situations[*slot - 1];
        if (found->hole == situation.hole && found->board == situation.board) return *slot - 1;
    }
}

void find_situations(const Opposition *opposition, const Rows *rows, const uint8_t *suit_class, SeenSituations *seen,
                     uint32_t *indexes) {
    for (size_t row = 0; row < rows->count; row++) {
        Situation situation;
        read_row(opposition, rows, row, &situation);
        indexes[row] = find_or_add(seen, canonical(situation, suit_class));
    }
}

static Winnings walk_situation(const Opposition *opposition, Situation situation) {
    const Rules *rules = opposition->rules;
    const Combos *combos = &opposition->opponents[0];
    uint64_t live = live_cards(opposition, situation);
    int to_come = rules->board - count_bits(situation.board);
    CardSum hand = sum_of(rules, situation.hole);
    Winnings total = {0, 0};
    Subsets runouts;
    open_subsets(&runouts, rules, live, to_come, sum_of(rules, situation.board), 0);
    for (uint64_t left = binomial[count_bits(live)][to_come]; left--; next_choice(&runouts)) {
        Board board;
        lay_board(rules, &board, runouts.hand[0]);
        Lead own[2] = {{0, 0}, {0, 0}};
        for (int side = 0; side < rules->pot_count; side++)
            own[side] = challenge(own[side], 0, score_hand(&rules->pots[side], hand, &board));
        uint64_t gone = ~live | runouts.mask[0];
        Winnings here = {0, 0};
        for (size_t combo = 0; combo < combos->count; combo++) {
            if (combos->masks[combo] & gone) continue;
            CardSum other = sum_of(rules, combos->masks[combo]);
            Lead high = challenge(own[0], 1, score_hand(&rules->pots[0], other, &board)), low = own[1];
            if (opposition->payout.split) low = challenge(low, 1, score_hand(&rules->pots[1], other, &board));
            here.share += combos->weights[combo] * share_of(&opposition->payout, high.winners, winners_of(low), 0);
            here.weight += combos->weights[combo];
        }
        total = (Winnings){total.share + here.share, total.weight + here.weight};
    }
    return total;
}

Winnings solve_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    if (count_bits(situation.hole) == opposition->hole)
        return means ? count_situation(opposition, means, situation) : walk_situation(opposition, situation);
    Winnings total = {0, 0};
    for (uint64_t live = live_cards(opposition, situation); live; live &= live - 1) {
        Winnings part =
            solve_situation(opposition, means, (Situation){situation.hole | (live & -live), situation.board});
        total = (Winnings){total.share + part.share, total.weight + part.weight};
    }
    return total;
}
