#pragma once

#include <glib.h>

/* Aborts if @data shows a fault. Returns: 0. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
