/* Scoring, settling, dealing and parsing the rows of arrays. */
#include "python/bind_arrays.h"

static bool view_deals(Views *views, const Rules *rules, PyObject *hole_array, int dimensions, PyObject *board_array,
                       Ids *holes, Ids *boards) {
    if (!view_ids(views, hole_array, dimensions, holes) || !view_ids(views, board_array, 2, boards)) return false;
    return (holes->rows == boards->rows && can_rank(rules, holes->cards, boards->cards)) || bad_argument("shape");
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
    return release_views(&views, done);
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
    return release_views(&views, done);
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
    return release_views(&views, rows);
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
    return release_views(&views, row);
}

PyMethodDef batch_functions[] = {
    {"showdown_batch", showdown_batch, METH_VARARGS, NULL},
    {"deal_batch", deal_batch, METH_VARARGS, NULL},
    {"parse_batch", parse_batch, METH_VARARGS, NULL},
    {"score_batch", score_batch, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
