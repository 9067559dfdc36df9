/* The way in for every puzzle from outside. Both functions read in the background, and a failure
 * is shown over @window and changes nothing. */

#pragma once

#include "nonet-window.h"

/* For the chooser, a drop, a recent file and an argument alike. The file goes to the window that
 * has it already, or to @window if that is blank, or else to a new one. */
void nonet_open_file (NonetWindow *window, GFile *file);

/* For a paste or a drop. One puzzle replaces the board as an undo step; several get a window. */
void nonet_open_bytes (NonetWindow *window, GBytes *bytes);
void nonet_open_text (NonetWindow *window, const char *text);
