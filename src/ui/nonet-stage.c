#include "nonet-stage.h"

#define GAP 6
#define COLUMN_GAP 18
#define COLUMN_MIN_WIDTH 264
#define COLUMN_MAX_WIDTH 340
#define FLAT_PAD_MAX_WIDTH 480
#define TALL_PAD_WIDTH 228
#define USUAL_MIN_WIDTH 336 /* what the narrowest window leaves */

struct _NonetStage
{
  GtkWidget parent_instance;

  GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE (NonetStage, nonet_stage, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *grid, *status, *pad, *panel;
} Parts;

static Parts
get_parts (GtkWidget *stage)
{
  GtkWidget *grid = gtk_widget_get_first_child (stage);

  return (Parts){ grid, gtk_widget_get_next_sibling (grid), gtk_widget_get_last_child (stage),
                  NONET_STAGE (stage)->panel };
}

static int
min_width (GtkWidget *widget)
{
  int width = 0;

  if (widget != NULL)
    gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
min_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, min_width (widget)), &height,
                      NULL, NULL, NULL);
  return height;
}

static int
natural_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, min_width (widget)), NULL,
                      &height, NULL, NULL);
  return height;
}

/* @x runs from the leading edge. A part that needs more than @width spreads to both sides. */
static void
place (GtkWidget *widget, int x, int y, int width, int height)
{
  GtkWidget *stage = gtk_widget_get_parent (widget);
  int needed = MAX (width, min_width (widget));

  x -= (needed - width) / 2;
  if (gtk_widget_get_direction (stage) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (stage) - x - needed;
  gtk_widget_size_allocate (
      widget, &(GtkAllocation){ x, y, needed, MAX (height, min_height (widget, needed)) }, -1);
}

/* Returns: the side of the largest grid that fits with the status line under it. */
static int
fit_grid (const Parts *parts, int width, int height, int status_width)
{
  return MIN (width, height - GAP - min_height (parts->status, status_width));
}

static int
get_column_width (const Parts *parts)
{
  return MAX (COLUMN_MIN_WIDTH, MAX (min_width (parts->pad), min_width (parts->panel)));
}

static int
fit_grid_beside (const Parts *parts, int width, int height)
{
  int room = width - COLUMN_GAP - get_column_width (parts);

  return fit_grid (parts, room, height, fit_grid (parts, room, height, room));
}

static int
fit_grid_above (const Parts *parts, int width, int height, int height_below)
{
  return fit_grid (parts, width, height - GAP - height_below, width);
}

static void
allocate_beside (const Parts *parts, int width, int height)
{
  int side = fit_grid_beside (parts, width, height);
  int column = MAX (get_column_width (parts), MIN (width - COLUMN_GAP - side, COLUMN_MAX_WIDTH));
  int status_height = min_height (parts->status, side);
  int total_height = side + GAP + status_height;
  int x = (width - side - COLUMN_GAP - column) / 2, y = (height - total_height) / 2;
  int pad_height = min_height (parts->pad, column);

  place (parts->grid, x, y, side, side);
  place (parts->status, x, y + side + GAP, side, status_height);
  gtk_widget_set_child_visible (parts->pad, TRUE);
  x += side + COLUMN_GAP;

  if (parts->panel != NULL)
    {
      int room = total_height - 2 * GAP - pad_height;

      place (parts->panel, x, y, column, MIN (natural_height (parts->panel, column), room));
      place (parts->pad, x, y + total_height - pad_height, column, pad_height);
    }
  else
    {
      pad_height = MIN (side, TALL_PAD_WIDTH * 4 / 3);
      place (parts->pad, x + (column - TALL_PAD_WIDTH) / 2, y + (side - pad_height) / 2,
             TALL_PAD_WIDTH, pad_height);
    }
}

static void
allocate_below (const Parts *parts, int width, int height)
{
  int pad_height = min_height (parts->pad, width);
  int below = pad_height, panel_height = 0;
  gboolean show_pad = TRUE;

  if (parts->panel != NULL)
    {
      int usual_side = fit_grid_above (parts, width, height, pad_height);

      panel_height = MAX (min_height (parts->panel, width),
                          MIN (natural_height (parts->panel, width), height / 3));
      /* The pad gives way rather than squeeze the grid further. */
      show_pad = fit_grid_above (parts, width, height, panel_height + 2 * GAP + pad_height) >=
                 usual_side * 0.9;
      below = show_pad ? panel_height + 2 * GAP + pad_height : panel_height;
    }

  int side = MAX (fit_grid_above (parts, width, height, below), min_width (parts->grid));
  /* The line keeps to the grid's width unless that would make it wrap. */
  int status_height = min_height (parts->status, width);
  int status_width = min_height (parts->status, side) > status_height ? width : side;
  int pad_width = MIN (side, FLAT_PAD_MAX_WIDTH);
  int y = MAX (0, (height - side - status_height - 2 * GAP - below) / 2);

  place (parts->grid, (width - side) / 2, y, side, side);
  y += side + GAP;
  place (parts->status, (width - status_width) / 2, y, status_width, status_height);
  y += status_height + GAP;
  if (parts->panel != NULL)
    place (parts->panel, 0, y, width, panel_height);
  gtk_widget_set_child_visible (parts->pad, show_pad);
  if (show_pad)
    place (parts->pad, (width - pad_width) / 2, y + below - pad_height, pad_width, pad_height);
}

static void
nonet_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Parts parts = get_parts (widget);

  if (fit_grid_beside (&parts, width, height) >
      fit_grid_above (&parts, width, height, min_height (parts.pad, width)))
    allocate_beside (&parts, width, height);
  else
    allocate_below (&parts, width, height);
}

/* The least that it needs is that of the layout with everything below the grid. */
static void
nonet_stage_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  Parts parts = get_parts (widget);
  int side = min_width (parts.grid);
  int width = MAX (MAX (side, min_width (parts.status)),
                   MAX (min_width (parts.pad), min_width (parts.panel)));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = width;
  else
    *minimum =
        side + 2 * GAP + min_height (parts.status, MAX (width, USUAL_MIN_WIDTH)) +
        min_height (parts.panel != NULL ? parts.panel : parts.pad, MAX (width, USUAL_MIN_WIDTH));
  *natural = *minimum;
}

static void
nonet_stage_dispose (GObject *object)
{
  GtkWidget *child;

  nonet_stage_set_panel (NONET_STAGE (object), NULL);
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nonet_stage_parent_class)->dispose (object);
}

static void
nonet_stage_class_init (NonetStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_stage_dispose;
  widget_class->measure = nonet_stage_measure;
  widget_class->size_allocate = nonet_stage_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "nonet-stage");
}

static void
nonet_stage_init (NonetStage *self)
{
}

void
nonet_stage_set_panel (NonetStage *self, GtkWidget *panel)
{
  g_clear_pointer (&self->panel, gtk_widget_unparent);
  self->panel = panel;
  if (panel != NULL)
    gtk_widget_insert_before (panel, GTK_WIDGET (self),
                              gtk_widget_get_last_child (GTK_WIDGET (self)));
}

GtkWidget *
nonet_stage_get_panel (NonetStage *self)
{
  return self->panel;
}
