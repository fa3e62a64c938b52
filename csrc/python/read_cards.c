/* Cards from Python objects, in the spellings that are common enough to be worth the speed. */
#include "python/read_cards.h"

static PyObject *learn_cards(PyObject *module, PyObject *args) {
    State *state = state_of(module);
    PyObject *cards;
    const char *ranks, *suits;
    Py_ssize_t ranks_size, suits_size;
    if (!PyArg_ParseTuple(args, "O!y#y#", &PyTuple_Type, &cards, &ranks, &ranks_size, &suits, &suits_size)) return NULL;
    if (PyTuple_Size(cards) != JOKER + 1 || ranks_size != 256 || suits_size != 256) return bad_argument("spelling");
    memcpy(state->rank_of, ranks, 256);
    memcpy(state->suit_of, suits, 256);
    memset(state->slot_object, 0, sizeof state->slot_object);
    keep(state, CARDS, Py_NewRef(cards));
    for (int id = 0; id <= JOKER; id++) {
        PyObject *card = PyTuple_GetItem(cards, id);
        unsigned slot = slot_of(card);
        while (state->slot_object[slot]) slot = (slot + 1) % SLOTS;
        state->slot_object[slot] = card;
        state->slot_id[slot] = (uint8_t)id;
    }
    return Py_NewRef(Py_None);
}

static int read_text(const State *state, PyObject *text, uint8_t *ids, int room) {
    Py_ssize_t size;
    const uint8_t *at = (const uint8_t *)PyUnicode_AsUTF8AndSize(text, &size);
    if (!at) {
        PyErr_Clear();
        return -1;
    }
    /* The text ends with a zero byte, which is not a rank or a suit, so looking one byte ahead is safe. */
    const uint8_t *end = at + size;
    int count = 0;
    while (at < end) {
        unsigned rank = state->rank_of[*at++];
        if (RARELY(rank >= RANKS)) {
            if (rank == GAP) continue;
            if (at[-1] != '1' || *at++ != '0') return -1;
            rank = 10 - 2;
        }
        /* In UTF-8 a suit symbol is these two bytes and a third, which is its index in suit_of. */
        if (RARELY(at[0] >= 0x80)) {
            if (at[0] != 0xE2 || at[1] != 0x99) return -1;
            at += 2;
        }
        unsigned suit = state->suit_of[*at++];
        if (suit >= SUITS || count >= room) return -1;
        ids[count++] = (uint8_t)(rank * SUITS + suit);
    }
    return count;
}

INLINE bool read_card(const State *state, PyObject *card, uint8_t *id) {
    int found = id_of_card(state, card);
    *id = (uint8_t)found;
    if (found >= 0) return true;
    if (PyUnicode_CheckExact(card)) return read_text(state, card, id, 1) == 1;
    if (!PyLong_CheckExact(card)) return false;
    int overflow;
    long number = PyLong_AsLongAndOverflow(card, &overflow);
    *id = (uint8_t)number;
    return number >= 0 && number <= JOKER;
}

int read_cards(const State *state, PyObject *cards, uint8_t *ids, int room) {
    bool list = PyList_CheckExact(cards);
    if (!list && !PyTuple_CheckExact(cards)) return PyUnicode_Check(cards) ? read_text(state, cards, ids, room) : -1;
    if (list && !HAS_GIL) { /* another thread could free an item as it is read */
        PyObject *copy = PyList_AsTuple(cards);
        int count = copy ? read_cards(state, copy, ids, room) : (PyErr_Clear(), -1);
        Py_XDECREF(copy);
        return count;
    }
    Py_ssize_t count = Py_SIZE(cards);
    if (count > room) return -1;
    PyObject *const *items = items_in_place(cards);
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *card = items ? items[i] : list ? PyList_GetItem(cards, i) : PyTuple_GetItem(cards, i);
        if (!read_card(state, card, &ids[i])) return -1;
    }
    return (int)count;
}

/* A tuple of Cards, or None if it takes Python to read them. */
static PyObject *quick_cards(PyObject *module, PyObject *cards) {
    const State *state = state_of(module);
    PyObject *known_cards = state->kept[CARDS];
    uint8_t ids[MASK_CARDS];
    int count = known_cards ? read_cards(state, cards, ids, MASK_CARDS) : -1;
    if (count < 0) return Py_NewRef(Py_None);
    PyObject *found = PyTuple_New(count);
    for (int i = 0; found && i < count; i++) PyTuple_SetItem(found, i, Py_NewRef(PyTuple_GetItem(known_cards, ids[i])));
    return found;
}

PyMethodDef card_functions[] = {
    {"quick_cards", quick_cards, METH_O, NULL},
    {"learn_cards", learn_cards, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
