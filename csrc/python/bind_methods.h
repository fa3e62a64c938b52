/* What the exact methods and the sampler share. */
#pragma once

#include "python/binding.h"

#include "equity/sample/draws.h"
#include "equity/tally.h"

#define DEALER_CAPSULE "handrank.Dealer"

/* A converter for PyArg_ParseTuple's "O&", from the name of an exact method. */
int as_method(PyObject *name, void *method);

/* Returns (deals, weight, outcomes, rows), and closes the totals. */
PyObject *totals_to_python(Totals *totals, const Spot *spot, bool good);

/* Reads a `Drawing` of Python's for this spot. It points into the tuple, which must outlive it. */
bool read_drawing(Drawing *drawing, const Spot *spot, PyObject *tuple);

PyObject *make_dealer(PyObject *module, PyObject *args);
PyObject *run_sample(PyObject *module, PyObject *args);
