/* The way in for every puzzle from outside. The functions read in the background, and a failure
 * is shown over @window and changes nothing. A picture is told by its content and goes to review;
 * it never becomes the document's file. */

#pragma once

#include "nonet-window.h"

/* For the chooser, a recent file and an argument alike. The file goes to the window that
 * has it already, or to @window if that is blank, or else to a new one. */
void nonet_open_file (NonetWindow *window, GFile *file);

/* For files that are pasted or dropped: the same, but a lone picture replaces the board. */
void nonet_open_dropped_files (NonetWindow *window, GSList *files);

/* For a paste or a drop. One puzzle replaces the board as an undo step; several get a window. */
void nonet_open_bytes (NonetWindow *window, GBytes *bytes);
void nonet_open_text (NonetWindow *window, const char *text);
