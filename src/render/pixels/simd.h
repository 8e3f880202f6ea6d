/* Eight pixels at once. A pixel's four bytes are worked on as two pairs of 16-bit numbers, the even
 * bytes and the odd, which needs no shuffling on any processor. */
#pragma once

#include <glib.h>

#define CAVE_LANES 8

typedef guint32 CavePixels __attribute__ ((vector_size (4 * CAVE_LANES), aligned (4), may_alias));
typedef guint16 CavePairs __attribute__ ((vector_size (4 * CAVE_LANES), aligned (4), may_alias));

/* Compiles a function twice, and lets the loader pick the one with the widest registers. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CAVE_WIDE __attribute__ ((target_clones ("avx2", "default")))
#else
#define CAVE_WIDE
#endif
