/* The indexer, and its contiguous arrays in and out. */
#include "python/binding.h"

#include "batch/indexer.h"

#define INDEXER_CAPSULE "handrank.Indexer"

static void free_indexer(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, INDEXER_CAPSULE)); }

static int as_indexer(PyObject *capsule, void *indexer) {
    return (*(const Indexer **)indexer = PyCapsule_GetPointer(capsule, INDEXER_CAPSULE)) != NULL;
}

static PyObject *make_indexer(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *round_cards;
    Py_ssize_t rounds;
    if (!PyArg_ParseTuple(args, "y#", &round_cards, &rounds)) return NULL;
    if (rounds < 1 || rounds > INDEX_ROUNDS) return bad_argument("number of rounds");
    for (int round = 0, cards = 0; round < rounds; round++)
        if (!round_cards[round] || (cards += round_cards[round]) > INDEX_CARDS) return bad_argument("round");
    Indexer *indexer = new_indexer(round_cards, (int)rounds);
    PyObject *capsule = owning_capsule(indexer, INDEXER_CAPSULE, free_indexer, NULL);
    return capsule ? Py_BuildValue("NK", capsule, (unsigned long long)indexer_size(indexer)) : NULL;
}

/* The number of rows, or -1 if `ids` does not have `width` items for each index. */
static ptrdiff_t rows_of(const Py_buffer *ids, int width, const Py_buffer *indexes) {
    Py_ssize_t size = ids->itemsize, rows = indexes->len / (Py_ssize_t)sizeof(uint64_t);
    bool fits = (size == 1 || size == 2 || size == 4 || size == 8) && indexes->itemsize == sizeof(uint64_t) &&
                (uintptr_t)indexes->buf % _Alignof(uint64_t) == 0 && ids->len / size / width == rows;
    return fits ? rows : -1;
}

static PyObject *finish(Py_buffer *ids, Py_buffer *indexes, ptrdiff_t rows_done) {
    PyBuffer_Release(ids);
    PyBuffer_Release(indexes);
    return rows_done < 0 ? bad_argument("array") : PyLong_FromSsize_t(rows_done);
}

static PyObject *index_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Indexer *indexer;
    Py_buffer ids, indexes;
    if (!PyArg_ParseTuple(args, "O&y*w*", as_indexer, &indexer, &ids, &indexes)) return NULL;
    ptrdiff_t done = rows_of(&ids, indexer_cards(indexer), &indexes), cards = indexer_cards(indexer);
    Ids deals = {
        .data = ids.buf,
        .rows = done,
        .seats = 1,
        .cards = cards,
        .row_step = cards * ids.itemsize,
        .card_step = ids.itemsize,
        .item_size = (int)ids.itemsize,
    };
    if (done > 0) WITHOUT_GIL(done = index_rows(indexer, &deals, indexes.buf));
    return finish(&ids, &indexes, done);
}

static PyObject *unindex_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Indexer *indexer;
    Py_buffer indexes, ids;
    if (!PyArg_ParseTuple(args, "O&y*w*", as_indexer, &indexer, &indexes, &ids)) return NULL;
    ptrdiff_t done = ids.itemsize == 1 ? rows_of(&ids, indexer_cards(indexer), &indexes) : -1;
    if (done > 0) WITHOUT_GIL(done = unindex_rows(indexer, indexes.buf, done, ids.buf));
    return finish(&ids, &indexes, done);
}

static PyObject *count_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    const Indexer *indexer;
    Py_buffer indexes, counts;
    if (!PyArg_ParseTuple(args, "O&y*w*", as_indexer, &indexer, &indexes, &counts)) return NULL;
    ptrdiff_t done = counts.itemsize == 1 ? rows_of(&counts, 1, &indexes) : -1;
    if (done > 0) WITHOUT_GIL(done = count_deals(indexer, indexes.buf, done, counts.buf));
    return finish(&counts, &indexes, done);
}

PyMethodDef indexer_functions[] = {
    {"make_indexer", make_indexer, METH_VARARGS, NULL},
    {"index_batch", index_batch, METH_VARARGS, NULL},
    {"unindex_batch", unindex_batch, METH_VARARGS, NULL},
    {"count_batch", count_batch, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
