/* The extension module, and the choice of CPU path. */
#include "binding.h"

#include "cpu.h"
#include "subsets.h"

bool use_avx2;

PyObject *refuse(const char *what) { return PyErr_Format(PyExc_ValueError, "the kernel was given a bad %s", what); }

PyObject *own(void *memory, const char *name, PyCapsule_Destructor destructor, PyObject *parent) {
    PyObject *capsule = memory ? PyCapsule_New(memory, name, destructor) : PyErr_NoMemory();
    if (capsule)
        PyCapsule_SetContext(capsule, Py_XNewRef(parent));
    else
        free(memory);
    return capsule;
}

static bool cpu_has_avx2(void) {
#if HAS_AVX2_PATH
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

static PyObject *choose_avx2(PyObject *Py_UNUSED(module), PyObject *wanted) {
    use_avx2 = wanted == Py_True && cpu_has_avx2();
    return PyBool_FromLong(use_avx2);
}

static PyMethodDef functions[] = {
    {"choose_avx2", choose_avx2, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "handrank._kernel._native", .m_size = -1, .m_methods = functions,
};

PyMODINIT_FUNC PyInit__native(void) {
    build_rank_index();
    build_pair_indexes();
    build_binomials();
    PyObject *module = PyModule_Create(&definition);
    PyMethodDef *groups[] = {rules_functions, one_call_functions, batch_functions, spot_functions};
    for (size_t i = 0; module && i < sizeof groups / sizeof *groups; i++)
        if (PyModule_AddFunctions(module, groups[i])) Py_CLEAR(module);
    return module;
}
