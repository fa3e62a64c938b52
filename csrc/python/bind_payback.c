/* A pay table's totals, and the best holds that follow from them. */
#include "python/binding.h"

#include "draws/payback.h"

#define TOTALS_CAPSULE "handrank.PayTotals"

typedef struct {
    int cards;
    double pays[2 * RANK_CHOICES];
    double totals[];
} PayTotals;

static void free_totals(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, TOTALS_CAPSULE)); }

static PyObject *make_pay_totals(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *ranks, *suits;
    const char *pays;
    Py_ssize_t cards, suits_size, pays_size;
    if (!PyArg_ParseTuple(args, "y#y#y#", &ranks, &cards, &suits, &suits_size, &pays, &pays_size)) return NULL;
    if (cards < 2 * DRAW_CARDS || cards > MASK_CARDS || suits_size != cards) return bad_argument("deck");
    for (int card = 0; card < cards; card++)
        if (ranks[card] > WILD_RANK || (card && ranks[card] < ranks[card - 1])) return bad_argument("rank");
    if ((size_t)pays_size != sizeof(double) * 2 * RANK_CHOICES) return bad_argument("pays");
    PayTotals *made = calloc(1, sizeof *made + count_totals((int)cards) * sizeof(double));
    if (!made) return PyErr_NoMemory();
    made->cards = (int)cards;
    memcpy(made->pays, pays, sizeof made->pays);
    WITHOUT_GIL(add_up_pays(made->cards, ranks, suits, made->pays, made->totals));
    return owning_capsule(made, TOTALS_CAPSULE, free_totals, NULL);
}

static PyObject *best_holds(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    int last;
    if (!PyArg_ParseTuple(args, "Oi", &capsule, &last)) return NULL;
    const PayTotals *made = PyCapsule_GetPointer(capsule, TOTALS_CAPSULE);
    if (!made) return NULL;
    if (last < DRAW_CARDS - 1 || last >= made->cards) return bad_argument("card");
    double sum;
    WITHOUT_GIL(sum = sum_best_holds(made->cards, made->totals, last));
    return PyFloat_FromDouble(sum);
}

PyMethodDef payback_functions[] = {
    {"make_pay_totals", make_pay_totals, METH_VARARGS, NULL},
    {"best_holds", best_holds, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
