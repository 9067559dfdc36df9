/* A vector of 16-bit lanes, as wide as the instruction set being compiled for. The operators are
 * C's own; a comparison gives all ones in the lanes where it holds. */

#pragma once

#include <glib.h>

#ifdef __AVX2__
#include <immintrin.h>
#define VECTOR_LANES 16
#else
#define VECTOR_LANES 8 /* SSE2, NEON, AltiVec; elsewhere the compiler makes do with integers */
#endif

typedef gint16 Vector __attribute__ ((vector_size (2 * VECTOR_LANES), may_alias));

/* Arrays of vectors stay in registers only if every index is known while compiling. */
#define INLINED static inline __attribute__ ((always_inline))

INLINED Vector
vector_drop_lowest_bit (Vector v)
{
  return v & (v - 1);
}

/* Returns: a bit for each lane of @v that is zero. */
INLINED guint
vector_find_zeros (Vector v)
{
#ifdef __AVX2__
  __m256i zeros = (__m256i) (v == 0);

  return _mm_movemask_epi8 (
      _mm_packs_epi16 (_mm256_castsi256_si128 (zeros), _mm256_extracti128_si256 (zeros, 1)));
#else
  typedef guint64 Halves __attribute__ ((vector_size (sizeof (Vector))));
  Halves bits = (Halves) ((v == 0) & (Vector){ 1, 2, 4, 8, 16, 32, 64, 128 });

  /* The product's top lane is the sum of all four. */
  return (bits[0] | bits[1]) * G_GUINT64_CONSTANT (0x0001000100010001) >> 48;
#endif
}
