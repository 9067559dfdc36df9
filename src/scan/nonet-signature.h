/* What the bytes of a picture file say before any decoder sees them. */

#pragma once

#include <glib.h>

/* Returns: the name of the file's kind, such as "JPEG", or NULL if it is no known picture. */
const char *nonet_signature_identify (const guint8 *data, gsize length);

/* Whether the file's own structure shows that its end is missing. Decoders are lenient about
 * that: they fill the rest with grey. */
gboolean nonet_signature_is_cut_off (const guint8 *data, gsize length);
