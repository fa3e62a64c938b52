/* The sampler. */
#include "python/bind_methods.h"

#include "equity/sample/sample.h"
#include "equity/sample/strata.h"

static void free_dealer(PyObject *capsule) {
    Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    close_dealer(dealer);
    free(dealer);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

/* Python has already removed the combos that need a card which is gone. */
static bool read_unlisted(Unlisted **out, const Seat *seat, PyObject *tuple) {
    int size;
    PyObject *sets, *length;
    if (!PyArg_ParseTuple(tuple, "iO!O", &size, &PyTuple_Type, &sets, &length)) return false;
    Py_ssize_t count = PyTuple_Size(sets);
    if (size < 1 || size > smaller(seat->missing, MAX_UNLISTED_CARDS) || is_range(seat) || seat->has_rows ||
        count < 1 || count > MAX_WEIGHTS)
        return bad_argument("range");
    Unlisted *range = *out = calloc(1, sizeof *range);
    if (!range) return PyErr_NoMemory();
    range->size = size;
    for (Py_ssize_t i = 0; i < count; i++) {
        double weight;
        const uint64_t *words;
        Py_ssize_t bytes;
        if (!PyArg_ParseTuple(PyTuple_GetItem(sets, i), "dy#", &weight, &words, &bytes)) return false;
        if (bytes % 8 || (uint64_t)bytes > binomial[JOKER][size] / 8 + 8) return bad_argument("set");
        if (!add_bitset(range, words, bytes / 8, weight)) return PyErr_NoMemory();
        if (!range->sets[i].count) return bad_argument("set");
    }
    return true;
}

/* Returns the dealer, or None if it would be too large, and whether it proved that there is no deal. */
PyObject *make_dealer(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    unsigned long long contested, from_deck;
    PyObject *unlisted;
    int by_strata = false;
    if (!PyArg_ParseTuple(args, "O&KKO!|p", as_spot, &spot, &contested, &from_deck, &PyTuple_Type, &unlisted,
                          &by_strata))
        return NULL;
    bool has_range = false;
    for (int player = 0; player < spot->players; player++) has_range |= is_range(&spot->seats[player]);
    if (by_strata && (contested || from_deck || !has_range)) return bad_argument("way to deal");
    if (count_bits(contested) > MAX_CONTESTED || spot->group_by == BY_BIN) return bad_argument("way to deal");
    for (int player = 0; player < spot->players; player++)
        if (from_deck >> player & 1 && (spot->seats[player].size != 2 || spot->seats[player].has_rows))
            return bad_argument("seat to deal from the deck");
    Dealer *dealer = calloc(1, sizeof *dealer);
    PyObject *capsule = owning_capsule(dealer, DEALER_CAPSULE, free_dealer, args);
    if (!capsule) return NULL;
    for (int player = 0; player < spot->players; player++) {
        PyObject *range = PyTuple_GetItem(unlisted, player);
        bool good = range == Py_None || (range && (!(contested || by_strata) || bad_argument("way to deal")) &&
                                         read_unlisted(&dealer->unlisted[player], &spot->seats[player], range));
        if (!good) return Py_DecRef(capsule), NULL;
    }
    bool good;
    WITHOUT_GIL(good = open_dealer(dealer, spot, contested, from_deck) && (!by_strata || add_strata(dealer)));
    PyObject *made =
        good ? Py_BuildValue("OO", dealer->too_large ? Py_None : capsule, dealer->impossible ? Py_True : Py_False)
             : PyErr_NoMemory();
    Py_DECREF(capsule);
    return made;
}

bool read_drawing(Drawing *drawing, const Spot *spot, PyObject *tuple) {
    const char *straights;
    Py_ssize_t level_count, straight_bytes, keep_count;
    int one_per_suit, avoids_flushes;
    if (!PyArg_Parse(tuple, "(y#ppy#y#)", &drawing->levels, &level_count, &one_per_suit, &avoids_flushes, &straights,
                     &straight_bytes, &drawing->keep, &keep_count))
        return false;
    bool good = level_count == MASK_CARDS && (size_t)straight_bytes <= sizeof drawing->straights &&
                keep_count % spot->players == 0 && keep_count <= UINT16_MAX && !spot->rules->board &&
                spot->players <= MAX_DRAWERS;
    for (Py_ssize_t i = 0; good && i < level_count; i++) good = drawing->levels[i] <= RANKS;
    for (Py_ssize_t i = 0; good && i < keep_count; i++) good = drawing->keep[i] <= RANKS;
    for (int player = 0; good && player < spot->players; player++) good = spot->seats[player].missing <= MAX_DRAWN;
    if (!good) return bad_argument("way to draw");
    drawing->choices = (int)(keep_count / spot->players);
    drawing->one_per_suit = one_per_suit, drawing->avoids_flushes = avoids_flushes;
    drawing->straight_count = (int)(straight_bytes / sizeof *drawing->straights);
    memcpy(drawing->straights, straights, straight_bytes);
    return true;
}

/* Returns the totals, the attempts that were made, the sets of hands that they gave, and the BlockSums. */
PyObject *run_sample(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule, *how_to_draw = Py_None;
    unsigned long long seed, stream, trials, attempts;
    int boards_each, usual_high;
    if (!PyArg_ParseTuple(args, "OKKKKip|O", &capsule, &seed, &stream, &trials, &attempts, &boards_each, &usual_high,
                          &how_to_draw))
        return NULL;
    const Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    if (!dealer) return NULL;
    if (!can_deal(dealer) || boards_each < 1 || (boards_each > 1 && dealer->spot->group_by != BY_NOTHING))
        return bad_argument("run");
    Run run = {.trials = trials, .max_attempts = attempts, .boards_each = boards_each, .usual_high = usual_high};
    Drawing drawing;
    if (how_to_draw != Py_None) {
        if (boards_each > 1 || usual_high) return bad_argument("run");
        if (!read_drawing(&drawing, dealer->spot, how_to_draw)) return NULL;
        run.drawing = &drawing;
    }
    Totals totals;
    bool good = open_totals(&totals, dealer->spot);
    if (good) WITHOUT_GIL(good = sample(dealer, open_stream(seed, stream), &run, &totals));
    Py_ssize_t size = dealer->spot->players * sizeof(double);
    return Py_BuildValue("NKK(dy#y#)", totals_to_python(&totals, dealer->spot, good), (unsigned long long)run.attempts,
                         (unsigned long long)run.hands, run.sums.deals_squared, (const char *)run.sums.share_by_deals,
                         size, (const char *)run.sums.share_squared, size);
}
