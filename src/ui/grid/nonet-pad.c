#include "nonet-pad.h"

#include <glib/gi18n.h>

#define GAP 6

enum
{
  KEY_UNDO = 9, /* after the nine digits */
  KEY_ERASE,
  KEY_NOTES,
  N_KEYS
};

typedef struct
{
  int columns, rows;
  guint8 keys[N_KEYS];
} Shape;

static const Shape tall = { 3, 4, { 0, 1, 2, 3, 4, 5, 6, 7, 8, KEY_UNDO, KEY_ERASE, KEY_NOTES } };
static const Shape flat = { 6, 2, { 0, 1, 2, 3, 4, KEY_UNDO, 5, 6, 7, 8, KEY_ERASE, KEY_NOTES } };

struct _NonetPad
{
  GtkWidget parent_instance;

  GtkWidget *keys[N_KEYS];
};

G_DEFINE_FINAL_TYPE (NonetPad, nonet_pad, GTK_TYPE_WIDGET)

static int
measure_keys (NonetPad *self, GtkOrientation orientation)
{
  int largest = 0;

  for (int i = 0; i < N_KEYS; i++)
    {
      int size;

      gtk_widget_measure (self->keys[i], orientation, -1, &size, NULL, NULL, NULL);
      largest = MAX (largest, size);
    }
  return largest;
}

/* It asks for the flat shape, and takes the tall one when it is given the room. */
static void
nonet_pad_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  int n_keys = orientation == GTK_ORIENTATION_HORIZONTAL ? flat.columns : flat.rows;

  *minimum = *natural = n_keys * (measure_keys (NONET_PAD (widget), orientation) + GAP) - GAP;
}

static void
nonet_pad_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetPad *self = NONET_PAD (widget);
  int tall_height = tall.rows * (measure_keys (self, GTK_ORIENTATION_VERTICAL) + GAP) - GAP;
  const Shape *shape = height >= tall_height ? &tall : &flat;

  for (int i = 0; i < N_KEYS; i++)
    {
      int column = i % shape->columns, row = i / shape->columns;
      int left = column * (width + GAP) / shape->columns;
      int right = (column + 1) * (width + GAP) / shape->columns - GAP;
      int top = row * (height + GAP) / shape->rows;
      int bottom = (row + 1) * (height + GAP) / shape->rows - GAP;

      gtk_widget_size_allocate (self->keys[shape->keys[i]],
                                &(GtkAllocation){ left, top, right - left, bottom - top }, -1);
    }
}

static void
nonet_pad_dispose (GObject *object)
{
  NonetPad *self = NONET_PAD (object);

  for (int i = 0; i < N_KEYS; i++)
    g_clear_pointer (&self->keys[i], gtk_widget_unparent);

  G_OBJECT_CLASS (nonet_pad_parent_class)->dispose (object);
}

static void
nonet_pad_class_init (NonetPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_pad_dispose;
  widget_class->measure = nonet_pad_measure;
  widget_class->size_allocate = nonet_pad_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "nonet-pad");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
create_icon_key (GType type, const char *icon, const char *name, const char *action)
{
  GtkWidget *key = g_object_new (type, "icon-name", icon, "tooltip-text", name, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (key), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (key), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return key;
}

static void
nonet_pad_init (NonetPad *self)
{
  for (int digit = 1; digit <= 9; digit++)
    {
      const char label[] = { (char) ('0' + digit), '\0' };

      self->keys[digit - 1] =
          g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                        g_variant_new_int32 (digit), "action-name", "win.type", NULL);
    }
  self->keys[KEY_UNDO] =
      create_icon_key (GTK_TYPE_BUTTON, "edit-undo-symbolic", _ ("Undo"), "win.undo");
  self->keys[KEY_ERASE] =
      create_icon_key (GTK_TYPE_BUTTON, "edit-clear-symbolic", _ ("Blank Cell"), "win.type(0)");
  self->keys[KEY_NOTES] =
      create_icon_key (GTK_TYPE_TOGGLE_BUTTON, "document-edit-symbolic", _ ("Notes"), "win.notes");

  for (int i = 0; i < N_KEYS; i++)
    {
      /* The keyboard stays with the grid. */
      gtk_widget_set_focus_on_click (self->keys[i], FALSE);
      gtk_widget_set_parent (self->keys[i], GTK_WIDGET (self));
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Digit pad"), -1);
}
