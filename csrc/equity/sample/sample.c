/* The sampled method. A block of deals goes through four stages: hands are dealt (dealer.h), then boards
 * (deal_block.h) or later draws (draws.h); every hand is scored (high_hands.c, or else score_block.c); and the winners
 * are tallied.
 *
 * Hands can cost far more to deal than a board, so a block's hands may be settled on several boards each (decks.h),
 * and may then come from strata (strata.h). Every deal is still a fair one, so the mean is unbiased. But the deals of a
 * block are correlated, and only whole blocks are independent. If a player takes `share` of a block's `deals`, and
 * `mean` of a deal over the whole run, the variance of their total is estimated by the sum over blocks of
 * (share - mean * deals)^2. BlockSums has what that needs.
 */
#include "equity/sample/sample.h"

#include "equity/sample/decks.h"
#include "equity/sample/high_hands.h"
#include "equity/sample/score_block.h"
#include "platform/cpu.h"

enum { CACHE_LINE = 64 }; /* A vector that lies across two takes twice as long to load or store. */
enum { GROUP = 16 }; /* players in one mask of winners, which is as wide as a score */

/* Sets of hands that have been dealt, and wait for a block. */
typedef struct {
    int8_t places[MASK_CARDS][2 * BLOCK], codes[MASK_CARDS][2 * BLOCK];
    int count;
} Waiting;

typedef struct {
    _Alignas(CACHE_LINE) Block block;
    _Alignas(CACHE_LINE) Waiting waiting;
    _Alignas(CACHE_LINE) Decks decks;
    _Alignas(CACHE_LINE) HighHands high_hands;
    _Alignas(CACHE_LINE) Scoring scoring;
    _Alignas(CACHE_LINE) uint16_t winners[MAX_CONTESTS][(MAX_PLAYERS + GROUP - 1) / GROUP][BLOCK];
    Tally tally;
    double shares[MAX_PLAYERS]; /* each player's total up to the end of the last block */
} Sample;

INLINE void find_winners(int size, int players, int16_t (*restrict scores)[BLOCK],
                         uint16_t (*restrict winners)[BLOCK]) {
    int16_t best[BLOCK];
    for (int deal = 0; deal < size; deal++)
        best[deal] = scores[0][deal] > 1 ? scores[0][deal] : 1; /* 0 does not qualify */
    for (int player = 1; player < players; player++)
        for (int deal = 0; deal < size; deal++) {
            int16_t score = scores[player][deal], so_far = best[deal];
            best[deal] = score > so_far ? score : so_far;
        }
    for (int player = 0; player < players; player++) {
        uint16_t *group = winners[player / GROUP], bit = (uint16_t)BIT(player % GROUP), earlier = bit - 1;
        for (int deal = 0; deal < size; deal++)
            group[deal] = (group[deal] & earlier) | (scores[player][deal] == best[deal] ? bit : 0);
    }
}

/* Sets the tally's rows to those that one deal counts in. */
static void set_deal_rows(Sample *sample, const Dealer *dealer, int deal) {
    const Block *block = &sample->block;
    Tally *tally = &sample->tally;
    set_known_hand_rows(tally);
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        const Seat *seat = dealer->drawn[turn].seat;
        if (seat->has_rows)
            tally->rows[tally->row_count++] = seat->holdings[block->picks[turn][block->column[deal]]].row;
    }
    if (!is_by_board(dealer->spot)) return;
    uint64_t came = 0;
    for (int i = 0; i < dealer->to_board->count; i++)
        came |= BIT(dealer->card_at[block->places[dealer->to_board->turns[i]][deal]]);
    set_board_rows(tally, came);
}

static void tally_each_deal(Sample *sample, const Dealer *dealer) {
    const Spot *spot = dealer->spot;
    for (int deal = 0; deal < sample->block.size; deal++) {
        uint64_t winners[MAX_CONTESTS];
        for (int contest = 0; contest < spot->contest_count; contest++) {
            winners[contest] = 0;
            for (int first = 0; first < spot->players && first < MAX_PLAYERS; first += GROUP)
                winners[contest] |= (uint64_t)sample->winners[contest][first / GROUP][deal] << first;
        }
        if (spot->group_by != BY_NOTHING) set_deal_rows(sample, dealer, deal);
        add_to_tally(&sample->tally, deal, winners, spot->contest_count, 1);
    }
}

/* Tallies one contest among few players. With eight sets of winners or fewer, each set is counted in vectors. */
INLINE void tally_sets(Tally *tally, const uint16_t *winners, int size) {
    if (tally->set_count > 8) {
        UNROLL(4) for (size_t deal = 0; deal < (size_t)size; deal++) tally->sets[winners[deal]][deal % SUMS] += 1;
        return;
    }
    for (uint16_t set = 0; set < tally->set_count; set++) {
        uint16_t count = 0;
        for (int deal = 0; deal < size; deal++) count += winners[deal] == set;
        tally->sets[set][0] += count;
    }
}

INLINE void settle_stages(Sample *sample, const Dealer *dealer) {
    const Spot *spot = dealer->spot;
    for (int i = 0; i < spot->contest_count; i++) {
        const Contest *contest = &spot->contests[i];
        if (contest->pot == sample->high_hands.pot)
            compare_high_hands(&sample->high_hands, &sample->block, dealer, contest->board, sample->scoring.scores);
        else
            score_block(&sample->scoring, dealer, contest);
        find_winners(padded_size(&sample->block), spot->players, sample->scoring.scores, sample->winners[i]);
    }
    if (spot->group_by == BY_SCORE)
        for (int deal = 0; deal < sample->block.size; deal++)
            sample->tally.totals->rows[sample->scoring.scores[0][deal]]++;
    else if (spot->contest_count == 1 && sample->tally.set_count)
        tally_sets(&sample->tally, sample->winners[0][0], sample->block.size);
    else
        tally_each_deal(sample, dealer);
}

ON_EACH_PATH(settle_block, settle_stages, (Sample *sample, const Dealer *dealer), (sample, dealer))

/* Adds the block that has just been settled. Its shares are what the totals have grown by. */
static void add_to_block_sums(Sample *sample, double deals, BlockSums *sums) {
    const Spot *spot = sample->tally.spot;
    const Totals *totals = sample->tally.totals;
    double shares[MAX_PLAYERS] = {0};
    flush_tally(&sample->tally);
    for (const Outcome *outcome = totals->outcomes; outcome < totals->outcomes + totals->slots; outcome++)
        for (uint64_t finishes = outcome->key ? outcome->key / spot->players : 0; finishes;
             finishes /= spot->payout.finishes)
            shares[outcome->key % spot->players] +=
                outcome->weight * spot->payout.shares[finishes % spot->payout.finishes];
    sums->deals_squared += deals * deals;
    for (int player = 0; player < spot->players; player++) {
        double share = (shares[player] - sample->shares[player]) / spot->board_count;
        sums->share_squared[player] += share * share;
        sums->share_by_deals[player] += share * deals;
        sample->shares[player] = shares[player];
    }
}

/* A block takes about as long to settle however few of its attempts were good, so this deals until it is full. */
static void fill_block(Block *block, Waiting *waiting, const Dealer *dealer, LaneRng *lanes, Run *run) {
    while (waiting->count < BLOCK && run->attempts < run->max_attempts) {
        deal_hands(block, dealer, lanes);
        run->attempts += block->attempts, run->hands += block->size;
        if (block->size == BLOCK) return;
        for (int card = 0; block->size && card < dealer->hand_cards; card++) {
            memcpy(waiting->places[card] + waiting->count, block->places[card], BLOCK);
            memcpy(waiting->codes[card] + waiting->count, block->codes[card], BLOCK);
        }
        waiting->count += block->size;
    }
    block->size = smaller(waiting->count, BLOCK);
    waiting->count -= block->size;
    for (int card = 0; block->size && card < dealer->hand_cards; card++) {
        memcpy(block->places[card], waiting->places[card] + waiting->count, BLOCK);
        memcpy(block->codes[card], waiting->codes[card] + waiting->count, BLOCK);
    }
}

bool sample(const Dealer *dealer, Rng rng, Run *run, Totals *totals) {
    const Spot *spot = dealer->spot;
    char *memory = malloc(sizeof(Sample) + CACHE_LINE);
    if (!memory) return false;
    Sample *sample = (Sample *)(memory + -(uintptr_t)memory % CACHE_LINE);
    Block *block = memset(&sample->block, 0, sizeof *block);
    memset(sample->winners, 0, sizeof sample->winners);
    memset(sample->shares, 0, sizeof sample->shares);
    open_scoring(&sample->scoring, block, spot->rules);
    open_high_hands(&sample->high_hands, dealer, run->usual_high && spot->group_by != BY_SCORE); /* it has no scores */
    open_tally(&sample->tally, spot, totals, spot->group_by == BY_NOTHING ? run->trials : 0);
    LaneRng lanes;
    open_lanes(&lanes, rng);
    bool has_decks = run->boards_each > 1;
    if (has_decks) open_decks(&sample->decks, dealer, &lanes.rng);
    sample->waiting.count = 0;
    while (totals->deals < run->trials && run->attempts < run->max_attempts) {
        if (has_decks) {
            fill_block(block, &sample->waiting, dealer, &lanes, run);
            gather_decks(&sample->decks);
        } else {
            deal_hands(block, dealer, &lanes);
            run->attempts += block->attempts, run->hands += block->size;
        }
        if (!block->size) continue;
        read_high_hands(&sample->high_hands, block, dealer);
        uint64_t before = totals->deals;
        for (int board = 0; board < run->boards_each && totals->deals < run->trials; board++) {
            if (run->trials - totals->deals < (uint64_t)block->size) block->size = (int)(run->trials - totals->deals);
            if (has_decks)
                cut_boards(block, dealer, &sample->decks, &lanes.rng);
            else
                deal_boards(block, dealer, &lanes);
            if (run->drawing) play_draws(block, dealer, run->drawing, &lanes);
            settle_block(sample, dealer);
            totals->deals += block->size;
        }
        if (has_decks) add_to_block_sums(sample, (double)(totals->deals - before), &run->sums);
    }
    flush_tally(&sample->tally);
    free(memory);
    return true;
}
