/* Paper sizes. */

#pragma once

typedef enum
{
  NONET_PAPER_LOCALE, /* Letter where the locale uses it, else A4. */
  NONET_PAPER_A4,
  NONET_PAPER_LETTER,
} NonetPaper;

/* Gives the upright size in points. */
void nonet_paper_get_size (NonetPaper paper, double *width, double *height);
