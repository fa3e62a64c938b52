/* The steps of reading cards that `score` needs inline. */
#pragma once

#include "python/binding.h"

INLINE unsigned slot_of(const PyObject *object) {
    return (unsigned)((uintptr_t)object * GOLDEN_STEP >> (64 - SLOT_BITS));
}

/* The id of a Card, or -1 for any other object. */
INLINE int id_of_card(const State *state, const PyObject *card) {
    unsigned slot = slot_of(card);
    while (RARELY(state->slot_object[slot] != card)) {
        if (!state->slot_object[slot]) return -1;
        slot = (slot + 1) % SLOTS;
    }
    return state->slot_id[slot];
}

/* A list's own array of items, or NULL. The limited API gives only one item for each call, which is a sixth of the
 * time of `score`. A released Python's layout cannot change, so this trusts those up to 3.14 and no later one. */
INLINE PyObject *const *items_in_place(PyObject *list) {
    typedef struct {
        PyVarObject head;
        PyObject **items;
    } List;
    return HAS_GIL && PyList_CheckExact(list) && Py_Version < 0x030F0000 ? ((List *)list)->items : NULL;
}
