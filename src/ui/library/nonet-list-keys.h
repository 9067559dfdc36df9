/* The shortcuts of a list's page, which take the place of those of the hidden grid. */

#pragma once

#include "nonet-shell.h"

/* These two return (transfer full) a controller for the shell itself, where it hears keys wherever
 * the focus is. The one that is added last goes first. */

/* Swallows the keys of @shell that would act on the grid. With @can_save, it lets Save pass. */
GtkEventController *nonet_list_keys_new_cover (NonetShell *shell, gboolean can_save);

/* Activates the actions of the shell's page. */
GtkEventController *nonet_list_keys_new (void);

/* Whether the keyboard is with @page or its toasts, and not with a dialog or a popover. */
gboolean nonet_list_keys_are_for (GtkWidget *page);
