/* Files as the desktop sees them: names, filters, the chooser and the recent list. */

#pragma once

#include "nonet-compat.h"
#include "nonet-format.h"
#include "nonet-shell.h"

/* Returns: (transfer full): the name to show, in valid UTF-8. */
char *nonet_file_get_name (GFile *file);

/* Returns: (transfer full): the name of the window's file, or a stand-in, with @format's suffix. */
char *nonet_suggest_name (NonetShell *shell, const NonetFormat *format);

/* Returns: (transfer full): a filter for the suffixes of @format, which it remembers. */
GtkFileFilter *nonet_filter_new (const NonetFormat *format);
const NonetFormat *nonet_filter_get_format (GtkFileFilter *filter);

/* Runs the native chooser in the folder of the shell's file. Failures are shown. */
void nonet_choose_files (NonetShell *shell, const NonetChooser *chooser);

void nonet_recent_add (GFile *file, const NonetFormat *format);
void nonet_recent_remove (GFile *file);

/* Returns: (transfer full) (element-type GFile): the recent files that Nonet can open, the
 * latest first. */
GPtrArray *nonet_recent_list (void);
