#include "nonet-words.h"

#include <glib/gi18n-lib.h>

/* Adds @item, which has @n_after items still to come, to a list that ends in "and" or "or". */
static void
add_item (NonetWords *list, const char *item, int n_after, gboolean is_choice)
{
  NonetWords before = *list;

  if (before.text[0] == '\0')
    g_strlcpy (list->text, item, sizeof list->text);
  else if (n_after > 0)
    g_snprintf (list->text, sizeof list->text, "%s, %s", before.text, item);
  else if (is_choice)
    /* Translators: the end of a list of digits, as in "1, 4 or 7". */
    g_snprintf (list->text, sizeof list->text, _ ("%s or %s"), before.text, item);
  else
    /* Translators: the end of a list of digits or cells, as in "1, 4 and 7". */
    g_snprintf (list->text, sizeof list->text, _ ("%s and %s"), before.text, item);
}

static NonetWords
list_digits (NonetDigits digits, gboolean is_choice)
{
  NonetWords list = { "" };
  int n_left = nonet_digits_count (digits);

  NONET_FOR_DIGITS (digit, digits)
    add_item (&list, (char[]){ '0' + digit, '\0' }, --n_left, is_choice);
  return list;
}

NonetWords
nonet_name_cell (int cell)
{
  return nonet_name_cells (nonet_cells_of (cell));
}

NonetWords
nonet_name_cells (NonetCells cells)
{
  NonetWords list = { "" };
  int n_left = nonet_cells_count (cells);
  char name[5];

  NONET_FOR_CELLS (cell, cells)
    add_item (&list, nonet_cell_name (cell, name), --n_left, FALSE);
  return list;
}

NonetWords
nonet_name_digits (NonetDigits digits)
{
  return list_digits (digits, FALSE);
}

NonetWords
nonet_name_choice (NonetDigits digits)
{
  return list_digits (digits, TRUE);
}

NonetWords
nonet_name_unit_numbers (guint32 units)
{
  return nonet_name_digits (units >> (nonet_unit_kind (nonet_units_first (units)) * NONET_SIZE));
}

NonetWords
nonet_name_node (NonetNode node)
{
  NonetWords words = { "" };
  char name[5];

  NONET_FOR_CELLS (cell, node.cells)
    {
      if (words.text[0] != '\0')
        g_strlcat (words.text, "/", sizeof words.text);
      g_strlcat (words.text, nonet_cell_name (cell, name), sizeof words.text);
    }
  return words;
}

char *
nonet_join_sentences (char *first, char *second)
{
  char *text = g_strjoin (" ", first, second, NULL);

  g_free (first);
  g_free (second);
  return text;
}
