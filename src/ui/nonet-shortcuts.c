#include "nonet-shortcuts.h"

#include "nonet-compat.h"

#include <glib/gi18n.h>

/* A row with only a title starts a group. The keys with no action are the grid's, or GTK's. */
static const NonetShortcut shortcuts[] = {
  { N_ ("Typing") },
  { N_ ("Enter a Digit"), "1...9" },
  { N_ ("Leave a Cell Blank"), "0 period space" },
  { N_ ("Next Row"), "Return" },
  { N_ ("Take Back the Last Digit"), "BackSpace" },
  { N_ ("Clear the Cell"), "Delete" },
  { N_ ("Toggle a Note"), "<Control>1...9" },
  { N_ ("Start or End of the Row"), "Home End" },
  { N_ ("Switch Between Clues and Solve"), "<Control>e", "win.switch-mode" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z", "win.redo" },
  { N_ ("Copy the Clues"), "<Control>c", "win.copy" },
  { N_ ("Paste a Puzzle or a Picture"), "<Control>v", "win.paste" },

  { N_ ("Assistance") },
  { N_ ("Hint"), "<Control>h", "win.hint" },
  { N_ ("Find the Typo"), "<Control>t", "win.find-typo" },
  { N_ ("Dismiss a Hint or a Message"), "Escape", "win.close-panel" },

  { N_ ("Pictures") },
  { N_ ("Next Doubtful Cell"), "F8", "win.next-doubt" },
  { N_ ("Previous Doubtful Cell"), "<Shift>F8", "win.previous-doubt" },

  { N_ ("Collections") },
  { N_ ("Previous Puzzle"), "Page_Up", "win.previous" },
  { N_ ("Next Puzzle"), "Page_Down", "win.next" },
  { N_ ("Go to Puzzle"), "<Control>g", "win.go-to" },

  { N_ ("Files") },
  { N_ ("New Window"), "<Control>n", "app.new-window" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save As"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Print"), "<Control>p", "win.print" },

  { N_ ("General") },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Puzzle Menu"), "<Shift>F10 Menu", "win.puzzle-menu" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Close Window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

/* Class bindings, unlike an application's accelerators, let a focused text entry go first. */
void
nonet_shortcuts_install (GtkWidgetClass *window_class)
{
  for (const NonetShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      {
        /* A label parts alternatives with a space, and a trigger with a bar. */
        g_autofree char *keys = g_strdelimit (g_strdup (shortcut->accelerator), " ", '|');
        g_autoptr (GtkShortcut) binding = gtk_shortcut_new (
            gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (shortcut->action));

        gtk_widget_class_add_shortcut (window_class, binding);
      }
}

void
nonet_shortcuts_show (GtkWindow *parent)
{
  nonet_compat_show_shortcuts (parent, shortcuts);
}
