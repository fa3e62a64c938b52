/* After the method of Kevin Waugh, "A Fast and Optimal Hand Isomorphism Algorithm" (2013).
 *
 * Users store these numbers, so this order never changes:
 *
 * 1. A suit's SHAPE is how many of its cards come in each round. Shapes compare as tuples.
 * 2. A suit's HOLDING numbers its ranks among those of its shape. It has a digit for each round, the first round
 *    the most significant. The digit is the place of the round's ranks among the choices of as many from the ranks
 *    that the suit has left, ordered by the highest rank, then the next highest, and so on.
 * 3. The four suits are sorted by shape and then by holding, the greatest first. Isomorphic deals are now equal.
 * 4. Deals are in rising order of their four shapes, which make a CONFIGURATION, and then of their four holdings.
 *
 * The canonical deal of a number has its sorted suits as spades, hearts, diamonds and clubs, and in each round
 * the higher id first. */
#include "batch/indexer.h"

enum { COUNT_BITS = 4, COUNT_MASK = 15, LANE = 16 };

typedef uint32_t Shape; /* COUNT_BITS for each round, the last round lowest */

/* The four sorted shapes of a deal. Suits of one shape form a *run*, whose holdings are numbered together as a
 * multiset, since their order does not matter. */
typedef struct {
    uint64_t first; /* the number of its first deal */
    uint64_t step[SUITS]; /* how much a deal's number grows when the number of this suit's run grows by 1 */
    Shape shapes[SUITS];
    uint8_t run[SUITS]; /* how many suits there are from this one to the end of its run */
} Configuration;

struct Indexer {
    int rounds, cards, slot_bits;
    uint8_t round_cards[INDEX_ROUNDS];
    uint64_t size;
    uint16_t choices[RANKS + 1][RANKS + 1];
    uint16_t place[RANK_MASKS]; /* the colex index of a set of ranks, among those of its size */
    uint8_t count[RANK_MASKS];
    uint32_t configuration_count;
    uint32_t *slots; /* a hash table of indexes into `configurations`, plus 1 */
    Configuration configurations[];
};

uint64_t indexer_size(const Indexer *indexer) { return indexer->size; }
int indexer_cards(const Indexer *indexer) { return indexer->cards; }

/* The ways to take `taken` of `choices` things, with repeats. All four cases are computed, to avoid a branch. */
INLINE uint64_t multisets(uint64_t choices, int taken) {
    uint64_t two = choices * (choices + 1) / 2, three = two * (choices + 2) / 3;
    uint64_t ways[SUITS] = {choices, two, three, three * (choices + 3) / 4};
    return ways[taken - 1];
}

INLINE int count_in(const Indexer *indexer, Shape shape, int round) {
    return shape >> COUNT_BITS * (indexer->rounds - 1 - round) & COUNT_MASK;
}

static uint64_t holdings_of(const Indexer *indexer, Shape shape) {
    uint64_t holdings = 1;
    for (int round = 0, left = RANKS; round < indexer->rounds; left -= count_in(indexer, shape, round++))
        holdings *= indexer->choices[left][count_in(indexer, shape, round)];
    return holdings;
}

/* The slot that has this configuration, or the empty one where it belongs. The last shape follows from the others. */
INLINE uint32_t *slot_of(const Indexer *indexer, Shape a, Shape b, Shape c) {
    uint64_t slot = (((uint64_t)a << 32 | b) * GOLDEN_STEP + c) * GOLDEN_STEP >> (64 - indexer->slot_bits);
    for (; indexer->slots[slot]; slot = (slot + 1) & (BIT(indexer->slot_bits) - 1)) {
        const Shape *shapes = indexer->configurations[indexer->slots[slot] - 1].shapes;
        if (shapes[0] == a && shapes[1] == b && shapes[2] == c) break;
    }
    return &indexer->slots[slot];
}

static void add_configuration(Indexer *indexer, Shape a, Shape b, Shape c, Shape d) {
    Configuration *configuration = &indexer->configurations[indexer->configuration_count++];
    *configuration = (Configuration){.first = indexer->size, .shapes = {a, b, c, d}};
    uint64_t deals = 1;
    for (int suit = SUITS - 1, run = 1; suit >= 0; suit--, run++) {
        configuration->step[suit] = deals;
        configuration->run[suit] = (uint8_t)run;
        if (suit && configuration->shapes[suit - 1] == configuration->shapes[suit]) continue;
        deals *= multisets(holdings_of(indexer, configuration->shapes[suit]), run);
        run = 0;
    }
    indexer->size += deals;
    *slot_of(indexer, a, b, c) = indexer->configuration_count;
}

/* The next shape that has no count above that of `most`. After the last one it returns UINT32_MAX. */
static Shape next_shape(Shape shape, Shape most) {
    for (int shift = 0; shift < COUNT_BITS * INDEX_ROUNDS; shift += COUNT_BITS) {
        if ((shape >> shift & COUNT_MASK) < (most >> shift & COUNT_MASK)) return shape + ((Shape)1 << shift);
        shape &= ~((Shape)COUNT_MASK << shift);
    }
    return UINT32_MAX;
}

/* Counts the configurations, and adds them in order to the indexer if there is one. */
static uint32_t list_configurations(Shape all, Indexer *indexer) {
    uint32_t count = 0;
    for (Shape a = 0; a <= all; a = next_shape(a, all))
        for (Shape b = 0; b <= a; b = next_shape(b, all - a))
            for (Shape c = 0; c <= b; c = next_shape(c, all - a - b)) {
                if (all - a - b - c > c) continue;
                if (indexer) add_configuration(indexer, a, b, c, all - a - b - c);
                count++;
            }
    return count;
}

Indexer *new_indexer(const uint8_t *round_cards, int rounds) {
    Shape all = 0;
    for (int round = 0; round < rounds; round++) all = all << COUNT_BITS | round_cards[round];
    size_t configurations = list_configurations(all, NULL);
    int slot_bits = 10;
    while (BIT(slot_bits) < 4 * configurations) slot_bits++;
    Indexer *indexer =
        calloc(1, sizeof(Indexer) + configurations * sizeof(Configuration) + (sizeof(uint32_t) << slot_bits));
    if (!indexer) return NULL;
    indexer->rounds = rounds;
    indexer->slot_bits = slot_bits;
    indexer->slots = (uint32_t *)(indexer->configurations + configurations);
    for (int round = 0; round < rounds; round++) indexer->cards += indexer->round_cards[round] = round_cards[round];

    /* Counting the masks upwards meets the sets of each size in colex order, which fills `place` and `choices`. */
    for (int left = 0; left <= RANKS; left++)
        for (unsigned ranks = 0; ranks < BIT(left); ranks++) {
            indexer->count[ranks] = (uint8_t)count_bits(ranks);
            indexer->place[ranks] = indexer->choices[left][indexer->count[ranks]]++;
        }
    list_configurations(all, indexer);
    return indexer;
}

INLINE void greater_first(uint64_t *suits, int one, int other) {
    uint64_t swap = (suits[one] ^ suits[other]) & -(uint64_t)(suits[one] < suits[other]);
    suits[one] ^= swap;
    suits[other] ^= swap;
}

INLINE bool index_deal(const Indexer *indexer, const uint8_t *ids, uint64_t *index) {
    uint64_t held = 0; /* a LANE of ranks for each suit */
    uint64_t holdings[SUITS] = {0}, shapes[SUITS] = {0};
    for (int round = 0; round < indexer->rounds; round++) {
        uint64_t before = held, fresh = 0; /* `fresh` counts ranks among those that were left */
        for (int card = 0; card < indexer->round_cards[round]; card++, ids++) {
            int lane = *ids % SUITS * LANE, rank = *ids / SUITS;
            if (RARELY(rank >= RANKS || held & BIT(lane + rank))) return false;
            held |= BIT(lane + rank);
            fresh |= BIT(lane + rank - indexer->count[before >> lane & (BIT(rank) - 1)]);
        }
        UNROLL(4)
        for (int suit = 0; suit < SUITS; suit++, before >>= LANE, fresh >>= LANE) {
            int left = RANKS - indexer->count[(uint16_t)before], count = indexer->count[(uint16_t)fresh];
            holdings[suit] = holdings[suit] * indexer->choices[left][count] + indexer->place[(uint16_t)fresh];
            shapes[suit] = shapes[suit] << COUNT_BITS | (uint64_t)count;
        }
    }
    uint64_t suits[SUITS];
    for (int suit = 0; suit < SUITS; suit++) suits[suit] = shapes[suit] << 32 | holdings[suit];
    greater_first(suits, 0, 1);
    greater_first(suits, 2, 3);
    greater_first(suits, 0, 2);
    greater_first(suits, 1, 3);
    greater_first(suits, 1, 2);

    uint32_t place = *slot_of(indexer, (Shape)(suits[0] >> 32), (Shape)(suits[1] >> 32), (Shape)(suits[2] >> 32));
    const Configuration *configuration = &indexer->configurations[place - 1];
    uint64_t number = configuration->first;
    UNROLL(4)
    for (int suit = 0; suit < SUITS; suit++)
        number += configuration->step[suit] * multisets((uint32_t)suits[suit], configuration->run[suit]);
    *index = number;
    return true;
}

ptrdiff_t index_rows(const Indexer *indexer, const Ids *deals, uint64_t *indexes) {
    uint8_t tile[TILE_ROWS * INDEX_CARDS];
    for (ptrdiff_t first = 0; first < deals->rows; first += TILE_ROWS) {
        ptrdiff_t rows = deals->rows - first < TILE_ROWS ? deals->rows - first : TILE_ROWS;
        pack_ids(deals, first, rows, tile, INDEX_CARDS);
        for (ptrdiff_t row = 0; row < rows; row++)
            if (!index_deal(indexer, tile + row * INDEX_CARDS, &indexes[first + row])) return first + row;
    }
    return deals->rows;
}

static const Configuration *configuration_at(const Indexer *indexer, uint64_t index) {
    const Configuration *configuration = indexer->configurations;
    for (uint32_t count = indexer->configuration_count; count > 1; count -= count / 2)
        configuration += configuration[count / 2].first <= index ? count / 2 : 0;
    return configuration;
}

/* The first holding of a run of `run` suits, from the number of the run's multiset, by binary search. */
static uint64_t holding_at(uint64_t number, uint64_t holdings, int run) {
    if (run == 1) return number;
    uint64_t holding = 0;
    for (; holdings > 1; holdings -= holdings / 2)
        holding += multisets(holding + holdings / 2, run) <= number ? holdings / 2 : 0;
    return holding;
}

/* Adds a suit's cards to each round's mask of ids. */
static void deal_holding(const Indexer *indexer, Shape shape, uint64_t holding, int suit, uint64_t *masks) {
    uint64_t below = holdings_of(indexer, shape);
    uint8_t ranks[RANKS];
    for (int rank = 0; rank < RANKS; rank++) ranks[rank] = (uint8_t)rank;
    for (int round = 0, left = RANKS; round < indexer->rounds; round++) {
        int count = count_in(indexer, shape, round);
        if (!count) continue;
        below /= indexer->choices[left][count];
        uint64_t place = holding / below;
        holding %= below;
        for (int at = left - 1; count; at--) {
            if (indexer->choices[at][count] > place) continue;
            place -= indexer->choices[at][count--];
            masks[round] |= BIT(ranks[at] * SUITS + suit);
            memmove(ranks + at, ranks + at + 1, (size_t)(--left - at));
        }
    }
}

/* The configuration of a deal's number. It also writes the holdings of the sorted suits. */
INLINE const Configuration *split_number(const Indexer *indexer, uint64_t number, uint64_t *holdings) {
    const Configuration *configuration = configuration_at(indexer, number);
    number -= configuration->first;
    for (int suit = 0; suit < SUITS; suit++) {
        uint64_t choices = holdings_of(indexer, configuration->shapes[suit]);
        holdings[suit] = holding_at(number / configuration->step[suit], choices, configuration->run[suit]);
        number -= configuration->step[suit] * multisets(holdings[suit], configuration->run[suit]);
    }
    return configuration;
}

ptrdiff_t count_deals(const Indexer *indexer, const uint64_t *indexes, ptrdiff_t rows, uint8_t *counts) {
    for (ptrdiff_t row = 0; row < rows; row++) {
        if (indexes[row] >= indexer->size) return row;
        uint64_t holdings[SUITS];
        const Shape *shapes = split_number(indexer, indexes[row], holdings)->shapes;
        /* Each order of the suits gives another deal, unless it only exchanges suits that hold the same. */
        unsigned orders = 1;
        for (unsigned suit = 1, equal = 1; suit < SUITS; suit++) {
            equal = shapes[suit] == shapes[suit - 1] && holdings[suit] == holdings[suit - 1] ? equal + 1 : 1;
            orders = orders * (suit + 1) / equal;
        }
        counts[row] = (uint8_t)orders;
    }
    return rows;
}

ptrdiff_t unindex_rows(const Indexer *indexer, const uint64_t *indexes, ptrdiff_t rows, uint8_t *deals) {
    for (ptrdiff_t row = 0; row < rows; row++) {
        if (indexes[row] >= indexer->size) return row;
        uint64_t holdings[SUITS], masks[INDEX_ROUNDS] = {0};
        const Shape *shapes = split_number(indexer, indexes[row], holdings)->shapes;
        for (int suit = 0; suit < SUITS; suit++)
            deal_holding(indexer, shapes[suit], holdings[suit], SUITS - 1 - suit, masks);
        for (int round = 0; round < indexer->rounds; deals += indexer->round_cards[round++])
            for (int card = indexer->round_cards[round]; card--; masks[round] &= masks[round] - 1)
                deals[card] = (uint8_t)lowest_bit(masks[round]);
    }
    return rows;
}
