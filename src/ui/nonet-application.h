/* The one running Nonet: its windows, its settings, and the drafts that it restores at start. */

#pragma once

#include <adwaita.h>

#define NONET_TYPE_APPLICATION (nonet_application_get_type ())
G_DECLARE_FINAL_TYPE (NonetApplication, nonet_application, NONET, APPLICATION, AdwApplication)

#define NONET_APPLICATION_DEFAULT (NONET_APPLICATION (g_application_get_default ()))

NonetApplication *nonet_application_new (void);

/* These return (transfer none). */
GSettings *nonet_application_get_settings (NonetApplication *self);
const char *nonet_application_get_drafts_folder (NonetApplication *self);
