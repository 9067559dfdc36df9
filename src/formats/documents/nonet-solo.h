/* Solo, from Simon Tatham's Portable Puzzle Collection. */

#pragma once

#include "nonet-results.h"

/* Reads the two halves of a game ID, such as “3x3” and “c8c5a7…”. */
gboolean nonet_solo_read_game (const char *parameters,
                               const char *description,
                               NonetGrid *givens,
                               GError **error);

/* Reads a whole save file that starts at @line. */
void nonet_solo_read_save (const char *text, guint64 line, NonetResults *results);
