#include "equity/sample/dealer.h"

#include "equity/sample/strata.h"

/* Setting up cannot be interrupted, so these limits keep it to a fraction of a second. */
enum { MAX_BUCKET_SLOTS = 1 << 22, MAX_STEPS = 1 << 27 };

/* The contested cards among `cards`, packed into the low bits. */
static unsigned contested_in(uint64_t contested, uint64_t cards) {
    unsigned packed = 0;
    for (cards &= contested; cards; cards &= cards - 1) packed |= 1u << count_bits(contested & ((cards & -cards) - 1));
    return packed;
}

/* A counting sort of the holdings into buckets, each with its slots. */
static bool build_buckets(DrawnRange *drawn, uint64_t contested) {
    const Holding *holdings = drawn->seat->holdings;
    int count = drawn->seat->count, sets = 1 << count_bits(contested);
    drawn->slots = malloc(count * sizeof(Slot));
    drawn->buckets = malloc(smaller(count, sets) * sizeof(RangeBucket));
    drawn->ways = malloc(sets * sizeof(double));
    drawn->choices = calloc(sets, sizeof(Choice));
    double *weights = malloc(count * sizeof(double));
    int *next = calloc(sets + count, sizeof(int));
    bool good = drawn->slots && drawn->buckets && drawn->ways && drawn->choices && weights && next;
    for (int i = 0; good && i < count; i++) next[contested_in(contested, holdings[i].cards)]++;
    for (int set = 0, first = 0; good && set < sets; set++) {
        int size = next[set];
        if (size) drawn->buckets[drawn->bucket_count++] = (RangeBucket){set, {first, size}, 0};
        next[set] = first, first += size;
        drawn->ways[set] = -1;
    }
    for (int i = 0; good && i < count; i++) {
        int slot = next[contested_in(contested, holdings[i].cards)]++;
        drawn->slots[slot].item = i, weights[slot] = holdings[i].weight;
    }
    for (int i = 0; i < drawn->bucket_count; i++) {
        Choice own = drawn->buckets[i].holdings;
        for (uint32_t slot = 0; slot < own.count; slot++) drawn->buckets[i].weight += weights[own.first + slot];
        balance_slots(drawn->slots + own.first, weights + own.first, own.count, next + sets);
    }
    free(weights);
    free(next);
    return good;
}

/* Scratch for find_ways. Each level of the recursion uses its own part of `fit` and `terms`, starting at `stretch`. */
typedef struct {
    int *fit, *stacks;
    double *terms;
    size_t steps;
} Search;

static double find_ways(Dealer *dealer, Search *search, int turn, unsigned gone, size_t stretch) {
    DrawnRange *drawn = &dealer->drawn[turn];
    int *fit = search->fit + stretch, fitting = 0, count = 0;
    double *terms = search->terms + stretch, ways = 0;
    for (int i = 0; i < drawn->bucket_count; i++) fit[fitting] = i, fitting += !(drawn->buckets[i].contested & gone);
    for (int i = 0; i < fitting && !dealer->too_large; i++) {
        const RangeBucket *bucket = &drawn->buckets[fit[i]];
        unsigned then = gone | bucket->contested;
        double after = turn + 1 < dealer->drawn_count ? drawn[1].ways[then] : 1;
        if (after < 0) after = find_ways(dealer, search, turn + 1, then, stretch + drawn->bucket_count);
        fit[count] = fit[i];
        ways += terms[count] = bucket->weight * after;
        count += terms[count] > 0;
    }
    search->steps += drawn->bucket_count;
    dealer->too_large |= search->steps > MAX_STEPS || dealer->bucket_slot_count + count > MAX_BUCKET_SLOTS;
    if (dealer->too_large) return 0;
    Slot *slots = dealer->bucket_slots + dealer->bucket_slot_count;
    for (int i = 0; i < count; i++) slots[i].item = fit[i];
    balance_slots(slots, terms, count, search->stacks);
    drawn->choices[gone] = (Choice){(uint32_t)dealer->bucket_slot_count, count};
    dealer->bucket_slot_count += count;
    return drawn->ways[gone] = ways;
}

static bool build_choices(Dealer *dealer) {
    size_t buckets = 0;
    for (int turn = 0; turn < dealer->drawn_count; turn++) buckets += dealer->drawn[turn].bucket_count;
    uint64_t slots = (uint64_t)buckets << count_bits(dealer->contested);
    dealer->bucket_slots = malloc((slots < MAX_BUCKET_SLOTS ? (size_t)slots : MAX_BUCKET_SLOTS) * sizeof(Slot));
    Search search = {malloc(buckets * sizeof(int)), malloc(buckets * sizeof(int)), malloc(buckets * sizeof(double)), 0};
    bool good = dealer->bucket_slots && search.fit && search.stacks && search.terms;
    if (good) dealer->impossible = find_ways(dealer, &search, 0, 0, 0) == 0 && !dealer->too_large;
    free(search.fit);
    free(search.stacks);
    free(search.terms);
    return good;
}

/* The indexes, among the unseen cards, of the lowest two of `cards`. */
static CardPair lowest_two(const Spot *spot, uint64_t cards) {
    uint64_t rest = cards & (cards - 1);
    return (CardPair){(int8_t)count_bits(spot->unseen & (cards - 1) & ~cards),
                      (int8_t)count_bits(spot->unseen & (rest - 1) & ~rest)};
}

static bool add_drawn(Dealer *dealer, const Seat *seat) {
    DrawnRange *drawn = &dealer->drawn[dealer->drawn_count++];
    size_t count = seat->count, pairs = (seat->size + 1) / 2;
    *drawn = (DrawnRange){
        .seat = seat, .size = seat->size, .places = malloc(pairs * count * sizeof(CardPair)), .first = dealer->cards};
    if (!drawn->places) return false;
    for (size_t i = 0; i < count; i++) {
        uint64_t cards = seat->holdings[i].cards;
        for (size_t pair = 0; pair < pairs; pair++, cards &= cards - 1, cards &= cards - 1)
            drawn->places[pair * count + i] = lowest_two(dealer->spot, cards);
    }
    dealer->drawn_cards += seat->size;
    return build_buckets(drawn, dealer->contested);
}

static void add_from_deck(Dealer *dealer, const Seat *seat) {
    FromDeck *wide = &dealer->from_deck[dealer->from_deck_count++];
    for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        CardPair at = lowest_two(dealer->spot, holding->cards);
        wide->weight[at.a][at.b] = wide->weight[at.b][at.a] = holding->weight;
    }
}

static void take_turns(Dealer *dealer, Turns *turns, int cards) {
    while (cards--) turns->turns[turns->count++] = (uint8_t)dealer->cards++;
}

bool open_dealer(Dealer *dealer, const Spot *spot, uint64_t contested, uint64_t from_deck) {
    dealer->spot = spot;
    dealer->contested = contested;
    for (uint64_t cards = spot->unseen; cards; cards &= cards - 1, dealer->unseen++) {
        dealer->card_at[dealer->unseen] = (uint8_t)lowest_bit(cards);
        dealer->place_of[lowest_bit(cards)] = (uint8_t)dealer->unseen;
        dealer->hand_at[dealer->unseen] = spot->rules->card[lowest_bit(cards)];
        dealer->key_at[dealer->unseen] = dealer->hand_at[dealer->unseen].key;
    }
    if (from_deck && !(dealer->from_deck = calloc(count_bits(from_deck), sizeof(FromDeck)))) return false;
    for (int player = 0; player < spot->players; player++) {
        const Unlisted *range = dealer->unlisted[player];
        if (!range) continue;
        dealer->drawn[dealer->drawn_count++] =
            (DrawnRange){.seat = &spot->seats[player], .unlisted = range, .size = range->size, .first = dealer->cards};
        dealer->drawn_cards += range->size;
        take_turns(dealer, &dealer->to_player[player], range->size);
    }
    for (unsigned wide = 0; wide <= 1; wide++)
        for (int player = 0; player < spot->players; player++) {
            const Seat *seat = &spot->seats[player];
            if (!is_range(seat) || (from_deck >> player & 1) != wide) continue;
            if (wide)
                add_from_deck(dealer, seat);
            else if (!add_drawn(dealer, seat))
                return false;
            take_turns(dealer, &dealer->to_player[player], seat->size);
        }
    for (int player = 0; player < spot->players; player++) {
        int held = dealer->unlisted[player] ? dealer->unlisted[player]->size : 0;
        take_turns(dealer, &dealer->to_player[player], spot->seats[player].missing - held);
    }
    dealer->hand_cards = dealer->cards;
    for (int board = 0; board < spot->board_count; board++)
        take_turns(dealer, &dealer->to_board[board], spot->boards[board].to_come);
    return !contested || !dealer->drawn_count || build_choices(dealer);
}

void close_dealer(Dealer *dealer) {
    for (DrawnRange *drawn = dealer->drawn; drawn < dealer->drawn + dealer->drawn_count; drawn++) {
        free(drawn->places);
        free(drawn->slots);
        free(drawn->choices);
        free(drawn->buckets);
        free(drawn->ways);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) close_unlisted(dealer->unlisted[player]);
    close_strata(dealer->strata);
    free(dealer->bucket_slots);
    free(dealer->from_deck);
}
