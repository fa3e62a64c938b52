#include "platform/cpu.h"

bool use_avx2;

bool cpu_has_avx2(void) {
#if HAS_AVX2_PATH
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}
