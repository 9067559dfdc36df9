#include "nonet-actions.h"

#include "nonet-properties.h"
#include "nonet-shell.h"

void
nonet_add_actions (gpointer map, gpointer owner, const NonetAction *actions)
{
  for (const NonetAction *row = actions; row->name != NULL; row++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          row->name, row->parameter_type != NULL ? G_VARIANT_TYPE (row->parameter_type) : NULL);

      nonet_follow (owner, action, "activate", row->activate);
      if (row->focuses_grid)
        nonet_follow (map, action, "activate", nonet_shell_focus_grid);
      if (row->model != NULL)
        g_object_bind_property (row->model, row->enabled_by, action, "enabled",
                                G_BINDING_SYNC_CREATE);
      g_action_map_add_action (map, G_ACTION (action));
    }
}
