/* What the files that face Python share. They check all that comes in; the loops trust them. */
#pragma once

/* Before Python 3.13, a function that reads a format such as "y#" must be called by its _SizeT name. Newer headers no
 * longer rename these, so a wheel built with them would fail on 3.11 and 3.12. The stable ABI keeps all nine names. */
#ifdef Py_LIMITED_API
#define PyArg_Parse _PyArg_Parse_SizeT
#define PyArg_ParseTuple _PyArg_ParseTuple_SizeT
#define PyArg_ParseTupleAndKeywords _PyArg_ParseTupleAndKeywords_SizeT
#define PyArg_VaParse _PyArg_VaParse_SizeT
#define PyArg_VaParseTupleAndKeywords _PyArg_VaParseTupleAndKeywords_SizeT
#define Py_BuildValue _Py_BuildValue_SizeT
#define Py_VaBuildValue _Py_VaBuildValue_SizeT
#define PyObject_CallFunction _PyObject_CallFunction_SizeT
#define PyObject_CallMethod _PyObject_CallMethod_SizeT
#endif

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "equity/combos.h"
#include "equity/spot.h"

#define RULES_CAPSULE "handrank.Rules"

#define WITHOUT_GIL(statement)                       \
    do {                                             \
        PyThreadState *thread = PyEval_SaveThread(); \
        statement;                                   \
        PyEval_RestoreThread(thread);                \
    } while (0)

/* Shared tables that are built on first use are built by one thread at a time: under the GIL, or else a lock. */
#ifdef Py_GIL_DISABLED
enum { HAS_GIL = false };
extern PyMutex building_tables;
#define ONE_AT_A_TIME(statement)          \
    do {                                  \
        PyMutex_Lock(&building_tables);   \
        statement;                        \
        PyMutex_Unlock(&building_tables); \
    } while (0)
#else
enum { HAS_GIL = true };
#define ONE_AT_A_TIME(statement) statement
#endif

/* The Py_RETURN_ macros are not to be used: some headers leave out their Py_INCREF, which Python 3.11 needs. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED

/* Each interpreter has its own cards and errors, so every Python object that the module keeps is kept here. */
enum {
    CARDS, FALLBACK, READY_GAMES, DEFAULT_GAME, BOARD_WORD, GAME_WORD, LAST_GAME, LAST_RULES, NUMPY_ARRAY, NUMPY_INTEGER,
    KEPT
};
enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS, NOT_A_SIGN = 255, GAP = 254 };

typedef struct {
    PyObject *kept[KEPT];
    const Rules *last_rules;            /* the rules of LAST_GAME, cached because most programs use one game */
    uint8_t rank_of[256], suit_of[256]; /* what each byte of a text means */
    /* There is one object for each Card, so a small hash table of addresses finds its id. */
    const PyObject *slot_object[SLOTS];
    uint8_t slot_id[SLOTS];
    PyObject *scores[1 << SCORE_BITS];
} State;

INLINE State *state_of(PyObject *module) { return PyModule_GetState(module); }

/* Stores an object in the state. It steals the reference. */
INLINE void keep(State *state, int which, PyObject *object) {
    PyObject *old = state->kept[which];
    state->kept[which] = object;
    Py_XDECREF(old);
}

/* Converters for PyArg_ParseTuple's "O&". */
int as_rules(PyObject *capsule, void *rules);
int as_spot(PyObject *capsule, void *spot);
int as_combos(PyObject *tuple, void *combos);

/* A capsule that owns `memory`, and keeps `parent` alive as its context. On failure it frees the memory. */
PyObject *owning_capsule(void *memory, const char *name, PyCapsule_Destructor destructor, PyObject *parent);

/* The payout points into `shares`, which must outlive it. */
bool read_payout(Payout *payout, Py_ssize_t players, bool split, const char *shares, Py_ssize_t size);

/* Raises ValueError and returns NULL. It guards against mistakes in our own Python, so users should never see it. */
PyObject *bad_argument(const char *what);

/* Reads the common spellings of cards into at most `room` ids. Returns how many, or -1, with no
 * exception set, for anything that it is not sure of. */
int read_cards(const State *state, PyObject *cards, uint8_t *ids, int room);

PyObject *tuple_of_cards(const State *state, const uint8_t *ids, int count);
