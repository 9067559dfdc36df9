#include "nonet-record-builder.h"

#include "nonet-fault.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>

#define MAX_HEADERS_SIZE ((gsize) 64 << 10)
#define MAX_PROSE_TITLE 120
#define MAX_STRAYS 3

/* ---- The text before a grid ---- */

static void
reset_preamble (NonetPreamble *preamble)
{
  g_free (preamble->title);
  *preamble = (NonetPreamble){ .headers = g_string_truncate (preamble->headers, 0) };
}

static void
drop_preamble (NonetRecordBuilder *self)
{
  if (self->preamble.n_lines > 0 || self->preamble.title != NULL || self->preamble.headers->len > 0)
    self->results->losses |= NONET_LOSS_COMMENTS;
  reset_preamble (&self->preamble);
}

/* “#A Ann” or “#AAnn”, but not “#Advanced”. */
static gboolean
is_header (const char *text)
{
  return text[0] == '#' && nonet_char_is_one_of (text[1], "ADCBSLUNHT") &&
         (text[1] == 'U' || !g_ascii_islower (text[2]));
}

static void
add_header (NonetRecordBuilder *self, const char *text)
{
  NonetPreamble *preamble = &self->preamble;

  if (text[1] == 'D' && !preamble->title_is_header)
    {
      if (preamble->title != NULL)
        self->results->losses |= NONET_LOSS_COMMENTS;
      g_free (preamble->title);
      preamble->title = g_strdup (text + 2);
      preamble->title_is_header = TRUE;
    }
  else if (preamble->headers->len + strlen (text) < MAX_HEADERS_SIZE)
    g_string_append_printf (preamble->headers, "%s\n", text);
  else
    self->results->losses |= NONET_LOSS_COMMENTS;
}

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
  int n_breaks = 0;
  int n_spaces = 0;

  for (const char *c = title; *c != '\0'; c++)
    {
      n_breaks += nonet_char_is_one_of (*c, ",;|\t");
      n_spaces += *c == ' ';
    }
  return length > 0 && length <= MAX_PROSE_TITLE &&
         !nonet_char_is_one_of (title[length - 1], ":?") && n_breaks < NONET_SIZE - 1 &&
         (n_spaces < NONET_SIZE - 1 || length - n_spaces > 2 * NONET_SIZE);
}

/* A grid's title is the only line of text before it. */
static void
add_prose (NonetRecordBuilder *self, const char *text)
{
  NonetPreamble *preamble = &self->preamble;
  g_autofree char *title = strip_title (text);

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
emit (NonetRecordBuilder *self, const NonetRecord *record)
{
  self->last_givens = record->puzzle.givens;
  nonet_results_add (self->results, record);
}

static void
release (NonetRecordBuilder *self)
{
  NonetRecord *held = &self->held;

  if (!self->is_holding)
    return;
  if (self->has_strikes)
    {
      nonet_puzzle_fill_notes (&held->puzzle);
      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        held->puzzle.notes[cell] &= ~self->strikes[cell];
    }
  held->title = self->held_preamble.title;
  held->headers = self->held_preamble.headers->len > 0 ? self->held_preamble.headers->str : NULL;
  emit (self, held);

  if (self->has_second)
    emit (self, &(NonetRecord){ nonet_table_to_puzzle (&self->second),
                                .format = self->second.format, .line = self->second.line });
  self->is_holding = FALSE;
}

static void
hold (NonetRecordBuilder *self, const NonetTextGrid *table)
{
  NonetPreamble spare = self->held_preamble;

  self->held =
      (NonetRecord){ nonet_table_to_puzzle (table), .format = table->format, .line = table->line };
  self->held_preamble = self->preamble;
  self->preamble = spare;
  reset_preamble (&self->preamble);

  self->is_holding = TRUE;
  self->held_in_star_frame = table->in_star_frame;
  self->has_second = FALSE;
  self->has_strikes = FALSE;
  memset (self->strikes, 0, sizeof self->strikes);
}

/* Returns: the first cell in which @later has lost or changed a digit of @grid, or NONET_NO_CELL.
 */
static int
find_change (const NonetGrid *grid, const NonetGrid *later)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (grid->cells[cell] != 0 && grid->cells[cell] != later->cells[cell])
      return cell;
  return NONET_NO_CELL;
}

static void
take_entries (NonetPuzzle *puzzle, const NonetGrid *state)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (state->cells[cell] != 0)
      nonet_puzzle_set_entry (puzzle, cell, state->cells[cell]);
}

static void
take_notes (NonetPuzzle *puzzle, const NonetTextGrid *table)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_notes (puzzle, cell, table->cells[cell] & NONET_ALL_DIGITS);
}

static void
take_state (NonetRecordBuilder *self, const NonetTextGrid *table)
{
  NonetPuzzle state = nonet_table_to_puzzle (table);
  const NonetGrid *givens = &self->held.puzzle.givens;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (givens->cells[cell] != 0 && state.givens.cells[cell] != 0 &&
        state.givens.cells[cell] != givens->cells[cell])
      {
        GError *error = NULL;

        nonet_fault (&error, _ ("The saved state changes the clue in row %d, column %d"),
                     nonet_cell_row (cell) + 1, nonet_cell_column (cell) + 1);
        nonet_record_builder_add_error (self, table->line + nonet_cell_row (cell), error);
        return;
      }
  take_entries (&self->held.puzzle, &state.givens);
}

/* Simple Sudoku copies a puzzle as its clues, perhaps its state, and then its candidates.
 * Returns: whether @table is one of the later two. */
static gboolean
try_stack (NonetRecordBuilder *self, const NonetTextGrid *table)
{
  if (!self->is_holding || !self->held_in_star_frame || !table->in_star_frame ||
      self->held.format != NONET_FORMAT_SS || self->has_strikes ||
      nonet_puzzle_has_entries (&self->held.puzzle))
    return FALSE;

  NonetGrid state =
      self->has_second ? nonet_table_to_puzzle (&self->second).givens : self->held.puzzle.givens;
  NonetGrid digits = nonet_table_to_puzzle (table).givens;

  if (find_change (&state, &digits) != NONET_NO_CELL)
    return FALSE;
  if (table->format == NONET_FORMAT_SS)
    {
      if (self->has_second)
        return FALSE;
      self->has_second = TRUE;
      self->second = *table;
      return TRUE;
    }
  take_entries (&self->held.puzzle, &state);
  take_notes (&self->held.puzzle, table);
  self->has_second = FALSE;
  release (self);
  return TRUE;
}

/* Whether the text before @givens calls them the solution of the last puzzle, and they are. */
static gboolean
try_solution (NonetRecordBuilder *self, const NonetGrid *givens)
{
  int n_clues = nonet_grid_count_digits (&self->last_givens);

  if (!self->preamble.names_solution || n_clues == 0 || n_clues == NONET_N_CELLS ||
      nonet_grid_count_digits (givens) < NONET_N_CELLS ||
      find_change (&self->last_givens, givens) != NONET_NO_CELL)
    return FALSE;
  self->results->losses |= NONET_LOSS_SOLUTIONS;
  reset_preamble (&self->preamble);
  return TRUE;
}

/* ---- Sections and history ---- */

static void
end_section (NonetRecordBuilder *self)
{
  GError *error = NULL;

  if (self->is_holding &&
      (self->section == NONET_SECTION_STATE || self->section == NONET_SECTION_NOTES))
    {
      nonet_fault_row_count (&error, self->n_note_rows);
      nonet_record_builder_add_error (self, self->section_line, error);
    }
  self->section = NONET_SECTION_NONE;
}

static gboolean
try_section (NonetRecordBuilder *self, const char *text, guint64 line)
{
  static const struct
  {
    const char *name;
    NonetSection section;
    NonetLosses losses;
  } sections[] = {
    { "[Puzzle]", NONET_SECTION_PUZZLE },
    { "[State]", NONET_SECTION_STATE },
    { "[PencilMarks]", NONET_SECTION_NOTES },
    { "[Colours]", NONET_SECTION_IGNORED, NONET_LOSS_COLOURS },
    { "[Colors]", NONET_SECTION_IGNORED, NONET_LOSS_COLOURS },
    { "[Solution]", NONET_SECTION_IGNORED, NONET_LOSS_SOLUTIONS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_ascii_strcasecmp (text, sections[i].name) == 0)
      {
        end_section (self);
        self->section = sections[i].section;
        self->section_line = line;
        self->n_note_rows = 0;
        self->results->losses |= sections[i].losses;
        if (self->section == NONET_SECTION_PUZZLE)
          release (self);
        return TRUE;
      }
  return FALSE;
}

static gboolean
take_note_row (NonetRecordBuilder *self, const char *text, GError **error)
{
  int column = 0;

  for (const char *end = text; *end != '\0'; text = end + 1, column++)
    {
      end = strchrnul (text, ',');

      NonetWrittenCell notes = nonet_written_cell_parse (text, end - text);

      if (notes == NONET_WRITTEN_BAD)
        return nonet_fault_digit (error, text, end - text);
      if (column < NONET_SIZE)
        nonet_puzzle_set_notes (&self->held.puzzle, nonet_cell_at (self->n_note_rows, column),
                                notes & NONET_ALL_DIGITS);
    }
  return column == NONET_SIZE || nonet_fault_row_length (error, column);
}

gboolean
nonet_record_builder_try_notes (NonetRecordBuilder *self, const char *text, guint64 line)
{
  GError *error = NULL;

  if (self->section != NONET_SECTION_NOTES || strchr (text, ',') == NULL ||
      nonet_text_is_comment (text))
    return FALSE;
  if (self->is_holding && !take_note_row (self, text, &error))
    {
      nonet_record_builder_add_error (self, line, error);
      self->section = NONET_SECTION_NOTES;
    }
  if (++self->n_note_rows == NONET_SIZE)
    self->section = NONET_SECTION_NONE;
  return TRUE;
}

/* Simple Sudoku's “I388” puts 8 in cell 38, and its “E78007” strikes 7 from cell 78. */
gboolean
nonet_record_builder_is_history (const char *text)
{
  gsize length = text[0] == 'I' ? 3 : 5;

  return nonet_char_is_one_of (text[0], "IE") && strspn (text + 1, "0123456789") == length &&
         text[1 + length] == '\0';
}

static void
add_history (NonetRecordBuilder *self, const char *text, guint64 line)
{
  int cell = (text[1] - '0') * 10 + text[2] - '0';
  int digit = (int) g_ascii_strtoll (text + 3, NULL, 10);

  /* A grid with a history of its own is no part of the one before. */
  if (self->has_second)
    {
      self->has_second = FALSE;
      release (self);
      hold (self, &self->second);
    }

  if (cell >= NONET_N_CELLS || digit > NONET_SIZE || (text[0] == 'E' && digit == 0))
    {
      GError *error = NULL;

      nonet_fault (&error, _ ("A move is outside the grid"));
      self->is_holding = FALSE;
      nonet_record_builder_add_error (self, line, error);
      return;
    }

  /* Nonet writes entries back as a history, but only in reading order. */
  for (int later = cell; later < NONET_N_CELLS; later++)
    if (self->held.puzzle.entries.cells[later] != 0 || text[0] == 'E')
      self->results->losses |= NONET_LOSS_HISTORY;

  self->held.format = NONET_FORMAT_SS;
  if (text[0] == 'I')
    nonet_puzzle_set_entry (&self->held.puzzle, cell, digit);
  else
    {
      self->has_strikes = TRUE;
      self->strikes[cell] |= nonet_digit_bit (digit);
    }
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
      GError *error = NULL;

      nonet_fault (&error, _ ("This line is not a puzzle"));
      nonet_results_add_error (self->results, self->stray_line + i, error);
      reset_preamble (&self->preamble);
    }
  self->n_strays = 0;
}

/* ---- The builder ---- */

void
nonet_record_builder_add_text (NonetRecordBuilder *self, const char *text, guint64 line)
{
  if (text[0] == '\0' || try_section (self, text, line))
    return;
  if (self->is_holding && nonet_record_builder_is_history (text))
    add_history (self, text, line);
  else if (is_header (text))
    add_header (self, text);
  else
    {
      if (text[0] != '#' && !g_str_has_prefix (text, "//"))
        note_stray (self, text, line);
      add_prose (self, text);
    }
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
    self->results->losses |= NONET_LOSS_COMMENTS;
}

void
nonet_record_builder_add_table (NonetRecordBuilder *self, const NonetTextGrid *table)
{
  if (self->section == NONET_SECTION_NOTES)
    end_section (self);

  NonetSection section = self->section;

  if (table->has_labels)
    self->results->losses |= NONET_LOSS_LABELS;

  /* With nothing held, a section belongs to a puzzle that was bad, and has been reported. */
  if (section == NONET_SECTION_STATE && self->is_holding)
    take_state (self, table);
  else if (section <= NONET_SECTION_PUZZLE && !try_stack (self, table))
    {
      NonetPuzzle puzzle = nonet_table_to_puzzle (table);

      release (self);
      if (!try_solution (self, &puzzle.givens))
        hold (self, table);
    }
  self->section = NONET_SECTION_NONE;
  self->n_strays = 0;
}

void
nonet_record_builder_add_record (NonetRecordBuilder *self, const NonetRecord *record)
{
  /* A section may have its grid on one line. */
  if (self->section != NONET_SECTION_NONE && !nonet_puzzle_has_progress (&record->puzzle))
    {
      NonetTextGrid table = { .line = record->line, .format = NONET_FORMAT_SDK };

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        if (record->puzzle.givens.cells[cell] != 0)
          table.cells[cell] = nonet_digit_bit (record->puzzle.givens.cells[cell]);
      nonet_record_builder_add_table (self, &table);
      return;
    }
  end_section (self);
  release (self);
  report_strays (self, record->line);
  self->list_line = record->line;
  if (!try_solution (self, &record->puzzle.givens))
    {
      drop_preamble (self);
      emit (self, record);
    }
}

void
nonet_record_builder_add_error (NonetRecordBuilder *self, guint64 line, GError *error)
{
  NonetSection section = self->section;

  self->section = NONET_SECTION_NONE;
  if (section == NONET_SECTION_IGNORED)
    {
      g_error_free (error);
      return;
    }

  /* A puzzle without the progress saved with it would be a misreading. */
  if (section == NONET_SECTION_STATE || section == NONET_SECTION_NOTES)
    self->is_holding = FALSE;
  release (self);
  report_strays (self, line);
  drop_preamble (self);
  if (nonet_record_builder_follows_list (self, line))
    self->list_line = line;
  nonet_results_add_error (self->results, line, error);
}

void
nonet_record_builder_finish (NonetRecordBuilder *self)
{
  end_section (self);
  release (self);
  drop_preamble (self);
  self->n_strays = 0;
}

void
nonet_record_builder_init (NonetRecordBuilder *self, NonetResults *results)
{
  *self = (NonetRecordBuilder){
    .results = results,
    .preamble.headers = g_string_new (NULL),
    .held_preamble.headers = g_string_new (NULL),
  };
}

void
nonet_record_builder_clear (NonetRecordBuilder *self)
{
  g_free (self->preamble.title);
  g_free (self->held_preamble.title);
  g_string_free (self->preamble.headers, TRUE);
  g_string_free (self->held_preamble.headers, TRUE);
}
