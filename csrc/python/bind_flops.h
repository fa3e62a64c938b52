/* The functions of bind_flops.c, which bind_combos.c lists with its own. */
#pragma once

#include "python/binding.h"

PyObject *hands_on_flops(PyObject *module, PyObject *args);
PyObject *deals_on_flops(PyObject *module, PyObject *args);
