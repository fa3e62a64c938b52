/* Exact equity of one hand against a range, by counting. See buckets.h. */
#include "batch/buckets.h"

INLINE void add_winnings(const Pass *pass, RankSum board, double boards, int firsts, int seconds, Winnings *total,
                         bool correcting) {
    unsigned plain = plain_score(pass, with(pass->hole, board));
    unsigned own = correcting ? true_score(pass, with(pass->hole, board)) : plain;
    Winnings all = {0, 0};
    for (int first = 0; first < firsts; first++) {
        if (!pass->left[first]) continue;
        RankSum held = with(board, pass->card[first]);
        Winnings some = {0, 0};
        for (int second = first; second < seconds; second++) {
            RankSum hand = with(held, pass->card[second]);
            double weight = weight_of(pass, first, second);
            double share = share_for(pass, plain, plain_score(pass, hand));
            if (correcting) share = share_for(pass, own, true_score(pass, hand)) - share;
            some.share += weight * share;
            some.weight += weight;
        }
        all.share += pass->left[first] * some.share;
        all.weight += pass->left[first] * some.weight;
    }
    total->share += boards * all.share;
    if (!correcting) total->weight += boards * all.weight;
}

static void meet_combos(const Pass *pass, RankSum board, double boards, int firsts, int seconds, void *total) {
    if (pass->correcting)
        add_winnings(pass, board, boards, firsts, seconds, total, true);
    else
        add_winnings(pass, board, boards, firsts, seconds, total, false);
}

Winnings count_situation(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    Pass pass;
    Winnings total = {0, 0};
    first_pass(&pass, opposition, means, situation);
    do {
        run_pass(&pass, meet_combos, &total);
    } while (next_pass(&pass));
    return total;
}
