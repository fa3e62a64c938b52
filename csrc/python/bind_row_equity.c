/* The equity of rows. Arrays cross as plain contiguous memory. */
#include "python/binding.h"

#include "batch/situations.h"

enum { MEANS_SIZE = CARD_BUCKETS * CARD_BUCKETS * sizeof(double) };

/* Converts a tuple of (rules, payout, players, hole cards, combos). */
static int as_opposition(PyObject *tuple, void *out) {
    const Rules *rules;
    const char *payouts;
    Py_ssize_t payouts_size;
    int players, hole;
    Combos combos;
    Payout payout;
    if (!PyArg_ParseTuple(tuple, "O&y#iiO&", as_rules, &rules, &payouts, &payouts_size, &players, &hole, as_combos,
                          &combos) ||
        !read_payout(&payout, players, rules->pot_count == 2, payouts, payouts_size))
        return 0;
    bool fits = hole > 0 && can_rank(rules, hole, rules->board) && combos.count && combos.size <= hole &&
                players * hole + rules->board <= count_bits(rules->deck);
    *(Opposition *)out = (Opposition){rules, payout, hole, combos.size, combos.count, combos.masks, combos.weights};
    return fits || bad_argument("opposition");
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

static bool can_count(const Opposition *opposition) {
    const Rules *rules = opposition->rules;
    return opposition->combo_size == 2 && opposition->hole == 2 && rules->board <= TABLE_CARDS - 2 && !rules->wild &&
           rules->pot_count == 1 && rules->pots[0].scorer == ONE_LOOK_UP;
}

static PyObject *bucket_means(PyObject *Py_UNUSED(module), PyObject *tuple) {
    Opposition opposition;
    if (!as_opposition(tuple, &opposition)) return NULL;
    bool natural = true;
    for (size_t i = 0; i < opposition.combo_count; i++)
        natural &= count_bits(opposition.masks[i]) == 2 && opposition.masks[i] < BIT(JOKER);
    if (!natural) return bad_argument("combo");
    PyObject *means = PyBytes_FromStringAndSize(NULL, MEANS_SIZE);
    if (means) average_by_buckets(&opposition, (void *)PyBytes_AsString(means));
    return means;
}

/* Bytes with room for the winnings of each situation. */
static PyObject *new_winnings(const Opposition *opposition, const Situation *situations, size_t count) {
    const Rules *rules = opposition->rules;
    for (size_t i = 0; i < count; i++) {
        uint64_t hole = situations[i].hole, board = situations[i].board;
        if (hole & board || (hole | board) & ~rules->deck || count_bits(hole) > opposition->hole ||
            count_bits(board) > rules->board)
            return bad_argument("situation");
    }
    return PyBytes_FromStringAndSize(NULL, count * sizeof(Winnings));
}

/* Counts each situation or, if `means` is empty, visits every deal. */
static PyObject *solve_situations(PyObject *Py_UNUSED(module), PyObject *args) {
    Opposition opposition;
    const Situation *situations;
    const double (*means)[CARD_BUCKETS];
    Py_ssize_t size, means_size;
    if (!PyArg_ParseTuple(args, "O&y#y#", as_opposition, &opposition, &means, &means_size, &situations, &size))
        return NULL;
    if (opposition.payout.players != 2 || opposition.combo_size != opposition.hole ||
        (means_size && (means_size != MEANS_SIZE || !can_count(&opposition))))
        return bad_argument("method");
    size_t count = size / sizeof *situations;
    PyObject *found = new_winnings(&opposition, situations, count);
    if (!found) return NULL;
    Winnings *winnings = (Winnings *)PyBytes_AsString(found);
    WITHOUT_GIL(for (size_t i = 0; i < count; i++) winnings[i] =
                    solve_situation(&opposition, means_size ? means : NULL, situations[i]));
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
    PyObject *found = new_winnings(&opposition, situations, count);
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
    {"sample_situations", sample_situations, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
