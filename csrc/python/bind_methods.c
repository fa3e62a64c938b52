/* The exact methods, and the totals that they hand back. */
#include "python/bind_methods.h"

#include "equity/exact/exact.h"
#include "equity/exact/matchup_table.h"
#include "equity/exact/subset_boards.h"

static const struct {
    const char *name;
    const ExactMethod *method;
} METHODS[] = {
    {"walk", &WALK},
    {"count", &COUNT},
    {"three-way count", &THREE_WAY_COUNT},
    {"sweep", &SWEEP},
    {"three-way sweep", &THREE_WAY_SWEEP},
    {"subset sweep", &SUBSET_SWEEP},
    {"matchup table", &MATCHUP_TABLE},
};

int as_method(PyObject *name, void *method) {
    for (size_t i = 0; PyUnicode_Check(name) && i < sizeof METHODS / sizeof *METHODS; i++)
        if (!PyUnicode_CompareWithASCIIString(name, METHODS[i].name))
            return (*(const ExactMethod **)method = METHODS[i].method) != NULL;
    return bad_argument("method") != NULL;
}

PyObject *totals_to_python(Totals *totals, const Spot *spot, bool good) {
    PyObject *outcomes = good && !totals->out_of_memory ? PyDict_New() : PyErr_NoMemory();
    for (size_t slot = 0; outcomes && slot < totals->slots; slot++) {
        if (!totals->outcomes[slot].key) continue;
        PyObject *key = PyLong_FromUnsignedLongLong(totals->outcomes[slot].key);
        PyObject *weight = PyFloat_FromDouble(totals->outcomes[slot].weight);
        if (!key || !weight || PyDict_SetItem(outcomes, key, weight)) Py_CLEAR(outcomes);
        Py_XDECREF(key);
        Py_XDECREF(weight);
    }
    Py_ssize_t size = spot->rows * row_size(spot) * sizeof(double);
    PyObject *rows = outcomes ? PyByteArray_FromStringAndSize((const char *)totals->rows, size) : NULL;
    close_totals(totals);
    return Py_BuildValue("KdNN", (unsigned long long)totals->deals, totals->weight, outcomes, rows);
}

static PyObject *add_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *sums, *more;
    if (!PyArg_ParseTuple(args, "YY", &sums, &more)) return NULL;
    if (PyByteArray_Size(sums) != PyByteArray_Size(more)) return bad_argument("number of rows");
    double *to = (double *)PyByteArray_AsString(sums);
    const double *from = (const double *)PyByteArray_AsString(more);
    for (size_t i = 0, size = PyByteArray_Size(sums) / sizeof(double); i < size; i++) to[i] += from[i];
    return Py_NewRef(Py_None);
}

static PyObject *load_matchup_table(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *records;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "y#", &records, &size)) return NULL;
    bool good = size == MATCHUPS * MATCHUP_BYTES;
    if (good) ONE_AT_A_TIME(good = load_matchups(records));
    return good ? Py_NewRef(Py_None) : bad_argument("table of matchups");
}

static PyObject *exact_units(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    const ExactMethod *method;
    if (!PyArg_ParseTuple(args, "O&O&", as_spot, &spot, as_method, &method)) return NULL;
    double units;
    ONE_AT_A_TIME(units = method->units(spot));
    return PyLong_FromDouble(units);
}

static PyObject *subset_passes(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    if (!PyArg_ParseTuple(args, "O&", as_spot, &spot)) return NULL;
    Pass passes[MAX_PASSES];
    int count = list_passes(spot, passes);
    PyObject *list = PyList_New(0);
    for (const Pass *pass = passes; list && pass < passes + count && pass->suit != EVERY_SUIT; pass++) {
        const uint8_t *permutations[SUIT_ORDERS];
        PyObject *item = Py_BuildValue("iiii", pass->to_come, count_bits(suited_cards(pass)), pass->needed,
                                       1 + list_pass_permutations(spot, pass, permutations));
        if (!item || PyList_Append(list, item)) Py_CLEAR(list);
        Py_XDECREF(item);
    }
    return list;
}

static PyObject *run_exact(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    const ExactMethod *method;
    unsigned long long start, stop;
    if (!PyArg_ParseTuple(args, "O&O&KK", as_spot, &spot, as_method, &method, &start, &stop)) return NULL;
    double units;
    ONE_AT_A_TIME(units = method->units(spot));
    if (start >= stop || (double)stop > units || units > 0x1p53) return bad_argument("chunk");
    Totals totals;
    bool good = open_totals(&totals, spot);
    if (good) WITHOUT_GIL(good = method->run(spot, start, stop, &totals));
    return totals_to_python(&totals, spot, good);
}

PyMethodDef method_functions[] = {
    {"add_rows", add_rows, METH_VARARGS, NULL},
    {"load_matchup_table", load_matchup_table, METH_VARARGS, NULL},
    {"exact_units", exact_units, METH_VARARGS, NULL},
    {"subset_passes", subset_passes, METH_VARARGS, NULL},
    {"run_exact", run_exact, METH_VARARGS, NULL},
    {"make_dealer", make_dealer, METH_VARARGS, NULL},
    {"run_sample", run_sample, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
