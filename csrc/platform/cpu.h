/* The choice of CPU path. Both paths give the same results, to the bit. */
#pragma once

#include "platform/bits.h"

#if defined(__x86_64__)
#define HAS_AVX2_PATH 1
#define AVX2 __attribute__((target("avx2")))
#else
#define HAS_AVX2_PATH 0
#define AVX2
#endif

extern bool use_avx2;

bool cpu_has_avx2(void);

/* Defines `name`, which runs the inline function `body` as compiled for the path in use. */
#define ON_EACH_PATH(name, body, parameters, arguments)         \
    AVX2 static void name##_avx2 parameters { body arguments; } \
    void name parameters { use_avx2 ? name##_avx2 arguments : body arguments; }
