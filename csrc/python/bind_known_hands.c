/* The small calls of servers and bots: a showdown, or the equity of hands whose cards are all known. They do so little
 * work that reading the cards in Python would take most of their time. Whatever is not plainly right gets None, and
 * Python then reads it again and words the error. */
#include "python/bind_methods.h"

#include "equity/exact/exact.h"
#include "equity/symmetry.h"

/* Some cards that have been read: the board, the dead cards or a hand. */
typedef struct {
    int count; /* -1 for a seat that folded */
    uint8_t *ids;
    uint64_t mask;
    CardSum sum;
} Group;

typedef struct {
    int players;
    Group board, dead, hands[MAX_PLAYERS];
    uint64_t used;
    int count;
    uint8_t ids[MASK_CARDS];
} Table;

/* A tuple that takes over the references, or NULL if any of them is. It is several times as quick as Py_BuildValue. */
#define TUPLE_OF(...) tuple_of((PyObject *[]){__VA_ARGS__, Py_Ellipsis})

static PyObject *tuple_of(PyObject **items) {
    Py_ssize_t count = 0;
    bool whole = true;
    while (items[count] != Py_Ellipsis) whole &= items[count++] != NULL;
    PyObject *tuple = whole ? PyTuple_New(count) : NULL;
    for (Py_ssize_t i = 0; i < count; i++)
        if (tuple)
            PyTuple_SetItem(tuple, i, items[i]);
        else
            Py_XDECREF(items[i]);
    return tuple;
}

static bool read_group(const State *state, const Rules *rules, Table *table, PyObject *cards, Group *group) {
    uint64_t before = table->used;
    group->ids = table->ids + table->count;
    group->count = cards == Py_None ? 0 : read_cards(state, cards, group->ids, MASK_CARDS - table->count);
    if (group->count < 0 || !take_cards(rules, &table->used, group->ids, group->count, &group->sum)) return false;
    group->mask = table->used ^ before;
    table->count += group->count;
    return true;
}

/* True if the cards are in common spellings, and the deck can give them all. `hands` is a tuple. */
static bool read_table(const State *state, const Rules *rules, PyObject *hands, PyObject *board, PyObject *dead,
                       Table *table) {
    if (Py_SIZE(hands) > MAX_PLAYERS) return false;
    table->players = (int)Py_SIZE(hands);
    table->used = table->count = 0;
    if (!read_group(state, rules, table, board, &table->board) || !read_group(state, rules, table, dead, &table->dead))
        return false;
    for (int player = 0; player < table->players; player++) {
        PyObject *hand = PyTuple_GetItem(hands, player);
        if (!read_group(state, rules, table, hand, &table->hands[player])) return false;
        if (hand == Py_None) table->hands[player].count = -1;
    }
    return true;
}

static PyObject *cards_of(const State *state, const Group *group) {
    return group->count < 0 ? Py_NewRef(Py_None) : tuple_of_cards(state, group->ids, group->count);
}

/* Returns (hands, board, dead) as tuples of Cards, with None for a seat that folded. */
static PyObject *read_hands(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    const State *state = state_of(module);
    const Rules *rules;
    if (count != 4) return bad_argument("number of arguments");
    if (!as_rules(args[0], &rules)) return NULL;
    if (!PyList_CheckExact(args[1]) && !PyTuple_CheckExact(args[1])) return Py_NewRef(Py_None);
    PyObject *given = Py_SIZE(args[1]) > MAX_PLAYERS ? NULL : PySequence_Tuple(args[1]);
    Table table;
    bool good = given && read_table(state, rules, given, args[2], args[3], &table);
    Py_XDECREF(given);
    if (!good) return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);

    PyObject *hands = PyTuple_New(table.players);
    for (int player = 0; hands && player < table.players; player++) {
        PyObject *cards = cards_of(state, &table.hands[player]);
        if (!cards || PyTuple_SetItem(hands, player, cards)) Py_CLEAR(hands);
    }
    return TUPLE_OF(hands, cards_of(state, &table.board), cards_of(state, &table.dead));
}

/* For each pot, every seat's score. It is 0 for a seat that folded, or that does not qualify. Returns None if a hand
 * has too few cards or too many, or if nobody has any. */
static PyObject *score_hands(PyObject *module, PyObject *args) {
    const Rules *rules;
    PyObject *hands, *board;
    Table table;
    if (!PyArg_ParseTuple(args, "O&O!O", as_rules, &rules, &PyTuple_Type, &hands, &board)) return NULL;
    if (!read_table(state_of(module), rules, hands, board, Py_None, &table)) return bad_argument("cards");
    bool anyone = false;
    for (const Group *hand = table.hands; hand < table.hands + table.players; hand++) {
        if (hand->count >= 0 && !can_rank(rules, hand->count, table.board.count)) return Py_NewRef(Py_None);
        anyone |= hand->count > 0;
    }
    if (!anyone) return Py_NewRef(Py_None);

    Board laid;
    lay_board(rules, &laid, table.board.sum);
    PyObject *pots = PyTuple_New(rules->pot_count);
    for (int side = 0; pots && side < rules->pot_count; side++) {
        PyObject *scores = PyTuple_New(table.players);
        for (int player = 0; scores && player < table.players; player++) {
            const Group *hand = &table.hands[player];
            PyObject *score = PyLong_FromLong(hand->count < 0 ? 0 : score_hand(&rules->pots[side], hand->sum, &laid));
            if (!score || PyTuple_SetItem(scores, player, score)) Py_CLEAR(scores);
        }
        if (!scores || PyTuple_SetItem(pots, side, scores)) Py_CLEAR(pots);
    }
    return pots;
}

/* False unless every player has `hole` cards, and the board can be dealt. */
static bool seat_table(Spot *spot, Holding *holdings, const Table *table, int hole) {
    const Rules *rules = spot->rules;
    spot->players = table->players;
    spot->live = rules->deck & ~table->board.mask & ~table->dead.mask;
    spot->unseen = rules->deck & ~table->used;
    spot->spare = count_bits(spot->unseen);
    spot->boards[spot->board_count++] = (OpenBoard){table->board.sum, rules->board - table->board.count};
    for (int side = 0; side < rules->pot_count; side++)
        spot->contests[spot->contest_count++] = (Contest){0, &rules->pots[side]};
    for (int player = 0; player < table->players; player++) {
        if (table->hands[player].count != hole) return false;
        holdings[player] = make_holding(rules, table->hands[player].mask, 1, 0);
        spot->seats[player] = (Seat){
            .holdings = &holdings[player], .count = 1, .size = hole, .groups = 1, .largest_group = 1, .lightest = 1};
    }
    /* Looking for isomorphic suits would take longer than it could save. */
    for (int suit = 0; suit < SUITS; suit++)
        spot->symmetry.suit_class[suit] = (uint8_t)suit, spot->symmetry.previous[suit] = -1;
    list_permutations(&spot->symmetry, spot->symmetry.suit_class);
    return can_rank(rules, hole, rules->board) && spot->boards->to_come >= 0 && spot->boards->to_come <= spot->spare;
}

/* The `Figures` of result.py. The sums are those of measures.py, in the same order, so the digits are the same. */
static PyObject *figures_of(const Spot *spot, const Totals *totals, PyObject *parts, const double *highs, int player) {
    double share = 0, wins = 0, ties = 0, high = 0;
    PyObject *taken = PyList_New(0);
    for (const Outcome *own = totals->outcomes; taken && own < totals->outcomes + totals->slots; own++) {
        if (!own->key || (int)own->key % spot->players != player) continue;
        int finish = (int)own->key / spot->players;
        share += own->weight * spot->payout.shares[finish];
        high += own->weight * highs[finish];
        *(spot->payout.shares[finish] == 1 ? &wins : &ties) += own->weight;
        PyObject *part = TUPLE_OF(Py_NewRef(PyTuple_GetItem(parts, finish)), PyFloat_FromDouble(own->weight));
        if (!part || PyList_Append(taken, part)) Py_CLEAR(taken);
        Py_XDECREF(part);
    }
    double all = totals->weight;
    bool split = spot->payout.split;
    return TUPLE_OF(PyFloat_FromDouble(share / all), PyFloat_FromDouble(wins / all), PyFloat_FromDouble(ties / all),
                    split ? PyFloat_FromDouble(high / all) : Py_NewRef(Py_None),
                    split ? PyFloat_FromDouble((share - high) / all) : Py_NewRef(Py_None),
                    TUPLE_OF(taken, PyFloat_FromDouble(all)));
}

/* The arguments are a `_Job` of known_hands.py, the hands, the board and the dead cards. Returns the number of deals
 * and each player's figures, or None unless every hand is whole. */
static PyObject *count_hands(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    if (count != 4 || !PyTuple_Check(args[0]) || Py_SIZE(args[0]) != 6 || !PyTuple_Check(args[1]))
        return bad_argument("job");
    PyObject *job = args[0], *hands = args[1], *board = args[2], *dead = args[3], *parts = PyTuple_GetItem(job, 5);
    Spot spot = {.bins = 1};
    const ExactMethod *method;
    char *shares, *highs;
    Py_ssize_t shares_size, highs_size;
    int hole = (int)PyLong_AsLong(PyTuple_GetItem(job, 2));
    /* These are read one by one, because PyArg_ParseTuple would take as long as a river does. */
    if (hole < 0 || !as_rules(PyTuple_GetItem(job, 0), &spot.rules) || !as_method(PyTuple_GetItem(job, 1), &method) ||
        PyBytes_AsStringAndSize(PyTuple_GetItem(job, 3), &shares, &shares_size) ||
        PyBytes_AsStringAndSize(PyTuple_GetItem(job, 4), &highs, &highs_size))
        return bad_argument("job");
    Table table;
    Holding holdings[MAX_PLAYERS];
    if (!read_table(state_of(module), spot.rules, hands, board, dead, &table)) return bad_argument("cards");
    if (!read_payout(&spot.payout, table.players, spot.rules->pot_count == 2, shares, shares_size)) return NULL;
    if (highs_size != shares_size || (size_t)PyTuple_Size(parts) != spot.payout.finishes) return bad_argument("payout");
    if (!seat_table(&spot, holdings, &table, hole)) return Py_NewRef(Py_None);

    double units;
    ONE_AT_A_TIME(units = method->units(&spot));
    Totals totals;
    bool good = open_totals(&totals, &spot);
    if (good) WITHOUT_GIL(good = method->run(&spot, 0, (uint64_t)units, &totals));
    PyObject *players = good && !totals.out_of_memory ? PyTuple_New(spot.players) : PyErr_NoMemory();
    for (int player = 0; players && player < spot.players; player++) {
        PyObject *figures = figures_of(&spot, &totals, parts, (const double *)highs, player);
        if (!figures || PyTuple_SetItem(players, player, figures)) Py_CLEAR(players);
    }
    close_totals(&totals);
    return TUPLE_OF(PyLong_FromUnsignedLongLong(totals.deals), players);
}

PyMethodDef known_hand_functions[] = {
    {"read_hands", (PyCFunction)(void (*)(void))read_hands, METH_FASTCALL, NULL},
    {"score_hands", score_hands, METH_VARARGS, NULL},
    {"count_hands", (PyCFunction)(void (*)(void))count_hands, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};
