/* `handrank.score` itself. It answers what it is sure of and passes every other call, unchanged,
 * to a Python function that knows all the spellings and words all the errors. */
#include "python/read_cards.h"

#include "batch/batch.h"

/* READY_GAMES is a dict from each `game=` seen so far to its rules, filled by the fallback. Without the GIL
 * the state is only read, so the last game and the scores are not remembered. */
static PyObject *find_rules(State *state, PyObject *game) {
    PyObject *capsule = PyObject_GetItem(state->kept[READY_GAMES], game);
    if (!capsule) PyErr_Clear();
    if (!capsule || !HAS_GIL) return capsule;
    state->last_rules = PyCapsule_GetPointer(capsule, RULES_CAPSULE);
    PyObject *old_game = state->kept[LAST_GAME];
    state->kept[LAST_GAME] = Py_NewRef(game);
    keep(state, LAST_RULES, Py_NewRef(capsule));
    Py_XDECREF(old_game);
    return capsule;
}

/* The commonest call, in one pass: a list of Cards that one look-up can score. It gives 0 for any other. */
INLINE unsigned score_list(const State *state, const Rules *rules, PyObject *cards) {
    const Pot *pot = &rules->pots[0];
    PyObject *const *items = items_in_place(cards);
    if (!items || pot->scorer != ONE_LOOK_UP) return 0;
    if (Py_SIZE(cards) > TABLE_CARDS || !can_rank(rules, Py_SIZE(cards), 0)) return 0;
    uint64_t held = 0, sum = 0; /* the OR and the sum of the cards' bits differ if a card is repeated */
    CardSum hand = NO_CARDS;
    UNROLL(7)
    for (Py_ssize_t i = 0; i < TABLE_CARDS; i++) {
        if (i == Py_SIZE(cards)) break;
        int id = id_of_card(state, items[i]);
        if (id < 0) return 0;
        held |= BIT(id);
        sum += BIT(id);
        hand = join(hand, rules->card[id]);
    }
    return RARELY(sum != held || held & ~rules->deck) ? 0 : score_looked_up(pot, hand);
}

INLINE unsigned score_cards(const State *state, const Rules *rules, PyObject *cards, PyObject *board) {
    unsigned found = board ? 0 : score_list(state, rules, cards);
    if (found) return found;
    uint8_t ids[MAX_HAND_CARDS];
    int own = read_cards(state, cards, ids, MAX_HAND_CARDS);
    if (own < 0) return 0;
    int shared = board ? read_cards(state, board, ids + own, MAX_HAND_CARDS - own) : 0;
    return shared >= 0 && can_rank(rules, own, shared) ? score_row(rules, ids, own, shared) : 0;
}

INLINE bool is_word(PyObject *name, PyObject *word) { return name == word || PyUnicode_Compare(name, word) == 0; }

INLINE unsigned quick_score(State *state, PyObject *const *args, Py_ssize_t count, PyObject *names) {
    if (count != 1) return 0;
    PyObject *board = NULL, *game = state->kept[DEFAULT_GAME];
    PyObject *board_word = state->kept[BOARD_WORD], *game_word = state->kept[GAME_WORD];
    for (Py_ssize_t i = 0; names && i < Py_SIZE(names); i++) {
        PyObject *name = PyTuple_GetItem(names, i);
        if (name != game_word && is_word(name, board_word))
            board = args[1 + i];
        else if (is_word(name, game_word))
            game = args[1 + i];
        else
            return 0;
    }
    if (game == state->kept[LAST_GAME]) return score_cards(state, state->last_rules, args[0], board);
    PyObject *capsule = find_rules(state, game);
    unsigned found = capsule ? score_cards(state, PyCapsule_GetPointer(capsule, RULES_CAPSULE), args[0], board) : 0;
    Py_XDECREF(capsule);
    return found;
}

static PyObject *call_fallback(PyObject *fallback, PyObject *const *args, Py_ssize_t count, PyObject *names) {
    PyObject *positional = PyTuple_New(count), *keywords = PyDict_New(), *result = NULL;
    bool good = positional && keywords;
    for (Py_ssize_t i = 0; good && i < count; i++) PyTuple_SetItem(positional, i, Py_NewRef(args[i]));
    for (Py_ssize_t i = 0; good && names && i < Py_SIZE(names); i++)
        good = PyDict_SetItem(keywords, PyTuple_GetItem(names, i), args[count + i]) == 0;
    if (good) result = PyObject_Call(fallback, positional, keywords);
    Py_XDECREF(positional);
    Py_XDECREF(keywords);
    return result;
}

static PyObject *score(PyObject *module, PyObject *const *args, Py_ssize_t count, PyObject *names) {
    State *state = state_of(module);
    if (RARELY(!state->kept[FALLBACK])) return bad_argument("call before learn_fallback");
    unsigned found = quick_score(state, args, count, names);
    if (!found) return call_fallback(state->kept[FALLBACK], args, count, names);
    if (!HAS_GIL) return PyLong_FromLong(found);
    if (RARELY(!state->scores[found]) && !(state->scores[found] = PyLong_FromLong(found))) return NULL;
    return Py_NewRef(state->scores[found]);
}

static PyObject *learn_fallback(PyObject *module, PyObject *args) {
    PyObject *function, *games, *game;
    if (!PyArg_ParseTuple(args, "OO!O", &function, &PyDict_Type, &games, &game)) return NULL;
    State *state = state_of(module);
    keep(state, BOARD_WORD, PyUnicode_InternFromString("board"));
    keep(state, GAME_WORD, PyUnicode_InternFromString("game"));
    if (!state->kept[BOARD_WORD] || !state->kept[GAME_WORD]) return NULL;
    keep(state, READY_GAMES, Py_NewRef(games));
    keep(state, DEFAULT_GAME, Py_NewRef(game));
    keep(state, FALLBACK, Py_NewRef(function));
    return Py_NewRef(Py_None);
}

/* PyDoc_STRVAR would leave this empty in the cross-compiled wheels, whose pyconfig.h does not ask for docstrings. */
static const char score_doc[] =
    "score($module, /, cards, *, board=(), game='high')\n"
    "--\n"
    "\n"
    "Return the strength of a hand as an integer. In every game, a higher score is a better hand.\n"
    "\n"
    "It equals `Hand(cards, board=board, game=game).score`, and is quicker because it builds no `Hand`.\n"
    "Compare scores only within one game. In a split game, this is the score for the first pot.\n"
    "\n"
    "Args:\n"
    "    cards: The player's own cards: text such as 'As Kd', or an iterable of `Card`s, texts or card ids.\n"
    "    board: The shared cards, in the same forms.\n"
    "    game: A name in `GAMES`, or a `Game`. The default, 'high', takes the best five of the cards.\n"
    "\n"
    "Raises:\n"
    "    CardError: A card cannot be read.\n"
    "    HandError: A card is repeated or is not in the game's deck, or there are too few or too many cards.\n"
    "    GameError: The game is unknown.\n"
    "\n"
    "Example:\n"
    "    >>> from handrank import score\n"
    "    >>> score('As Ks Qs Js Ts')  # the best of the 7,462 classes of five-card hand\n"
    "    7462\n"
    "    >>> board = 'Qh 7h 2h 9c 3d'\n"
    "    >>> score('Ah Kh', board=board, game='holdem') > score('Qs Qd', board=board, game='holdem')\n"
    "    True";

PyMethodDef score_functions[] = {
    {"score", (PyCFunction)(void (*)(void))score, METH_FASTCALL | METH_KEYWORDS, score_doc},
    {"learn_fallback", learn_fallback, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
