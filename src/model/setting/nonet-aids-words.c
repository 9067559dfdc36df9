#include "nonet-aids-words.h"

#include "nonet-cell-words.h"

#include <glib/gi18n-lib.h>

/* Room for a count, with the widest separators. */
#define NUMBER_SIZE 24

static const char *
format_number (int number, char text[NUMBER_SIZE])
{
  g_snprintf (text, NUMBER_SIZE, "%'d", number);
  return text;
}

G_GNUC_PRINTF (2, 3)
static void
add_item (GString *list, const char *format, ...)
{
  va_list arguments;

  if (list->len > 0)
    g_string_append (list, ", ");
  va_start (arguments, format);
  g_string_append_vprintf (list, format, arguments);
  va_end (arguments);
}

char *
nonet_aids_describe_count (NonetAids *aids)
{
  const NonetSurvey *survey = nonet_aids_get_survey (aids);
  int count = survey->n_solutions;
  char number[NUMBER_SIZE];

  if (survey->done == 0)
    return g_strdup (_ ("Counting…"));
  if (count < 2)
    return g_strdup (count == 0 ? _ ("No solution") : _ ("One solution"));
  if (survey->has_more)
    return g_strdup_printf (ngettext ("%s+ solution", "%s+ solutions", count),
                            format_number (count, number));
  return g_strdup_printf (ngettext ("%s solution", "%s solutions", count),
                          format_number (count, number));
}

char *
nonet_aids_describe_position (NonetAids *aids)
{
  const NonetSurvey *survey = nonet_aids_get_survey (aids);
  char position[NUMBER_SIZE], total[NUMBER_SIZE];

  if (nonet_aids_get_position (aids) == 0)
    return NULL;

  format_number (nonet_aids_get_position (aids), position);
  format_number (survey->n_listed, total);
  if (survey->has_more || survey->n_solutions > survey->n_listed)
    /* Translators: which solution is shown, when not all can be, as in "3 of 1,000+". */
    return g_strdup_printf (C_ ("solution", "%s of %s+"), position, total);
  /* Translators: which solution is shown, as in "3 of 37". */
  return g_strdup_printf (C_ ("solution", "%s of %s"), position, total);
}

char *
nonet_aids_describe_gaps (NonetAids *aids)
{
  int n_gaps = nonet_cells_count (nonet_aids_get_gaps (aids));

  if (n_gaps == 0)
    return g_strdup (_ ("No cell needs a clue"));
  return g_strdup_printf (ngettext ("%d cell needs a clue", "%d cells need a clue", n_gaps),
                          n_gaps);
}

char *
nonet_aids_summarize (NonetAids *aids)
{
  g_autofree char *count = nonet_aids_describe_count (aids);
  g_autofree char *gaps = nonet_aids_describe_gaps (aids);
  GString *text = g_string_new (count);
  int n_redundant = nonet_cells_count (nonet_aids_get_redundant (aids));

  if (n_redundant > 0)
    add_item (text, ngettext ("%d redundant clue", "%d redundant clues", n_redundant), n_redundant);
  if (nonet_cells_any (nonet_aids_get_gaps (aids)))
    add_item (text, "%s", gaps);
  return g_string_free (text, FALSE);
}

char *
nonet_cells_to_names (NonetCells cells)
{
  GString *text = g_string_new (NULL);
  char name[5];

  NONET_FOR_CELLS (cell, cells)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", nonet_cell_name (cell, name));
  return g_string_free (text, FALSE);
}

static void
add_possible_digits (GString *text, NonetDigits digits)
{
  char buffer[NONET_SPELT_SIZE];

  /* Translators: the digits that a cell takes in some solution, as in "Possible 1 4 7". */
  add_item (text, _ ("Possible %s"), nonet_digits_spell (digits, buffer));
}

char *
nonet_aids_describe_cell (NonetAids *aids, int cell)
{
  NonetCellAids shown = nonet_aids_get_cell (aids, cell);
  NonetCells partners = nonet_aids_get_partners (aids, cell);
  GString *text = g_string_new (NULL);

  if (shown.solution != 0)
    /* Translators: a cell's digit in the solution that is shown. */
    add_item (text, _ ("%d in this solution"), shown.solution);
  if (shown.possible != 0 && (nonet_aids_get_survey (aids)->done & NONET_STAGE_POSSIBLE))
    add_possible_digits (text, shown.possible);
  if (shown.is_redundant)
    add_item (text, "%s", _ ("Redundant"));
  if (shown.is_gap)
    add_item (text, "%s", _ ("Needs a clue for symmetry"));
  if (nonet_cells_any (partners))
    {
      g_autofree char *names = nonet_cells_to_names (partners);

      /* Translators: %s is the cells, such as r4c7, that the symmetry ties to this one. */
      add_item (text, ngettext ("Partner %s", "Partners %s", nonet_cells_count (partners)), names);
    }
  return g_string_free (text, text->len == 0);
}

char *
nonet_aids_describe_cursor (NonetAids *aids)
{
  int cursor = nonet_editor_get_cursor (nonet_aids_get_editor (aids));
  g_autofree char *words = nonet_aids_describe_cell (aids, cursor);
  char name[5];

  if (words == NULL)
    return NULL;
  /* Translators: a cell and what the setter's aids show there, as in "r1c1: Redundant". */
  return g_strdup_printf (C_ ("cell", "%s: %s"), nonet_cell_name (cursor, name), words);
}

const char *
nonet_symmetry_get_name (NonetSymmetry symmetry)
{
  static const char *const names[NONET_N_SYMMETRIES] = {
    [NONET_SYMMETRY_HALF_TURN] = NC_ ("symmetry", "Half Turn"),
    [NONET_SYMMETRY_QUARTER_TURN] = NC_ ("symmetry", "Quarter Turn"),
    [NONET_SYMMETRY_MIRROR] = NC_ ("symmetry", "Left to Right"),
    [NONET_SYMMETRY_FLIP] = NC_ ("symmetry", "Top to Bottom"),
    [NONET_SYMMETRY_DIAGONAL] = NC_ ("symmetry", "Diagonal"),
    [NONET_SYMMETRY_NONE] = NC_ ("symmetry", "None"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "symmetry", names[symmetry]);
}
