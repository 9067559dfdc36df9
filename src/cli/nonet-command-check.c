#include "nonet-command.h"

#include <glib/gi18n-lib.h>

static void
add_notes (GString *out, const NonetPuzzle *puzzle)
{
  char digits[NONET_SIZE + 1];

  nonet_json_begin (out, "notes", '[');
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_json_add_string (out, NULL, nonet_digits_to_string (puzzle->notes[cell], digits));
  nonet_json_end (out, ']');
}

static void
add_conflict (GString *out, const NonetConflict *conflict)
{
  static const char *const unit_names[] = { "row", "column", "box" };

  nonet_json_begin (out, NULL, '{');
  nonet_json_add_string (out, "unit", unit_names[nonet_unit_kind (conflict->unit)]);
  nonet_json_add_number (out, "number", nonet_unit_number (conflict->unit));
  nonet_json_add_number (out, "digit", conflict->digit);
  nonet_json_begin (out, "cells", '[');
  for (int i = 0; i < conflict->n_cells; i++)
    nonet_json_add_cell (out, NULL, conflict->cells[i]);
  nonet_json_end (out, ']');
  nonet_json_end (out, '}');
}

static void
add_uncertain (GString *out, const gboolean *uncertain)
{
  nonet_json_begin (out, "uncertain", '[');
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (uncertain[cell])
      nonet_json_add_cell (out, NULL, cell);
  nonet_json_end (out, ']');
}

/* Every command reads these objects back, so they must hold the whole puzzle. */
_Static_assert(sizeof (NonetPuzzle) == 1344,
               "A new field of NonetPuzzle needs a member below, and in nonet-json-document.c");

static void
answer_in_json (const NonetQuestion *question, const NonetConflicts *conflicts, GString *out)
{
  nonet_json_add_literal (out, "valid", conflicts->n_items == 0 ? "true" : "false");
  nonet_json_add_grid (out, "givens", &question->puzzle->givens);
  nonet_json_add_grid (out, "entries", &question->puzzle->entries);
  add_notes (out, question->puzzle);

  nonet_json_begin (out, "conflicts", '[');
  for (int i = 0; i < conflicts->n_items; i++)
    add_conflict (out, &conflicts->items[i]);
  nonet_json_end (out, ']');

  if (question->uncertain != NULL)
    add_uncertain (out, question->uncertain);
}

/* Scripts match the first word, so it is never translated. */
static void
answer_in_words (const NonetConflicts *conflicts, GString *out)
{
  g_string_append (out, conflicts->n_items == 0 ? "valid" : "invalid: ");
  for (int i = 0; i < conflicts->n_items; i++)
    {
      g_autofree char *words = nonet_conflict_describe (&conflicts->items[i]);

      g_string_append (out, i > 0 ? "; " : "");
      g_string_append (out, words);
    }
  g_string_append_c (out, '\n');
}

static gboolean
answer (const NonetQuestion *question, GString *out)
{
  NonetGrid digits = nonet_puzzle_get_digits (question->puzzle);
  const NonetConflicts *conflicts = nonet_validator_check (question->validator, &digits);

  if (question->json)
    answer_in_json (question, conflicts, out);
  else
    answer_in_words (conflicts, out);
  return conflicts->n_items == 0;
}

const NonetCommand nonet_command_check = {
  .name = "check",
  .summary = N_ ("Look for a digit repeated in a row, column or box"),
  .takes = NONET_TAKES_ALL,
  .answer = answer,
};
