/* Reads a whole input, for the tests of formats/ and io/. */

#pragma once

#include "nonet-reader.h"

typedef struct
{
  GArray *puzzles;
  GPtrArray *titles; /* one a puzzle; "" for none */
  GString *errors;   /* "LINE: cause", a line each */
  NonetFormatId format;
  NonetLosses losses;
} TestReading;

TestReading *test_read_stream (GInputStream *stream);

/* @size may be -1. */
TestReading *test_read (const char *text, gssize size);

void test_reading_free (TestReading *self);

static inline const NonetPuzzle *
test_reading_get (const TestReading *self, guint index)
{
  g_assert_cmpuint (index, <, self->puzzles->len);
  return &g_array_index (self->puzzles, NonetPuzzle, index);
}

/* Returns: (transfer full): clues, entries and notes as in expected.tsv, with tabs between. */
char *test_describe_puzzle (const NonetPuzzle *puzzle);

void test_assert_same_puzzle (const NonetPuzzle *actual, const NonetPuzzle *expected);

/* Gives @puzzle some, all or none of the kinds of marks. */
void test_add_marks (GRand *rand, NonetPuzzle *puzzle);

/* Returns: (transfer full): the file at @name under tests/data. */
GBytes *test_load_data (const char *name);

/* Returns: (transfer full): a stream that gives one byte at each read, as a slow pipe might. */
GInputStream *test_trickle_new (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestReading, test_reading_free)
