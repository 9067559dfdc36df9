/* A puzzle too small for digits: a square for each clue, and a smaller one for each entry. */

#pragma once

#include "nonet-puzzle.h"

#include <gtk/gtk.h>

#define NONET_TYPE_THUMBNAIL (nonet_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (NonetThumbnail, nonet_thumbnail, NONET, THUMBNAIL, GtkWidget)

void nonet_thumbnail_show (NonetThumbnail *self, const NonetPuzzle *puzzle);
