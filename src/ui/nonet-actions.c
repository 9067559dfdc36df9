#include "nonet-actions.h"

void
nonet_add_actions (gpointer map, gpointer owner, const NonetAction *actions)
{
  for (const NonetAction *row = actions; row->name != NULL; row++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          row->name, row->parameter_type != NULL ? G_VARIANT_TYPE (row->parameter_type) : NULL);

      g_signal_connect_object (action, "activate", row->activate, owner, G_CONNECT_SWAPPED);
      if (row->model != NULL)
        g_object_bind_property (row->model, row->enabled_by, action, "enabled",
                                G_BINDING_SYNC_CREATE);
      g_action_map_add_action (map, G_ACTION (action));
    }
}
