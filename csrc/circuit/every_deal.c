/* Every deal that a question needs.
 *
 * As in walk.c, each step has a fixed number of choices, so the deals are numbered like an odometer's readings. Python
 * makes one step of all the cards that the circuit cannot tell apart, such as a turn and a river.
 *
 * Suit isomorphism saves up to 24 times the work. At each step but the last, take the permutations of the suits that
 * leave the question and the earlier steps the same. Of the choices that they turn into one another only the lowest is
 * visited, and it counts for them all.
 */
#include "circuit/sources.h"
#include "equity/symmetry.h"

typedef struct {
    Workspace *space;
    Findings *findings;
    const Step *steps, *last;
    Symmetry symmetry;
    uint8_t ids[MASK_CARDS]; /* by column, the cards of the steps before the last */
    double weights[WIRE_DEALS];
} Dealing;

/* The part of the job under one choice. Its deals are numbered from that choice. */
typedef struct {
    uint64_t start, stop, unseen;
    uint32_t permutations; /* a bit for each that is left */
    unsigned copies;       /* how many isomorphic deals each one stands for */
    double weight;
} Branch;

/* The places, among the unseen cards, of one choice of some of them. */
typedef struct {
    uint64_t places;
    uint8_t card_at[MASK_CARDS];
} DeckChoice;

static void open_deck_choice(DeckChoice *choice, uint64_t unseen, int size, uint64_t number) {
    int place = 0;
    for (; unseen; unseen &= unseen - 1) choice->card_at[place++] = (uint8_t)lowest_bit(unseen);
    for (choice->places = 0; size; size--) {
        while (binomial[place][size] > number) place--;
        number -= binomial[place][size];
        choice->places |= BIT(place);
    }
}

/* Adds rows for the last step's choices from `start` on, and returns the choice after the last that had room. */
static uint64_t add_last_cards(Dealing *dealing, const Branch *branch, uint64_t start) {
    const Step step = *dealing->last;
    Columns *deals = &dealing->space->deals;
    uint8_t(*ids)[WIRE_DEALS] = deals->ids + step.first;
    int deal = deals->size;
    if (step.range.masks) {
        for (; start < branch->stop && deal < WIRE_DEALS; start++) {
            uint64_t cards = step.range.masks[start];
            if (cards & ~branch->unseen) continue;
            for (int i = 0; cards; cards &= cards - 1) ids[i++][deal] = (uint8_t)lowest_bit(cards);
            dealing->weights[deal++] = branch->weight * step.range.weights[start];
        }
        deals->size = deal;
        return start;
    }
    DeckChoice choice;
    open_deck_choice(&choice, branch->unseen, step.range.size, start);
    int left = count_bits(branch->unseen), first = deal;
    int end = branch->stop - start < (uint64_t)(WIRE_DEALS - deal) ? deal + (int)(branch->stop - start) : WIRE_DEALS;
    while (deal < end) { /* The lowest card runs up to the next, while the others stay. */
        uint64_t others = choice.places & (choice.places - 1);
        int lowest = lowest_bit(choice.places), next = others ? lowest_bit(others) : left;
        int run = smaller(next - lowest, end - deal);
        memcpy(ids[0] + deal, choice.card_at + lowest, run);
        choice.places = next_subset(others | BIT(lowest + run - 1));
        for (int i = 1; others; others &= others - 1) memset(ids[i++] + deal, choice.card_at[lowest_bit(others)], run);
        deal += run;
    }
    for (deal = first; deal < end; deal++) dealing->weights[deal] = branch->weight;
    deals->size = end;
    return start + (uint64_t)(end - first);
}

static void deal_last(Dealing *dealing, const Branch *branch) {
    Columns *deals = &dealing->space->deals;
    for (uint64_t start = branch->start; start < branch->stop;) {
        int first = deals->size;
        start = add_last_cards(dealing, branch, start);
        for (const Step *step = dealing->steps; step < dealing->last; step++)
            for (int column = step->first; column < step->first + step->range.size; column++)
                memset(deals->ids[column] + first, dealing->ids[column], deals->size - first);
        dealing->findings->deals += (uint64_t)(deals->size - first) * branch->copies;
        if (deals->size == WIRE_DEALS) settle_deals(dealing->space, dealing->weights, dealing->findings);
    }
}

/* The permutations that leave the cards the same, or none if some permutation makes them lower. */
static uint32_t keeping(const Symmetry *symmetry, uint32_t permutations, uint64_t cards) {
    uint32_t kept = 0;
    for (; permutations; permutations &= permutations - 1) {
        uint64_t moved = permuted(cards, symmetry->permutations[lowest_bit(permutations)]);
        if (moved < cards) return 0;
        if (moved == cards) kept |= permutations & -permutations;
    }
    return kept;
}

static void deal_step(Dealing *dealing, const Step *step, const Branch *branch) {
    if (step == dealing->last) {
        deal_last(dealing, branch);
        return;
    }
    DeckChoice choice = {0};
    uint64_t number = branch->start / step->stride;
    if (!step->range.masks) open_deck_choice(&choice, branch->unseen, step->range.size, number);
    for (; number * step->stride < branch->stop; number++) {
        uint64_t cards = step->range.masks ? step->range.masks[number] : 0;
        for (uint64_t places = choice.places; places; places &= places - 1)
            cards |= BIT(choice.card_at[lowest_bit(places)]);
        if (choice.places) choice.places = next_subset(choice.places);
        uint32_t kept = cards & ~branch->unseen ? 0 : keeping(&dealing->symmetry, branch->permutations, cards);
        if (!kept) continue;
        unsigned copies = (unsigned)(count_bits(branch->permutations) / count_bits(kept));
        uint64_t offset = number * step->stride, stop = branch->stop - offset;
        Branch under = {
            .start = branch->start > offset ? branch->start - offset : 0,
            .stop = stop < step->stride ? stop : step->stride,
            .unseen = branch->unseen & ~cards,
            .permutations = kept,
            .copies = branch->copies * copies,
            .weight = branch->weight * copies * (step->range.masks ? step->range.weights[number] : 1),
        };
        for (int column = step->first; cards; cards &= cards - 1) dealing->ids[column++] = (uint8_t)lowest_bit(cards);
        deal_step(dealing, step + 1, &under);
    }
}

void sift_every_deal(Workspace *space, const Step *steps, int step_count, uint64_t unseen, const uint8_t *suit_class,
                     uint64_t start, uint64_t stop, Findings *findings) {
    Dealing dealing = {.space = space, .findings = findings, .steps = steps, .weights = {1}};
    if (step_count) {
        dealing.last = steps + step_count - 1;
        list_permutations(&dealing.symmetry, suit_class);
        deal_step(&dealing, steps, &(Branch){start, stop, unseen, (uint32_t)BIT(dealing.symmetry.count) - 1, 1, 1});
    } else {
        findings->deals = space->deals.size = 1; /* every card is known */
    }
    settle_deals(space, dealing.weights, findings);
}
