/* The choice of CPU path. All paths give the same results, to the bit. */
#pragma once

#include "platform/bits.h"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_AVX2_PATH 1
#define AVX2 FOR_CPU("avx2")
#else
#define HAS_AVX2_PATH 0
#define AVX2
#endif

/* From the slowest up. */
typedef enum { PORTABLE_PATH, AVX2_PATH, PATHS } Path;

extern const char *const PATH_NAMES[PATHS];
extern Path path_in_use;

bool can_run(Path path);

/* Defines `name`, which runs the inline function `body` as compiled for the path in use. */
#define ON_EACH_PATH(name, body, parameters, arguments)         \
    AVX2 static void name##_avx2 parameters { body arguments; } \
    void name parameters {                                      \
        if (path_in_use == AVX2_PATH)                           \
            name##_avx2 arguments;                              \
        else                                                    \
            body arguments;                                     \
    }
