/* Seeds are patches of paper, enclosed by ink, that are shaped like a cell. */

#pragma once

#include "nonet-pyramid.h"

typedef enum
{
  NONET_LINES_DARK,
  NONET_LINES_LIGHT,
} NonetLines;

/* Returns: (transfer full) (element-type NonetCorners): the seeds, largest first. */
GArray *nonet_seeds_find (const NonetPlane *plane, NonetLines lines);
