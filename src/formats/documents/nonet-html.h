/* The little HTML that a title may be written in. */

#pragma once

#include <glib.h>

/* Leaves out tags and replaces entities. What is neither, such as a bare “&”, stays.
 * Returns: (transfer full) */
char *nonet_html_to_text (const char *html);

/* Returns: (transfer full) */
char *nonet_html_from_text (const char *text);
