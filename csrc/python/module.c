/* The extension module: its state, its functions and the constants that it shares with Python. */
#include "python/binding.h"

#include "batch/situations.h"
#include "batch/indexer.h"
#include "circuit/circuit.h"
#include "equity/exact/count.h"
#include "equity/sample/dealer.h"
#include "platform/cpu.h"
#include "score/subsets.h"

#ifdef Py_GIL_DISABLED
PyMutex building_tables;
#endif

PyObject *bad_argument(const char *what) {
    return PyErr_Format(PyExc_ValueError, "the kernel was given a bad %s", what);
}

PyObject *owning_capsule(void *memory, const char *name, PyCapsule_Destructor destructor, PyObject *parent) {
    PyObject *capsule = memory ? PyCapsule_New(memory, name, destructor) : PyErr_NoMemory();
    if (capsule)
        PyCapsule_SetContext(capsule, Py_XNewRef(parent));
    else
        free(memory);
    return capsule;
}

/* The names of the paths that this CPU can run, the quickest last. */
static PyObject *list_paths(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing)) {
    PyObject *names = PyList_New(0);
    for (Path path = 0; names && path < PATHS; path++) {
        PyObject *name = PyUnicode_FromString(PATH_NAMES[path]);
        if (!name || (can_run(path) && PyList_Append(names, name))) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

static PyObject *choose_path(PyObject *Py_UNUSED(module), PyObject *name) {
    for (Path path = 0; PyUnicode_Check(name) && path < PATHS; path++)
        if (can_run(path) && !PyUnicode_CompareWithASCIIString(name, PATH_NAMES[path])) {
            path_in_use = path;
            return Py_NewRef(Py_None);
        }
    return bad_argument("path");
}

static PyMethodDef functions[] = {
    {"list_paths", list_paths, METH_NOARGS, NULL},
    {"choose_path", choose_path, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

extern PyMethodDef rules_functions[];
extern PyMethodDef card_functions[];
extern PyMethodDef score_functions[];
extern PyMethodDef known_hand_functions[];
extern PyMethodDef loop_functions[];
extern PyMethodDef batch_functions[];
extern PyMethodDef combos_functions[];
extern PyMethodDef spot_functions[];
extern PyMethodDef method_functions[];
extern PyMethodDef circuit_functions[];
extern PyMethodDef row_equity_functions[];
extern PyMethodDef indexer_functions[];
extern PyMethodDef payback_functions[];

static PyMethodDef *const groups[] = {
    rules_functions,
    card_functions,
    score_functions,
    known_hand_functions,
    loop_functions,
    batch_functions,
    combos_functions,
    spot_functions,
    method_functions,
    circuit_functions,
    row_equity_functions,
    indexer_functions,
    payback_functions,
};

#define NAMED(constant) {#constant, constant}

static const struct {
    const char *name;
    long value;
} CONSTANTS[] = {
    NAMED(SHAPE_STEP),
    NAMED(NOT_A_SIGN), NAMED(GAP), NAMED(SCORE_BITS),
    NAMED(SUITS_IGNORED), NAMED(FLUSHES_HELP), NAMED(FLUSHES_MAY_HURT), NAMED(ONE_PER_SUIT),
    NAMED(ONE_LOOK_UP), NAMED(TWO_AND_THREE), NAMED(ONE_OF_EACH_SUIT), NAMED(EVERY_CHOICE),
    NAMED(ANY_THREE), NAMED(HOLE_ALONE), NAMED(AT_MOST_TWO),
    NAMED(BY_NOTHING), NAMED(BY_CARD), NAMED(BY_FLOP), NAMED(BY_HOLDING), NAMED(BY_MATCHUP), NAMED(BY_BIN),
    NAMED(BY_SCORE),
    NAMED(TABLE_CARDS), NAMED(BOARD_CARDS), NAMED(MAX_BOARDS), NAMED(COUNT_PLAYERS), NAMED(MAX_CONTESTED),
    NAMED(MAX_WEIGHTS),
    NAMED(INDEX_ROUNDS), NAMED(INDEX_CARDS),
    NAMED(CARDS_INPUT), NAMED(SCORE_INPUT), NAMED(BEST_TWO_INPUT), NAMED(NUTS_INPUT), NAMED(MEMBER_INPUT),
    NAMED(AND_GATE), NAMED(OR_GATE), NAMED(XOR_GATE), NAMED(AND_NOT_GATE), NAMED(FIRST_INPUT_WIRE),
};

static int fill_module(PyObject *module) {
    static bool built; /* these tables hold no Python object, so all interpreters share them */
    if (!built) {
        build_rank_index();
        build_pair_indexes();
        build_binomials();
        built = true;
    }
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        if (PyModule_AddFunctions(module, groups[i])) return -1;
    for (size_t i = 0; i < sizeof CONSTANTS / sizeof *CONSTANTS; i++)
        if (PyModule_AddIntConstant(module, CONSTANTS[i].name, CONSTANTS[i].value)) return -1;
    return 0;
}

static int visit_state(PyObject *module, visitproc visit, void *arg) {
    for (int i = 0; i < KEPT; i++) Py_VISIT(state_of(module)->kept[i]);
    return 0;
}

static int clear_state(PyObject *module) {
    State *state = state_of(module);
    memset(state->slot_object, 0, sizeof state->slot_object);
    for (int i = 0; i < KEPT; i++) keep(state, i, NULL);
    for (int score = 0; score < 1 << SCORE_BITS; score++) Py_CLEAR(state->scores[score]);
    return 0;
}

static void free_state(void *module) { clear_state(module); }

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, (void *)fill_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,     .m_name = "handrank._kernel._native", .m_size = sizeof(State),
    .m_methods = functions,    .m_slots = slots,                     .m_traverse = visit_state,
    .m_clear = clear_state,    .m_free = free_state,
};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
