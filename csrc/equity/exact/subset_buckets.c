#include "equity/exact/subset_buckets.h"

#include "equity/symmetry.h"
#include "score/subsets.h"

/* Calls an inline function whose last argument is the size of a hand, as a constant for the commonest. */
#define WITH_SIZE(size, function, ...) ((size) == 4 ? function(__VA_ARGS__, 4) : function(__VA_ARGS__, size))

INLINE int subsets_of(int size) { return (1 << size) - 1; }
INLINE int whole_hand_sign(int size) { return size % 2 ? -1 : 1; }

/* The bits set in each number, since count_bits is too slow for a hand that is not unrolled. */
static const uint8_t SIZES[MAX_SUBSETS / 2] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                               1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};

/* Sets of cards are numbered by size, and then in colex order. `subsets` is indexed by a bit for each card chosen. */
INLINE void number_subsets(const HandBuckets *hands, uint64_t cards, uint32_t *subsets, int size) {
    subsets[0] = 0;
    UNROLL(4) for (int top = 0; top < size; top++, cards &= cards - 1) {
        int bit = 1 << top; /* Under UBSan, GCC refuses to unroll a loop that shifts in its test. */
        UNROLL(8) for (int rest = 0; rest < bit; rest++)
            subsets[bit | rest] = subsets[rest] + hands->steps[SIZES[rest] + 1][lowest_bit(cards)];
    }
}

INLINE uint32_t first_slot(const HandBuckets *hands, uint64_t key) {
    return (uint32_t)((key ^ key >> 29) * GOLDEN_STEP >> 32) & hands->slot_mask;
}

INLINE uint32_t *slot_of_hand(const HandBuckets *hands, uint64_t cards) {
    uint32_t slot = first_slot(hands, cards);
    while (hands->slots[slot] && hands->hands[hands->slots[slot] - 1].cards != cards)
        slot = (slot + 1) & hands->slot_mask;
    return &hands->slots[slot];
}

uint32_t index_of_hand(const HandBuckets *hands, uint64_t cards) { return *slot_of_hand(hands, cards) - 1; }

/* Lists each hand once, whoever may hold it. */
static void list_hands(HandBuckets *hands, const Spot *spot) {
    for (int range = WIDE; range >= NARROW; range--) {
        const Seat *seat = &spot->seats[hands->player[range]];
        for (const Holding *holding = seat->holdings; holding < seat->holdings + seat->count; holding++) {
            uint32_t *slot = slot_of_hand(hands, holding->cards);
            if (!*slot) *slot = ++hands->hand_count;
            WideHand *hand = &hands->hands[*slot - 1];
            hand->cards = holding->cards, hand->weight[range] = holding->weight, hand->row[range] = holding->row;
        }
    }
}

bool open_hand_buckets(HandBuckets *hands, const Spot *spot) {
    hands->spot = spot;
    int size = hands->size = spot->seats->size;
    hands->pair_count = (int)binomial[size][2];
    hands->player[NARROW] = spot->seats[1].count < spot->seats[0].count;
    hands->player[WIDE] = !hands->player[NARROW];
    for (int some = 0; some < size; some++) {
        hands->subset_count += (uint32_t)binomial[JOKER][some];
        for (int card = 0; card < JOKER; card++)
            hands->steps[some + 1][card] = (uint32_t)(binomial[JOKER][some] + binomial[card][some + 1]);
    }
    for (int chosen = 0; chosen < MAX_SUBSETS; chosen++)
        hands->signs[NARROW][chosen] = whole_hand_sign(count_bits(chosen)), hands->signs[WIDE][chosen] = 1;

    size_t most = (size_t)spot->seats[0].count + spot->seats[1].count, slots = 2;
    while (slots < 2 * most) slots *= 2;
    hands->slot_mask = (uint32_t)slots - 1;
    bool good = (hands->hands = calloc(most, sizeof(WideHand))) && (hands->slots = calloc(slots, sizeof(uint32_t))) &&
                (hands->buckets = malloc(most * sizeof(HandBucket))) &&
                (hands->cards = malloc(most * sizeof(uint64_t))) &&
                (hands->pairs = malloc(most * hands->pair_count * sizeof(uint16_t))) &&
                (hands->members = malloc(most * sizeof(uint32_t))) && (hands->ends = malloc(most * sizeof(uint32_t))) &&
                (hands->subsets = malloc((most << size) * sizeof(uint32_t))) &&
                (hands->weights = malloc((most << size) * sizeof(double))) &&
                (hands->entry_of = malloc(hands->subset_count * sizeof(uint32_t))) &&
                (hands->canonical = malloc(hands->subset_count * sizeof(uint32_t))) &&
                (hands->scratch = malloc((slots + most) * sizeof(uint32_t)));
    if (good) list_hands(hands, spot);
    return good;
}

void close_hand_buckets(HandBuckets *hands) {
    free(hands->hands), free(hands->slots), free(hands->buckets), free(hands->pairs), free(hands->members);
    free(hands->ends), free(hands->subsets), free(hands->weights), free(hands->entry_of), free(hands->scratch);
    free(hands->canonical), free(hands->cards);
}

/* Four bits for each rank: how many cards have it, and above that, whether one is in the suit. */
INLINE uint64_t bucket_key(uint64_t cards, int suit) {
    uint64_t twos = cards - (cards >> 1 & 5 * ONE_SUIT), counts = (twos & 3 * ONE_SUIT) + (twos >> 2 & 3 * ONE_SUIT);
    return suit == NO_SUIT ? counts : counts | (cards >> suit & ONE_SUIT) << 3;
}

static void list_members(HandBuckets *hands, int suit, uint64_t gone) {
    uint32_t *slots = hands->scratch, *bucket_of = slots + hands->slot_mask + 1, count = 0;
    memset(slots, 0, (hands->slot_mask + (size_t)1) * sizeof *slots);
    for (uint32_t i = 0; i < hands->hand_count; i++) {
        uint64_t cards = hands->hands[i].cards, key = bucket_key(cards, suit);
        if (cards & gone) continue;
        uint32_t slot = first_slot(hands, key);
        while (slots[slot] && bucket_key(hands->cards[slots[slot] - 1], suit) != key)
            slot = (slot + 1) & hands->slot_mask;
        if (!slots[slot]) hands->cards[count] = cards, hands->ends[count] = 0, slots[slot] = ++count;
        hands->ends[bucket_of[i] = slots[slot] - 1]++;
    }
    for (uint32_t bucket = 0, start = 0; bucket < count; bucket++) {
        uint32_t size = hands->ends[bucket];
        hands->ends[bucket] = start, start += size;
    }
    for (uint32_t i = 0; i < hands->hand_count; i++)
        if (!(hands->hands[i].cards & gone)) hands->members[hands->ends[bucket_of[i]]++] = i;
    hands->bucket_count = count;
}

/* Under the permutations of suits that leave the spot and every bucket the same. False if that would save nothing. */
static bool find_canonical_sets(HandBuckets *hands, const Pass *pass) {
    const uint8_t *permutations[SUIT_ORDERS];
    int count = list_pass_permutations(hands->spot, pass, permutations);
    if (!count || hands->subset_count > (uint64_t)hands->hand_count << hands->size) return false;
    uint32_t *next = hands->canonical;
    *next++ = 0;
    for (int size = 1; size < hands->size; size++)
        for (uint64_t cards = BIT(size) - 1; cards < BIT(JOKER); cards = next_subset(cards), next++) {
            uint64_t least = cards;
            for (int i = 0; i < count; i++) {
                uint64_t moved = permuted(cards, permutations[i]);
                least = moved < least ? moved : least;
            }
            *next = 0;
            for (int some = 1; least; least &= least - 1) *next += hands->steps[some++][lowest_bit(least)];
        }
    return true;
}

INLINE uint32_t canonical_set(const HandBuckets *hands, uint32_t subset) {
    return hands->uses_canonical ? hands->canonical[subset] : subset;
}

INLINE uint32_t first_member(const HandBuckets *hands, uint32_t bucket) { return bucket ? hands->ends[bucket - 1] : 0; }
INLINE bool is_lone(const HandBuckets *hands, uint32_t bucket) {
    return hands->ends[bucket] - first_member(hands, bucket) == 1 && !hands->uses_canonical;
}

INLINE Entries list_entries(HandBuckets *hands, uint32_t bucket, int range, int size) {
    uint32_t first = hands->entry_count, end = first, subsets[MAX_SUBSETS];
    /* An entry that is passed has the weight of one set. One that is only met has that of all that it stands for. */
    bool is_passed = range == WIDE || hands->spot->group_by == BY_HOLDING;
    for (uint32_t member = first_member(hands, bucket); member < hands->ends[bucket]; member++) {
        const WideHand *hand = &hands->hands[hands->members[member]];
        double weight = hand->weight[range];
        if (weight == 0) continue;
        if (is_lone(hands, bucket)) {
            number_subsets(hands, hand->cards, hands->subsets + first, size);
            hands->entry_count += subsets_of(size);
            return (Entries){first, subsets_of(size), hands->signs[range], weight};
        }
        number_subsets(hands, hand->cards, subsets, size);
        UNROLL(15) for (int chosen = 0; chosen < subsets_of(size); chosen++) {
            uint32_t set = canonical_set(hands, subsets[chosen]);
            uint32_t after = hands->entry_of[set], is_new = after <= first; /* one more than the entry */
            hands->weights[end] = 0, hands->subsets[end] = set;
            end += is_new;
            hands->entry_of[set] = after = larger(after, end & -is_new);
            hands->weights[after - 1] += hands->signs[range][chosen] * weight * (!is_passed | (set == subsets[chosen]));
        }
    }
    hands->entry_count = end;
    return (Entries){first, end - first, hands->weights + first, 1};
}

INLINE void describe_buckets(HandBuckets *hands, int size) {
    uint16_t *pair = hands->pairs;
    for (uint32_t i = 0; i < hands->bucket_count; i++) {
        HandBucket *bucket = &hands->buckets[i];
        uint32_t subsets[MAX_SUBSETS];
        number_subsets(hands, hands->cards[i], subsets, size);
        for (int high = 1; high < size; high++)
            for (int low = 0; low < high; low++) *pair++ = (uint16_t)subsets[1 << high | 1 << low];
        for (int range = NARROW; range <= WIDE; range++) bucket->entries[range] = list_entries(hands, i, range, size);
        bucket->same = 0;
        for (uint32_t member = first_member(hands, i); member < hands->ends[i]; member++) {
            const double *weight = hands->hands[hands->members[member]].weight;
            bucket->same += whole_hand_sign(size) * weight[NARROW] * weight[WIDE];
        }
    }
}

void fill_hand_buckets(HandBuckets *hands, const Pass *pass) {
    hands->entry_count = 0;
    hands->all_lone = pass->suit == EVERY_SUIT;
    hands->uses_canonical = !hands->all_lone && find_canonical_sets(hands, pass);
    if (hands->all_lone) {
        hands->bucket_count = hands->hand_count;
        for (uint32_t i = 0; i < hands->hand_count; i++)
            hands->cards[i] = hands->hands[i].cards, hands->members[i] = i, hands->ends[i] = i + 1;
    } else {
        memset(hands->entry_of, 0, hands->subset_count * sizeof *hands->entry_of);
        list_members(hands, pass->suit, pass->card);
    }
    WITH_SIZE(hands->size, describe_buckets, hands);
}

INLINE void share_out_range(HandBuckets *hands, int range, const double *by_entry, const double *by_bucket,
                            double (*shares)[2], int size) {
    for (uint32_t bucket = 0; bucket < hands->bucket_count; bucket++) {
        Entries entries = hands->buckets[bucket].entries[range];
        if (hands->all_lone) {
            if (!entries.count) continue;
            double same = hands->buckets[bucket].same * by_bucket[bucket];
            shares[bucket][range] += by_entry[amount_index(hands, entries.first)] + same;
            continue;
        }
        for (uint32_t entry = entries.first; entry < entries.first + entries.count; entry++)
            hands->entry_of[hands->subsets[entry]] = entry;
        for (uint32_t member = first_member(hands, bucket); member < hands->ends[bucket]; member++) {
            const WideHand *hand = &hands->hands[hands->members[member]];
            if (hand->weight[range] == 0) continue;
            uint32_t subsets[MAX_SUBSETS];
            number_subsets(hands, hand->cards, subsets, size);
            double sum = 0, same = whole_hand_sign(size) * hand->weight[NARROW] * hand->weight[WIDE];
            UNROLL(15) for (int chosen = 0; chosen < subsets_of(size); chosen++)
                sum += hands->signs[range][chosen] * by_entry[hands->entry_of[canonical_set(hands, subsets[chosen])]];
            shares[hand - hands->hands][range] += hand->weight[range] / entries.scale * sum + same * by_bucket[bucket];
        }
    }
}

void share_out(HandBuckets *hands, const double *by_entry, const double *by_bucket, double (*shares)[2]) {
    for (int range = NARROW; range <= WIDE; range++)
        WITH_SIZE(hands->size, share_out_range, hands, range, by_entry, by_bucket, shares);
}

INLINE double weight_in(const WideHand *hand, int range, bool weighted) {
    return weighted ? hand->weight[range] : hand->weight[range] > 0;
}

INLINE void add_up_rivals(const HandBuckets *hands, int range, bool weighted, double *passed, double *rivals,
                          int size) {
    uint32_t subsets[MAX_SUBSETS];
    for (const WideHand *hand = hands->hands; hand < hands->hands + hands->hand_count; hand++) {
        double weight = weight_in(hand, !range, weighted);
        if (weight == 0) continue;
        number_subsets(hands, hand->cards, subsets, size);
        UNROLL(15) for (int chosen = 0; chosen < subsets_of(size); chosen++) passed[subsets[chosen]] += weight;
    }
    for (const WideHand *hand = hands->hands; hand < hands->hands + hands->hand_count; hand++, rivals++) {
        *rivals = 0;
        if (hand->weight[range] == 0) continue;
        number_subsets(hands, hand->cards, subsets, size);
        double sum = whole_hand_sign(size) * weight_in(hand, !range, weighted);
        UNROLL(15) for (int chosen = 0; chosen < subsets_of(size); chosen++)
            sum += hands->signs[NARROW][chosen] * passed[subsets[chosen]];
        *rivals = sum;
    }
    memset(passed, 0, hands->subset_count * sizeof *passed);
}

void find_rivals(const HandBuckets *hands, int range, bool weighted, double *passed, double *rivals) {
    WITH_SIZE(hands->size, add_up_rivals, hands, range, weighted, passed, rivals);
}
