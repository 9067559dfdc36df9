/* The one running Nonet: its windows, its settings and its library. */

#pragma once

#include <adwaita.h>

#define NONET_TYPE_APPLICATION (nonet_application_get_type ())
G_DECLARE_FINAL_TYPE (NonetApplication, nonet_application, NONET, APPLICATION, AdwApplication)

NonetApplication *nonet_application_new (void);
