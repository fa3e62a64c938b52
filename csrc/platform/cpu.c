/* Asks the CPU itself, since under some compilers __builtin_cpu_supports always says no. */
#include "platform/cpu.h"

const char *const PATH_NAMES[PATHS] = {"portable", "wasm", "neon", "sse4", "avx2", "avx512"};
Path path_in_use;

#ifdef HAS_X86_PATHS
enum { EAX, EBX, ECX, EDX };

#if defined(_MSC_VER) && !defined(__clang__)
static uint32_t cpuid(int leaf, int which) {
    int registers[4];
    __cpuidex(registers, leaf, 0);
    return (uint32_t)registers[which];
}

static uint32_t saved_registers(void) { return (uint32_t)_xgetbv(0); }
#else
static uint32_t cpuid(int leaf, int which) {
    uint32_t out[4];
    __asm__("cpuid" : "=a"(out[EAX]), "=b"(out[EBX]), "=c"(out[ECX]), "=d"(out[EDX]) : "a"(leaf), "c"(0));
    return out[which];
}

static uint32_t saved_registers(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

INLINE bool has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

static bool has_sse4(void) {
    enum { SSSE3_AND_SSE41 = 1 << 9 | 1 << 19 };
    return has_all(cpuid(1, ECX), SSSE3_AND_SSE41);
}

/* The operating system must also save the wide registers when it switches threads. */
static bool has_avx2(void) {
    enum { OSXSAVE_AND_AVX = 3 << 27, XMM_AND_YMM = 6, AVX2_BIT = 1 << 5 };
    return cpuid(0, EAX) >= 7 && has_all(cpuid(1, ECX), OSXSAVE_AND_AVX) && has_all(saved_registers(), XMM_AND_YMM) &&
           has_all(cpuid(7, EBX), AVX2_BIT);
}

static bool has_avx512(void) {
    enum { MASKS_AND_ZMM = 7 << 5, F_AND_BW = 1 << 16 | 1 << 30 };
    return has_avx2() && has_all(saved_registers(), MASKS_AND_ZMM) && has_all(cpuid(7, EBX), F_AND_BW);
}
#endif

bool can_run(Path path) {
    switch (path) {
#if defined(HAS_X86_PATHS)
    case SSE4_PATH: return has_sse4();
    case AVX2_PATH: return has_avx2();
    case AVX512_PATH: return has_avx512();
#elif defined(HAS_NEON_PATH)
    case NEON_PATH: return true;
#elif defined(HAS_WASM_PATH)
    case WASM_PATH: return true;
#endif
    default: return path == PORTABLE_PATH;
    }
}
