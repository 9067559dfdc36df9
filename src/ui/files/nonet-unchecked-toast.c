#include "nonet-unchecked-toast.h"

#include "nonet-booklets.h"
#include "nonet-compat.h"
#include "nonet-keeping.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

#define UNCHECKED "nonet-unchecked"
#define SECONDS 8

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

/* On one line, a narrow window would cut the warning off. */
static GtkWidget *
create_title (const char *news, const char *warning)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  if (news != NULL)
    gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "label", news, "xalign", 0.0F, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "label", warning, "xalign", 0.0F,
                                       "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                       (const char *[]){ "heading", NULL }, NULL));
  return GTK_WIDGET (lines);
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

  /* Translators: puzzles from a PDF or a picture that may have been misread. Its end may be cut
   * off. */
  g_autofree char *warning =
      g_strdup_printf (ngettext ("%'u unchecked puzzle", "%'u unchecked puzzles", n), n);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "custom-title", create_title (news, warning), "button-label",
                    /* Translators: a verb; it goes to the first unchecked puzzle. */
                    _ ("Review"), "timeout", news != NULL ? SECONDS : 0, NULL);
  g_autofree char *spoken = g_strjoin ("\n", warning, news, NULL);

  g_object_set_data_full (G_OBJECT (toast), UNCHECKED, g_memdup2 (&unchecked, sizeof unchecked),
                          g_free);
  nonet_follow (shell, toast, "button-clicked", review_cb);
  nonet_follow (toast, nonet_shell_get_document (shell), "replacing", adw_toast_dismiss);
  nonet_shell_add_toast (shell, toast);
  nonet_compat_announce (GTK_WIDGET (shell), spoken);
  return TRUE;
}
