/* The equity and the potential of rows. Arrays cross as plain contiguous memory. */
#include "python/binding.h"

#include "batch/situations.h"

enum { MEANS_SIZE = CARD_BUCKETS * CARD_BUCKETS * sizeof(double) };

/* Converts a tuple of (rules, payout, hole cards, dead cards, a tuple of each opponent's combos). */
static int as_opposition(PyObject *tuple, void *out) {
    Opposition *opposition = out;
    const char *payouts;
    Py_ssize_t payouts_size;
    int hole;
    unsigned long long dead;
    PyObject *opponents;
    if (!PyArg_ParseTuple(tuple, "O&y#iKO!", as_rules, &opposition->rules, &payouts, &payouts_size, &hole, &dead,
                          &PyTuple_Type, &opponents))
        return 0;
    const Rules *rules = opposition->rules;
    Py_ssize_t players = 1 + PyTuple_Size(opponents);
    if (players < 2 || players > MAX_PLAYERS || hole < 1 || !can_rank(rules, hole, rules->board) ||
        players * hole + rules->board > count_bits(rules->deck & ~dead))
        return bad_argument("opposition") != NULL;
    opposition->hole = hole;
    opposition->dead = dead;
    for (int seat = 0; seat < players - 1; seat++) {
        Combos *combos = &opposition->opponents[seat];
        if (!as_combos(PyTuple_GetItem(opponents, seat), combos)) return 0;
        if (!combos->count || combos->size < 0 || combos->size > hole) return bad_argument("opponent") != NULL;
    }
    return read_payout(&opposition->payout, players, rules->pot_count == 2, payouts, payouts_size);
}

static bool read_rows(Rows *rows, const Py_buffer *ids) {
    if (rows->hole < 1 || rows->board < 0 || rows->board > INT32_MAX - rows->hole) return bad_argument("width");
    rows->ids = ids->buf;
    rows->count = ids->len / (rows->hole + rows->board);
    return true;
}

static PyObject *good_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    Py_buffer ids;
    Rows rows;
    if (!PyArg_ParseTuple(args, "O&y*ii", as_opposition, &opposition, &ids, &rows.hole, &rows.board)) return NULL;
    size_t good = 0;
    if (read_rows(&rows, &ids)) WITHOUT_GIL(good = count_good_rows(&opposition, &rows));
    PyBuffer_Release(&ids);
    return PyErr_Occurred() ? NULL : PyLong_FromSize_t(good);
}

/* Returns how many situations have now been seen. */
static PyObject *index_situations(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    Py_buffer ids, situations, shapes, slots, indexes;
    Rows rows;
    const uint8_t *suit_class;
    Py_ssize_t suits, count;
    if (!PyArg_ParseTuple(args, "O&y*iiy#w*w*w*nw*", as_opposition, &opposition, &ids, &rows.hole, &rows.board,
                          &suit_class, &suits, &situations, &shapes, &slots, &count, &indexes))
        return NULL;
    SeenSituations seen = {situations.buf, shapes.buf, count, slots.buf, slots.len / sizeof(uint32_t)};
    size_t room = shapes.len;
    if (read_rows(&rows, &ids)) {
        if (suits != SUITS || seen.count > room || rows.count > room - seen.count ||
            situations.len / sizeof(Situation) != room || seen.slot_count <= room || count_bits(seen.slot_count) != 1 ||
            indexes.len / sizeof(uint32_t) != rows.count)
            bad_argument("array of situations");
        else
            WITHOUT_GIL(find_situations(&opposition, &rows, suit_class, &seen, indexes.buf));
    }
    Py_buffer *views[] = {&ids, &situations, &shapes, &slots, &indexes};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) PyBuffer_Release(views[i]);
    return PyErr_Occurred() ? NULL : PyLong_FromSize_t(seen.count);
}

/* Whether there is one opponent with whole combos and, if there are means, whether the game can be counted. */
static bool can_solve(const Opposition *opposition, Py_ssize_t means_size) {
    const Rules *rules = opposition->rules;
    if (opposition->payout.players != 2 || opposition->opponents[0].size != opposition->hole) return false;
    if (!means_size) return true;
    return means_size == MEANS_SIZE && opposition->hole == 2 && rules->board <= TABLE_CARDS - 2 && !rules->wild &&
           rules->pot_count == 1 && rules->pots[0].scorer == ONE_LOOK_UP;
}

static PyObject *bucket_means(PyObject *Py_UNUSED(module), PyObject *tuple) {
    Combos combos;
    if (!as_combos(tuple, &combos)) return NULL;
    bool natural = true;
    for (size_t i = 0; i < combos.count; i++)
        natural &= count_bits(combos.masks[i]) == 2 && combos.masks[i] < BIT(JOKER);
    if (!natural) return bad_argument("combo");
    PyObject *means = PyBytes_FromStringAndSize(NULL, MEANS_SIZE);
    if (means) average_by_buckets(&combos, (void *)PyBytes_AsString(means));
    return means;
}

/* Bytes with room for a result of `size` bytes for each situation. */
static PyObject *new_results(const Opposition *opposition, const Situation *situations, size_t count, size_t size) {
    const Rules *rules = opposition->rules;
    for (size_t i = 0; i < count; i++) {
        uint64_t hole = situations[i].hole, board = situations[i].board;
        if (hole & board || (hole | board) & (~rules->deck | opposition->dead) ||
            count_bits(hole) > opposition->hole || count_bits(board) > rules->board)
            return bad_argument("situation");
    }
    return PyBytes_FromStringAndSize(NULL, count * size);
}

/* Counts each situation or, if `means` is empty, visits every deal. */
static PyObject *solve_situations(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    const Situation *situations;
    const double (*means)[CARD_BUCKETS];
    Py_ssize_t size, means_size;
    if (!PyArg_ParseTuple(args, "O&y#y#", as_opposition, &opposition, &means, &means_size, &situations, &size))
        return NULL;
    if (!can_solve(&opposition, means_size)) return bad_argument("method");
    size_t count = size / sizeof *situations;
    PyObject *found = new_results(&opposition, situations, count, sizeof(Winnings));
    if (!found) return NULL;
    Winnings *winnings = (Winnings *)PyBytes_AsString(found);
    WITHOUT_GIL(for (size_t i = 0; i < count; i++) winnings[i] =
                    solve_situation(&opposition, means_size ? means : NULL, situations[i]));
    return found;
}

/* `means` is as in `solve_situations`. */
static PyObject *find_potentials(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    const Situation *situations;
    const double (*means)[CARD_BUCKETS];
    Py_ssize_t size, means_size;
    if (!PyArg_ParseTuple(args, "O&y#y#", as_opposition, &opposition, &means, &means_size, &situations, &size))
        return NULL;
    if (!can_solve(&opposition, means_size) || opposition.payout.split || opposition.hole != 2 ||
        opposition.opponents[0].count > MAX_TWO_CARD_HANDS)
        return bad_argument("method");
    size_t count = size / sizeof *situations;
    for (size_t i = 0; i < count; i++)
        if (count_bits(situations[i].hole) != 2 || !can_rank(opposition.rules, 2, count_bits(situations[i].board)))
            return bad_argument("situation");
    PyObject *found = new_results(&opposition, situations, count, sizeof(Potential));
    if (!found) return NULL;
    Potential *potentials = (Potential *)PyBytes_AsString(found);
    WITHOUT_GIL(for (size_t i = 0; i < count; i++) potentials[i] =
                    find_potential(&opposition, means_size ? means : NULL, situations[i]));
    return found;
}

static PyObject *sample_situations(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    const Situation *situations;
    unsigned long long seed;
    double error, unseen;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "O&Kddy#", as_opposition, &opposition, &seed, &error, &unseen, &situations, &size))
        return NULL;
    if (!(error > 0)) return bad_argument("error");
    size_t count = size / sizeof *situations;
    PyObject *found = new_results(&opposition, situations, count, sizeof(Winnings));
    if (!found) return NULL;
    Winnings *winnings = (Winnings *)PyBytes_AsString(found);
    WITHOUT_GIL(for (size_t i = 0; i < count; i++) winnings[i] =
                    sample_situation(&opposition, seed, error, unseen, situations[i]));
    return found;
}

PyMethodDef row_equity_functions[] = {
    {"good_rows", good_rows, METH_VARARGS, NULL},
    {"index_situations", index_situations, METH_VARARGS, NULL},
    {"bucket_means", bucket_means, METH_O, NULL},
    {"solve_situations", solve_situations, METH_VARARGS, NULL},
    {"find_potentials", find_potentials, METH_VARARGS, NULL},
    {"sample_situations", sample_situations, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
