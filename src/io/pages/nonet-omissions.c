#include "nonet-omissions.h"

#include <glib/gi18n-lib.h>

void
nonet_omissions_init (NonetOmissions *self)
{
  *self = (NonetOmissions){ g_array_new (FALSE, FALSE, sizeof (guint)),
                            g_array_new (FALSE, FALSE, sizeof (guint)),
                            g_array_new (FALSE, FALSE, sizeof (guint)) };
}

void
nonet_omissions_clear (NonetOmissions *self)
{
  g_array_unref (self->answer_pages);
  g_array_unref (self->odd_pages);
  g_array_unref (self->mixed_pages);
}

/* Returns: (transfer full): such as "3, 7–9". */
static char *
list_pages (const guint *pages, guint n)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    {
      guint first = pages[i];

      while (i + 1 < n && pages[i + 1] <= pages[i] + 1)
        i++;
      g_string_append_printf (list, "%s%u", list->len > 0 ? ", " : "", first);
      if (pages[i] > first)
        g_string_append_printf (list, "–%u", pages[i]);
    }
  return g_string_free (list, FALSE);
}

static char *
describe_answers (const NonetOmissions *self)
{
  const guint *pages = (const guint *) self->answer_pages->data;
  guint n = self->answer_pages->len;

  if (n == 0)
    return NULL;
  if (pages[0] == 0)
    return g_strdup_printf (ngettext ("%u answer was left out", "%u answers were left out", n), n);

  g_autofree char *list = list_pages (pages, n);

  return g_strdup_printf (
      pages[0] == pages[n - 1]
          /* Translators: a number of solved grids, then a page of a PDF. */
          ? ngettext ("%u answer on page %s was left out", "%u answers on page %s were left out", n)
          /* Translators: a number of solved grids, then a list such as “3, 7–9”. */
          : ngettext ("%u answer on pages %s was left out", "%u answers on pages %s were left out",
                      n),
      n, list);
}

static char *
describe_odd_pages (const NonetOmissions *self)
{
  guint n = self->odd_pages->len;

  if (n == 0)
    return NULL;

  g_autofree char *list = list_pages ((const guint *) self->odd_pages->data, n);

  /* Translators: a page of a PDF has a crossword, a table or a grid of another size. */
  return n == 1 ? g_strdup_printf (_ ("No whole 9×9 sudoku on page %s"), list)
                /* Translators: %s is a list such as “3, 7–9”. */
                : g_strdup_printf (_ ("No whole 9×9 sudoku on pages %s"), list);
}

static char *
describe_mixed_pages (const NonetOmissions *self)
{
  const guint *pages = (const guint *) self->mixed_pages->data;
  guint n = self->mixed_pages->len;

  if (n == 0)
    return NULL;
  if (pages[0] == 0)
    return g_strdup (_ ("Another grid could not be read as a sudoku"));

  g_autofree char *list = list_pages (pages, n);

  /* Translators: beside its sudokus, a page of a PDF has a crossword or a blurred grid, say. */
  return n == 1 ? g_strdup_printf (_ ("Another grid on page %s is no whole 9×9 sudoku"), list)
                /* Translators: %s is a list such as “3, 7–9”. */
                : g_strdup_printf (_ ("Other grids on pages %s are no whole 9×9 sudokus"), list);
}

char *
nonet_omissions_describe (const NonetOmissions *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  char *all[] = {
    describe_answers (self),
    describe_odd_pages (self),
    describe_mixed_pages (self),
    self->has_unread_pages
        ? g_strdup (_ ("Only the first page of a TIFF file is read; use PDF for several"))
        : NULL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i] != NULL)
      g_ptr_array_add (lines, all[i]);
  g_ptr_array_add (lines, NULL);
  return lines->len > 1 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
