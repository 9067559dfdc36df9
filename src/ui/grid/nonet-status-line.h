/* The line under the grid, with a button for the likely next step.
 * Properties: status, the NonetStatus that it shows, given at construction. */

#pragma once

#include <adwaita.h>

#define NONET_TYPE_STATUS_LINE (nonet_status_line_get_type ())
G_DECLARE_FINAL_TYPE (NonetStatusLine, nonet_status_line, NONET, STATUS_LINE, AdwBin)

/* Puts @widget between the line and the button. */
void nonet_status_line_add (NonetStatusLine *self, GtkWidget *widget);
