#include "nonet-pad.h"

#define GAP 6

/* In the order of the template. */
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
  gtk_widget_class_set_template_from_resource (widget_class, NONET_RESOURCES "grid/nonet-pad.ui");
}

static void
nonet_pad_init (NonetPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkWidget *key = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (int i = 0; i < N_KEYS; i++, key = gtk_widget_get_next_sibling (key))
    {
      self->keys[i] = key;
      /* The keyboard stays with the grid. */
      gtk_widget_set_focus_on_click (key, FALSE);
    }
}
