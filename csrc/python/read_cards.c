/* Cards from Python objects, in the spellings that are common enough to be worth the speed. */
#include "python/read_cards.h"

#include "batch/batch.h"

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

static PyObject *learn_numpy(PyObject *module, PyObject *args) {
    State *state = state_of(module);
    PyObject *array, *integer;
    if (!PyArg_ParseTuple(args, "O!O!", &PyType_Type, &array, &PyType_Type, &integer)) return NULL;
    /* They are set only once, because other threads may be reading them. */
    ONE_AT_A_TIME(if (!state->kept[NUMPY_ARRAY]) {
        keep(state, NUMPY_INTEGER, Py_NewRef(integer));
        keep(state, NUMPY_ARRAY, Py_NewRef(array));
    });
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

/* A subclass that is written in Python is left out, since its __index__ could change the list that is being read. */
static bool is_numpy_integer(const State *state, PyObject *number) {
    PyTypeObject *integer = (PyTypeObject *)state->kept[NUMPY_INTEGER];
    return integer && PyObject_TypeCheck(number, integer) && !(PyType_GetFlags(Py_TYPE(number)) & Py_TPFLAGS_HEAPTYPE);
}

/* A NumPy array of one dimension, of integers in this machine's byte order. */
static int read_array(PyObject *array, uint8_t *ids, int room) {
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, PyBUF_RECORDS_RO)) return PyErr_Clear(), -1;
    bool integers = *view.format && !view.format[1] && strchr("BbHhIiLlQq", *view.format);
    int count = integers && view.ndim == 1 && view.shape[0] <= room ? (int)view.shape[0] : -1;
    if (count > 0) {
        Ids row = {view.buf, 1, 1, count, 0, 0, view.strides[0], (int)view.itemsize};
        pack_ids(&row, 0, 1, ids, count);
    }
    PyBuffer_Release(&view);
    for (int i = 0; i < count; i++)
        if (ids[i] > JOKER) return -1;
    return count;
}

INLINE bool read_card(const State *state, PyObject *card, uint8_t *id) {
    int found = id_of_card(state, card);
    *id = (uint8_t)found;
    if (found >= 0) return true;
    if (PyUnicode_CheckExact(card)) return read_text(state, card, id, 1) == 1;
    if (!PyLong_CheckExact(card) && !is_numpy_integer(state, card)) return false;
    int overflow;
    long number = PyLong_AsLongAndOverflow(card, &overflow);
    if (RARELY(number == -1)) PyErr_Clear();
    *id = (uint8_t)number;
    return number >= 0 && number <= JOKER;
}

int read_cards(const State *state, PyObject *cards, uint8_t *ids, int room) {
    bool list = PyList_CheckExact(cards);
    if (!list && !PyTuple_CheckExact(cards)) {
        /* A subclass of array is left to Python, since it may be masked. */
        if ((PyObject *)Py_TYPE(cards) == state->kept[NUMPY_ARRAY]) return read_array(cards, ids, room);
        return PyUnicode_Check(cards) ? read_text(state, cards, ids, room) : -1;
    }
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

PyObject *tuple_of_cards(const State *state, const uint8_t *ids, int count) {
    PyObject *known = state->kept[CARDS], *found = known ? PyTuple_New(count) : bad_argument("call before learn_cards");
    for (int i = 0; found && i < count; i++) PyTuple_SetItem(found, i, Py_NewRef(PyTuple_GetItem(known, ids[i])));
    return found;
}

/* A tuple of Cards, or None if it takes Python to read them. */
static PyObject *quick_cards(PyObject *module, PyObject *cards) {
    const State *state = state_of(module);
    uint8_t ids[MASK_CARDS];
    int count = read_cards(state, cards, ids, MASK_CARDS);
    return count < 0 ? Py_NewRef(Py_None) : tuple_of_cards(state, ids, count);
}

PyMethodDef card_functions[] = {
    {"quick_cards", quick_cards, METH_O, NULL},
    {"learn_numpy", learn_numpy, METH_VARARGS, NULL},
    {"learn_cards", learn_cards, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
