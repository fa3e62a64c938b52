/* Sets of combos, which pass to and from Python as bytes. */
#include "python/binding.h"

#include "classify/classify.h"

/* Stores an item in a list, and steals the reference. On failure it releases the list too, and returns NULL. */
static PyObject *with_item(PyObject *list, Py_ssize_t place, PyObject *item) {
    if (item && !PyList_SetItem(list, place, item)) return list;
    Py_DECREF(list);
    return NULL;
}

/* For each (cards, least), the combos that hold at least so many of those cards. */
static PyObject *sets_holding(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    PyObject *wanted;
    if (!PyArg_ParseTuple(args, "O&O!", as_combos, &combos, &PyTuple_Type, &wanted)) return NULL;
    size_t bytes = set_bytes(combos.count);
    uint8_t *by_card = calloc(MASK_CARDS + MAX_HAND_CARDS + 1, bytes + 1);
    if (!by_card) return PyErr_NoMemory();
    sort_by_card(combos.masks, combos.count, by_card);
    PyObject *sets = PyList_New(PyTuple_Size(wanted));
    for (Py_ssize_t i = 0; sets && i < PyTuple_Size(wanted); i++) {
        unsigned long long cards;
        int least;
        PyObject *set = NULL;
        if (PyArg_ParseTuple(PyTuple_GetItem(wanted, i), "Ki", &cards, &least)) {
            if (least < 1 || least > MAX_HAND_CARDS)
                bad_argument("number of cards");
            else
                set = PyBytes_FromStringAndSize(
                    (const char *)holding_at_least(by_card, bytes, cards, least, by_card + MASK_CARDS * bytes), bytes);
        }
        sets = with_item(sets, i, set);
    }
    free(by_card);
    return sets;
}

static bool can_score(const Rules *rules, const Combos *combos, uint64_t board) {
    uint64_t live = rules->deck & ~board, faults = board & ~rules->deck;
    for (size_t i = 0; i < combos->count; i++)
        faults |= (combos->masks[i] & ~live) | (unsigned)(count_bits(combos->masks[i]) ^ combos->size);
    return !faults && can_rank(rules, combos->size, count_bits(board));
}

/* The combos in each run of scores. `run_of` has a byte for every score. */
static PyObject *sets_by_score(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    Combos combos;
    unsigned long long board;
    const uint8_t *run_of;
    Py_ssize_t scores;
    if (!PyArg_ParseTuple(args, "O&O&Ky#", as_rules, &rules, as_combos, &combos, &board, &run_of, &scores)) return NULL;
    if (scores != 1 << SCORE_BITS) return bad_argument("list of runs");
    if (!can_score(rules, &combos, board)) return bad_argument("hand");
    uint8_t last = 0;
    for (Py_ssize_t score = 0; score < scores; score++) last = run_of[score] > last ? run_of[score] : last;
    size_t bytes = set_bytes(combos.count);
    uint8_t *by_run = calloc(last + 1, bytes + 1);
    if (!by_run) return PyErr_NoMemory();
    WITHOUT_GIL(sort_by_score(rules, combos.masks, combos.count, board, run_of, by_run));
    PyObject *sets = PyList_New(last + 1);
    for (int run = 0; sets && run <= last; run++)
        sets = with_item(sets, run, PyBytes_FromStringAndSize((const char *)by_run + run * bytes, bytes));
    free(by_run);
    return sets;
}

/* Returns NULL, with an exception set, unless the object is a set of these combos. */
static const uint8_t *read_set(PyObject *object, const Combos *combos) {
    char *set;
    Py_ssize_t bytes;
    if (PyBytes_AsStringAndSize(object, &set, &bytes)) return NULL;
    bool fits = (size_t)bytes == set_bytes(combos->count);
    for (size_t i = combos->count / 8; fits && i < (size_t)bytes; i++)
        fits = !((uint8_t)set[i] >> (i == combos->count / 8 ? combos->count % 8 : 0));
    if (!fits) bad_argument("set");
    return fits ? (const uint8_t *)set : NULL;
}

static PyObject *set_weights(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    PyObject *sets;
    if (!PyArg_ParseTuple(args, "O&O!", as_combos, &combos, &PyList_Type, &sets)) return NULL;
    Py_ssize_t count = PyList_Size(sets);
    PyObject *weights = PyList_New(count);
    for (Py_ssize_t i = 0; weights && i < count; i++) {
        const uint8_t *set = read_set(PyList_GetItem(sets, i), &combos);
        PyObject *weight = set ? PyFloat_FromDouble(weigh_set(set, set_bytes(combos.count), combos.weights)) : NULL;
        weights = with_item(weights, i, weight);
    }
    return weights;
}

static PyObject *items_in(const uint8_t *set, size_t bytes, const void *items) {
    PyObject *kept = PyBytes_FromStringAndSize(NULL, 8 * count_set(set, bytes));
    if (kept) copy_set(set, bytes, items, PyBytes_AsString(kept));
    return kept;
}

/* The masks and the weights of a set's combos. */
static PyObject *set_combos(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    PyObject *object;
    if (!PyArg_ParseTuple(args, "O&O", as_combos, &combos, &object)) return NULL;
    const uint8_t *set = read_set(object, &combos);
    size_t bytes = set_bytes(combos.count);
    PyObject *masks = set ? items_in(set, bytes, combos.masks) : NULL;
    return masks ? Py_BuildValue("NN", masks, items_in(set, bytes, combos.weights)) : NULL;
}

PyMethodDef classify_functions[] = {
    {"sets_holding", sets_holding, METH_VARARGS, NULL},
    {"sets_by_score", sets_by_score, METH_VARARGS, NULL},
    {"set_weights", set_weights, METH_VARARGS, NULL},
    {"set_combos", set_combos, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
