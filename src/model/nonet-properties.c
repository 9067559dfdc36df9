#include "nonet-properties.h"

typedef struct
{
  GParamSpec *property;
  GValue value;
} Seen;

static GQuark seen_quark (void);
G_DEFINE_QUARK (nonet_seen_values, seen)

static void
clear_seen (gpointer data)
{
  g_value_unset (&((Seen *) data)->value);
}

static GArray *
start_watching (GObject *object)
{
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_properties);
  GArray *values = g_array_new (FALSE, FALSE, sizeof (Seen));

  for (guint i = 0; i < n_properties; i++)
    {
      Seen seen = { properties[i] };

      g_object_get_property (object, seen.property->name, &seen.value);
      g_array_append_val (values, seen);
    }
  g_array_set_clear_func (values, clear_seen);
  return values;
}

void
nonet_notify_changes (gpointer object)
{
  GArray *values = g_object_get_qdata (object, seen_quark ());

  if (values == NULL)
    {
      g_object_set_qdata_full (object, seen_quark (), start_watching (object),
                               (GDestroyNotify) g_array_unref);
      return;
    }

  g_autoptr (GSList) changed = NULL;

  for (guint i = 0; i < values->len; i++)
    {
      Seen *seen = &g_array_index (values, Seen, i);
      g_auto (GValue) now = G_VALUE_INIT;

      g_object_get_property (object, seen->property->name, &now);
      if (g_param_values_cmp (seen->property, &now, &seen->value) != 0)
        {
          g_value_copy (&now, &seen->value);
          changed = g_slist_append (changed, seen->property);
        }
    }

  /* Every value is on record by now, so a handler may edit in its turn. */
  for (GSList *link = changed; link != NULL; link = link->next)
    g_object_notify_by_pspec (object, link->data);
}
