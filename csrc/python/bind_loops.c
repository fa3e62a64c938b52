/* What users call from their own tight loops: terminal nodes, and the address of a function that scores. */
#include "python/bind_arrays.h"

#include "batch/mask_scorer.h"
#include "batch/terminal.h"

#define TERMINAL_CAPSULE "handrank.Terminal"

static void free_terminal(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, TERMINAL_CAPSULE)); }

static PyObject *make_terminal(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    unsigned long long board;
    if (!PyArg_ParseTuple(args, "O&K", as_rules, &rules, &board)) return NULL;
    int to_come = rules->board - count_bits(board);
    if (board & ~rules->deck || rules->deck >> JOKER || to_come < 0 || to_come > 1 ||
        !can_rank(rules, 2, rules->board) || count_bits(rules->deck) < rules->board + 4)
        return bad_argument("board");
    Terminal *terminal;
    WITHOUT_GIL(terminal = new_terminal(rules, board));
    return owning_capsule(terminal, TERMINAL_CAPSULE, free_terminal, NULL);
}

/* The arguments are a terminal or a set of live cards, rows of reach, and as many rows of values. Returns the number
 * of rows done. It stops at one that is not finite, and does none unless `reach` is one block of such rows of doubles. */
static PyObject *terminal_values(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 3) return bad_argument("number of arguments");
    bool folds = PyLong_Check(args[0]);
    uint64_t live = folds ? PyLong_AsUnsignedLongLongMask(args[0]) : 0;
    const Terminal *terminal = folds ? NULL : PyCapsule_GetPointer(args[0], TERMINAL_CAPSULE);
    if (!folds && !terminal) return NULL;
    Views views = {.count = 0};
    const Py_buffer *in = add_view(&views, args[1], PyBUF_C_CONTIGUOUS | PyBUF_FORMAT);
    if (!in) PyErr_Clear();
    const Py_buffer *out = in ? add_view(&views, args[2], PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS) : NULL;
    ptrdiff_t done = 0;
    if (out && !strcmp(in->format, "d") && in->ndim == out->ndim && in->len == out->len &&
        ((uintptr_t)in->buf | (uintptr_t)out->buf) % _Alignof(double) == 0) {
        ptrdiff_t rows = in->len / (ptrdiff_t)sizeof(double) / TWO_CARD_COMBOS;
        const double *reach = in->buf;
        double *values = out->buf;
        PyThreadState *thread = PyEval_SaveThread();
        for (bool finite = true; finite && done < rows; done += finite) {
            ptrdiff_t start = done * TWO_CARD_COMBOS;
            if (folds)
                fold_values(live, reach + start, values + start, &finite);
            else
                showdown_values(terminal, reach + start, values + start, &finite);
        }
        PyEval_RestoreThread(thread);
    }
    return release_views(&views, done);
}

/* The addresses of score_masks and of its first argument. Compiled code may keep them, so nothing is ever freed. */
static PyObject *scorer_addresses(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const Rules *rules;
    if (!as_rules(capsule, &rules)) return NULL;
    MaskScorer *scorer = malloc(sizeof *scorer);
    if (!scorer) return PyErr_NoMemory();
    fill_mask_scorer(scorer, rules);
    Py_INCREF(capsule);
    return Py_BuildValue("KK", (unsigned long long)(uintptr_t)score_masks, (unsigned long long)(uintptr_t)scorer);
}

PyMethodDef loop_functions[] = {
    {"make_terminal", make_terminal, METH_VARARGS, NULL},
    {"terminal_values", (PyCFunction)(void (*)(void))terminal_values, METH_FASTCALL, NULL},
    {"scorer_addresses", scorer_addresses, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
