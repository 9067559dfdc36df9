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

static void
add_line (GtkBox *lines, const char *text)
{
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL));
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

  /* Translators: puzzles from a PDF or a picture that may have been misread. Keep it short. */
  g_autofree char *warning =
      g_strdup_printf (ngettext ("%'u puzzle is unchecked", "%'u puzzles are unchecked", n), n);
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  /* On one line, a narrow window would cut the warning off. */
  if (news != NULL)
    add_line (lines, news);
  add_line (lines, warning);
  gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (lines)), "heading");

  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", lines, "button-label",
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
