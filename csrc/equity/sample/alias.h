/* Walker's alias method, a weighted choice in one step: pick a slot evenly, then keep its item or take its alias. */
#pragma once

#include "platform/rng.h"

typedef struct {
    uint64_t keep_below;
    uint32_t item, alias;
} Slot;

/* Builds the alias table. Each slot's `item` must already be set. It overwrites `weights`, and uses `count` ints at
 * `stacks` as scratch. */
INLINE void balance_slots(Slot *slots, double *weights, int count, int *stacks) {
    double total = 0;
    int light = 0, heavy = count; /* light slots stack from the front, heavy ones from the back */
    for (int i = 0; i < count; i++) total += weights[i];
    for (int i = 0; i < count; i++) {
        weights[i] = weights[i] * count / total;
        slots[i].keep_below = 0, slots[i].alias = slots[i].item;
        stacks[weights[i] < 1 ? light++ : --heavy] = i;
    }
    while (light && heavy < count) {
        int small = stacks[--light], large = stacks[heavy];
        slots[small].keep_below = (uint64_t)(weights[small] * 0x1p64), slots[small].alias = slots[large].item;
        weights[large] = (weights[large] + weights[small]) - 1;
        if (weights[large] < 1) stacks[light++] = stacks[heavy++];
    }
}

INLINE uint32_t item_of(const Slot *slot, uint64_t bits) {
    return slot->item ^ ((slot->item ^ slot->alias) & -(uint32_t)(bits >= slot->keep_below));
}

/* One weighted choice: a run of slots in a longer list. */
typedef struct {
    uint32_t first, count;
} Choice;

/* Picks a slot evenly. What is left in `bits` is still random, and item_of uses it. */
INLINE uint32_t slot_in(Choice choice, uint64_t *bits) { return choice.first + choose_below(bits, choice.count); }

INLINE uint32_t choose(const Slot *slots, Choice choice, uint64_t bits) {
    const Slot *slot = &slots[slot_in(choice, &bits)];
    return item_of(slot, bits);
}
