/* The vector layer. Each vectors_*.c defines the operations below for one path and then includes this file,
 * which compiles the loops over them. To add a loop, list it at the end, and call it through VECTOR_BUILDS.
 *
 * A Vector is one, two or four parts of 16 bytes, and nothing crosses from one part to another.
 * A word is two bytes, the low one first. A test gives 0xFF in each byte where it holds, and 0 elsewhere.
 *
 *   load_parts, store_parts         the parts lie `step` bytes apart in memory
 *   load_table, each_byte           the same 16 bytes in each part; the same byte everywhere
 *   look_up(table, places)          the table's byte at each place from 0 to 15, and 0 for a place of 128 or more
 *   and_bits, or_bits, xor_bits
 *   choose(where, a, b)             `a` where a test holds, and `b` elsewhere
 *   add_bytes, add_words            these wrap around
 *   min_bytes, max_bytes            unsigned
 *   equal_bytes, greater_bytes      tests; the second is signed
 *   shift_down(a, bits)             each byte by itself
 *   zip_low_N, zip_high_N           N bits of `a`, then N of `b`, and so on through one half of each part
 *
 * Every function that handles a Vector is marked VECTORS. ON_THIS_PATH(name) names one that others call.
 */
#pragma once

enum { PART_BYTES = 16, VECTOR_BYTES = sizeof(Vector) };

#include "batch/score_vectors.h"
