/* The loops behind Python's `Combos`. Masks and weights cross as bytes, eight for each. */
#include "python/bind_flops.h"

enum { MAX_LISTED = 1 << 25 };

/* Room for `count` masks or weights, which the caller fills. A bytes object's own memory is aligned for them. */
static PyObject *new_words(size_t count, void **words) {
    PyObject *bytes =
        count <= MAX_LISTED ? PyBytes_FromStringAndSize(NULL, 8 * count) : bad_argument("number of combos");
    *words = bytes ? PyBytes_AsString(bytes) : NULL;
    return bytes;
}

typedef struct {
    double weight;
    const uint8_t *bits;
    Py_ssize_t bytes;
} WeightedSet;

static bool read_set(PyObject *sets, Py_ssize_t index, int size, WeightedSet *set) {
    if (!PyArg_ParseTuple(PyTuple_GetItem(sets, index), "dy#", &set->weight, &set->bits, &set->bytes)) return false;
    return (uint64_t)set->bytes <= (binomial[JOKER][size] + 7) / 8 || bad_argument("set");
}

/* The masks and the weights of the hands in some bitsets, each of which comes after its weight. */
static PyObject *bitset_combos(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *sets;
    int size;
    if (!PyArg_ParseTuple(args, "O!i", &PyTuple_Type, &sets, &size)) return NULL;
    if (size < 1 || size > MAX_HAND_CARDS) return bad_argument("set");
    WeightedSet set;
    size_t bytes = 0, count = 0;
    for (Py_ssize_t i = 0; i < PyTuple_Size(sets); i++) {
        if (!read_set(sets, i, size, &set)) return NULL;
        if ((size_t)set.bytes > bytes) bytes = set.bytes;
    }
    uint8_t *every = calloc(bytes + 1, 1);
    if (!every) return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < PyTuple_Size(sets) && read_set(sets, i, size, &set); i++)
        for (Py_ssize_t byte = 0; byte < set.bytes; byte++) every[byte] |= set.bits[byte];
    for (size_t byte = 0; byte < bytes; byte++) count += every[byte] ? count_bits(every[byte]) : 0;
    void *masks, *weights;
    PyObject *new_masks = new_words(count, &masks), *new_weights = new_masks ? new_words(count, &weights) : NULL;
    if (new_weights) list_bitset(every, bytes, size, masks);
    for (Py_ssize_t i = 0; new_weights && i < PyTuple_Size(sets) && read_set(sets, i, size, &set); i++)
        weigh_bitset(every, set.bits, set.bytes, set.weight, weights);
    free(every);
    return Py_BuildValue("NN", new_masks, new_weights);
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

static PyObject *bitset_can_swap(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *bits;
    Py_ssize_t bytes;
    int size, one, other;
    if (!PyArg_ParseTuple(args, "y#iii", &bits, &bytes, &size, &one, &other)) return NULL;
    if (size < 1 || size > MAX_HAND_CARDS) return bad_argument("set");
    if (one < 0 || one >= SUITS || other < 0 || other >= SUITS) return bad_argument("suit");
    bool is_same;
    WITHOUT_GIL(is_same = is_same_with_suits_swapped(bits, bytes, size, one, other));
    return PyBool_FromLong(is_same);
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

/* The class of each hand, in four bytes, and the number of hands in each class, in one. */
static PyObject *hand_classes(PyObject *Py_UNUSED(module), PyObject *args) {
    int size;
    if (!PyArg_ParseTuple(args, "i", &size)) return NULL;
    if (size < 1 || size > MAX_HAND_CARDS || binomial[JOKER][size] > MAX_LISTED) return bad_argument("size");
    size_t hands = binomial[JOKER][size], count;
    PyObject *classes = PyBytes_FromStringAndSize(NULL, hands * sizeof(uint32_t));
    if (!classes) return NULL;
    uint32_t *numbers = (uint32_t *)PyBytes_AsString(classes);
    uint8_t *sizes = malloc(hands);
    if (!sizes) return Py_DecRef(classes), PyErr_NoMemory();
    WITHOUT_GIL(count = number_classes(size, numbers, sizes));
    PyObject *found = Py_BuildValue("Ny#", classes, sizes, (Py_ssize_t)count);
    free(sizes);
    return found;
}

/* A bitset of the hands whose class is chosen. `chosen` has a byte for each class. */
static PyObject *bitset_of_classes(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint32_t *classes;
    const uint8_t *chosen;
    Py_ssize_t class_bytes, count;
    if (!PyArg_ParseTuple(args, "y#y#", &classes, &class_bytes, &chosen, &count)) return NULL;
    size_t hands = class_bytes / sizeof *classes;
    PyObject *found = PyBytes_FromStringAndSize(NULL, (hands + 7) / 8);
    if (!found) return NULL;
    uint8_t *bits = (uint8_t *)PyBytes_AsString(found);
    for (size_t first = 0; first < hands; first += 8) {
        unsigned byte = 0;
        for (size_t hand = first; hand < first + 8 && hand < hands; hand++) {
            if (classes[hand] >= (size_t)count) return Py_DecRef(found), bad_argument("class");
            byte |= (unsigned)(chosen[classes[hand]] != 0) << (hand - first);
        }
        bits[first / 8] = (uint8_t)byte;
    }
    return found;
}

PyMethodDef combos_functions[] = {
    {"bitset_combos", bitset_combos, METH_VARARGS, NULL},
    {"bitset_within", bitset_within, METH_VARARGS, NULL},
    {"bitset_can_swap", bitset_can_swap, METH_VARARGS, NULL},
    {"every_combo", every_combo, METH_VARARGS, NULL},
    {"combos_within", combos_within, METH_VARARGS, NULL},
    {"card_weights", card_weights, METH_VARARGS, NULL},
    {"hand_classes", hand_classes, METH_VARARGS, NULL},
    {"bitset_of_classes", bitset_of_classes, METH_VARARGS, NULL},
    {"hands_on_flops", hands_on_flops, METH_VARARGS, NULL},
    {"deals_on_flops", deals_on_flops, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
