/* What the files that face Python share. They check all that comes in; the loops trust them. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "tally.h"

#define RULES_CAPSULE "handrank.Rules"

#define WITHOUT_GIL(statement)                       \
    do {                                             \
        PyThreadState *thread = PyEval_SaveThread(); \
        statement;                                   \
        PyEval_RestoreThread(thread);                \
    } while (0)

extern PyMethodDef rules_functions[], one_call_functions[], batch_functions[], spot_functions[];

/* A converter for PyArg_ParseTuple's "O&". */
int as_rules(PyObject *capsule, void *rules);

/* A capsule that owns `memory`, and keeps `parent` alive as its context. On failure it frees the memory. */
PyObject *own(void *memory, const char *name, PyCapsule_Destructor destructor, PyObject *parent);

/* The caller frees `payout->measures`. */
bool read_payout(Payout *payout, const Rules *rules, Py_ssize_t players, const char *table, Py_ssize_t size);

/* Raises ValueError. These guard against mistakes in our own Python; users never see them. */
PyObject *refuse(const char *what);

/* Reads the common spellings of cards into at most `room` ids. Returns how many, or -1, with no
 * exception set, for anything that it is not sure of. */
int read_cards(PyObject *cards, uint8_t *ids, int room);
PyObject *quick_cards(PyObject *module, PyObject *cards);
PyObject *learn_cards(PyObject *module, PyObject *args);
