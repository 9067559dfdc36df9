#include "nonet-unchecked-toast.h"

#include "nonet-booklets.h"
#include "nonet-keeping.h"
#include "nonet-properties.h"
#include "nonet-toast.h"

#include <glib/gi18n.h>

#define UNCHECKED "nonet-unchecked"

static void
review_cb (NonetShell *shell, GObject *toast)
{
  const NonetUnchecked unchecked = *(NonetUnchecked *) g_object_get_data (toast, UNCHECKED);
  NonetDocument *document = nonet_shell_get_document (shell);
  NonetReview *review = nonet_shell_get_review (shell);

  nonet_shell_set_page (shell, NULL);
  if (unchecked.is_in_library)
    {
      nonet_keeping_open (shell, unchecked.first);
      return;
    }

  int index = nonet_collection_find_key (nonet_document_get_contents (document)->collection,
                                         (guint) unchecked.first);

  if (index >= 0)
    nonet_document_go_to (document, index);
  if (nonet_review_get_doubt (review) == NONET_DOUBT_NONE)
    nonet_review_go_to_doubt (review, +1);
  nonet_shell_focus_grid (shell);
}

gboolean
nonet_tell_of_unchecked (NonetShell *shell,
                         const NonetContents *contents,
                         gboolean all,
                         const char *news)
{
  NonetUnchecked unchecked =
      nonet_checklist_look_through (nonet_booklets_get_checklist (shell), contents, all);
  guint n = unchecked.count;

  if (n == 0)
    return FALSE;

  g_autofree char *warning =
      /* Translators: puzzles from a PDF or a picture that may have been misread. Keep it short. */
      g_strdup_printf (ngettext ("%'u unchecked puzzle", "%'u unchecked puzzles", n), n);
  /* Translators: a verb; it goes to the first unchecked puzzle. */
  AdwToast *toast = nonet_toast_show (shell, news, warning, _ ("Review"), news == NULL);

  g_object_set_data_full (G_OBJECT (toast), UNCHECKED, g_memdup2 (&unchecked, sizeof unchecked),
                          g_free);
  nonet_follow (shell, toast, "button-clicked", review_cb);
  nonet_follow (toast, nonet_shell_get_document (shell), "replacing", adw_toast_dismiss);
  return TRUE;
}
