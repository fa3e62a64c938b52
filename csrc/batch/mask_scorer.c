#include "batch/mask_scorer.h"

enum { COUNT_SHIFT = 56 };

void fill_mask_scorer(MaskScorer *scorer, const Rules *rules) {
    scorer->rules = rules;
    scorer->pot = rules->pots[0];
    for (size_t place = 0; place < sizeof(uint64_t); place++)
        for (uint64_t byte = 0; byte < 256; byte++)
            scorer->keys[place][byte] = sum_of(rules, byte << 8 * place).key + ((uint64_t)count_bits(byte) << COUNT_SHIFT);
}

static int32_t score_card_by_card(const Rules *rules, uint64_t hand, uint64_t board) {
    Board laid;
    lay_board(rules, &laid, sum_of(rules, board));
    return (int32_t)score_hand(&rules->pots[0], sum_of(rules, hand), &laid);
}

int32_t score_masks(const MaskScorer *scorer, uint64_t hand, uint64_t board) {
    const Rules *rules = scorer->rules;
    uint64_t cards = hand | board, key = 0;
    UNROLL(8)
    for (size_t place = 0; place < sizeof cards; place++) key += scorer->keys[place][cards >> 8 * place & 255];
    size_t shared = board ? count_bits(board) : 0;
    if (RARELY((hand & board) | (cards & ~rules->deck) || !can_rank(rules, (key >> COUNT_SHIFT) - shared, shared)))
        return 0;
    if (RARELY(scorer->pot.scorer != ONE_LOOK_UP || (key + FLUSH_BIAS) & scorer->pot.unusual))
        return score_card_by_card(rules, hand, board);
    return scorer->pot.by_ranks[rank_index((uint32_t)key)];
}
