/* Hand strength and potentials, after Billings, Papp, Schaeffer and Szafron, "Opponent Modeling in Poker" (1998).
 *
 * They count deals in a table of ahead, tied or behind, now and at the end, and weigh a tie as a half. That is the
 * player's share of the pot, so the table comes down to how much of that share is gained and how much is lost.
 */
#include "batch/buckets.h"
#include "score/subsets.h"

/* Counting subtracts sums over the whole range. A part of the range that is lighter than this would be lost in their
 * rounding, so its deals are visited. */
#define LIGHT 1e-5

/* Weighted sums of the share of the pot: over the combos as the hands stand, and over the deals to the end. */
typedef struct {
    double ahead, behind, gained, lost;
} Sums;

typedef struct {
    Sums sums;
    /* The player's share as the hands stand, against each two buckets: without flushes, and with those of the suit. */
    double plain_now[PASS_BUCKETS][PASS_BUCKETS], true_now[PASS_BUCKETS][PASS_BUCKETS];
} Changes;

INLINE double excess(double one, double other) { return one - (one < other ? one : other); }

INLINE void add_change(Sums *sums, double weight, double now, double end) {
    sums->gained += weight * excess(end, now);
    sums->lost += weight * excess(now, end);
}

/* Fills in the shares as the hands stand, and sets the sums of them. */
static void stand(const Pass *pass, Changes *changes) {
    RankSum own = with(pass->hole, pass->board);
    unsigned own_plain = plain_score(pass, own), own_true = true_score(pass, own);
    double ahead = 0, behind = 0;
    for (int first = 0; first < pass->count; first++)
        for (int second = first; second < pass->count; second++) {
            RankSum hand = with(with(pass->board, pass->card[first]), pass->card[second]);
            double weight = pass->left[first] * weight_of(pass, first, second);
            double share = share_for(pass, own_true, true_score(pass, hand));
            changes->plain_now[first][second] = share_for(pass, own_plain, plain_score(pass, hand));
            changes->true_now[first][second] = share;
            ahead += weight * share;
            behind += weight * (1 - share);
        }
    if (!pass->correcting || count_bits(pass->board.suited) >= FLUSH_BOARD) { /* No other pass has a flush yet. */
        changes->sums.ahead = ahead;
        changes->sums.behind = behind;
    }
}

INLINE void add_changes(const Pass *pass, RankSum board, double boards, int firsts, int seconds, Changes *changes,
                        bool correcting) {
    unsigned plain = plain_score(pass, with(pass->hole, board));
    unsigned own = correcting ? true_score(pass, with(pass->hole, board)) : plain;
    for (int first = 0; first < firsts; first++) {
        if (!pass->left[first]) continue;
        RankSum held = with(board, pass->card[first]);
        Sums without = {0, 0, 0, 0}, with_flushes = without;
        for (int second = first; second < seconds; second++) {
            RankSum hand = with(held, pass->card[second]);
            double weight = weight_of(pass, first, second);
            add_change(&without, weight, changes->plain_now[first][second],
                       share_for(pass, plain, plain_score(pass, hand)));
            if (correcting)
                add_change(&with_flushes, weight, changes->true_now[first][second],
                           share_for(pass, own, true_score(pass, hand)));
        }
        double ways = boards * pass->left[first];
        changes->sums.gained += ways * (correcting ? with_flushes.gained - without.gained : without.gained);
        changes->sums.lost += ways * (correcting ? with_flushes.lost - without.lost : without.lost);
    }
}

static void meet_combos(const Pass *pass, RankSum board, double boards, int firsts, int seconds, void *changes) {
    if (pass->correcting)
        add_changes(pass, board, boards, firsts, seconds, changes, true);
    else
        add_changes(pass, board, boards, firsts, seconds, changes, false);
}

static Sums count_changes(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    Pass pass;
    Changes changes;
    changes.sums = (Sums){0, 0, 0, 0};
    first_pass(&pass, opposition, means, situation);
    do {
        stand(&pass, &changes);
        if (pass.to_come) run_pass(&pass, meet_combos, &changes);
    } while (next_pass(&pass));
    return changes.sums;
}

INLINE double share_against(const Opposition *opposition, unsigned own, CardSum other, const Board *board) {
    Lead lead = challenge(challenge((Lead){0, 0}, 0, own), 1, score_hand(&opposition->rules->pots[0], other, board));
    return share_of(&opposition->payout, lead.winners, 0, 0);
}

static Sums walk_changes(const Opposition *opposition, Situation situation, int to_come) {
    const Rules *rules = opposition->rules;
    const Combos *combos = &opposition->opponents[0];
    uint64_t live = live_cards(opposition, situation);
    CardSum hand = sum_of(rules, situation.hole), shown = sum_of(rules, situation.board);
    Board board;
    lay_board(rules, &board, shown);
    unsigned own = score_hand(&rules->pots[0], hand, &board);

    Sums sums = {0, 0, 0, 0};
    double now[MAX_TWO_CARD_HANDS];
    for (size_t combo = 0; combo < combos->count; combo++) {
        if (combos->masks[combo] & ~live) continue;
        now[combo] = share_against(opposition, own, sum_of(rules, combos->masks[combo]), &board);
        sums.ahead += combos->weights[combo] * now[combo];
        sums.behind += combos->weights[combo] * (1 - now[combo]);
    }
    if (!to_come) return sums;

    Subsets runouts;
    open_subsets(&runouts, rules, live, to_come, shown, 0);
    for (uint64_t left = binomial[count_bits(live)][to_come]; left--; next_choice(&runouts)) {
        lay_board(rules, &board, runouts.hand[0]);
        own = score_hand(&rules->pots[0], hand, &board);
        for (size_t combo = 0; combo < combos->count; combo++) {
            if (combos->masks[combo] & (~live | runouts.mask[0])) continue;
            double end = share_against(opposition, own, sum_of(rules, combos->masks[combo]), &board);
            add_change(&sums, combos->weights[combo], now[combo], end);
        }
    }
    return sums;
}

INLINE bool is_light(double part, double rest) { return part > 0 && part < LIGHT * rest; }

Potential find_potential(const Opposition *opposition, const double (*means)[CARD_BUCKETS], Situation situation) {
    int to_come = opposition->rules->board - count_bits(situation.board);
    Sums sums = {0, 0, 0, 0};
    if (means) sums = count_changes(opposition, means, situation);
    if (!means || is_light(sums.ahead, sums.behind) || is_light(sums.behind, sums.ahead))
        sums = walk_changes(opposition, situation, to_come);
    double runouts = (double)binomial[count_bits(live_cards(opposition, situation)) - opposition->hole][to_come];
    return (Potential){
        .strength = sums.ahead / (sums.ahead + sums.behind),
        .positive = sums.behind ? sums.gained / (runouts * sums.behind) : 0,
        .negative = sums.ahead ? sums.lost / (runouts * sums.ahead) : 0,
    };
}
