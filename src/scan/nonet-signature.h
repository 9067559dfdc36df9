/* What the bytes of a picture file say before any decoder sees them.
 *
 * A decoder cannot be asked: through glycin, gdk-pixbuf names the size only once it has the whole
 * file, and then decodes all of it whatever the answer. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *kind; /* such as "JPEG", or NULL if it is no known picture */
  guint32 width;    /* 0 if the header is damaged. In SVG, of the largest picture inside it */
  guint32 height;

  /* Its own structure shows that its end is missing. Decoders would fill the rest with grey. */
  gboolean is_cut_off;
  const char *type;        /* the MIME type of the kind */
  gboolean has_more_pages; /* than the first, which is all that a decoder gives */
} NonetSignature;

NonetSignature nonet_signature_read (const guint8 *data, gsize length);
