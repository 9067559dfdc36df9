/* The digit pad, for mouse and touch: three keys wide in a tall space, six in a flat one.
 * Its keys activate win.type, win.undo and win.notes. */

#pragma once

#include <gtk/gtk.h>

#define NONET_TYPE_PAD (nonet_pad_get_type ())
G_DECLARE_FINAL_TYPE (NonetPad, nonet_pad, NONET, PAD, GtkWidget)
