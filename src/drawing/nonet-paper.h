/* Paper sizes. */

#pragma once

#include "nonet-print.h"

/* Gives the upright size in points. */
void nonet_paper_get_size (NonetPaper paper, double *width, double *height);
