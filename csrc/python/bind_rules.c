/* Look-up tables and rules, from the numbers that Python derives. */
#include "python/binding.h"

#define TABLES_CAPSULE "handrank.Tables"

static void free_tables(PyObject *capsule) {
    Tables *tables = PyCapsule_GetPointer(capsule, TABLES_CAPSULE);
    close_tables(tables);
    free(tables);
}

static bool seed_run(Tables *tables, PyObject *run) {
    int wilds, bugs, by_mask, size;
    const char *ranks, *scores;
    Py_ssize_t ranks_size, scores_size;
    if (!PyArg_ParseTuple(run, "iipiy#y#", &wilds, &bugs, &by_mask, &size, &ranks, &ranks_size, &scores, &scores_size))
        return false;
    Py_ssize_t count = scores_size / 2;
    if (size < 0 || size > FLUSH_CARDS || ranks_size != count * size) return bad_argument("run of scores");
    for (Py_ssize_t i = 0; i < count; i++) {
        uint16_t score;
        memcpy(&score, scores + 2 * i, 2);
        if (!seed_score(tables, wilds, bugs, by_mask, (const uint8_t *)ranks + i * size, size, score))
            return bad_argument("score");
    }
    return true;
}

static PyObject *make_tables(PyObject *Py_UNUSED(module), PyObject *args) {
    int suiting, wilds, bugs;
    PyObject *runs;
    if (!PyArg_ParseTuple(args, "iiiO!", &suiting, &wilds, &bugs, &PyTuple_Type, &runs)) return NULL;
    if (suiting < 0 || suiting > ONE_PER_SUIT || wilds < 0 || wilds > MAX_WILDS || bugs < 0 || bugs > MAX_WILDS)
        return bad_argument("kind of table");
    Tables *tables = calloc(1, sizeof *tables);
    PyObject *capsule = owning_capsule(tables, TABLES_CAPSULE, free_tables, NULL);
    if (!capsule) return NULL;
    bool good = open_tables(tables, wilds, bugs, suiting) || PyErr_NoMemory();
    for (Py_ssize_t i = 0; good && i < PyTuple_Size(runs); i++) good = seed_run(tables, PyTuple_GetItem(runs, i));
    if (!good) {
        Py_DECREF(capsule);
        return NULL;
    }
    extend_tables(tables);
    return capsule;
}

static void free_rules(PyObject *capsule) {
    free(PyCapsule_GetPointer(capsule, RULES_CAPSULE));
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static bool read_shapes(Rules *rules, PyObject *shapes) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(shapes); i++) {
        int hole, board;
        if (!PyArg_ParseTuple(PyTuple_GetItem(shapes, i), "ii", &hole, &board)) return false;
        if (hole < 0 || board < 0 || hole > MAX_HAND_CARDS || board > MAX_HAND_CARDS - hole)
            return bad_argument("shape");
        rules->boards[hole] |= 1 << board;
        rules->board = (int)larger(rules->board, board);
    }
    return true;
}

static bool read_pots(Rules *rules, PyObject *pots) {
    if (PyTuple_Size(pots) < 1 || PyTuple_Size(pots) > 2) return bad_argument("number of pots");
    for (Py_ssize_t i = 0; i < PyTuple_Size(pots); i++) {
        PyObject *capsule;
        int scorer, least, most, plays;
        if (!PyArg_ParseTuple(PyTuple_GetItem(pots, i), "Oiiii", &capsule, &scorer, &least, &most, &plays))
            return false;
        Tables *tables = PyCapsule_GetPointer(capsule, TABLES_CAPSULE);
        if (!tables) return false;
        if (scorer < ONE_LOOK_UP || scorer >= SCORERS) return bad_argument("scorer");
        if (least < 0 || most < least || plays < 1 || plays > FLUSH_CARDS) return bad_argument("selection");
        bool good;
        ONE_AT_A_TIME(good = set_pot(rules, tables, scorer, least, most, plays));
        if (!good) return PyErr_NoMemory();
    }
    return true;
}

static PyObject *make_rules(PyObject *Py_UNUSED(module), PyObject *args) {
    unsigned long long deck, wild, bugs;
    PyObject *shapes, *pots;
    if (!PyArg_ParseTuple(args, "KKKO!O!", &deck, &wild, &bugs, &PyTuple_Type, &shapes, &PyTuple_Type, &pots))
        return NULL;
    if (deck >> (MASK_CARDS - 1) || (deck & ~wild & ~bugs) >> JOKER) return bad_argument("deck");
    Rules *rules = calloc(1, sizeof *rules);
    PyObject *capsule = owning_capsule(rules, RULES_CAPSULE, free_rules, pots);
    if (!capsule) return NULL;
    set_cards(rules, deck, wild, bugs);
    if (!read_shapes(rules, shapes) || !read_pots(rules, pots)) Py_CLEAR(capsule);
    return capsule;
}

int as_rules(PyObject *capsule, void *rules) {
    *(const Rules **)rules = PyCapsule_GetPointer(capsule, RULES_CAPSULE);
    return *(const Rules **)rules != NULL;
}

/* The score in one pot of cards that are enough to play; 0 where they do not qualify. */
static PyObject *score_side(PyObject *module, PyObject *args) {
    const Rules *rules;
    int side;
    PyObject *hole, *board;
    if (!PyArg_ParseTuple(args, "O&iOO", as_rules, &rules, &side, &hole, &board)) return NULL;
    if (side < 0 || side >= rules->pot_count) return bad_argument("side");
    const Pot *pot = &rules->pots[side];
    int room = pot->scorer == ONE_LOOK_UP ? TABLE_CARDS : MAX_HAND_CARDS;
    uint8_t ids[MAX_HAND_CARDS];
    int own = read_cards(state_of(module), hole, ids, room);
    int shared = own < 0 ? -1 : read_cards(state_of(module), board, ids + own, smaller(rules->board, room - own));
    if (shared < 0) return bad_argument("cards");
    uint64_t used = 0;
    CardSum hands[2];
    if (!take_cards(rules, &used, ids, own, &hands[0]) || !take_cards(rules, &used, ids + own, shared, &hands[1]))
        return bad_argument("card");
    Board laid;
    lay_board(rules, &laid, hands[1]);
    return PyLong_FromLong(score_hand(pot, hands[0], &laid));
}

PyMethodDef rules_functions[] = {
    {"make_tables", make_tables, METH_VARARGS, NULL},
    {"make_rules", make_rules, METH_VARARGS, NULL},
    {"score_side", score_side, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
