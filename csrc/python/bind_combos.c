/* The loops behind Python's `Combos`. Masks and weights cross as bytes, eight for each. */
#include "python/binding.h"

enum { MAX_LISTED = 1 << 25 };

/* Room for `count` masks or weights, which the caller fills. A bytes object's own memory is aligned for them. */
static PyObject *new_words(size_t count, void **words) {
    PyObject *bytes =
        count <= MAX_LISTED ? PyBytes_FromStringAndSize(NULL, 8 * count) : bad_argument("number of combos");
    *words = bytes ? PyBytes_AsString(bytes) : NULL;
    return bytes;
}

static PyObject *bitset_combos(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *bits;
    Py_ssize_t bytes;
    int size;
    if (!PyArg_ParseTuple(args, "y#i", &bits, &bytes, &size)) return NULL;
    if (size < 1 || size > MAX_HAND_CARDS || (uint64_t)bytes > (binomial[JOKER][size] + 7) / 8)
        return bad_argument("set");
    size_t count = 0;
    for (Py_ssize_t i = 0; i < bytes; i++) count += count_bits(bits[i]);
    void *masks;
    PyObject *found = new_words(count, &masks);
    if (found) list_bitset(bits, bytes, size, masks);
    return found;
}

static PyObject *bitset_within(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *bits;
    Py_ssize_t bytes;
    int size;
    unsigned long long cards;
    if (!PyArg_ParseTuple(args, "y#iK", &bits, &bytes, &size, &cards)) return NULL;
    if (size < 1 || size > MAX_HAND_CARDS || bytes % 8 || (uint64_t)bytes > binomial[JOKER][size] / 8 + 8)
        return bad_argument("set");
    void *kept;
    PyObject *found = new_words(bytes / 8, &kept);
    if (found) restrict_bitset(memcpy(kept, bits, bytes), bytes, size, cards & (BIT(JOKER) - 1));
    return found;
}

static PyObject *every_combo(PyObject *Py_UNUSED(module), PyObject *args) {
    unsigned long long from, held;
    int size;
    if (!PyArg_ParseTuple(args, "KiK", &from, &size, &held)) return NULL;
    if (size < 0 || size > MAX_HAND_CARDS || from >> (MASK_CARDS - 1)) return bad_argument("choice");
    void *masks;
    PyObject *found = new_words(binomial[count_bits(from)][size], &masks);
    if (found) list_subsets(from, size, held, masks);
    return found;
}

int as_combos(PyObject *tuple, void *out) {
    Combos *combos = out;
    Py_ssize_t mask_bytes, weight_bytes;
    if (!PyArg_ParseTuple(tuple, "iy#y#", &combos->size, &combos->masks, &mask_bytes, &combos->weights, &weight_bytes))
        return false;
    combos->count = mask_bytes / 8;
    return (mask_bytes == weight_bytes && combos->count <= MAX_LISTED) || bad_argument("combos");
}

/* The masks and the weights of the combos that need no card outside `cards`. */
static PyObject *combos_within(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    unsigned long long cards;
    if (!PyArg_ParseTuple(args, "O&K", as_combos, &combos, &cards)) return NULL;
    size_t count = 0;
    for (size_t i = 0; i < combos.count; i++) count += !(combos.masks[i] & ~cards);
    void *masks, *weights;
    PyObject *new_masks = new_words(count, &masks), *new_weights = new_masks ? new_words(count, &weights) : NULL;
    for (size_t i = 0, kept = 0; new_weights && kept < count; i++) {
        ((uint64_t *)masks)[kept] = combos.masks[i];
        ((double *)weights)[kept] = combos.weights[i];
        kept += !(combos.masks[i] & ~cards);
    }
    return Py_BuildValue("NN", new_masks, new_weights);
}

/* For each card, the weight of the combos that hold it. */
static PyObject *card_weights(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    if (!PyArg_ParseTuple(args, "O&", as_combos, &combos)) return NULL;
    double sums[MASK_CARDS] = {0};
    for (size_t i = 0; i < combos.count; i++)
        for (uint64_t cards = combos.masks[i]; cards; cards &= cards - 1) sums[lowest_bit(cards)] += combos.weights[i];
    return PyBytes_FromStringAndSize((const char *)sums, sizeof sums);
}

static bool are_two_cards(const Combos *combos) {
    for (size_t i = 0; i < combos->count; i++)
        if (count_bits(combos->masks[i]) != 2 || combos->masks[i] >> JOKER) return bad_argument("combo");
    return true;
}

static PyObject *fold_flops_like(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos, others;
    unsigned long long live, flop;
    if (!PyArg_ParseTuple(args, "O&O&KK", as_combos, &combos, as_combos, &others, &live, &flop)) return NULL;
    if (!are_two_cards(&combos) || !are_two_cards(&others)) return NULL;
    double weights[TWO_CARD_COMBOS] = {0};
    uint64_t masks[TWO_CARD_COMBOS], mask = 3;
    fold_flops(&combos, &others, live, flop, weights);
    Py_ssize_t kept = 0;
    for (int i = 0; i < TWO_CARD_COMBOS; i++, mask = next_subset(mask))
        if (weights[i] > 0) masks[kept] = mask, weights[kept++] = weights[i];
    return Py_BuildValue("y#y#", masks, 8 * kept, weights, 8 * kept);
}

PyMethodDef combos_functions[] = {
    {"bitset_combos", bitset_combos, METH_VARARGS, NULL},
    {"bitset_within", bitset_within, METH_VARARGS, NULL},
    {"every_combo", every_combo, METH_VARARGS, NULL},
    {"combos_within", combos_within, METH_VARARGS, NULL},
    {"card_weights", card_weights, METH_VARARGS, NULL},
    {"fold_flops", fold_flops_like, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
