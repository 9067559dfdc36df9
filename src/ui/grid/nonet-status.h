/* The line under the grid: the conflicts or the verdict, and a button for the likely next step. */

#pragma once

#include "nonet-window.h"

#define NONET_TYPE_STATUS (nonet_status_get_type ())
G_DECLARE_FINAL_TYPE (NonetStatus, nonet_status, NONET, STATUS, AdwBin)

/* Call once, with the window that holds @self. */
void nonet_status_bind (NonetStatus *self, NonetWindow *window);
