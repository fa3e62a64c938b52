/* `handrank.score` itself. It answers what it is sure of and passes every other call, unchanged,
 * to a Python function that knows all the spellings and words all the errors. */
#include "binding.h"

#include "batch.h"

static PyObject *fallback;
static PyObject *ready; /* a dict from each `game=` seen so far to its rules, filled by the fallback */
static PyObject *default_game, *board_word, *game_word;

/* Most programs keep to one game, so the last one is remembered. */
static PyObject *last_game, *last_capsule;
static const Rules *last_rules;

static PyObject *score_objects[1 << SCORE_BITS];

static const Rules *find_rules(PyObject *game) {
    if (game == last_game) return last_rules;
    PyObject *capsule = PyDict_GetItemWithError(ready, game);
    const Rules *rules = capsule ? PyCapsule_GetPointer(capsule, RULES_CAPSULE) : NULL;
    if (!rules) {
        PyErr_Clear();
        return NULL;
    }
    PyObject *old_game = last_game, *old_capsule = last_capsule;
    last_game = Py_NewRef(game);
    last_capsule = Py_NewRef(capsule);
    last_rules = rules;
    Py_XDECREF(old_game);
    Py_XDECREF(old_capsule);
    return game == last_game ? rules : NULL; /* freeing the old game can run any code */
}

INLINE bool is_word(PyObject *name, PyObject *word) { return name == word || PyUnicode_Compare(name, word) == 0; }

INLINE unsigned quick_score(PyObject *const *args, Py_ssize_t count, PyObject *names) {
    if (count != 1) return 0;
    PyObject *board = NULL, *game = default_game;
    for (Py_ssize_t i = 0; names && i < Py_SIZE(names); i++) {
        PyObject *name = PyTuple_GetItem(names, i);
        if (name != game_word && is_word(name, board_word))
            board = args[1 + i];
        else if (is_word(name, game_word))
            game = args[1 + i];
        else
            return 0;
    }
    const Rules *rules = find_rules(game);
    if (!rules) return 0;
    uint8_t ids[MOST_CARDS];
    int own = read_cards(args[0], ids, MOST_CARDS);
    if (own < 0) return 0;
    int shared = board ? read_cards(board, ids + own, MOST_CARDS - own) : 0;
    return shared >= 0 && can_rank(rules, own, shared) ? score_row(rules, ids, own, shared) : 0;
}

static PyObject *call_fallback(PyObject *const *args, Py_ssize_t count, PyObject *names) {
    PyObject *positional = PyTuple_New(count), *keywords = PyDict_New(), *result = NULL;
    bool good = positional && keywords;
    for (Py_ssize_t i = 0; good && i < count; i++) PyTuple_SetItem(positional, i, Py_NewRef(args[i]));
    for (Py_ssize_t i = 0; good && names && i < Py_SIZE(names); i++)
        good = PyDict_SetItem(keywords, PyTuple_GetItem(names, i), args[count + i]) == 0;
    if (good) result = PyObject_Call(fallback, positional, keywords);
    Py_XDECREF(positional);
    Py_XDECREF(keywords);
    return result;
}

static PyObject *score(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count, PyObject *names) {
    if (RARELY(!fallback)) return refuse("call before learn_fallback");
    unsigned found = quick_score(args, count, names);
    if (!found) return call_fallback(args, count, names);
    if (RARELY(!score_objects[found]) && !(score_objects[found] = PyLong_FromLong(found))) return NULL;
    return Py_NewRef(score_objects[found]);
}

static PyObject *learn_fallback(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *function, *games, *game;
    if (!PyArg_ParseTuple(args, "OO!O", &function, &PyDict_Type, &games, &game)) return NULL;
    if (!(board_word = PyUnicode_InternFromString("board")) || !(game_word = PyUnicode_InternFromString("game")))
        return NULL;
    ready = Py_NewRef(games);
    default_game = Py_NewRef(game);
    fallback = Py_NewRef(function);
    Py_RETURN_NONE;
}

PyMethodDef one_call_functions[] = {
    {"score", (PyCFunction)(void (*)(void))score, METH_FASTCALL | METH_KEYWORDS,
     "score($module, /, cards, *, board=(), game='high')\n--\n\n"
     "The score of a hand: `Hand(...).score` with no object built. A higher score is a better hand."},
    {"quick_cards", quick_cards, METH_O, NULL},
    {"learn_cards", learn_cards, METH_VARARGS, NULL},
    {"learn_fallback", learn_fallback, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
