/* Editors for the model's tests, and ways to watch them. */

#pragma once

#include "nonet-editor.h"

#define PUZZLE "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"

static inline void
test_editor_settle (NonetEditor *editor)
{
  NonetAnalysis *analysis = nonet_editor_get_analysis (editor);

  while (nonet_analysis_get_verdict (analysis) == NONET_VERDICT_UNKNOWN ||
         (nonet_analysis_get_solution (analysis) != NULL &&
          nonet_analysis_get_rating (analysis) == NULL))
    g_main_context_iteration (NULL, TRUE);
}

/* Returns: (transfer full): an editor that has imported @clues, and knows all about them. */
static inline NonetEditor *
test_editor_new (const char *clues)
{
  NonetEditor *editor = nonet_editor_new ();

  nonet_editor_import (editor, &(NonetPuzzle){ nonet_grid_from_string (clues) });
  test_editor_settle (editor);
  return editor;
}

static inline int
test_editor_get_answer (NonetEditor *editor, int cell)
{
  return nonet_analysis_get_solution (nonet_editor_get_analysis (editor))->cells[cell];
}

static inline void
test_editor_type_at (NonetEditor *editor, int cell, int digit)
{
  nonet_editor_set_cursor (editor, cell);
  nonet_editor_type (editor, digit);
}

/* For boolean, integer and enumeration properties. */
static inline int
test_get_int (gpointer object, const char *property)
{
  int value;

  g_object_get (object, property, &value, NULL);
  return value;
}

static inline void
test_count_cb (int *count)
{
  (*count)++;
}

/* Adds 1 to @count, which must outlive @object, for each emission of @signal. */
static inline void
test_count_signals (gpointer object, const char *signal, int *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (test_count_cb), count);
}
