/* Where rubbing out the marks of rules has taken part of a cell's digit, or may have. */

#pragma once

#include <glib.h>

typedef struct
{
  guint lines;        /* the falling diagonal in bit 0, and the rising one in bit 1 */
  int corner[2];      /* how far a sum reached, across and down, in pixels of the detail */
  gboolean is_bitten; /* a stroke ran into that corner */
} NonetScar;

/* Whether anything was rubbed out of the cell. */
static inline gboolean
nonet_scar_is_near (NonetScar scar)
{
  return scar.lines != 0 || scar.corner[0] != 0;
}

/* Whether that reached its digit. */
static inline gboolean
nonet_scar_is_on_digit (NonetScar scar)
{
  return scar.lines != 0 || scar.is_bitten;
}
