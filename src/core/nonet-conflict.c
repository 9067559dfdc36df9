#include "nonet-conflict.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gboolean
nonet_conflict_has_cell (const NonetConflict *conflict, int cell)
{
  return memchr (conflict->cells, cell, conflict->n_cells) != NULL;
}

static char *
describe_pair (NonetUnitKind kind, int digit, int number)
{
  if (kind == NONET_UNIT_ROW)
    /* Translators: a digit that is repeated, then the number of its row. */
    return g_strdup_printf (_ ("Two %ds in row %d"), digit, number);
  if (kind == NONET_UNIT_COLUMN)
    return g_strdup_printf (_ ("Two %ds in column %d"), digit, number);
  return g_strdup_printf (_ ("Two %ds in box %d"), digit, number);
}

static char *
describe_many (NonetUnitKind kind, int digit, int n, int number)
{
  if (kind == NONET_UNIT_ROW)
    /* Translators: a digit, how often it appears (3 to 9 times), then the number of its row. */
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d appears %d time in row %d",
                                         "%d appears %d times in row %d", n),
                            digit, n, number);
  if (kind == NONET_UNIT_COLUMN)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d appears %d time in column %d",
                                         "%d appears %d times in column %d", n),
                            digit, n, number);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d appears %d time in box %d",
                                       "%d appears %d times in box %d", n),
                          digit, n, number);
}

char *
nonet_conflict_describe (const NonetConflict *conflict)
{
  NonetUnitKind kind = nonet_unit_kind (conflict->unit);
  int number = nonet_unit_number (conflict->unit);

  if (conflict->n_cells == 2)
    return describe_pair (kind, conflict->digit, number);
  return describe_many (kind, conflict->digit, conflict->n_cells, number);
}

gboolean
nonet_conflicts_have_cell (const NonetConflicts *conflicts, int cell)
{
  for (int i = 0; i < conflicts->n_items; i++)
    if (nonet_conflict_has_cell (&conflicts->items[i], cell))
      return TRUE;
  return FALSE;
}
