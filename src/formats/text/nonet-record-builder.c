#include "nonet-record-builder.h"

#include <glib/gi18n-lib.h>

#define MAX_PROSE_TITLE 120
#define MAX_STRAYS 3
#define MAX_LINES_SINCE_VARIANT 6

/* ---- The text before a grid ---- */

/* Returns: (transfer full): @text without the marks of a comment, or the quotes and empty fields
 * that a spreadsheet gives a title. */
static char *
strip_title (const char *text)
{
  g_autoptr (GString) title = g_string_new (text);

  while (title->len > 0 && nonet_char_is_one_of (title->str[title->len - 1], ",; \t"))
    g_string_truncate (title, title->len - 1);
  if (title->len >= 2 && title->str[0] == '"' && title->str[title->len - 1] == '"')
    {
      g_string_erase (g_string_truncate (title, title->len - 1), 0, 1);
      g_string_replace (title, "\"\"", "\"", 0);
    }
  return g_strdup (title->str + strspn (title->str, "#"));
}

/* Not a sentence that leads up to the grid, and not the names of its columns. */
static gboolean
could_be_title (const char *title)
{
  gsize length = strlen (title);
  int n_spaces = nonet_text_count (title, " ");

  return length > 0 && length <= MAX_PROSE_TITLE &&
         !nonet_char_is_one_of (title[length - 1], ":?") &&
         nonet_text_count (title, ",;|\t") < NONET_SIZE - 1 &&
         (n_spaces < NONET_SIZE - 1 || length - n_spaces > 2 * NONET_SIZE);
}

/* A grid's title is the only line of text before it. */
static void
add_prose (NonetRecordBuilder *self, const char *text)
{
  NonetPreamble *preamble = &self->preamble;
  g_autofree char *title = strip_title (text);

  g_free (preamble->last_line);
  preamble->last_line = g_strdup (text);
  preamble->names_solution = strlen (text) < 40 && nonet_text_names_solution (text);
  if (++preamble->n_lines == 1 && preamble->title == NULL &&
      (nonet_text_is_comment (text) || could_be_title (title)))
    preamble->title = g_steal_pointer (&title);
  else
    {
      self->results->losses |= NONET_LOSS_COMMENTS;
      if (!preamble->title_is_header)
        g_clear_pointer (&preamble->title, g_free);
    }
}

/* ---- The grid that is held back ---- */

static void
hold (NonetRecordBuilder *self, const NonetTextGrid *grid)
{
  nonet_preamble_reset (&self->held_preamble);
  self->held_preamble = self->preamble;
  self->preamble = (NonetPreamble){ 0 };

  self->held = *grid;
  self->is_holding = TRUE;
  self->has_second = FALSE;
  self->has_strikes = FALSE;
  memset (self->strikes, 0, sizeof self->strikes);
}

static void
take_entries (NonetPuzzle *puzzle, const NonetGrid *state)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (state->cells[cell] != 0)
      nonet_puzzle_set_entry (puzzle, cell, state->cells[cell]);
}

/* Among candidates, a lone digit is one too. */
static void
take_notes (NonetPuzzle *puzzle, const NonetPuzzle *candidates)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = nonet_puzzle_get_digit (candidates, cell);

      nonet_puzzle_set_notes (puzzle, cell,
                              digit != 0 ? nonet_digit_bit (digit) : candidates->notes[cell]);
    }
}

static void
take_state (NonetRecordBuilder *self, const NonetRecord *record)
{
  const NonetGrid *state = &record->puzzle.givens;
  const NonetGrid *givens = &self->held.record.puzzle.givens;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (givens->cells[cell] != 0 && state->cells[cell] != 0 &&
        state->cells[cell] != givens->cells[cell])
      {
        nonet_fault (nonet_record_builder_bad_line (self, record->line + nonet_cell_row (cell)),
                     _ ("The saved state changes the clue in row %d, column %d"),
                     nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
        return;
      }
  take_entries (&self->held.record.puzzle, state);
}

/* Simple Sudoku copies a puzzle as its clues, perhaps its state, and then its candidates.
 * Returns: whether @grid is one of the later two. */
static gboolean
try_stack (NonetRecordBuilder *self, const NonetTextGrid *grid)
{
  NonetPuzzle *puzzle = &self->held.record.puzzle;
  const NonetGrid *state = self->has_second ? &self->second.record.puzzle.givens : &puzzle->givens;

  if (!self->is_holding || !self->held.in_star_frame || !grid->in_star_frame ||
      self->held.record.format != NONET_FORMAT_SS || self->has_strikes ||
      nonet_puzzle_has_entries (puzzle) ||
      !nonet_grid_includes (&grid->record.puzzle.givens, state))
    return FALSE;
  if (grid->record.format == NONET_FORMAT_SS)
    {
      if (self->has_second)
        return FALSE;
      self->has_second = TRUE;
      self->second = *grid;
      return TRUE;
    }
  take_entries (puzzle, state);
  take_notes (puzzle, &grid->record.puzzle);
  self->has_second = FALSE;
  nonet_record_builder_release (self);
  return TRUE;
}

/* Whether the text before @givens calls them the solution of the last puzzle, and they are. */
static gboolean
try_solution (NonetRecordBuilder *self, const NonetGrid *givens)
{
  int n_clues = nonet_grid_count_digits (&self->last_givens);

  if (!self->preamble.names_solution || n_clues == 0 || n_clues == NONET_N_CELLS ||
      nonet_grid_count_digits (givens) < NONET_N_CELLS ||
      !nonet_grid_includes (givens, &self->last_givens))
    return FALSE;
  self->results->losses |= NONET_LOSS_SOLUTIONS;
  nonet_preamble_reset (&self->preamble);
  return TRUE;
}

/* ---- Sections and history ---- */

static void
end_section (NonetRecordBuilder *self)
{
  if (self->is_holding &&
      (self->section == NONET_SECTION_STATE || self->section == NONET_SECTION_NOTES))
    nonet_fault_row_count (nonet_record_builder_bad_line (self, self->section_line),
                           self->n_note_rows);
  self->section = NONET_SECTION_NONE;
}

void
nonet_record_builder_start_section (NonetRecordBuilder *self, NonetSection section, guint64 line)
{
  end_section (self);
  self->section = section;
  self->section_line = line;
  self->n_note_rows = 0;
  if (section == NONET_SECTION_PUZZLE)
    nonet_record_builder_release (self);
}

NonetRecord *
nonet_record_builder_isolate_last (NonetRecordBuilder *self)
{
  if (self->has_second)
    {
      self->has_second = FALSE;
      nonet_record_builder_release (self);
      hold (self, &self->second);
    }
  return &self->held.record;
}

/* ---- Lists ---- */

static void
note_stray (NonetRecordBuilder *self, const char *text, guint64 line)
{
  /* Generators print statistics and verdicts between their lines. */
  gboolean is_remark = strchr (text, ':') != NULL || nonet_text_names_solution (text);

  if (self->n_strays == 0)
    self->stray_line = line;
  if (is_remark || self->n_strays == MAX_STRAYS ||
      !nonet_record_builder_follows_list (self, line - self->n_strays))
    self->has_prose = TRUE;
  self->n_strays = self->has_prose ? 0 : self->n_strays + 1;
}

static void
report_strays (NonetRecordBuilder *self, guint64 line)
{
  for (int i = 0; i < self->n_strays && self->stray_line + self->n_strays == line; i++)
    {
      nonet_fault (nonet_results_bad_line (self->results, self->stray_line + i),
                   _ ("This line is not a puzzle"));
      nonet_preamble_reset (&self->preamble);
    }
  self->n_strays = 0;
}

/* ---- Regions and short links ---- */

void
nonet_record_builder_add_regions (NonetRecordBuilder *self, const NonetRecord *record)
{
  self->letters = (NonetLetterRows){ 0 };
  self->n_strays = 0;
  nonet_record_builder_drop_preamble (self);
  if (nonet_companions_has_bare_clues (self))
    {
      nonet_companions_keep_regions (self, record);
      nonet_companions_claim_regions (self, &self->held.record);
      return;
    }
  nonet_record_builder_release (self);

  /* Their clues may have gone on as a classic by now. */
  if (self->last_jigsaw != self->results->n_added)
    nonet_fault (nonet_record_builder_bad_line (self, record->line),
                 _ ("These are the regions of a jigsaw: put them on the line of its clues"));
  else
    nonet_companions_keep_regions (self, record);
}

static void
add_map (NonetRecordBuilder *self,
         const char *labels,
         guint64 line,
         void (*add) (NonetRecordBuilder *self, const NonetRecord *record))
{
  NonetRecord record = { .format = NONET_FORMAT_FORUM, .line = line };
  GError *error = NULL;

  if (nonet_region_map_read (labels, &record.puzzle.rules, &error))
    {
      if (!nonet_rules_are_classic (&record.puzzle.rules))
        add (self, &record);
      return;
    }
  self->is_holding &= !nonet_companions_has_bare_clues (self);
  g_propagate_error (nonet_record_builder_bad_line (self, line), error);
}

void
nonet_record_builder_expect_grid (NonetRecordBuilder *self, const NonetLetterRows *rows)
{
  nonet_record_builder_release (self);
  add_map (self, rows->labels, rows->first_line, nonet_companions_keep_regions);
}

static void
note_letters (NonetRecordBuilder *self, const char *text, guint64 line)
{
  if (!nonet_letter_rows_add (&self->letters, text, line))
    nonet_companions_end_letters (self);
  else if (nonet_letter_rows_are_map (&self->letters))
    {
      NonetLetterRows rows = self->letters;

      self->letters = (NonetLetterRows){ 0 };
      add_map (self, rows.labels, rows.first_line, nonet_record_builder_add_regions);
    }
}

/* Returns: whether @record is no puzzle, but the regions of the one that is held. */
static gboolean
try_regions (NonetRecordBuilder *self, const NonetRecord *record)
{
  char labels[NONET_N_CELLS + 1];

  if (!self->is_holding || !nonet_grid_is_region_map (&record->puzzle.givens, labels) ||
      !nonet_companions_await_regions (self, record->line))
    return FALSE;
  add_map (self, labels, record->line, nonet_record_builder_add_regions);
  return TRUE;
}

void
nonet_record_builder_add_short_link (NonetRecordBuilder *self, guint64 line)
{
  if (nonet_record_builder_follows_list (self, line))
    nonet_fault_short_link (nonet_record_builder_bad_line (self, line));
  else if (!self->is_holding)
    {
      nonet_companions_end_waiting (self);
      self->short_link_line = line;
    }
  self->results->losses |= NONET_LOSS_COMMENTS;
}

/* ---- The builder ---- */

static guint
hash_key (const char *setting)
{
  g_autofree char *key = g_ascii_strdown (setting, (gssize) strcspn (setting, ":="));

  return g_str_hash (key);
}

void
nonet_record_builder_note_variant (NonetRecordBuilder *self, const char *text)
{
  /* Nonet itself writes a title in CSV as a quoted comment. */
  g_autofree char *value =
      g_str_has_prefix (text, "\"#") ? NULL : nonet_variant_find_setting (text);

  guint key = value != NULL ? hash_key (text) : 0;

  /* “Rules: normal” does not take back the “Type: killer” of the same puzzle. */
  if (value != NULL && self->variant != NULL && self->variant_key != 0 &&
      self->variant_key != key && nonet_variant_is_classic (value))
    g_clear_pointer (&value, g_free);
  if (value == NULL &&
      (self->variant == NULL || ++self->n_lines_since_variant <= MAX_LINES_SINCE_VARIANT))
    return;
  nonet_record_builder_release (self);
  self->n_lines_since_variant = 0;
  self->variant_is_unused |= self->variant == NULL;

  /* A dictionary's member behind a grid is seen twice, and says nothing of the next grid. */
  self->variant_key = self->variant == NULL || strpbrk (text, "\"'") == NULL ? key : 0;
  g_free (self->variant);
  self->variant =
      value == NULL || nonet_variant_is_classic (value) ? NULL : g_steal_pointer (&value);
}

void
nonet_record_builder_report_last_variant (NonetRecordBuilder *self, guint64 line)
{
  if (self->variant != NULL && self->variant_is_unused && self->results->n_added > 0)
    nonet_fault_variant (nonet_results_bad_line (self->results, line), self->variant);
}

void
nonet_record_builder_add_text (NonetRecordBuilder *self, const char *text, guint64 line)
{
  if (text[0] == '\0')
    return;
  if (text[0] != '#' && !g_str_has_prefix (text, "//"))
    note_stray (self, text, line);
  nonet_record_builder_note_variant (self, text);
  add_prose (self, text);
  note_letters (self, text, line);
}

void
nonet_record_builder_start_code (NonetRecordBuilder *self, const char *label)
{
  gboolean names_solution =
      self->preamble.names_solution || (label != NULL && nonet_text_names_solution (label));

  nonet_record_builder_finish (self);
  self->preamble.names_solution = names_solution;
  self->has_prose = TRUE;
  if (label != NULL)
    {
      nonet_record_builder_note_variant (self, label);
      self->results->losses |= NONET_LOSS_COMMENTS;
    }
}

void
nonet_record_builder_add_grid (NonetRecordBuilder *self, const NonetTextGrid *grid)
{
  nonet_companions_end_letters (self);
  self->short_link_line = 0;
  if (self->section == NONET_SECTION_NOTES)
    end_section (self);
  if (grid->has_labels)
    self->results->losses |= NONET_LOSS_LABELS;

  /* With nothing held, a section belongs to a puzzle that was bad, and has been reported. */
  if (self->section == NONET_SECTION_STATE && self->is_holding)
    take_state (self, &grid->record);
  else if (self->section <= NONET_SECTION_PUZZLE && !try_regions (self, &grid->record) &&
           !try_stack (self, grid))
    {
      nonet_record_builder_release (self);
      if (!try_solution (self, &grid->record.puzzle.givens))
        {
          hold (self, grid);
          nonet_companions_claim_regions (self, &self->held.record);
        }
    }
  self->section = NONET_SECTION_NONE;
  self->n_strays = 0;
}

gboolean
nonet_record_builder_withdraw (NonetRecordBuilder *self, guint64 line)
{
  if (!self->is_holding || self->held.record.line != line)
    return FALSE;
  self->is_holding = FALSE;
  return TRUE;
}

void
nonet_record_builder_add_record (NonetRecordBuilder *self, const NonetRecord *record)
{
  /* A section may have its grid on one line. */
  if (self->section != NONET_SECTION_NONE && !nonet_puzzle_has_progress (&record->puzzle))
    {
      NonetTextGrid grid = { .record = *record };

      grid.record.format = NONET_FORMAT_SDK;
      nonet_record_builder_add_grid (self, &grid);
      return;
    }

  NonetRecord whole = *record;

  nonet_companions_end_letters (self);
  end_section (self);
  nonet_record_builder_release (self);
  nonet_companions_claim_regions (self, &whole);
  nonet_companions_end_waiting (self);
  report_strays (self, record->line);
  self->list_line = record->line;
  if (!try_solution (self, &record->puzzle.givens))
    {
      nonet_record_builder_drop_preamble (self);
      nonet_record_builder_emit (self, &whole);
    }
}

GError **
nonet_record_builder_bad_line (NonetRecordBuilder *self, guint64 line)
{
  NonetSection section = self->section;

  self->section = NONET_SECTION_NONE;
  if (section == NONET_SECTION_IGNORED)
    return NULL;

  /* A puzzle without the progress saved with it would be a misreading. */
  if (section == NONET_SECTION_STATE || section == NONET_SECTION_NOTES)
    self->is_holding = FALSE;
  nonet_companions_end_letters (self);
  nonet_record_builder_release (self);
  nonet_companions_end_waiting (self);
  report_strays (self, line);
  nonet_record_builder_drop_preamble (self);
  if (nonet_record_builder_follows_list (self, line))
    self->list_line = line;
  return nonet_results_bad_line (self->results, line);
}

void
nonet_record_builder_finish (NonetRecordBuilder *self)
{
  nonet_companions_end_letters (self);
  end_section (self);
  nonet_record_builder_release (self);
  nonet_companions_end_waiting (self);
  nonet_record_builder_drop_preamble (self);
  self->n_strays = 0;
}

void
nonet_record_builder_clear (NonetRecordBuilder *self)
{
  nonet_preamble_reset (&self->preamble);
  nonet_preamble_reset (&self->held_preamble);
  g_free (self->variant);
  nonet_companions_forget_regions (self);
}
