#include "nonet-command.h"

#include <glib/gi18n-lib.h>

/* Scripts match these words, so they are never translated. */
static gboolean
answer (const NonetQuestion *question, GString *out)
{
  NonetVerdict verdict = nonet_verdict_from_count (question->counted->n_solutions);
  const NonetGrid *solution = verdict == NONET_VERDICT_UNIQUE ? &question->counted->solution : NULL;
  char line[NONET_N_CELLS + 1];

  if (question->json)
    {
      nonet_json_add_string (out, "verdict", nonet_verdict_to_string (verdict));
      nonet_json_add_grid (out, "solution", solution);
    }
  else if (solution != NULL)
    {
      nonet_grid_to_string (solution, line)[NONET_N_CELLS] = '\n';
      g_string_append_len (out, line, sizeof line);
    }
  else
    {
      g_string_append (out, nonet_verdict_to_string (verdict));
      g_string_append_c (out, '\n');
    }
  return solution != NULL;
}

const NonetCommand nonet_command_solve = {
  .name = "solve",
  .summary = N_ ("Print the solution, if the clues have exactly one"),
  .takes = NONET_TAKES_ALL,
  .answer = answer,
  .limit = 2,
};
