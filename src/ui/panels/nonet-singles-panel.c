#include "nonet-singles-panel.h"

#include "nonet-hint-panel.h"
#include "nonet-singles-filling.h"

#include <glib/gi18n.h>

void
nonet_singles_panel_fill (NonetShell *shell)
{
  NonetEditor *editor = nonet_shell_get_editor (shell);
  int n_placed;
  NonetHintKind kind = nonet_editor_fill_singles (editor, &n_placed);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Filled In %d Single", "Filled In %d Singles", n_placed), n_placed);

  /* The ending has the last word. */
  if (nonet_board_is_solved (nonet_editor_get_board (editor)))
    return;
  if (kind != NONET_HINT_STEP)
    nonet_hint_panel_refuse (shell, _ ("Nothing Filled In"), kind);
  else
    nonet_hint_panel_offer (shell, n_placed > 0 ? heading : _ ("No Singles"),
                            n_placed > 0 ? _ ("There are no more for now.")
                                         : _ ("The next step takes another technique."));
}
