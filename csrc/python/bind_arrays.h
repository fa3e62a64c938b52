/* Arrays in and out, through the buffer protocol. */
#pragma once

#include "python/binding.h"

#include "batch/batch.h"

/* The buffers of one call, so that they can be released together. */
typedef struct {
    Py_buffer views[4];
    int count;
} Views;

static inline Py_buffer *add_view(Views *views, PyObject *array, int flags) {
    if (PyObject_GetBuffer(array, &views->views[views->count], flags)) return NULL;
    return &views->views[views->count++];
}

static inline PyObject *release_views(Views *views, ptrdiff_t rows_done) {
    while (views->count) PyBuffer_Release(&views->views[--views->count]);
    return PyErr_Occurred() ? NULL : PyLong_FromSsize_t(rows_done);
}

/* Takes (rows, cards) as one seat, or (rows, seats, cards). */
static inline bool view_ids(Views *views, PyObject *array, int dimensions, Ids *ids) {
    const Py_buffer *in = add_view(views, array, PyBUF_STRIDES);
    if (!in) return false;
    Py_ssize_t size = in->itemsize;
    if (in->ndim != dimensions || (size != 1 && size != 2 && size != 4 && size != 8))
        return bad_argument("array of ids");
    bool seated = dimensions == 3;
    *ids = (Ids){
        .data = in->buf,
        .rows = in->shape[0],
        .seats = seated ? in->shape[1] : 1,
        .cards = in->shape[dimensions - 1],
        .row_step = in->strides[0],
        .seat_step = seated ? in->strides[1] : 0,
        .card_step = in->strides[dimensions - 1],
        .item_size = (int)size,
    };
    return true;
}

static inline void *view_output(Views *views, PyObject *array, Py_ssize_t items, Py_ssize_t item_size) {
    const Py_buffer *out = add_view(views, array, PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS);
    if (!out) return NULL;
    return out->itemsize == item_size && out->len / item_size == items ? out->buf : (void *)bad_argument("output");
}
