/* The sampler. */
#include "python/bind_methods.h"

#include "equity/sample/sample.h"

#define DEALER_CAPSULE "handrank.Dealer"

static void free_dealer(PyObject *capsule) {
    Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    close_dealer(dealer);
    free(dealer);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

/* Returns the dealer, or None if it would be too large, and whether it proved that there is no deal. */
PyObject *make_dealer(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    unsigned long long contested, from_deck;
    if (!PyArg_ParseTuple(args, "O&KK", as_spot, &spot, &contested, &from_deck)) return NULL;
    if (count_bits(contested) > MOST_CONTESTED || spot->group_by >= BY_BIN) return refuse("way to deal");
    for (int player = 0; player < spot->players; player++)
        if (from_deck >> player & 1 && (spot->seats[player].size != 2 || spot->seats[player].has_rows))
            return refuse("seat to deal from the deck");
    Dealer *dealer = calloc(1, sizeof *dealer);
    PyObject *capsule = own(dealer, DEALER_CAPSULE, free_dealer, PyTuple_GetItem(args, 0));
    if (!capsule) return NULL;
    bool good;
    WITHOUT_GIL(good = open_dealer(dealer, spot, contested, from_deck));
    PyObject *made =
        good ? Py_BuildValue("OO", dealer->too_large ? Py_None : capsule, dealer->impossible ? Py_True : Py_False)
             : PyErr_NoMemory();
    Py_DECREF(capsule);
    return made;
}

/* Returns the totals, the attempts that were made, the sets of hands that they gave, and the Spread. */
PyObject *run_sample(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    unsigned long long seed, stream, trials, attempts;
    int boards_each, usual_high;
    if (!PyArg_ParseTuple(args, "OKKKKip", &capsule, &seed, &stream, &trials, &attempts, &boards_each, &usual_high))
        return NULL;
    const Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    if (!dealer) return NULL;
    if (!can_deal(dealer) || boards_each < 1) return refuse("run");
    Run run = {.trials = trials, .most_attempts = attempts, .boards_each = boards_each, .usual_high = usual_high};
    Totals totals;
    bool good = open_totals(&totals, dealer->spot);
    if (good) WITHOUT_GIL(good = sample(dealer, open_stream(seed, stream), &run, &totals));
    Py_ssize_t size = dealer->spot->players * sizeof(double);
    return Py_BuildValue("NKK(dy#y#)", hand_over(&totals, dealer->spot, good), (unsigned long long)run.attempts,
                         (unsigned long long)run.hands, run.spread.deals_squared,
                         (const char *)run.spread.share_by_deals, size, (const char *)run.spread.share_squared, size);
}
