/* The choice of CPU path. All paths give the same results, to the bit. */
#pragma once

#include "platform/bits.h"

/* The paths, from the slowest to the quickest. */
typedef enum { PORTABLE_PATH, WASM_PATH, NEON_PATH, SSE4_PATH, AVX2_PATH, AVX512_PATH, PATHS } Path;

extern const char *const PATH_NAMES[PATHS];
extern Path path_in_use;

bool can_run(Path path);

/* A loop that is written over vectors.h is compiled once for each path, under a name of its own.
 * VECTOR_BUILDS(Type, name) declares those functions, and `name`, an array of them by path, with NULL for portable. */
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_X86_PATHS
#define VECTOR_BUILDS(Type, name)                 \
    Type name##_sse4, name##_avx2, name##_avx512; \
    static Type *const name[PATHS] = {            \
        [SSE4_PATH] = name##_sse4, [AVX2_PATH] = name##_avx2, [AVX512_PATH] = name##_avx512}
#elif (defined(__AARCH64EL__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define HAS_NEON_PATH
#define VECTOR_BUILDS(Type, name) \
    Type name##_neon;             \
    static Type *const name[PATHS] = {[NEON_PATH] = name##_neon}
#elif defined(__wasm_simd128__)
#define HAS_WASM_PATH
#define VECTOR_BUILDS(Type, name) \
    Type name##_wasm;             \
    static Type *const name[PATHS] = {[WASM_PATH] = name##_wasm}
#else
#define VECTOR_BUILDS(Type, name) static Type *const name[PATHS] = {NULL}
#endif

#ifdef HAS_X86_PATHS
#define AVX2 FOR_CPU("avx2")
#else
#define AVX2
#endif

/* For plain loops that the compiler makes vectors of by itself.
 * Defines `name`, which runs the inline function `body` as compiled for the path in use. */
#define ON_EACH_PATH(name, body, parameters, arguments)         \
    AVX2 static void name##_avx2 parameters { body arguments; } \
    void name parameters {                                      \
        if (path_in_use >= AVX2_PATH)                           \
            name##_avx2 arguments;                              \
        else                                                    \
            body arguments;                                     \
    }
