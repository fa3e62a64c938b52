/* Arrays in and out, through the buffer protocol. */
#include "python/binding.h"

#include "batch/batch.h"

/* The buffers of one call, so that they can be released together. */
typedef struct {
    Py_buffer views[4];
    int count;
} Views;

static Py_buffer *view(Views *views, PyObject *array, int flags) {
    if (PyObject_GetBuffer(array, &views->views[views->count], flags)) return NULL;
    return &views->views[views->count++];
}

static PyObject *finish(Views *views, ptrdiff_t rows_done) {
    while (views->count) PyBuffer_Release(&views->views[--views->count]);
    return PyErr_Occurred() ? NULL : PyLong_FromSsize_t(rows_done);
}

/* Takes (rows, cards) as one seat, or (rows, seats, cards). */
static bool view_ids(Views *views, PyObject *array, int dimensions, Ids *ids) {
    const Py_buffer *in = view(views, array, PyBUF_STRIDES);
    if (!in) return false;
    Py_ssize_t size = in->itemsize;
    if (in->ndim != dimensions || (size != 1 && size != 2 && size != 4 && size != 8))
        return bad_argument("array of ids");
    bool seated = dimensions == 3;
    *ids = (Ids){
        .data = in->buf,
        .rows = in->shape[0],
        .seats = seated ? in->shape[1] : 1,
        .cards = in->shape[dimensions - 1],
        .row_step = in->strides[0],
        .seat_step = seated ? in->strides[1] : 0,
        .card_step = in->strides[dimensions - 1],
        .item_size = (int)size,
    };
    return true;
}

static bool view_deals(Views *views, const Rules *rules, PyObject *hole_array, int dimensions, PyObject *board_array,
                       Ids *holes, Ids *boards) {
    if (!view_ids(views, hole_array, dimensions, holes) || !view_ids(views, board_array, 2, boards)) return false;
    return (holes->rows == boards->rows && can_rank(rules, holes->cards, boards->cards)) || bad_argument("shape");
}

static void *view_output(Views *views, PyObject *array, Py_ssize_t items, Py_ssize_t item_size) {
    const Py_buffer *out = view(views, array, PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS);
    if (!out) return NULL;
    return out->itemsize == item_size && out->len / item_size == items ? out->buf : (void *)bad_argument("output");
}

static PyObject *score_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    PyObject *hole_array, *board_array, *out;
    if (!PyArg_ParseTuple(args, "O&OOO", as_rules, &rules, &hole_array, &board_array, &out)) return NULL;
    Views views = {.count = 0};
    Ids holes, boards;
    uint16_t *scores;
    ptrdiff_t done = 0;
    if (view_deals(&views, rules, hole_array, 2, board_array, &holes, &boards) &&
        (scores = view_output(&views, out, holes.rows, sizeof *scores))) {
        const SortedTable *table = NULL;
        int cards = (int)(holes.cards + boards.cards);
        if (scores_in_vectors(rules, holes.rows, cards)) ONE_AT_A_TIME(table = sorted_table(&rules->pots[0], cards));
        WITHOUT_GIL(done = score_rows(rules, table, &holes, &boards, scores));
    }
    return finish(&views, done);
}

static PyObject *showdown_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    const char *payouts;
    Py_ssize_t payouts_size;
    PyObject *hole_array, *board_array, *out;
    if (!PyArg_ParseTuple(args, "O&y#OOO", as_rules, &rules, &payouts, &payouts_size, &hole_array, &board_array, &out))
        return NULL;
    Views views = {.count = 0};
    Ids holes, boards;
    Payout payout;
    double *shares;
    ptrdiff_t done = 0;
    if (view_deals(&views, rules, hole_array, 3, board_array, &holes, &boards) &&
        read_payout(&payout, holes.seats, rules->pot_count == 2, payouts, payouts_size) &&
        (holes.seats * holes.cards + boards.cards <= MASK_CARDS || bad_argument("number of cards")) &&
        (shares = view_output(&views, out, holes.rows * holes.seats, sizeof *shares)))
        WITHOUT_GIL(done = settle_rows(rules, &payout, &holes, &boards, shares));
    return finish(&views, done);
}

static PyObject *deal_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    unsigned long long seed, first_row;
    Py_ssize_t rows;
    int cards;
    PyObject *out;
    if (!PyArg_ParseTuple(args, "O&KKniO", as_rules, &rules, &seed, &first_row, &rows, &cards, &out)) return NULL;
    if (cards < 0 || cards > count_bits(rules->deck) || rows < 0 || rows > INT32_MAX / MASK_CARDS)
        return bad_argument("deal");
    Views views = {.count = 0};
    uint8_t *ids = view_output(&views, out, rows * cards, 1);
    if (ids) WITHOUT_GIL(deal_rows(rules, seed, first_row, rows, cards, ids));
    return finish(&views, rows);
}

/* Reads from row `start` on, and stops at any that is not `cards` different cards in a common spelling. */
static PyObject *parse_batch(PyObject *module, PyObject *args) {
    PyObject *texts, *out;
    Py_ssize_t row;
    int cards;
    if (!PyArg_ParseTuple(args, "O!niO", &PyList_Type, &texts, &row, &cards, &out)) return NULL;
    Py_ssize_t rows = PyList_Size(texts);
    if (row < 0 || cards < 1 || cards > MASK_CARDS) return bad_argument("row");
    Views views = {.count = 0};
    uint8_t *ids = view_output(&views, out, rows * cards, 1);
    for (; ids && row < rows && row < PyList_Size(texts); row++) {
        uint8_t *own = ids + row * cards;
        if (read_cards(state_of(module), PyList_GetItem(texts, row), own, cards) != cards) break;
        uint64_t held = 0;
        for (int i = 0; i < cards; i++) held |= BIT(own[i]);
        if (count_bits(held) != cards) break;
    }
    return finish(&views, row);
}

PyMethodDef batch_functions[] = {
    {"showdown_batch", showdown_batch, METH_VARARGS, NULL},
    {"deal_batch", deal_batch, METH_VARARGS, NULL},
    {"parse_batch", parse_batch, METH_VARARGS, NULL},
    {"score_batch", score_batch, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
