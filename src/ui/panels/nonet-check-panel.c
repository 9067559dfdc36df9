#include "nonet-check-panel.h"

#include "nonet-panel.h"

#include <glib/gi18n.h>

/* Wrong entries come first, since the notes may well follow from them. */
typedef struct
{
  gboolean are_entries;
  NonetGrid cells;
} Mistakes;

static Mistakes
find_mistakes (NonetEditor *editor)
{
  NonetGrid entries = nonet_editor_get_wrong_entries (editor);

  if (nonet_grid_count_digits (&entries) > 0)
    return (Mistakes){ TRUE, entries };
  return (Mistakes){ FALSE, nonet_editor_get_lost_digits (editor) };
}

static NonetPanel *
show_count (NonetShell *shell, const Mistakes *mistakes)
{
  int n = nonet_grid_count_digits (&mistakes->cells);
  g_autofree char *heading = g_strdup_printf (
      mistakes->are_entries ? ngettext ("%d Entry Is Wrong", "%d Entries Are Wrong", n)
                            : ngettext ("%d Cell Has Wrong Notes", "%d Cells Have Wrong Notes", n),
      n);

  return nonet_panel_show_notice (
      shell, heading,
      mistakes->are_entries
          ? NULL
          : _ ("Every entry is right, but a digit that belongs is missing from the notes."));
}

static void
mend_cb (NonetPanel *panel)
{
  NonetEditor *editor = nonet_panel_get_editor (panel);

  if (find_mistakes (editor).are_entries)
    nonet_editor_remove_wrong_entries (editor);
  else
    nonet_editor_reset_wrong_notes (editor);
}

static void
show_which_cb (NonetPanel *panel)
{
  NonetShell *shell = nonet_panel_get_shell (panel);
  Mistakes mistakes = find_mistakes (nonet_shell_get_editor (shell));

  nonet_panel_add_button (show_count (shell, &mistakes),
                          mistakes.are_entries ? _ ("Remove") : _ ("Fill In Again"), mend_cb);
  nonet_shell_annotate (
      shell, &(NonetAnnotation){ nonet_marks_on_digits (&mistakes.cells, NONET_MARK_WRONG) });
}

void
nonet_check_panel_show (NonetShell *shell)
{
  Mistakes mistakes = find_mistakes (nonet_shell_get_editor (shell));

  if (nonet_grid_count_digits (&mistakes.cells) == 0)
    nonet_panel_show_notice (shell, _ ("No Mistakes"), _ ("Every entry so far is right."));
  else
    gtk_widget_grab_focus (
        nonet_panel_add_button (show_count (shell, &mistakes), _ ("Show Which"), show_which_cb));
}
