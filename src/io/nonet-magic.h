/* What the first bytes of a file give away. */

#pragma once

#include "nonet-format.h"

#define NONET_MAGIC_SIZE 16

/* Returns: (nullable): the iconv name of a 16-bit or 32-bit encoding. */
const char *nonet_magic_get_encoding (const void *data, gsize size);

/* Returns: (nullable): translated words on a kind of file that Nonet cannot read. */
const char *nonet_magic_get_refusal (const void *data, gsize size);
