#include "nonet-encoder.h"

void
nonet_encode_pattern (GString *text, const char *pattern, const NonetGrid *grid, char blank)
{
  const guint8 *cell = grid->cells;
  gsize start = text->len;

  g_string_append (text, pattern);
  for (char *c = text->str + start; *c != '\0'; c++)
    if (*c == '#')
      {
        *c = (char) (*cell != 0 ? '0' + *cell : blank);
        cell++;
      }
}

void
nonet_encode_cells (GString *text, const NonetGrid *grid, char blank)
{
  char cells[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    cells[cell] = (char) (grid->cells[cell] != 0 ? '0' + grid->cells[cell] : blank);
  g_string_append_len (text, cells, sizeof cells);
}

GString *
nonet_encoding_start_grid (NonetEncoding *encoding)
{
  return g_string_append (encoding->text, encoding->n_written > 0 ? "\n" : "");
}
