/* One XML file of a workbook, as a stream of elements. Names come without their prefixes. A DTD is
 * refused, so no entity is ever defined or fetched. */

#pragma once

#include <gio/gio.h>

typedef struct NonetPart NonetPart;

/* Start from { start, end, data }. Either function may be NULL, and may set the error to stop. */
struct NonetPart
{
  void (*start) (NonetPart *part, const char *name);
  void (*end) (NonetPart *part, const char *name);
  gpointer data;

  GString *text; /* (nullable): where character data goes for now */
  GError *error;

  /* Private. */
  int depth;
  int skipped_depth;
  int n_attributes;
  const guchar **attributes;
  GString *value;
};

gboolean
nonet_part_parse (NonetPart *self, GBytes *bytes, GCancellable *cancellable, GError **error);

/* The rest is only for the start of an element. */

/* Returns: (transfer none): the value, or "" if there is none; valid until the next call. */
const char *nonet_part_get (NonetPart *self, const char *attribute);

/* Returns: the value as a number from 1, or @otherwise. */
int nonet_part_get_count (NonetPart *self, const char *attribute, int otherwise);

/* Passes over all that the element holds, and its end. */
void nonet_part_skip (NonetPart *self);
