/* A spot, checked and laid out for the loops. */
#include "python/binding.h"

#include "equity/symmetry.h"
#include "score/subsets.h"

#define SPOT_CAPSULE "handrank.Spot"

static void free_spot(PyObject *capsule) {
    Spot *spot = PyCapsule_GetPointer(capsule, SPOT_CAPSULE);
    for (int player = 0; player < spot->players; player++) free(spot->seats[player].holdings);
    free(spot);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

int as_spot(PyObject *capsule, void *spot) {
    return (*(const Spot **)spot = PyCapsule_GetPointer(capsule, SPOT_CAPSULE)) != NULL;
}

bool read_payout(Payout *payout, Py_ssize_t players, bool split, const char *shares, Py_ssize_t size) {
    if (players < 1 || players > MAX_PLAYERS) return bad_argument("number of players");
    *payout = (Payout){(int)players, split, (players + 1) * (split ? players + 2 : 1), (const double *)shares};
    return (size_t)size == payout->finishes * sizeof(double) || bad_argument("payout");
}

/* A board is a mask of its cards, and how many are to come. */
static bool read_boards(Spot *spot, PyObject *boards) {
    if (PyTuple_Size(boards) < 1 || PyTuple_Size(boards) > MAX_BOARDS) return bad_argument("number of boards");
    for (; spot->board_count < PyTuple_Size(boards); spot->board_count++) {
        unsigned long long cards;
        int to_come;
        if (!PyArg_ParseTuple(PyTuple_GetItem(boards, spot->board_count), "Ki", &cards, &to_come)) return false;
        if (cards & (spot->live | ~spot->rules->deck) || to_come < 0 ||
            to_come > spot->rules->board - count_bits(cards))
            return bad_argument("board");
        spot->boards[spot->board_count] = (OpenBoard){sum_of(spot->rules, cards), to_come};
    }
    return true;
}

static bool read_contests(Spot *spot, PyObject *contests) {
    Py_ssize_t count = PyTuple_Size(contests), each = count / spot->board_count;
    if (count != each * spot->board_count || each < 1 || each > 2) return bad_argument("number of contests");
    for (; spot->contest_count < count; spot->contest_count++) {
        int board, pot;
        if (!PyArg_ParseTuple(PyTuple_GetItem(contests, spot->contest_count), "ii", &board, &pot)) return false;
        if (board != spot->contest_count / each || pot < 0 || pot >= spot->rules->pot_count)
            return bad_argument("contest");
        spot->contests[spot->contest_count] = (Contest){board, &spot->rules->pots[pot]};
    }
    return true;
}

/* A seat is its combos, the number of cards to come, and perhaps a row for each combo. */
static bool read_seat(Spot *spot, Seat *seat, PyObject *item) {
    Combos combos;
    const uint32_t *rows;
    Py_ssize_t row_bytes;
    if (!PyArg_ParseTuple(item, "O&iy#", as_combos, &combos, &seat->missing, &rows, &row_bytes)) return false;
    seat->has_rows = row_bytes > 0;
    if (!combos.count || seat->missing < 0 || seat->missing > MAX_HAND_CARDS ||
        (seat->has_rows && ((size_t)row_bytes != combos.count * sizeof *rows || spot->group_by < BY_HOLDING)))
        return bad_argument("seat");
    if (!(seat->holdings = malloc(combos.count * sizeof(Holding)))) return PyErr_NoMemory();
    seat->count = (int)combos.count;
    seat->size = combos.size;

    double heaviest = 0, lightest = 1;
    for (int i = 0; i < seat->count; i++) {
        double weight = combos.weights[i];
        if (combos.masks[i] & ~spot->live || count_bits(combos.masks[i]) != combos.size ||
            (i && combos.masks[i] <= combos.masks[i - 1]) || !(weight > 0 && weight <= 1))
            return bad_argument("holding");
        heaviest = weight > heaviest ? weight : heaviest;
        lightest = weight < lightest ? weight : lightest;
    }
    seat->lightest = lightest / heaviest;
    for (int i = 0; i < seat->count; i++) {
        uint32_t row = seat->has_rows ? rows[i] : 0;
        seat->last_row = larger(seat->last_row, row);
        seat->holdings[i] = make_holding(spot->rules, combos.masks[i], combos.weights[i] / heaviest, row);
    }
    return group_holdings(seat) || PyErr_NoMemory();
}

/* The loops rely on every hand fitting its look-up tables, and on the deck holding a whole deal. */
static bool check_spot(Spot *spot) {
    int room = MAX_HAND_CARDS, unknown = 0;
    for (const Contest *contest = spot->contests; contest < spot->contests + spot->contest_count; contest++) {
        const OpenBoard *board = &spot->boards[contest->board];
        int shared = board->to_come + count_bits(board->cards.suits) + wilds_in(board->cards) + bugs_in(board->cards);
        room = smaller(room, (contest->pot->scorer == ONE_LOOK_UP ? TABLE_CARDS : MAX_HAND_CARDS) - shared);
    }
    for (int board = 0; board < spot->board_count; board++) unknown += spot->boards[board].to_come;
    spot->unseen = spot->live;
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++) {
        if (seat->size + seat->missing > room) return bad_argument("hand");
        if (is_range(seat)) continue;
        if (seat->holdings->cards & ~spot->unseen) return bad_argument("card");
        spot->unseen &= ~seat->holdings->cards;
    }
    spot->spare = count_bits(spot->unseen);
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++) {
        unknown += seat->missing;
        if (!is_range(seat)) continue;
        spot->spare -= seat->size;
        for (int i = 0; i < seat->count; i++)
            if (seat->holdings[i].cards & ~spot->unseen) return bad_argument("range");
    }
    size_t last_row = 0;
    for (const Seat *seat = spot->seats; seat < spot->seats + spot->players; seat++)
        last_row = spot->group_by == BY_MATCHUP ? last_row + seat->last_row : larger(last_row, seat->last_row);
    if (spot->group_by >= BY_HOLDING && last_row + spot->bins > spot->rows) return bad_argument("row");
    return unknown <= spot->spare || bad_argument("number of cards");
}

static bool read_grouping(Spot *spot, PyObject *grouping) {
    int group_by, rows, bins;
    Py_ssize_t flop_bytes;
    if (!PyArg_ParseTuple(grouping, "iiiy#", &group_by, &rows, &bins, &spot->flop_rows, &flop_bytes)) return false;
    if (group_by < BY_NOTHING || group_by > BY_SCORE || rows < 0 || bins < 1) return bad_argument("grouping");
    if (group_by == BY_FLOP) {
        if ((size_t)flop_bytes != binomial[JOKER][3] * sizeof(uint32_t) || spot->live >> JOKER ||
            spot->boards->to_come > 5)
            return bad_argument("list of flops");
        for (size_t flop = 0; flop < binomial[JOKER][3]; flop++)
            if (spot->flop_rows[flop] >= (uint32_t)rows) return bad_argument("row");
    }
    spot->bins = bins;
    spot->group_by = group_by;
    spot->rows = group_by == BY_CARD ? MASK_CARDS : group_by == BY_SCORE ? spot->contests->pot->tables->top + 1 : rows;
    return true;
}

/* Returns four things: the spot; for each seat, its number of groups, the size of the largest and its lightest
 * weight; the number of suit permutations that leave the spot the same; and each suit's class. */
static PyObject *make_spot(PyObject *Py_UNUSED(module), PyObject *args) {
    const Rules *rules;
    const char *payout;
    Py_ssize_t payout_bytes;
    unsigned long long live;
    PyObject *boards, *contests, *seats, *grouping;
    if (!PyArg_ParseTuple(args, "O&y#KO!O!O!O", as_rules, &rules, &payout, &payout_bytes, &live, &PyTuple_Type,
                          &boards, &PyTuple_Type, &contests, &PyTuple_Type, &seats, &grouping))
        return NULL;
    if (live & ~rules->deck) return bad_argument("deck");
    Spot *spot = calloc(1, sizeof *spot);
    /* Holding on to `args` keeps the rules and the payout alive. */
    PyObject *capsule = owning_capsule(spot, SPOT_CAPSULE, free_spot, args);
    if (!capsule) return NULL;
    spot->rules = rules;
    spot->live = live;
    bool good = read_boards(spot, boards) && read_contests(spot, contests) && read_grouping(spot, grouping) &&
                read_payout(&spot->payout, PyTuple_Size(seats), spot->contest_count > spot->board_count, payout,
                            payout_bytes);
    spot->players = spot->payout.players;
    for (int i = 0; good && i < spot->players; i++) good = read_seat(spot, &spot->seats[i], PyTuple_GetItem(seats, i));
    PyObject *shapes = good && check_spot(spot) ? PyTuple_New(spot->players) : NULL;
    if (shapes) find_symmetry(&spot->symmetry, spot);
    for (int i = 0; shapes && i < spot->players; i++) {
        const Seat *seat = &spot->seats[i];
        PyObject *shape = Py_BuildValue("iid", seat->groups, seat->largest_group, seat->lightest);
        if (!shape || PyTuple_SetItem(shapes, i, shape)) Py_CLEAR(shapes);
    }
    Symmetry symmetry = spot->symmetry;
    return Py_BuildValue("NNiy#", capsule, shapes, symmetry.count, symmetry.suit_class, (Py_ssize_t)SUITS);
}

PyMethodDef spot_functions[] = {
    {"make_spot", make_spot, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
