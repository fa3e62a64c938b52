/* Four doubles that are worked on together, as one vector wherever the compiler has a type for it.
 *
 *   add4, sub4, mul4     lane by lane, so the results are the same on every path
 *   all4(number)         the number in every lane
 *   LANE(quad, place)    one of the four, to read or to set
 */
#pragma once

#include "platform/compiler.h"

/* MSVC has no such type. GCC keeps one in memory unless it fits a register, which it does only on x86. */
#if !defined(__clang__) && !(defined(__GNUC__) && defined(__x86_64__))
typedef struct {
    double lanes[4];
} Quad;

#define QUAD(a, b, c, d) {{a, b, c, d}}
#define LANE(quad, place) ((quad).lanes[place])
#define BY_LANE(name, op)                                                                                   \
    INLINE Quad name(Quad a, Quad b) {                                                                      \
        return (Quad)QUAD(LANE(a, 0) op LANE(b, 0), LANE(a, 1) op LANE(b, 1), LANE(a, 2) op LANE(b, 2),     \
                          LANE(a, 3) op LANE(b, 3));                                                        \
    }
BY_LANE(add4, +)
BY_LANE(sub4, -)
BY_LANE(mul4, *)
INLINE Quad all4(double number) { return (Quad)QUAD(number, number, number, number); }
#else
/* The operations are macros, because how a function passes this type depends on the CPU that it is compiled for. */
typedef double Quad __attribute__((vector_size(32), aligned(8)));

#define QUAD(a, b, c, d) {a, b, c, d}
#define LANE(quad, place) ((quad)[place])
#define add4(a, b) ((a) + (b))
#define sub4(a, b) ((a) - (b))
#define mul4(a, b) ((a) * (b))
#define all4(number) ((double)(number) - (Quad){0, 0, 0, 0})
#endif

INLINE double sum_of_lanes(const Quad *quad) {
    return (LANE(*quad, 0) + LANE(*quad, 1)) + (LANE(*quad, 2) + LANE(*quad, 3));
}
