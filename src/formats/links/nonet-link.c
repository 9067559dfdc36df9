#include "nonet-link.h"

#include "nonet-fault.h"
#include "nonet-solo.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>

#define MAX_CODE_LENGTH 8192

static NonetReadResult
to_result (gboolean success)
{
  return success ? NONET_READ_PUZZLE : NONET_READ_BAD;
}

/* ---- HoDoKu: “:technique:digits:cells:deleted:eliminations:placements:extra” ---- */

static gboolean
read_hodoku_cells (const char *text, NonetPuzzle *puzzle, GError **error)
{
  int n_cells = 0;

  for (; *text != '\0'; text++, n_cells++)
    {
      gboolean is_entry = text[0] == '+' && nonet_char_is_digit (text[1]);

      text += is_entry;
      if (!nonet_char_is_cell (*text))
        return nonet_fault_digit (error, text, g_utf8_next_char (text) - text);
      if (n_cells < NONET_N_CELLS && nonet_char_is_digit (*text))
        (is_entry ? &puzzle->entries : &puzzle->givens)->cells[n_cells] = *text - '0';
    }
  return n_cells == NONET_N_CELLS || nonet_fault_cell_count (error, n_cells);
}

/* Each is a digit, a row and a column. */
static gboolean
read_hodoku_deletions (const char *text, NonetPuzzle *puzzle, GError **error)
{
  text += strspn (text, " ");
  if (*text != '\0')
    nonet_puzzle_fill_notes (puzzle);

  for (; *text != '\0'; text += 3 + strspn (text + 3, " "))
    {
      if (strspn (text, "123456789") != 3)
        return nonet_fault (error, _ ("A deleted candidate is not a digit, a row and a column"));
      puzzle->notes[nonet_cell_at (text[1] - '1', text[2] - '1')] &=
          ~nonet_digit_bit (text[0] - '0');
    }
  return TRUE;
}

static NonetReadResult
read_hodoku (const char *text, NonetRecord *record, NonetLosses *losses, GError **error)
{
  if (text[0] != ':' || !g_ascii_isdigit (text[1]))
    return NONET_READ_END;

  g_auto (GStrv) fields = g_strsplit (text, ":", 6);

  if (g_strv_length (fields) < 5 || strlen (fields[3]) < NONET_N_CELLS / 2)
    return NONET_READ_END;
  if (!g_str_equal (fields[1], "0000"))
    *losses |= NONET_LOSS_LABELS;
  record->format = NONET_FORMAT_HODOKU;
  return to_result (read_hodoku_cells (fields[3], &record->puzzle, error) &&
                    read_hodoku_deletions (fields[4], &record->puzzle, error));
}

/* ---- GNOME Sudoku: “#”, how often each digit is given, and then where ---- */

#define N_SHARE_COUNTS 5

/* Anything that does not add up is an ordinary comment. */
static NonetReadResult
read_share_code (const char *text, NonetRecord *record)
{
  NonetGrid grid = { 0 };

  if (text[0] != '#' || strlen (text) < 1 + N_SHARE_COUNTS)
    return NONET_READ_END;
  for (const char *c = text + 1; *c != '\0'; c++)
    if (*c < '!' || *c >= '!' + (c == text + N_SHARE_COUNTS ? NONET_SIZE : NONET_N_CELLS))
      return NONET_READ_END;

  const char *place = text + 1 + N_SHARE_COUNTS;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    {
      int pair = text[(digit + 1) / 2] - '!';

      for (int count = digit % 2 ? pair % NONET_SIZE : pair / NONET_SIZE; count > 0;
           count--, place++)
        {
          if (*place == '\0')
            return NONET_READ_END;

          int cell = nonet_cell_at ((*place - '!') % NONET_SIZE, (*place - '!') / NONET_SIZE);

          if (grid.cells[cell] != 0)
            return NONET_READ_END;
          grid.cells[cell] = digit;
        }
    }
  if (*place != '\0')
    return NONET_READ_END;

  record->puzzle.givens = grid;
  record->format = NONET_FORMAT_GNOME_SUDOKU;
  return NONET_READ_PUZZLE;
}

/* ---- Links ---- */

static gboolean
refuse_link (GError **error)
{
  return nonet_fault (error,
                      _ ("The puzzle in the link is damaged, or in a form that Nonet cannot read"));
}

static int
base_36 (char c)
{
  if (g_ascii_isdigit (c))
    return c - '0';
  return g_ascii_isalpha (c) ? g_ascii_tolower (c) - 'a' + 10 : -1;
}

/* SudokuWiki: two base-36 digits a cell, for a clue, then an entry, then a set of notes. */
static gboolean
read_s9b (const char *text, NonetPuzzle *puzzle, GError **error)
{
  if (strlen (text) != 2 * NONET_N_CELLS)
    return refuse_link (error);

  for (int cell = 0; cell < NONET_N_CELLS; cell++, text += 2)
    {
      int value = base_36 (text[0]) * 36 + base_36 (text[1]);

      if (base_36 (text[0]) < 0 || base_36 (text[1]) < 0 ||
          value > 2 * NONET_SIZE + NONET_ALL_DIGITS)
        return refuse_link (error);
      if (value <= NONET_SIZE)
        puzzle->givens.cells[cell] = value;
      else if (value <= 2 * NONET_SIZE)
        puzzle->entries.cells[cell] = value - NONET_SIZE;
      else
        puzzle->notes[cell] = value - 2 * NONET_SIZE;
    }
  return TRUE;
}

/* Sudoku Exchange: each character's units are a cell, and its tens the blanks behind it. */
static gboolean
read_packed (const char *text, NonetPuzzle *puzzle, GError **error)
{
  int n_cells = 0;

  for (; *text != '\0'; text++)
    {
      int value = base_36 (*text) + (g_ascii_islower (*text) ? 26 : 0);

      if (value < 0 || value >= 60)
        return refuse_link (error);
      if (n_cells < NONET_N_CELLS)
        puzzle->givens.cells[n_cells] = value % 10;
      n_cells += 1 + value / 10;
    }
  return n_cells == NONET_N_CELLS || nonet_fault_cell_count (error, n_cells);
}

static gboolean
is_plain (const char *value)
{
  return strspn (value, "0123456789._-") == NONET_N_CELLS && value[NONET_N_CELLS] == '\0';
}

static NonetReadResult
read_parameter (const char *address,
                const char *name,
                const char *value,
                NonetPuzzle *puzzle,
                GError **error)
{
  static const char *const variants[] = {
    "killer", "jigsaw", "sudokux", "windoku", "coloursudoku", "samurai", NULL,
  };
  gboolean is_wiki = g_str_equal (name, "bd");
  gboolean is_exchange = g_str_equal (name, "s") && strcasestr (address, "sudokuexchange") != NULL;

  if (!is_wiki && !is_exchange && !is_plain (value))
    return NONET_READ_END;
  if (nonet_text_mentions (address, variants))
    return to_result (nonet_fault_variant (error, address));

  if (is_plain (value))
    {
      puzzle->givens = nonet_grid_from_string (value);
      return NONET_READ_PUZZLE;
    }
  if (value[strspn (value, "0123456789._-")] == '\0' && (is_wiki || strlen (value) > 60))
    return to_result (nonet_fault_cell_count (error, (int) strlen (value)));
  if (is_exchange)
    return to_result (read_packed (value, puzzle, error));
  return to_result (g_str_has_prefix (value, "S9B") ? read_s9b (value + 3, puzzle, error)
                                                    : refuse_link (error));
}

/* Returns: the first question mark that does not end a sentence, or NULL. */
static const char *
find_query (const char *text)
{
  const char *mark = strchr (text, '?');

  while (mark != NULL && !g_ascii_isalnum (mark[1]) && mark[1] != '&')
    mark = strchr (mark + 1, '?');
  return mark;
}

/* A link may end a sentence. Where dots are blanks, one too many stays an error. */
static void
drop_full_stop (char *value)
{
  char *dot = strchr (value, '.');

  if (dot != NULL && dot[1] == '\0' && !is_plain (value))
    *dot = '\0';
}

static NonetReadResult
read_link (const char *text, NonetRecord *record, GError **error)
{
  const char *query = find_query (text);

  if (query == NULL || strchr (query, '=') == NULL)
    return NONET_READ_END;

  const char *start = query;

  while (start > text && !g_ascii_isspace (start[-1]))
    start--;

  g_autofree char *address = g_strndup (start, query - start);
  g_autofree char *list = g_strndup (query + 1, strcspn (query + 1, " \t\"'<>[](),#!?"));
  g_auto (GStrv) parameters = g_strsplit_set (list, "&;", -1);
  NonetReadResult result = NONET_READ_END;

  for (int i = 0;
       parameters[i] != NULL && result == NONET_READ_END && strchr (address, '/') != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (parameters[i], "=", 2);
      g_autofree char *value =
          g_strv_length (pair) == 2 ? g_uri_unescape_string (pair[1], NULL) : NULL;

      if (value == NULL || nonet_text_names_solution (pair[0]))
        continue;
      drop_full_stop (value);
      result = read_parameter (address, pair[0], value, &record->puzzle, error);
    }
  record->format = NONET_FORMAT_LINK;
  return result;
}

/* ---- Solo: “3x3:” and a description, alone or behind the “#” of a link ---- */

static NonetReadResult
read_game_id (const char *text, NonetRecord *record, GError **error)
{
  const char *fragment = strstr (text, "solo.html#");
  g_autofree char *unescaped =
      fragment != NULL ? g_uri_unescape_string (strchr (fragment, '#') + 1, NULL) : NULL;
  const char *id = unescaped != NULL ? unescaped : text;
  gsize n_digits = strspn (id, "0123456789");
  gsize length = strspn (id, "0123456789abdeijkmrtux");

  if (n_digits == 0 || n_digits > 2 || length > 12 ||
      !(id[n_digits] == 'j' || (id[n_digits] == 'x' && g_ascii_isdigit (id[n_digits + 1]))) ||
      !nonet_char_is_one_of (id[length], ":#"))
    return NONET_READ_END;

  const char *description = id + length + 1;
  g_autofree char *parameters = g_strndup (id, length);

  if (description[0] == '\0' ||
      description[strspn (description, "0123456789abcdefghijklmnopqrstuvwxyz_,")] != '\0')
    return NONET_READ_END;
  if (id[length] == '#')
    return to_result (
        nonet_fault (error, _ ("A Solo random seed holds no grid: copy the game ID instead")));

  record->format = NONET_FORMAT_SOLO;
  return to_result (nonet_solo_read_game (parameters, description, &record->puzzle.givens, error));
}

NonetReadResult
nonet_code_read (const char *text, NonetRecord *record, NonetLosses *losses, GError **error)
{
  if (strlen (text) > MAX_CODE_LENGTH)
    return NONET_READ_END;
  if (nonet_text_is_comment (text))
    return read_share_code (text, record);

  NonetReadResult result = read_hodoku (text, record, losses, error);

  if (result == NONET_READ_END)
    result = read_game_id (text, record, error);
  if (result == NONET_READ_END)
    result = read_link (text, record, error);
  return result;
}
