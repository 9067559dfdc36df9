#include "nonet-paper.h"

#include <glib.h>

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (POINTS_PER_INCH / 25.4)

static const char *const letter_territories[] = {
  "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE", NULL,
};

/* Goes by the locale's name, as its data is often not installed in a sandbox or a container. */
static gboolean
locale_uses_letter (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *name = g_getenv (variables[i]);
      g_auto (GStrv) parts = NULL;

      if (name == NULL || *name == '\0')
        continue;
      parts = g_strsplit_set (name, "_.@", -1);
      return parts[1] != NULL && g_strv_contains (letter_territories, parts[1]);
    }
  return FALSE;
}

void
nonet_paper_get_size (NonetPaper paper, double *width, double *height)
{
  gboolean letter =
      paper == NONET_PAPER_LOCALE ? locale_uses_letter () : paper == NONET_PAPER_LETTER;

  *width = letter ? 8.5 * POINTS_PER_INCH : 210 * POINTS_PER_MM;
  *height = letter ? 11 * POINTS_PER_INCH : 297 * POINTS_PER_MM;
}
