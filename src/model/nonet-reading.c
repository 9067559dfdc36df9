#include "nonet-reading.h"

#include "nonet-mending.h"

static gboolean
is_as_read (const NonetReading *self, const NonetPuzzle *now, int cell)
{
  return now->givens.cells[cell] == self->scan->puzzle.givens.cells[cell] &&
         now->entries.cells[cell] == self->scan->puzzle.entries.cells[cell];
}

static gboolean
has_doubt_as_read (const NonetReading *self, const NonetPuzzle *now, int cell)
{
  const NonetRules *read = &self->scan->puzzle.rules;
  NonetDoubt doubt = self->scan->doubts[cell];
  gboolean stands = nonet_doubt_is_about_rules (doubt)
                        ? nonet_mending_is_as_read (doubt, read, &now->rules, cell)
                        : doubt != NONET_DOUBT_NONE && is_as_read (self, now, cell);

  return stands && !nonet_confirmations_have (&self->confirmations, cell, NONET_QUESTION_AS_READ);
}

NonetDoubt
nonet_reading_get_doubt (const NonetReading *self, const NonetPuzzle *now, int cell)
{
  if (has_doubt_as_read (self, now, cell))
    return self->scan->doubts[cell];
  return nonet_mending_has_lost_sum (&self->scan->puzzle.rules, &now->rules, cell) &&
                 !nonet_confirmations_have (&self->confirmations, cell, NONET_QUESTION_LOST_SUM)
             ? NONET_DOUBT_SUM
             : NONET_DOUBT_NONE;
}

void
nonet_reading_confirm (NonetReading *self, const NonetHistory *history, int cell, gboolean is_step)
{
  NonetQuestion question = has_doubt_as_read (self, nonet_history_get_current (history), cell)
                               ? NONET_QUESTION_AS_READ
                               : NONET_QUESTION_LOST_SUM;

  nonet_confirmations_add (&self->confirmations, history, cell, question, is_step);
}

NonetCells
nonet_reading_get_doubtful (const NonetReading *self, const NonetPuzzle *now)
{
  NonetCells cells = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (nonet_reading_get_doubt (self, now, cell) != NONET_DOUBT_NONE)
      cells |= nonet_cells_of (cell);
  return cells;
}

NonetCells
nonet_reading_get_entries (const NonetReading *self, const NonetPuzzle *now)
{
  NonetCells cells = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (now->entries.cells[cell] != 0 && is_as_read (self, now, cell))
      cells |= nonet_cells_of (cell);
  return cells;
}

NonetCells
nonet_reading_get_players_cells (const NonetReading *self,
                                 const NonetPuzzle *now,
                                 gboolean is_unique)
{
  const NonetPuzzle *read = &self->scan->puzzle;
  /* Clues that have one solution lack nothing, so a digit that was missed is the player's. */
  gboolean has_blanks = is_unique && nonet_puzzle_has_entries (read);
  NonetCells cells = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      const NonetPuzzle *model = nonet_puzzle_get_digit (now, cell) != 0 ? now : read;

      if (model->entries.cells[cell] != 0 || (model->givens.cells[cell] == 0 && has_blanks))
        cells |= nonet_cells_of (cell);
    }
  return cells;
}

int
nonet_reading_count_unread (const NonetReading *self)
{
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    count += self->scan->has_unread_marks[cell] != FALSE;
  return count;
}
