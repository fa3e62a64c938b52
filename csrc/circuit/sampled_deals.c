/* Deals from the sampler's dealer. Each has a board of its own, so they are all independent. */
#include "circuit/sources.h"

/* Copies the cards of one player, or of the board, to the next columns. Returns the column after them. */
static int add_columns(Columns *deals, int column, const Dealer *dealer, const Block *block, const Turns *turns,
                       int size) {
    for (int i = 0; i < turns->count; i++, column++) {
        const int8_t *places = block->places[turns->turns[i]];
        uint8_t *ids = deals->ids[column] + deals->size;
        if (dealer->spot->unseen == BIT(dealer->unseen) - 1) /* no card is gone, so a place is an id */
            memcpy(ids, places, size);
        else
            for (int deal = 0; deal < size; deal++) ids[deal] = dealer->card_at[places[deal]];
    }
    return column;
}

bool sift_sample(Workspace *space, const Dealer *dealer, const Drawing *drawing, Rng rng, uint64_t trials,
                 uint64_t max_attempts, Findings *findings) {
    Block *block = calloc(1, sizeof *block);
    if (!block) return false;
    Columns *deals = &space->deals;
    LaneRng lanes;
    open_lanes(&lanes, rng);
    for (uint64_t attempts = 0; findings->deals < trials && attempts < max_attempts; attempts += block->attempts) {
        deal_hands(block, dealer, &lanes);
        if (!block->size) continue;
        deal_boards(block, dealer, &lanes);
        if (drawing) play_draws(block, dealer, drawing, &lanes);
        if (deals->size + block->size > WIRE_DEALS) settle_deals(space, NULL, findings);
        int size = trials - findings->deals < (uint64_t)block->size ? (int)(trials - findings->deals) : block->size;
        int column = 0;
        for (int player = 0; player < dealer->spot->players; player++)
            column = add_columns(deals, column, dealer, block, &dealer->to_player[player], size);
        add_columns(deals, column, dealer, block, dealer->to_board, size);
        deals->size += size;
        findings->deals += size;
    }
    settle_deals(space, NULL, findings);
    free(block);
    return true;
}
