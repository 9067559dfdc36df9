/* Takes two pieces of GTK's own work off the way to the first window. Neither changes what is
 * shown. */

#pragma once

#include <gio/gio.h>

/* Call it once, before @app runs. */
void nonet_launch_prepare (GApplication *app);
