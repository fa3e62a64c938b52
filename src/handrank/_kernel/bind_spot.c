/* Spots, and the exact and sampled methods that run on them. */
#include "binding.h"

#include "dealer.h"
#include "subsets.h"

#define SPOT_CAPSULE "handrank.Spot"
#define DEALER_CAPSULE "handrank.Dealer"

enum { MOST_COMBOS = 1326 };

static void free_spot(PyObject *capsule) {
    Spot *spot = PyCapsule_GetPointer(capsule, SPOT_CAPSULE);
    for (int player = 0; player < MOST_PLAYERS; player++) free(spot->seats[player].holdings);
    free((void *)spot->payout.measures);
    free(spot);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static int as_spot(PyObject *capsule, void *spot) {
    return (*(const Spot **)spot = PyCapsule_GetPointer(capsule, SPOT_CAPSULE)) != NULL;
}

bool read_payout(Payout *payout, const Rules *rules, Py_ssize_t players, const char *table, Py_ssize_t size) {
    if (players < 1 || players > MOST_PLAYERS) return refuse("number of players");
    bool split = rules->pot_count == 2;
    if ((size_t)size != payout_size((int)players, split) * sizeof *payout->measures) return refuse("payout");
    void *copy = malloc(size);
    if (!copy) return PyErr_NoMemory();
    *payout = (Payout){(int)players, split, memcpy(copy, table, size)};
    return true;
}

/* A seat is its holdings' masks and weights, as bytes, and the number of cards unknown. */
static bool read_seat(Spot *spot, Seat *seat, PyObject *item) {
    const char *masks, *weights;
    Py_ssize_t size, weights_size;
    if (!PyArg_ParseTuple(item, "y#y#i", &masks, &size, &weights, &weights_size, &seat->missing))
        return false;
    Py_ssize_t count = size / 8;
    if (count < 1 || count > MOST_COMBOS || weights_size != size ||
        seat->missing < 0 || seat->missing > (count == 1 ? MOST_CARDS : 0))
        return refuse("seat");
    if (!(seat->holdings = calloc(count, sizeof(Holding)))) return PyErr_NoMemory();
    seat->count = (int)count;

    double heaviest = 0;
    for (int i = 0; i < count; i++) {
        uint64_t cards;
        double weight;
        memcpy(&cards, masks + 8 * i, 8);
        memcpy(&weight, weights + 8 * i, 8);
        if (cards & ~spot->live || (count > 1 && count_bits(cards) != 2) || !(weight > 0 && weight <= 1))
            return refuse("holding");
        seat->holdings[i] = make_holding(cards, hand_of(spot->rules, cards), weight);
        heaviest = weight > heaviest ? weight : heaviest;
    }
    for (int i = 0; i < count; i++) seat->holdings[i].weight /= heaviest;
    return true;
}

/* The loops rely on every hand fitting its tables, and on the deck holding a whole deal. */
static bool check_spot(Spot *spot) {
    int room = MOST_CARDS, unknown = spot->to_come;
    for (int side = 0; side < spot->rules->pot_count; side++)
        if (spot->rules->pots[side].method == ONE_LOOK_UP) room = TABLE_CARDS;
    spot->unseen = spot->live;
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++) {
        if (holding_size(seat) + seat->missing + spot->board_size + spot->to_come > room) return refuse("hand");
        if (is_range(seat)) continue;
        if (seat->holdings->cards & ~spot->unseen) return refuse("card");
        spot->unseen &= ~seat->holdings->cards;
    }
    spot->spare = count_bits(spot->unseen);
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++) {
        unknown += seat->missing;
        if (!is_range(seat)) continue;
        spot->spare -= 2;
        for (int i = 0; i < seat->count; i++)
            if (seat->holdings[i].cards & ~spot->unseen) return refuse("range");
    }
    return unknown <= spot->spare || refuse("number of cards");
}

static PyObject *make_spot(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    const char *payout;
    Py_ssize_t payout_bytes;
    unsigned long long live, board;
    int to_come, listed, by_class;
    PyObject *seats;
    if (!PyArg_ParseTuple(args, "O&y#KKiO!pp", as_rules, &rules, &payout, &payout_bytes, &live, &board, &to_come,
                          &PyTuple_Type, &seats, &listed, &by_class))
        return NULL;
    if ((live | board) & ~rules->deck || live & board || to_come < 0 || to_come > rules->board - count_bits(board))
        return refuse("board");
    Spot *spot = calloc(1, sizeof *spot);
    PyObject *capsule = own(spot, SPOT_CAPSULE, free_spot, PyTuple_GetItem(args, 0));
    if (!capsule) return NULL;
    *spot = (Spot){.rules = rules,
                   .live = live,
                   .board = hand_of(rules, board),
                   .board_size = count_bits(board),
                   .to_come = to_come};

    bool good = read_payout(&spot->payout, rules, PyTuple_Size(seats), payout, payout_bytes);
    spot->players = spot->payout.players;
    for (int i = 0; good && i < spot->players; i++) good = read_seat(spot, &spot->seats[i], PyTuple_GetItem(seats, i));
    good = good && check_spot(spot);
    for (Seat *seat = spot->seats; good && seat < spot->seats + spot->players; seat++) {
        if (listed && seat->missing) good = list_missing(spot, seat) || PyErr_NoMemory();
        if (good && by_class && seat == spot->seats) {
            good = (holding_size(seat) == 2 && !(spot->live >> JOKER)) || refuse("seat to file by class");
            if (good) file_by_class(seat);
        }
        good = good && (group_holdings(seat) || PyErr_NoMemory());
    }
    if (!good) Py_CLEAR(capsule);
    return capsule;
}

/* In the order of Python's `Method`. */
static const struct {
    uint64_t (*units)(const Spot *, Filing);
    bool (*run)(Chunk *);
} METHODS[] = {{walk_units, walk}, {count_units, count}, {sweep_units, sweep}};

static uint64_t units_of(const Spot *spot, int method, int filing) {
    if (method < 0 || method > 2 || filing < 0 || filing >= BY_SCORE + spot->rules->pot_count) return 0;
    return filing == BY_CARD && !spot->to_come ? 0 : METHODS[method].units(spot, filing);
}

static PyObject *exact_units(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    int method, filing;
    if (!PyArg_ParseTuple(args, "O&ii", as_spot, &spot, &method, &filing)) return NULL;
    return PyLong_FromUnsignedLongLong(units_of(spot, method, filing));
}

static PyObject *countable(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    int filing, players;
    if (!PyArg_ParseTuple(args, "O&ii", as_rules, &rules, &filing, &players)) return NULL;
    return PyBool_FromLong(can_count(rules, filing, players));
}

static PyObject *hand_over(bool good, double *totals, size_t size, unsigned long long number) {
    PyObject *result =
        good ? Py_BuildValue("y#K", totals, (Py_ssize_t)(size * sizeof(double)), number) : PyErr_NoMemory();
    free(totals);
    return result;
}

static PyObject *run_exact(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    int method, filing;
    unsigned long long start, stop;
    if (!PyArg_ParseTuple(args, "O&iiKK", as_spot, &spot, &method, &filing, &start, &stop)) return NULL;
    if (start >= stop || stop > units_of(spot, method, filing)) return refuse("chunk");
    size_t size = row_size(spot->players) * (filing == BY_CARD ? MASK_CARDS : filing == BY_CLASS ? CLASSES : 1);
    if (filing >= BY_SCORE) size = spot->rules->pots[filing - BY_SCORE].tables->top + 1;
    Chunk chunk = {spot, filing, start, stop, calloc(size, sizeof(double)), 0};
    bool good = chunk.totals;
    if (good) WITHOUT_GIL(good = METHODS[method].run(&chunk));
    return hand_over(good, chunk.totals, size, chunk.deals);
}

static void free_dealer(PyObject *capsule) {
    Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    close_dealer(dealer);
    free(dealer);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static PyObject *make_dealer(PyObject *Py_UNUSED(module), PyObject *args) {
    const Spot *spot;
    unsigned long long contested, from_deck;
    if (!PyArg_ParseTuple(args, "O&KK", as_spot, &spot, &contested, &from_deck)) return NULL;
    if (count_bits(contested) > MOST_CONTESTED) return refuse("set of contested cards");
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++)
        if (seat->listed) return refuse("spot");
    Dealer *dealer = calloc(1, sizeof *dealer);
    PyObject *capsule = own(dealer, DEALER_CAPSULE, free_dealer, PyTuple_GetItem(args, 0));
    if (!capsule) return NULL;
    bool good;
    WITHOUT_GIL(good = open_dealer(dealer, spot, contested, from_deck));
    if (good) return Py_BuildValue("NO", capsule, dealer->impossible ? Py_True : Py_False);
    Py_DECREF(capsule);
    return PyErr_NoMemory();
}

static PyObject *run_sample(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    unsigned long long seed, stream, trials, attempts;
    if (!PyArg_ParseTuple(args, "OKKKK", &capsule, &seed, &stream, &trials, &attempts)) return NULL;
    const Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    if (!dealer) return NULL;
    size_t size = row_size(dealer->spot->players);
    double *row = calloc(size, sizeof(double));
    uint64_t made = attempts;
    bool good = row;
    if (good) WITHOUT_GIL(good = sample(dealer, open_stream(seed, stream), trials, &made, row));
    return hand_over(good, row, size, made);
}

PyMethodDef spot_functions[] = {
    {"make_spot", make_spot, METH_VARARGS, NULL},
    {"countable", countable, METH_VARARGS, NULL},
    {"exact_units", exact_units, METH_VARARGS, NULL},
    {"run_exact", run_exact, METH_VARARGS, NULL},
    {"make_dealer", make_dealer, METH_VARARGS, NULL},
    {"run_sample", run_sample, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
