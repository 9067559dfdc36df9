/* What the bytes of a picture file say before any decoder sees them. */

#pragma once

#include <glib.h>

/* @is_cut_off tells whether the file's own structure shows that its end is missing. Decoders are
 * lenient about that: they fill the rest with grey.
 * Returns: the name of the file's kind, such as "JPEG", or NULL if it is no known picture. */
const char *nonet_signature_identify (const guint8 *data, gsize length, gboolean *is_cut_off);
