/* The reader's CPU time a puzzle, and a collection's memory beside the size of its file. */

#include "nonet-collection.h"
#include "nonet-reader.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>

#define N_PUZZLES 1000000
#define TARGET_NS 100

#define PUZZLE "860004009090607500003000000028070050000050000050020640000000300006809020400700096"
#define SOLUTION "865234719294617583713985264128476953647953182359128647982561374576849321431792896"

typedef struct
{
  const char *name;
  const char *heading;
  const char *record;
  gboolean has_target;
} Input;

static const Input inputs[] = {
  { "plain", "", PUZZLE "\n", TRUE },
  { "bank", "", "3cd728b2125f " PUZZLE "  1.2\n", TRUE },
  { "csv", "quizzes,solutions\n", PUZZLE "," SOLUTION "\n", TRUE },
  { "titled", "", PUZZLE " # no. 4021\n" },
  { "grids", "",
    "86...4..9\n.9.6.75..\n..3......\n.28.7..5.\n....5....\n.5..2.64.\n......3..\n..68.9.2.\n4..7...96\n\n" },
};

static double
get_cpu_ns (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e9 + (double) now.tv_nsec;
}

static gsize
get_allocated (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return info.uordblks + info.hblkhd;
}

static void
measure (const Input *input)
{
  int n_puzzles = input->has_target ? N_PUZZLES : N_PUZZLES / 10;
  GString *text = g_string_new (input->heading);

  for (int i = 0; i < n_puzzles; i++)
    g_string_append (text, input->record);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  g_autoptr (NonetReader) reader = nonet_reader_new_from_bytes (bytes, NULL);
  const NonetRecord *record;
  int n_read = 0;
  double start = get_cpu_ns ();

  while (nonet_reader_next (reader, &record, NULL) == NONET_READ_PUZZLE)
    n_read++;
  g_assert_cmpint (n_read, ==, n_puzzles);

  double each = (get_cpu_ns () - start) / n_puzzles;
  gsize before = get_allocated ();
  g_autoptr (NonetCollection) collection = nonet_collection_new_from_bytes (bytes, NULL, NULL);
  double memory = 1 + (double) (get_allocated () - before) / (double) g_bytes_get_size (bytes);

  g_assert_cmpuint (nonet_collection_get_n_puzzles (collection), ==, n_puzzles);
  printf ("%-7s %6.0f ns a puzzle", input->name, each);
  if (input->has_target)
    printf (" (%.2fx the target of %d)", each / TARGET_NS, TARGET_NS);
  printf ("; a collection takes %.2fx the file (at most 2x)\n", memory);
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    measure (&inputs[i]);
  return 0;
}
