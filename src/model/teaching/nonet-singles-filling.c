#include "nonet-singles-filling.h"

#include "nonet-path.h"

NonetHintKind
nonet_editor_fill_singles (NonetEditor *editor, int *n_placed)
{
  const NonetGrid *solution = nonet_analysis_get_solution (nonet_editor_get_analysis (editor));
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (editor);
  int n_entries = nonet_grid_count_digits (&puzzle.entries);
  gboolean tidy;

  *n_placed = 0;
  g_return_val_if_fail (solution != NULL, NONET_HINT_NO_SINGLE_SOLUTION);

  g_object_get (editor, "tidy-notes", &tidy, NULL);

  NonetHintKind kind = nonet_fill_singles (&puzzle, solution, tidy);

  *n_placed = nonet_grid_count_digits (&puzzle.entries) - n_entries;
  if (*n_placed > 0)
    {
      nonet_document_count_hint (nonet_editor_get_document (editor));
      nonet_editor_play (editor, &puzzle);
    }
  return kind;
}
