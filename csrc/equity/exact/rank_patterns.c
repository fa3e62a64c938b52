#include "equity/exact/rank_patterns.h"

#include "score/rules.h"
#include "score/subsets.h"

RankPattern patterns[PATTERNS];
SuitedSet suited_sets[SUITED_SETS];
int pattern_start[BOARD_CARDS + 2], suited_start[BOARD_CARDS + 2];
uint16_t pattern_triples[MAX_PATTERNS][10], pattern_places[RANK_SETS];
uint64_t sets_with_rank[BOARD_CARDS + 1][SET_WORDS][RANKS];

/* 378 sets have room for two more cards, 715 for one, and 1,287 for none. */
static uint16_t joined[378 * SMALL_PATTERNS + 715 * (1 + RANKS) + 1287];

static void list_patterns(void) {
    int count = pattern_start[1] = 1;
    for (int size = 1; size <= BOARD_CARDS; size++) {
        for (int shorter = pattern_start[size - 1]; shorter < pattern_start[size]; shorter++)
            for (int rank = patterns[shorter].rank; rank < RANKS; rank++) {
                RankPattern pattern = patterns[shorter];
                if (rank != pattern.rank) pattern.stem = (uint16_t)shorter, pattern.copies = 0;
                if (++pattern.copies > SUITS) continue;
                pattern.rank = pattern.ranks[size - 1] = (uint8_t)rank;
                pattern.key += RANK_KEY[rank];
                pattern_places[rank_index(pattern.key)] = (uint16_t)(count - pattern_start[size]);
                patterns[count++] = pattern;
            }
        pattern_start[size + 1] = count;
    }
    for (int i = 0; i < MAX_PATTERNS; i++)
        list_triples(patterns[pattern_start[BOARD_CARDS] + i].ranks, BOARD_CARDS, pattern_triples[i]);
}

static void list_suited_sets(void) {
    int count = 0;
    uint16_t *with = joined;
    for (int size = 0; size <= BOARD_CARDS; size++) {
        for (unsigned ranks = (1u << size) - 1; ranks < RANK_MASKS;
             ranks = ranks ? (unsigned)next_subset(ranks) : RANK_MASKS) {
            uint32_t key = 0;
            int place = count - suited_start[size];
            for (unsigned bits = ranks; bits; bits &= bits - 1) {
                key += RANK_KEY[lowest_bit(bits)];
                sets_with_rank[size][place / 64][lowest_bit(bits)] |= BIT(place % 64);
            }
            suited_sets[count++] = (SuitedSet){ranks, with};
            for (int small = 0; small < pattern_start[smaller(2, BOARD_CARDS - size) + 1]; small++)
                *with++ = pattern_places[rank_index(key + patterns[small].key)];
        }
        suited_start[size + 1] = count;
    }
}

void build_patterns(void) {
    if (pattern_start[1]) return;
    list_patterns();
    list_suited_sets();
}

void count_ways(const int *left, int size, double weight, double *ways) {
    ways[0] = weight;
    if (!size) return;
    double choose[RANKS][SUITS + 1];
    for (int rank = 0; rank < RANKS; rank++)
        for (int copies = 1; copies <= smaller(size, SUITS); copies++)
            choose[rank][copies] = (double)(int)binomial[left[rank]][copies];
    for (int i = 1; i < pattern_start[size + 1]; i++)
        ways[i] = ways[patterns[i].stem] * choose[patterns[i].rank][patterns[i].copies];
}
