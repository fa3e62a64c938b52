/* Circuits, and the loops that feed them deals. */
#include "python/bind_arrays.h"
#include "python/bind_methods.h"

#include "circuit/nuts.h"
#include "circuit/sources.h"

#define CIRCUIT_CAPSULE "handrank.Circuit"

static void free_circuit(PyObject *capsule) {
    Circuit *circuit = PyCapsule_GetPointer(capsule, CIRCUIT_CAPSULE);
    for (int i = 0; i < circuit->input_count; i++) free(circuit->inputs[i].nuts);
    free(circuit->inputs);
    free(circuit);
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static int as_circuit(PyObject *capsule, void *circuit) {
    return (*(const Circuit **)circuit = PyCapsule_GetPointer(capsule, CIRCUIT_CAPSULE)) != NULL;
}

static int as_view(PyObject *tuple, void *out) {
    unsigned long long known;
    View *view = out;
    if (!PyArg_ParseTuple(tuple, "Kii", &known, &view->first, &view->count)) return false;
    view->known = known;
    return true;
}

/* The number of cards in a view, or more than any hand has if the view is bad. */
static int view_size(const Circuit *circuit, const View *view) {
    bool good = !(view->known & ~circuit->rules->deck) && view->first >= 0 && view->count >= 0 &&
                view->count <= circuit->columns - view->first;
    return good ? count_bits(view->known) + view->count : MASK_CARDS;
}

static bool can_read(const Circuit *circuit, const Input *input) {
    int hole = view_size(circuit, &input->hole), board = view_size(circuit, &input->board);
    if (input->word < 0 || input->word >= circuit->word_count || input->shift < 0 || input->shift > 63) return false;
    if (hole + board > MAX_HAND_CARDS) return false;
    if (input->kind == CARDS_INPUT || input->kind == MEMBER_INPUT) return !input->pot;
    if (!input->pot) return false;
    Scorer scorer = input->pot->scorer;
    bool is_plain = !circuit->rules->wild && board >= 3 && board <= 5 && input->pot->tables->suiting <= FLUSHES_HELP;
    if (input->kind == BEST_TWO_INPUT) return is_plain && scorer == TWO_AND_THREE;
    if (input->kind == NUTS_INPUT) return is_plain;
    return input->kind == SCORE_INPUT && (scorer != ONE_LOOK_UP || hole + board <= TABLE_CARDS);
}

/* An input is its kind, word and shift; two views; the rules that score it, or None, with a side; and a set. */
static bool read_one_input(const Circuit *circuit, Input *input, PyObject *item) {
    PyObject *scoring;
    int kind, side;
    Py_ssize_t bytes;
    if (!PyArg_ParseTuple(item, "iiiO&O&Oiy#", &kind, &input->word, &input->shift, as_view, &input->hole, as_view,
                          &input->board, &scoring, &side, &input->set, &bytes))
        return false;
    input->kind = kind, input->set_bytes = bytes;
    if (scoring != Py_None) {
        const Rules *rules;
        if (!as_rules(scoring, &rules)) return false;
        if (side < 0 || side >= rules->pot_count) return bad_argument("side");
        input->pot = &rules->pots[side];
    }
    if (!can_read(circuit, input)) return bad_argument("input");
    int cards = view_size(circuit, &input->hole) + view_size(circuit, &input->board);
    if (kind == SCORE_INPUT && input->pot == circuit->rules->pots && !circuit->rules->wild &&
        scores_in_vectors(circuit->rules, WIRE_DEALS, cards))
        ONE_AT_A_TIME(input->sorted = sorted_table(input->pot, cards));
    if (kind != NUTS_INPUT) return true;
    return (input->nuts = make_nuts(circuit->rules, input->pot, view_size(circuit, &input->board))) || PyErr_NoMemory();
}

static bool has_good_wires(const Circuit *circuit) {
    size_t wires = circuit->wire_count, first_free = FIRST_INPUT_WIRE + 64 * (size_t)circuit->word_count;
    bool good = wires >= first_free && circuit->output_count;
    for (const Gate *gate = circuit->gates; good && gate < circuit->gates + circuit->gate_count; gate++)
        good = gate->left < wires && gate->right < wires && gate->out < wires && gate->out >= first_free &&
               gate->out != gate->left && gate->out != gate->right;
    for (size_t i = 0; good && i < circuit->output_count; i++) good = circuit->outputs[i] < wires;
    return good;
}

static PyObject *make_circuit(PyObject *Py_UNUSED(module), PyObject *args) {
    Circuit read = {0};
    PyObject *inputs;
    int wires;
    Py_ssize_t gate_bytes, output_bytes;
    if (!PyArg_ParseTuple(args, "O&iO!iiy#y#", as_rules, &read.rules, &read.columns, &PyTuple_Type, &inputs,
                          &read.word_count, &wires, &read.gates, &gate_bytes, &read.outputs, &output_bytes))
        return NULL;
    read.wire_count = wires, read.gate_count = gate_bytes / sizeof(Gate);
    read.output_count = output_bytes / sizeof(uint32_t);
    if (read.columns < 0 || read.columns >= MASK_CARDS || read.word_count < 0 || wires < 0 || wires > 1 << 22 ||
        !has_good_wires(&read))
        return bad_argument("circuit");
    Circuit *circuit = calloc(1, sizeof *circuit);
    /* Holding on to `args` keeps the rules, the gates and the sets alive. */
    PyObject *capsule = owning_capsule(circuit, CIRCUIT_CAPSULE, free_circuit, args);
    if (!capsule) return NULL;
    *circuit = read;
    bool good = (circuit->inputs = calloc(PyTuple_Size(inputs) + 1, sizeof(Input))) || PyErr_NoMemory();
    for (Py_ssize_t i = 0; good && i < PyTuple_Size(inputs); i++)
        good = read_one_input(circuit, &circuit->inputs[circuit->input_count++], PyTuple_GetItem(inputs, i));
    if (!good) Py_CLEAR(capsule);
    return capsule;
}

/* What one call needs. If memory ran out, `space` is NULL. */
typedef struct {
    Workspace *space;
    Findings findings;
} Job;

static Job open_job(const Circuit *circuit, uint64_t stream) {
    Findings findings = {.sums = calloc(circuit->output_count, sizeof(OutputSum)), .lots = open_stream(0, stream)};
    return (Job){findings.sums ? open_workspace(circuit) : NULL, findings};
}

/* Returns the number of deals, each output's weight as doubles, and the examples, each as its lot and its ids. */
static PyObject *close_job(Job *job, const Circuit *circuit, bool good) {
    Findings *findings = &job->findings;
    PyObject *result = NULL;
    if (job->space && good) {
        double *sums = (double *)findings->sums;
        for (size_t i = 0; i < circuit->output_count; i++) sums[i] = findings->sums[i].sum + findings->sums[i].lost;
        PyObject *examples = PyList_New(findings->example_count);
        for (int i = 0; examples && i < findings->example_count; i++) {
            const Example *example = &findings->examples[i];
            PyObject *item =
                Py_BuildValue("Ky#", (unsigned long long)example->lot, example->ids, (Py_ssize_t)circuit->columns);
            if (!item || PyList_SetItem(examples, i, item)) Py_CLEAR(examples);
        }
        result = Py_BuildValue("Ky#N", (unsigned long long)findings->deals, (const char *)sums,
                               (Py_ssize_t)(circuit->output_count * sizeof *sums), examples);
    } else {
        PyErr_NoMemory();
    }
    close_workspace(job->space);
    free(findings->sums);
    return result;
}

static bool all_have_size(const Combos *combos, size_t start, size_t stop) {
    unsigned faults = 0;
    for (size_t i = start; i < stop; i++) faults |= (unsigned)(count_bits(combos->masks[i]) ^ combos->size);
    return !faults;
}

/* The hands are combos, or a bitset as bytes. Returns the findings, and a bitset of the hands that are kept. */
static PyObject *run_on_hands(PyObject *Py_UNUSED(module), PyObject *args) {
    const Circuit *circuit;
    Hands hands = {0};
    PyObject *given;
    unsigned long long live;
    Py_ssize_t board, start, stop;
    if (!PyArg_ParseTuple(args, "O&OKy#nn", as_circuit, &circuit, &given, &live, &hands.board, &board, &start, &stop))
        return NULL;
    hands.live = live & circuit->rules->deck;
    int size = hands.list.size = circuit->columns - (int)smaller(circuit->columns, (int)board);
    if (size < 1 || size > MAX_HAND_CARDS) return bad_argument("board");
    for (Py_ssize_t i = 0; i < board; i++)
        if (hands.board[i] >= MASK_CARDS || !((circuit->rules->deck & ~live) >> hands.board[i] & 1))
            return bad_argument("board");
    if (PyBytes_Check(given)) {
        hands.bits = (const uint8_t *)PyBytes_AsString(given);
        uint64_t bits = 8 * (uint64_t)PyBytes_Size(given);
        hands.list.count = (size_t)(bits < binomial[JOKER][size] ? bits : binomial[JOKER][size]);
    } else if (!as_combos(given, &hands.list)) {
        return NULL;
    }
    if (start < 0 || stop < start || (size_t)stop > hands.list.count || hands.list.size != size ||
        (hands.list.masks && !all_have_size(&hands.list, start, stop)))
        return bad_argument("run of hands");
    PyObject *kept = PyBytes_FromStringAndSize(NULL, (stop - start + 7) / 8);
    if (!kept) return NULL;
    uint8_t *bits = memset(PyBytes_AsString(kept), 0, PyBytes_Size(kept));
    Job job = open_job(circuit, 0);
    if (job.space) WITHOUT_GIL(sift_hands(job.space, &hands, start, stop, bits, &job.findings));
    return Py_BuildValue("NN", close_job(&job, circuit, true), kept);
}

static PyObject *run_on_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    const Circuit *circuit;
    PyObject *hole_array, *board_array, *out;
    if (!PyArg_ParseTuple(args, "O&OOO", as_circuit, &circuit, &hole_array, &board_array, &out)) return NULL;
    Views views = {.count = 0};
    Ids holes, boards;
    uint8_t *fits;
    ptrdiff_t done = 0;
    if (view_ids(&views, hole_array, 2, &holes) && view_ids(&views, board_array, 2, &boards) &&
        (fits = view_output(&views, out, holes.rows, 1))) {
        Workspace *space = NULL;
        if (holes.rows != boards.rows || holes.cards + boards.cards != circuit->columns ||
            circuit->columns > MAX_HAND_CARDS)
            bad_argument("shape");
        else if (!(space = open_workspace(circuit)))
            PyErr_NoMemory();
        else
            WITHOUT_GIL(done = sift_rows(space, &holes, &boards, fits));
        close_workspace(space);
    }
    return release_views(&views, done);
}

/* A step is its first column, its number of cards, and its combos or None. Together they must fill every column. */
static bool read_steps(Step *steps, PyObject *tuple, int columns, int unseen, double *deals) {
    uint64_t filled = 0;
    bool from_deck = false;
    Py_ssize_t count = PyTuple_Size(tuple);
    if (count > columns || unseen < columns) return bad_argument("number of steps");
    for (Step *step = steps; step < steps + count; step++) {
        PyObject *range;
        int size;
        if (!PyArg_ParseTuple(PyTuple_GetItem(tuple, step - steps), "iiO", &step->first, &size, &range)) return false;
        step->range = (Combos){.size = size};
        if (range != Py_None && !as_combos(range, &step->range)) return false;
        if (size < 1 || size > MAX_HAND_CARDS || step->first < 0 || step->first > columns - size ||
            filled & (BIT(size) - 1) << step->first || step->range.size != size ||
            (range != Py_None && (from_deck || !all_have_size(&step->range, 0, step->range.count))))
            return bad_argument("step");
        filled |= (BIT(size) - 1) << step->first;
        from_deck = range == Py_None;
        step->choices = from_deck ? binomial[unseen][size] : step->range.count;
        unseen -= size;
    }
    uint64_t stride = 1;
    for (Py_ssize_t i = count; i--; stride *= steps[i].choices) {
        steps[i].stride = stride;
        *deals *= (double)steps[i].choices;
    }
    return (filled == BIT(columns) - 1 && *deals < 0x1p53) || bad_argument("list of steps");
}

static PyObject *run_on_every_deal(PyObject *Py_UNUSED(module), PyObject *args) {
    const Circuit *circuit;
    PyObject *tuple;
    unsigned long long unseen, start, stop;
    const uint8_t *suit_class;
    Py_ssize_t suits;
    if (!PyArg_ParseTuple(args, "O&O!Ky#KK", as_circuit, &circuit, &PyTuple_Type, &tuple, &unseen, &suit_class, &suits,
                          &start, &stop))
        return NULL;
    Step steps[MASK_CARDS];
    double deals = 1;
    if (!read_steps(steps, tuple, circuit->columns, count_bits(unseen), &deals)) return NULL;
    if (suits != SUITS || unseen & ~circuit->rules->deck || start >= stop || (double)stop > deals)
        return bad_argument("run of deals");
    int count = (int)PyTuple_Size(tuple);
    Job job = open_job(circuit, start);
    if (job.space)
        WITHOUT_GIL(sift_every_deal(job.space, steps, count, unseen, suit_class, start, stop, &job.findings));
    return close_job(&job, circuit, true);
}

static PyObject *run_on_sample(PyObject *Py_UNUSED(module), PyObject *args) {
    const Circuit *circuit;
    PyObject *capsule, *how_to_draw;
    unsigned long long seed, stream, trials, attempts;
    if (!PyArg_ParseTuple(args, "O&OKKKKO", as_circuit, &circuit, &capsule, &seed, &stream, &trials, &attempts,
                          &how_to_draw))
        return NULL;
    const Dealer *dealer = PyCapsule_GetPointer(capsule, DEALER_CAPSULE);
    if (!dealer) return NULL;
    if (!can_deal(dealer) || dealer->cards != circuit->columns || dealer->spot->board_count != 1 ||
        dealer->spot->rules->deck != circuit->rules->deck)
        return bad_argument("dealer");
    Drawing read, *drawing = how_to_draw == Py_None ? NULL : &read;
    if (drawing && !read_drawing(drawing, dealer->spot, how_to_draw)) return NULL;
    Job job = open_job(circuit, stream);
    bool good = job.space;
    Rng rng = open_stream(seed, stream);
    if (good) WITHOUT_GIL(good = sift_sample(job.space, dealer, drawing, rng, trials, attempts, &job.findings));
    return close_job(&job, circuit, good);
}

/* The masks and the weights of the combos that have a bit in `kept`. */
static PyObject *kept_combos(PyObject *Py_UNUSED(module), PyObject *args) {
    Combos combos;
    const uint8_t *kept;
    Py_ssize_t bytes, count = 0;
    if (!PyArg_ParseTuple(args, "O&y#", as_combos, &combos, &kept, &bytes)) return NULL;
    if ((size_t)bytes != (combos.count + 7) / 8) return bad_argument("set");
    for (size_t i = 0; i < combos.count; i++) count += kept[i / 8] >> i % 8 & 1;
    PyObject *masks = PyBytes_FromStringAndSize(NULL, 8 * count), *weights = PyBytes_FromStringAndSize(NULL, 8 * count);
    char *mask = masks ? PyBytes_AsString(masks) : NULL, *weight = weights ? PyBytes_AsString(weights) : NULL;
    for (size_t i = 0; mask && weight && i < combos.count; i++)
        if (kept[i / 8] >> i % 8 & 1) {
            memcpy(mask, &combos.masks[i], 8), memcpy(weight, &combos.weights[i], 8);
            mask += 8, weight += 8;
        }
    return Py_BuildValue("NN", masks, weights);
}

PyMethodDef circuit_functions[] = {
    {"make_circuit", make_circuit, METH_VARARGS, NULL},
    {"run_on_hands", run_on_hands, METH_VARARGS, NULL},
    {"run_on_rows", run_on_rows, METH_VARARGS, NULL},
    {"run_on_every_deal", run_on_every_deal, METH_VARARGS, NULL},
    {"run_on_sample", run_on_sample, METH_VARARGS, NULL},
    {"kept_combos", kept_combos, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
