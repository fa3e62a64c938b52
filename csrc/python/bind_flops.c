/* The hands that players hold on given flops. See flops.h. */
#include "python/bind_flops.h"

#include "equity/flops.h"
#include "python/bind_methods.h"

enum { MAX_HANDS = 1 << 24, MAX_FLOPS = SUIT_ORDERS };

static bool have_size(const Combos *combos, int size) {
    for (size_t i = 0; i < combos->count; i++)
        if (count_bits(combos->masks[i]) != size || combos->masks[i] >> JOKER) return bad_argument("combo");
    return true;
}

static bool are_flops_like(const Combos *flops, uint64_t onto) {
    uint8_t suits[SUITS];
    if (flops->count > MAX_FLOPS) return bad_argument("number of flops");
    for (size_t i = 0; i < flops->count; i++)
        if (!find_suits(flops->masks[i], onto, suits) || !(flops->weights[i] >= 1 && flops->weights[i] <= MAX_FLOPS))
            return bad_argument("flop");
    return have_size(flops, FLOP_CARDS);
}

/* Returns the masks and the weights of the hands, and the weight on each flop. */
PyObject *hands_on_flops(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos, others, flops;
    unsigned long long onto;
    if (!PyArg_ParseTuple(args, "O&O&O&K", as_combos, &combos, as_combos, &others, as_combos, &flops, &onto) ||
        !have_size(&combos, combos.size) || !have_size(&others, combos.size) || !are_flops_like(&flops, onto))
        return NULL;
    size_t room = combos.count * flops.count, count = 0;
    if (room > MAX_HANDS) return bad_argument("number of hands");
    uint64_t *masks = malloc((room + 1) * sizeof *masks);
    double *weights = malloc((room + 1) * sizeof *weights), totals[MAX_FLOPS];
    if (masks && weights) WITHOUT_GIL(count = fold_flops(&combos, &others, &flops, onto, masks, weights, totals));
    Py_ssize_t bytes = 8 * count, total_bytes = flops.count * sizeof *totals;
    PyObject *found = masks && weights ? Py_BuildValue("y#y#y#", masks, bytes, weights, bytes, totals, total_bytes)
                                       : PyErr_NoMemory();
    free(masks);
    free(weights);
    return found;
}

/* Returns the masks of the first player's hands and of the second's, if there is one, and each flop's FlopSums. */
PyObject *deals_on_flops(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    Combos flops;
    unsigned long long seed, stream, onto, attempts;
    if (!PyArg_ParseTuple(args, "OKKO&KK", &capsule, &seed, &stream, as_combos, &flops, &onto, &attempts)) return NULL;
    const Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    if (!dealer || !are_flops_like(&flops, onto)) return NULL;
    const Spot *spot = dealer->spot;
    if (!can_deal(dealer) || spot->players > 2 || spot->board_count > 1 || spot->live >> JOKER ||
        spot->boards->to_come != spot->rules->board || spot->boards->to_come < FLOP_CARDS)
        return bad_argument("spot");
    uint64_t room = 0;
    for (size_t i = 0; i < flops.count; i++) {
        if (flops.masks[i] & ~spot->unseen) return bad_argument("flop");
        room += attempts * (uint64_t)flops.weights[i];
    }
    if (attempts > MAX_HANDS || room > MAX_HANDS) return bad_argument("number of hands");
    uint64_t *masks = malloc((2 * room + 1) * sizeof *masks);
    if (!masks) return PyErr_NoMemory();
    uint64_t *hands[] = {masks, masks + room};
    FlopSums sums[MAX_FLOPS];
    ptrdiff_t count;
    WITHOUT_GIL(count = sample_flops(dealer, open_stream(seed, stream), &flops, onto, attempts, hands, sums));
    Py_ssize_t bytes = 8 * count, sum_bytes = flops.count * sizeof *sums;
    PyObject *found = count < 0 ? PyErr_NoMemory()
                                : Py_BuildValue("y#y#y#", hands[0], bytes, hands[1], bytes * (spot->players - 1), sums,
                                                sum_bytes);
    free(masks);
    return found;
}
