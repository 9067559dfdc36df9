#include "nonet-history-text.h"

/* One of a puzzle's arrays, with an element for each cell. */
typedef struct
{
  char letter;
  gsize offset;
  gboolean is_wide; /* NonetDigits, not a byte */
  guint most;
} Field;

static const Field fields[] = {
  { 'g', offsetof (NonetPuzzle, givens), FALSE, NONET_SIZE },
  { 'e', offsetof (NonetPuzzle, entries), FALSE, NONET_SIZE },
  { 'n', offsetof (NonetPuzzle, notes), TRUE, NONET_ALL_DIGITS },
  { 'v', offsetof (NonetPuzzle, hidden.covered), TRUE, NONET_ALL_DIGITS },
  { 's', offsetof (NonetPuzzle, hidden.struck), TRUE, NONET_ALL_DIGITS },
};

/* The library must never drop anything in silence. */
_Static_assert(sizeof (NonetPuzzle) ==
                   2 * sizeof (NonetGrid) + 3 * sizeof (NonetDigits[NONET_N_CELLS]),
               "A new field of NonetPuzzle needs a row in fields[]");

static guint
get_value (const NonetPuzzle *puzzle, const Field *field, guint cell)
{
  const void *array = G_STRUCT_MEMBER_P (puzzle, field->offset);

  return field->is_wide ? ((const NonetDigits *) array)[cell] : ((const guint8 *) array)[cell];
}

static void
set_value (NonetPuzzle *puzzle, const Field *field, guint cell, guint value)
{
  void *array = G_STRUCT_MEMBER_P (puzzle, field->offset);

  if (field->is_wide)
    ((NonetDigits *) array)[cell] = value;
  else
    ((guint8 *) array)[cell] = value;
}

static void
append_step (GString *text, const NonetPuzzle *before, const NonetPuzzle *after)
{
  const char *gap = "";

  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    for (guint cell = 0; cell < NONET_N_CELLS; cell++)
      if (get_value (before, field, cell) != get_value (after, field, cell))
        {
          g_string_append_printf (text, "%s%c%u=%u", gap, field->letter, cell,
                                  get_value (after, field, cell));
          gap = " ";
        }
}

char *
nonet_step_text_write (const NonetPuzzle *before, const NonetPuzzle *after)
{
  GString *text = g_string_new (NULL);

  append_step (text, before, after);
  return g_string_free (text, FALSE);
}

char *
nonet_history_text_write (const NonetHistory *history)
{
  GString *text = g_string_new (NULL);

  append_step (text, &(NonetPuzzle){ 0 }, nonet_history_get_state (history, 0));
  for (guint i = 1; i < nonet_history_get_length (history); i++)
    append_step (g_string_append_c (text, '\n'), nonet_history_get_state (history, i - 1),
                 nonet_history_get_state (history, i));
  return g_string_free (text, FALSE);
}

/* Returns: (nullable): the end of the word at @text. */
static const char *
read_word (const char *text, NonetPuzzle *puzzle)
{
  const Field *field = fields;
  char *end;

  while (field->letter != *text)
    if (++field == fields + G_N_ELEMENTS (fields))
      return NULL;

  guint64 cell = g_ascii_strtoull (text + 1, &end, 10);

  if (cell >= NONET_N_CELLS || *end != '=')
    return NULL;

  guint64 value = g_ascii_strtoull (end + 1, &end, 10);

  if (value > field->most)
    return NULL;
  set_value (puzzle, field, cell, value);
  return end + (*end == ' ');
}

/* Returns: (nullable): the end of the line at @text. */
static const char *
read_line (const char *text, NonetPuzzle *puzzle)
{
  while (text != NULL && *text != '\n' && *text != '\0')
    text = read_word (text, puzzle);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->givens.cells[cell] != 0 && puzzle->entries.cells[cell] != 0)
      return NULL;
  return text;
}

gboolean
nonet_step_text_read (const char *text, NonetPuzzle *puzzle)
{
  return read_line (text, puzzle) != NULL;
}

NonetHistory *
nonet_history_text_read (const char *text, guint position)
{
  NonetPuzzle puzzle = { 0 };

  if ((text = read_line (text, &puzzle)) == NULL)
    return NULL;

  g_autoptr (NonetHistory) history = nonet_history_new (&puzzle);

  while (*text == '\n')
    {
      if ((text = read_line (text + 1, &puzzle)) == NULL)
        return NULL;
      nonet_history_push (history, &puzzle);
    }
  if (position >= nonet_history_get_length (history))
    return NULL;
  nonet_history_move (history, (int) position - (int) nonet_history_get_position (history));
  return g_steal_pointer (&history);
}
