#include "equity/sample/dealer.h"

static bool build_slots(DrawnRange *drawn) {
    int count = drawn->seat->count, light = 0, heavy = count;
    drawn->slots = malloc(count * sizeof(Slot));
    double *mass = malloc(count * sizeof(double)), total = 0;
    int *stacks = malloc(count * sizeof(int)); /* light slots from the front, heavy ones from the back */
    bool good = drawn->slots && mass && stacks;
    for (int i = 0; i < count; i++) total += drawn->seat->holdings[i].weight;
    for (int i = 0; good && i < count; i++) {
        mass[i] = drawn->seat->holdings[i].weight * count / total;
        drawn->weighted |= drawn->seat->holdings[i].weight < 1;
        drawn->slots[i] = (Slot){0, i};
        stacks[mass[i] < 1 ? light++ : --heavy] = i;
    }
    while (light && heavy < count) {
        int small = stacks[--light], large = stacks[heavy];
        drawn->slots[small] = (Slot){(uint64_t)(mass[small] * 0x1p64), large};
        mass[large] = (mass[large] + mass[small]) - 1;
        if (mass[large] < 1) stacks[light++] = stacks[heavy++];
    }
    free(mass);
    free(stacks);
    return good;
}

/* The contested cards among `cards`, packed into the low bits. */
static unsigned contested_in(uint64_t contested, uint64_t cards) {
    unsigned packed = 0;
    for (cards &= contested; cards; cards &= cards - 1) packed |= 1u << count_bits(contested & ((cards & -cards) - 1));
    return packed;
}

static Bundle *bundle_for(DrawnRange *drawn, unsigned contested) {
    Bundle *bundle = drawn->bundles;
    while (bundle < drawn->bundles + drawn->bundle_count && bundle->contested != contested) bundle++;
    if (bundle == drawn->bundles + drawn->bundle_count)
        drawn->bundles[drawn->bundle_count++] = (Bundle){contested, 0, 0, 0};
    return bundle;
}

static bool build_bundles(DrawnRange *drawn, uint64_t contested) {
    const Seat *seat = drawn->seat;
    size_t sets = (size_t)1 << count_bits(contested);
    drawn->by_bundle = malloc(seat->count * sizeof(int));
    drawn->bundles = malloc(seat->count * sizeof(Bundle));
    drawn->ways = malloc(sets * sizeof(double));
    if (!drawn->by_bundle || !drawn->bundles || !drawn->ways) return false;
    for (size_t gone = 0; gone < sets; gone++) drawn->ways[gone] = -1;
    for (int i = 0; i < seat->count; i++) bundle_for(drawn, contested_in(contested, seat->holdings[i].cards))->count++;
    for (int i = 0, first = 0; i < drawn->bundle_count; i++) {
        drawn->bundles[i].first = first;
        first += drawn->bundles[i].count;
        drawn->bundles[i].count = 0;
    }
    for (int i = 0; i < seat->count; i++) {
        Bundle *bundle = bundle_for(drawn, contested_in(contested, seat->holdings[i].cards));
        drawn->by_bundle[bundle->first + bundle->count++] = i;
        bundle->weight += seat->holdings[i].weight;
    }
    return true;
}

static double find_ways(Dealer *dealer, int turn, unsigned gone) {
    if (turn == dealer->drawn_count) return 1;
    DrawnRange *drawn = &dealer->drawn[turn];
    if (drawn->ways[gone] < 0) {
        double ways = 0;
        for (const Bundle *bundle = drawn->bundles; bundle < drawn->bundles + drawn->bundle_count; bundle++)
            if (!(bundle->contested & gone))
                ways += bundle->weight * find_ways(dealer, turn + 1, gone | bundle->contested);
        drawn->ways[gone] = ways;
    }
    return drawn->ways[gone];
}

void draw_contested(const Dealer *dealer, Rng *rng, uint32_t *picks) {
    unsigned gone = 0;
    for (int turn = 0; turn < dealer->drawn_count; turn++) {
        const DrawnRange *drawn = &dealer->drawn[turn];
        const double *after = turn + 1 < dealer->drawn_count ? drawn[1].ways : NULL;
        const Bundle *chosen = NULL; /* ends on the last possible one, should rounding leave some over */
        double rest = random_fraction(rng) * drawn->ways[gone];
        for (const Bundle *bundle = drawn->bundles; bundle < drawn->bundles + drawn->bundle_count && rest >= 0;
             bundle++) {
            double ways = bundle->contested & gone ? 0 : bundle->weight * (after ? after[gone | bundle->contested] : 1);
            if (ways > 0) chosen = bundle;
            rest -= ways;
        }
        rest = random_fraction(rng) * chosen->weight;
        for (int i = 0; i < chosen->count && rest >= 0; i++) {
            int pick = drawn->by_bundle[chosen->first + i];
            picks[turn] = pick;
            rest -= drawn->seat->holdings[pick].weight;
        }
        gone |= chosen->contested;
    }
}

/* Of the lowest two cards. */
static Places places_of(const Spot *spot, uint64_t cards) {
    uint64_t rest = cards & (cards - 1);
    return (Places){(int8_t)count_bits(spot->unseen & (cards - 1) & ~cards),
                    (int8_t)count_bits(spot->unseen & (rest - 1) & ~rest)};
}

static bool add_drawn(Dealer *dealer, const Seat *seat) {
    DrawnRange *drawn = &dealer->drawn[dealer->drawn_count++];
    size_t count = seat->count, pairs = (seat->size + 1) / 2;
    *drawn = (DrawnRange){.seat = seat, .places = malloc(pairs * count * sizeof(Places)), .first = dealer->cards};
    if (!drawn->places) return false;
    for (size_t i = 0; i < count; i++) {
        uint64_t cards = seat->holdings[i].cards;
        for (size_t pair = 0; pair < pairs; pair++, cards &= cards - 1, cards &= cards - 1)
            drawn->places[pair * count + i] = places_of(dealer->spot, cards);
    }
    dealer->drawn_cards += seat->size;
    return dealer->contested ? build_bundles(drawn, dealer->contested) : build_slots(drawn);
}

static void add_from_deck(Dealer *dealer, const Seat *seat) {
    FromDeck *wide = &dealer->from_deck[dealer->from_deck_count++];
    for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
        Places at = places_of(dealer->spot, holding->cards);
        wide->weight[at.a][at.b] = wide->weight[at.b][at.a] = holding->weight;
    }
}

static void take_turns(Dealer *dealer, Turns *turns, int cards) {
    while (cards--) turns->turns[turns->count++] = (uint8_t)dealer->cards++;
}

bool open_dealer(Dealer *dealer, const Spot *spot, uint64_t contested, uint64_t from_deck) {
    *dealer = (Dealer){.spot = spot, .contested = contested};
    for (uint64_t cards = spot->unseen; cards; cards &= cards - 1, dealer->unseen++) {
        dealer->card_at[dealer->unseen] = (uint8_t)lowest_bit(cards);
        dealer->hand_at[dealer->unseen] = spot->rules->card[lowest_bit(cards)];
        dealer->key_at[dealer->unseen] = dealer->hand_at[dealer->unseen].key;
    }
    if (from_deck && !(dealer->from_deck = calloc(count_bits(from_deck), sizeof(FromDeck)))) return false;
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
    for (int board = 0; board < spot->board_count; board++)
        take_turns(dealer, &dealer->to_board[board], spot->boards[board].to_come);
    for (int player = 0; player < spot->players; player++)
        take_turns(dealer, &dealer->to_player[player], spot->seats[player].missing);
    dealer->impossible = contested && !(find_ways(dealer, 0, 0) > 0);
    return true;
}

void close_dealer(Dealer *dealer) {
    for (DrawnRange *drawn = dealer->drawn; drawn < dealer->drawn + dealer->drawn_count; drawn++) {
        free(drawn->places);
        free(drawn->slots);
        free(drawn->by_bundle);
        free(drawn->bundles);
        free(drawn->ways);
    }
    free(dealer->from_deck);
}
