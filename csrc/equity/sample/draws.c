/* Each card that a player is missing has a *slot*, which is a row of the block. After a draw, the player closes the
 * slots whose cards they keep, and each slot that is still open gets a new card.
 *
 * A card is a *mark*, with a bit for its suit, its slot and its level. Marks sort by level and then by slot, so of two
 * cards of one rank the first dealt is tried first, and no suit is favoured. What a player keeps is the union of those
 * marks, so one AND shows a pair, a shared suit or a closed slot.
 *
 * While the deck has a card for every slot, open or not, each gets one, and the closed slots ignore theirs. Nobody has
 * seen those cards, so the odds are as if they had stayed in the deck. That keeps the loops in vectors. It also deals
 * the same cards whatever the players keep, so two rules can be compared on few deals. With fewer cards left than
 * that, each deal is drawn by itself.
 */
#include "equity/sample/draws.h"

#include "platform/cpu.h"

enum {
    SUIT_MARKS = (1 << SUITS) - 1,
    NO_SUIT = 1 << SUITS, /* a joker or a wild card, which shares no suit and is in no flush */
    SLOT_SHIFT = SUITS + 1,
    SLOT_MARKS = ((1 << MAX_DRAWN) - 1) << SLOT_SHIFT,
    LEVEL_SHIFT = SLOT_SHIFT + MAX_DRAWN,
    LEVEL_MARKS = (RANK_MASKS - 1) << LEVEL_SHIFT,
    NO_MARK = 1 << (LEVEL_SHIFT + RANKS), /* sorts after every card, and clashes with none */
};

/* A player who has cards to draw. */
typedef struct {
    const uint8_t *keep, *rows; /* `rows` has each slot's row of the block */
    int slots;
    int32_t kept[BLOCK];
} Drawer;

typedef struct {
    int32_t mark_at[MASK_CARDS]; /* by index among the unseen cards */
    Drawer drawers[MAX_DRAWERS];
    int drawer_count, slots;
    uint64_t dealt[BLOCK]; /* the indexes of the cards that have left the deck, if it may run out */
} Draws;

static int32_t mark_of(const Drawing *drawing, int card) {
    int level = drawing->levels[card];
    return !level ? NO_SUIT : 1 << (LEVEL_SHIFT + level - 1) | (card < JOKER ? 1 << card % SUITS : NO_SUIT);
}

INLINE int32_t slot_mark(int slot) { return 1 << (SLOT_SHIFT + slot); }

INLINE void open_draws(Draws *draws, const Block *block, const Dealer *dealer, const Drawing *drawing) {
    for (int place = 0; place < dealer->unseen; place++)
        draws->mark_at[place] = mark_of(drawing, dealer->card_at[place]);
    draws->drawer_count = draws->slots = 0;
    for (int player = 0; player < dealer->spot->players; player++) {
        const Seat *seat = &dealer->spot->seats[player];
        const Turns *turns = &dealer->to_player[player];
        int slots = seat->missing - (dealer->unlisted[player] ? dealer->unlisted[player]->size : 0);
        if (!slots) continue;
        Drawer *drawer = &draws->drawers[draws->drawer_count++];
        drawer->keep = drawing->keep + player * drawing->choices;
        drawer->rows = turns->turns + turns->count - slots;
        draws->slots += drawer->slots = slots;
        int32_t known = 0;
        for (uint64_t cards = is_range(seat) ? 0 : seat->holdings->cards; cards; cards &= cards - 1)
            known |= mark_of(drawing, lowest_bit(cards));
        int size = block->size;
        for (int deal = 0; deal < size; deal++) drawer->kept[deal] = known;
        for (const uint8_t *row = turns->turns; row < drawer->rows; row++)
            for (int deal = 0; deal < size; deal++) drawer->kept[deal] |= draws->mark_at[block->places[*row][deal]];
    }
}

/* Only the card that fills a hand can complete a straight or a flush. If it does, the hand goes back to `before`. */
INLINE void throw_spoilers(Drawer *drawer, const Drawing *drawing, const int32_t *restrict before, int size) {
    int32_t *restrict kept = drawer->kept, full = slot_mark(drawer->slots) - slot_mark(0);
    for (int i = 0; i < drawing->straight_count; i++) {
        int32_t straight = drawing->straights[i] << LEVEL_SHIFT;
        for (int deal = 0; deal < size; deal++) {
            int32_t now = kept[deal], earlier = before[deal];
            kept[deal] = (now & LEVEL_MARKS) == straight ? earlier : now;
        }
    }
    for (int deal = 0; drawing->avoids_flushes && deal < size; deal++) {
        int32_t now = kept[deal], earlier = before[deal], suits = now & SUIT_MARKS;
        kept[deal] = ((now & (SLOT_MARKS | NO_SUIT)) ^ full) | (suits & (suits - 1)) ? now : earlier;
    }
}

/* Goes through the new cards from the lowest up, and keeps each that is low enough and spoils nothing. */
INLINE void choose_cards(Drawer *drawer, const Draws *draws, const Block *block, const Drawing *drawing, int choice) {
    int32_t marks[MAX_DRAWN][BLOCK], before[BLOCK], *restrict kept = drawer->kept;
    int32_t too_high = LEVEL_MARKS & -(1 << (LEVEL_SHIFT + drawer->keep[choice]));
    int32_t clashes = LEVEL_MARKS | SLOT_MARKS | (drawing->one_per_suit ? SUIT_MARKS : 0);
    int size = block->size;
    for (int slot = 0; slot < drawer->slots; slot++) {
        const int8_t *places = block->places[drawer->rows[slot]];
        UNROLL(8) for (int deal = 0; deal < size; deal++) marks[slot][deal] = draws->mark_at[places[deal]];
    }
    memcpy(before, kept, size * sizeof *kept);
    for (int turn = 0; turn < drawer->slots; turn++) {
        int32_t lowest[BLOCK];
        for (int deal = 0; deal < size; deal++) lowest[deal] = NO_MARK;
        for (int slot = 0; slot < drawer->slots; slot++)
            for (int deal = 0; deal < size; deal++) {
                int32_t mark = marks[slot][deal] | slot_mark(slot), so_far = lowest[deal];
                mark = mark & ((kept[deal] & clashes) | too_high) ? NO_MARK : mark;
                lowest[deal] = mark < so_far ? mark : so_far;
            }
        for (int deal = 0; deal < size; deal++) {
            int32_t now = kept[deal], earlier = before[deal];
            before[deal] = lowest[deal] == NO_MARK ? earlier : now;
            kept[deal] = now | lowest[deal];
        }
    }
    throw_spoilers(drawer, drawing, before, size);
}

/* Deals a card for every slot, in the rows from `row` on, and gives the open slots theirs. */
INLINE void draw_together(const Draws *draws, Block *block, const Dealer *dealer, LaneRng *lanes, int row) {
    deal_more(block, dealer, lanes, row, row + draws->slots);
    int size = block->size;
    for (const Drawer *drawer = draws->drawers; drawer < draws->drawers + draws->drawer_count; drawer++)
        for (int slot = 0; slot < drawer->slots; slot++, row++) {
            int8_t *restrict places = block->places[drawer->rows[slot]];
            const int8_t *restrict fresh = block->places[row];
            const int32_t *restrict kept = drawer->kept;
            for (int deal = 0; deal < size; deal++) {
                int8_t old = places[deal], next = fresh[deal];
                places[deal] = kept[deal] & slot_mark(slot) ? old : next;
            }
        }
}

static int list_places(uint64_t set, int8_t *places) {
    int count = 0;
    for (; set; set &= set - 1) places[count++] = (int8_t)lowest_bit(set);
    return count;
}

/* Fills one deal's open slots in seat order. When the deck runs out, the thrown cards are shuffled back. */
static void draw_singly(Draws *draws, Block *block, const Dealer *dealer, int deal, Rng rng) {
    uint8_t open_rows[MASK_CARDS];
    int8_t deck[MASK_CARDS];
    int count = 0;
    for (const Drawer *drawer = draws->drawers; drawer < draws->drawers + draws->drawer_count; drawer++)
        for (int slot = 0; slot < drawer->slots; slot++) {
            open_rows[count] = drawer->rows[slot];
            count += !(drawer->kept[deal] & slot_mark(slot));
        }
    uint64_t every = BIT(dealer->unseen) - 1;
    int left = list_places(every & ~draws->dealt[deal], deck);
    for (int i = 0; i < count; i++) {
        if (!left) {
            uint64_t held = 0;
            for (int row = 0; row < dealer->hand_cards; row++) held ^= BIT(block->places[row][deal]);
            for (int later = i; later < count; later++) held ^= BIT(block->places[open_rows[later]][deal]);
            draws->dealt[deal] = held;
            left = list_places(every & ~held, deck);
        }
        unsigned pick = choose_below(&(uint64_t){random_bits(&rng)}, left);
        block->places[open_rows[i]][deal] = deck[pick];
        deck[pick] = deck[--left];
    }
}

INLINE void note_dealt(Draws *draws, const Block *block, const Dealer *dealer) {
    int size = block->size;
    for (int row = 0; row < dealer->hand_cards; row++)
        for (int deal = 0; deal < size; deal++) draws->dealt[deal] |= BIT(block->places[row][deal]);
}

INLINE void play_each_draw(Block *block, const Dealer *dealer, const Drawing *drawing, LaneRng *lanes) {
    Draws draws;
    open_draws(&draws, block, dealer, drawing);
    bool may_run_out = dealer->cards + drawing->choices * draws.slots > dealer->unseen;
    if (may_run_out) memset(draws.dealt, 0, sizeof draws.dealt);
    for (int choice = 0, row = dealer->cards; choice < drawing->choices; choice++, row += draws.slots) {
        if (may_run_out) note_dealt(&draws, block, dealer);
        for (int i = 0; i < draws.drawer_count; i++) choose_cards(&draws.drawers[i], &draws, block, drawing, choice);
        if (row + draws.slots <= dealer->unseen) {
            draw_together(&draws, block, dealer, lanes, row);
            continue;
        }
        uint64_t key = random_bits(&lanes->rng);
        for (int deal = 0; deal < block->size; deal++) draw_singly(&draws, block, dealer, deal, open_stream(key, deal));
    }
}

ON_EACH_PATH(play_draws, play_each_draw, (Block *block, const Dealer *dealer, const Drawing *drawing, LaneRng *lanes),
             (block, dealer, drawing, lanes))
