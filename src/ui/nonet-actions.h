/* Actions as table rows, each enabled by a property of the model. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;
  GCallback activate; /* gets the owner, and then the parameter if it wants it */

  /* The object and its property, a flag or a count, that "enabled" follows; or NULL for always. */
  gpointer model;
  const char *enabled_by;

  const char *parameter_type;
  gboolean focuses_grid; /* afterwards */
} NonetAction;

/* Adds @actions, which end with an empty one, to the GActionMap @map. @owner is a GObject. */
void nonet_add_actions (gpointer map, gpointer owner, const NonetAction *actions);
