/* The requests of an editor that move the cursor or select cells. */

#include "nonet-editor-private.h"

int
nonet_editor_get_cursor (NonetEditor *self)
{
  return self->cursor.cell;
}

void
nonet_editor_set_cursor (NonetEditor *self, int cell)
{
  g_return_if_fail (cell >= 0 && cell < NONET_N_CELLS);

  nonet_editor_sketch_with (self, nonet_sketch_settle);
  nonet_editor_place_cursor (self, nonet_cursor_at (self->cursor.mode, cell));
}

void
nonet_editor_skip_to (NonetEditor *self, int cell)
{
  NonetCursor cursor = nonet_cursor_at (self->cursor.mode, cell);

  cursor.just_typed = self->cursor.just_typed;
  nonet_editor_place_cursor (self, cursor);
}

NonetCells
nonet_editor_get_selection (NonetEditor *self)
{
  return nonet_cursor_get_selection (self->cursor);
}

gboolean
nonet_editor_has_several_selected (NonetEditor *self)
{
  return nonet_cells_any (self->cursor.others);
}

void
nonet_editor_select (NonetEditor *self, int cell, gboolean joins)
{
  g_return_if_fail (cell >= 0 && cell < NONET_N_CELLS);

  nonet_editor_place_cursor (self, nonet_cursor_select (self->cursor, cell, joins));
}

void
nonet_editor_select_all (NonetEditor *self)
{
  NonetCursor all =
      nonet_cursor_extend (nonet_cursor_at (self->cursor.mode, 0), NONET_SIZE, NONET_SIZE);

  nonet_editor_place_cursor (self, nonet_cursor_select (all, self->cursor.cell, TRUE));
}

void
nonet_editor_close_selection (NonetEditor *self)
{
  nonet_editor_sketch_with (self, nonet_sketch_close);
}

gboolean
nonet_editor_let_go (NonetEditor *self)
{
  if (nonet_editor_drop_first_digit (self))
    return TRUE;
  if (nonet_editor_has_several_selected (self))
    nonet_editor_set_cursor (self, self->cursor.cell);
  else if (nonet_editor_get_tools (self)->digit != 0)
    g_object_set (self->toolbox, "digit", 0, NULL);
  else
    return FALSE;
  return TRUE;
}

void
nonet_editor_move (NonetEditor *self, int rows, int columns)
{
  nonet_editor_sketch_with (self, nonet_sketch_settle);
  nonet_editor_place_cursor (self, nonet_cursor_move (self->cursor, rows, columns));
}

void
nonet_editor_extend (NonetEditor *self, int rows, int columns)
{
  nonet_editor_place_cursor (self, nonet_cursor_extend (self->cursor, rows, columns));
  nonet_editor_close_selection (self);
}
