/* A toast whose message can be read whole in the narrowest window. */

#pragma once

#include "nonet-shell.h"

/* Shows @message, which wraps, under a line of @news, and has both read out. They are plain text.
 * @news and @button may be NULL. With @lasts, it stays until it is closed.
 * Returns: (transfer none) */
AdwToast *nonet_toast_show (NonetShell *shell,
                            const char *news,
                            const char *message,
                            const char *button,
                            gboolean lasts);
