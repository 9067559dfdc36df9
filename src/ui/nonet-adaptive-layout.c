#include "nonet-adaptive-layout.h"

#include "nonet-offers.h"

#define GAP 6
#define COLUMN_GAP 18
#define COLUMN_MIN_WIDTH 264
#define COLUMN_MAX_WIDTH 340
#define FLAT_PAD_MAX_WIDTH 480
#define TALL_PAD_WIDTH 228
#define USUAL_MIN_WIDTH 336  /* what the narrowest window leaves */
#define STRIP_SHARE 0.19     /* of the picture's height: a row and a glimpse of the next ones */
#define COMFORTABLE_SIDE 270 /* the grid shrinks this far to let the whole picture show */

/* What the start took, which stays taken once the offers have gone so that nothing moves under the
 * first key. It is given back when things move anyway: for a new size, or a panel. */
typedef struct
{
  int width, height; /* of the layout */
  int status_height;
  int offers_height; /* with the gap above them */
} Reserve;

struct _NonetAdaptiveLayout
{
  GtkWidget parent_instance;

  GtkWidget *panel;
  GtkWidget *picture;
  GtkWidget *card;
  Reserve reserve;
};

G_DEFINE_FINAL_TYPE (NonetAdaptiveLayout, nonet_adaptive_layout, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *grid, *status, *pad, *offers, *panel, *picture;
  Reserve *reserve;
} Parts;

static Parts
get_parts (GtkWidget *layout)
{
  NonetAdaptiveLayout *self = NONET_ADAPTIVE_LAYOUT (layout);
  GtkWidget *grid = gtk_widget_get_first_child (layout);
  GtkWidget *offers = gtk_widget_get_last_child (layout);

  return (Parts){ .grid = grid,
                  .status = gtk_widget_get_next_sibling (grid),
                  .pad = gtk_widget_get_prev_sibling (offers),
                  .offers = offers,
                  .panel = self->panel != NULL ? self->panel : self->card,
                  .picture = self->picture,
                  .reserve = &self->reserve };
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
  GtkWidget *layout = gtk_widget_get_parent (widget);
  int needed = MAX (width, min_width (widget));

  x -= (needed - width) / 2;
  if (gtk_widget_get_direction (layout) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (layout) - x - needed;
  gtk_widget_size_allocate (
      widget, &(GtkAllocation){ x, y, needed, MAX (height, min_height (widget, needed)) }, -1);
}

static int
get_status_height (const Parts *parts, int width)
{
  return MAX (min_height (parts->status, width), parts->reserve->status_height);
}

static gboolean
is_offering (const Parts *parts)
{
  return gtk_widget_get_visible (parts->offers) && parts->panel == NULL;
}

/* The menu has all that they offer, so they stay away if they do not fit. */
static void
place_offers (const Parts *parts, int x, int y, int width, int height)
{
  gboolean shown = is_offering (parts) && min_width (parts->offers) <= width &&
                   min_height (parts->offers, width) <= height;

  gtk_widget_set_child_visible (parts->offers, shown);
  if (shown)
    place (parts->offers, x, y, width, height);
}

/* Returns: the side of the largest grid that fits with the status line under it. */
static int
fit_grid (const Parts *parts, int width, int height, int status_width)
{
  return MIN (width, height - GAP - get_status_height (parts, status_width));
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

  if (parts->picture != NULL)
    room = (room - COLUMN_GAP) / 2;
  return fit_grid (parts, room, height, fit_grid (parts, room, height, room));
}

static int
fit_grid_above (const Parts *parts, int width, int height, int height_below)
{
  return fit_grid (parts, width, height - GAP - height_below, width);
}

/* A list under the pad if there is room for one, and else a row level with the status line. */
static void
offer_beside (const Parts *parts, int x, int column, int top, int bottom)
{
  int list_width = MAX (TALL_PAD_WIDTH, min_width (parts->offers));
  int list_height = natural_height (parts->offers, list_width);
  int row_height = MIN (min_height (parts->offers, column), bottom - top);

  if (list_width <= column && top + list_height <= bottom)
    place_offers (parts, x + (column - list_width) / 2,
                  MIN (top + COLUMN_GAP, bottom - list_height), list_width, list_height);
  else
    place_offers (parts, x, bottom - row_height, column, row_height);
}

static void
allocate_beside (const Parts *parts, int width, int height)
{
  int side = fit_grid_beside (parts, width, height);
  int indent = parts->picture != NULL ? side + COLUMN_GAP : 0;
  int spare = width - indent - side - COLUMN_GAP;
  int column = MAX (get_column_width (parts), MIN (spare, COLUMN_MAX_WIDTH));
  int status_height = get_status_height (parts, side);
  int total_height = side + GAP + status_height;
  int x = indent + (spare - column) / 2, y = (height - total_height) / 2;
  int pad_height = min_height (parts->pad, column);

  if (parts->picture != NULL)
    place (parts->picture, x - indent, y, side, side);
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
      offer_beside (parts, x, column, y + (side + pad_height) / 2 + GAP, y + total_height);
    }
}

/* Returns: the panel's height when it takes room from the grid. */
static int
fit_panel (const Parts *parts, int width, int height)
{
  return MAX (min_height (parts->panel, width),
              MIN (natural_height (parts->panel, width), height / 3));
}

/* Returns: the side of the largest grid that fits under @share of the picture. */
static int
fit_grid_stacked (const Parts *parts, int width, int height, int height_below, double share)
{
  int room = height - 3 * GAP - get_status_height (parts, width) - height_below;

  if (parts->picture == NULL)
    return fit_grid_above (parts, width, height, height_below);
  return MIN (width, (int) (room / (1 + share)));
}

/* The layout with everything in one column. */
typedef struct
{
  int side;
  int picture_height; /* with the gap under it */
  int panel_height;
  int height_below; /* of the panel and the pad */
  gboolean show_pad;
} Stack;

static Stack
plan_stack (const Parts *parts, int width, int height)
{
  int pad_height = min_height (parts->pad, width);
  Stack stack = { .height_below = pad_height, .show_pad = TRUE };

  if (parts->panel != NULL)
    {
      stack.panel_height = fit_panel (parts, width, height);

      int both = stack.panel_height + 2 * GAP + pad_height;
      /* The pad gives way rather than squeeze the grid further, but a review needs it more. */
      int least = parts->picture != NULL
                      ? min_width (parts->grid)
                      : fit_grid_above (parts, width, height, pad_height) * 9 / 10;

      stack.show_pad = fit_grid_stacked (parts, width, height, both, STRIP_SHARE) >= least;
      stack.height_below = stack.show_pad ? both : stack.panel_height;
    }

  int under_strip = fit_grid_stacked (parts, width, height, stack.height_below, STRIP_SHARE);
  int under_whole = fit_grid_stacked (parts, width, height, stack.height_below, 1);
  gboolean whole =
      under_whole >= MAX (MIN (under_strip, COMFORTABLE_SIDE), min_width (parts->grid));

  stack.side = MAX (whole ? under_whole : under_strip, min_width (parts->grid));
  if (parts->picture != NULL)
    {
      int spare =
          height - stack.side - 3 * GAP - get_status_height (parts, width) - stack.height_below;

      stack.picture_height = CLAMP (spare, 0, stack.side) + GAP;
    }
  return stack;
}

/* Returns: the height to leave under the pad. */
static int
reserve_below (const Parts *parts, int width, int height)
{
  if (is_offering (parts) && min_width (parts->offers) <= width)
    {
      int needed = GAP + min_height (parts->offers, MIN (width, FLAT_PAD_MAX_WIDTH));
      int side = fit_grid_above (parts, width, height - needed, min_height (parts->pad, width));

      parts->reserve->offers_height = side >= min_width (parts->grid) ? needed : 0;
    }
  return parts->reserve->offers_height;
}

static void
allocate_below (const Parts *parts, int width, int height)
{
  int reserved = reserve_below (parts, width, height);
  int offers_width = MIN (width, FLAT_PAD_MAX_WIDTH);
  Stack stack = plan_stack (parts, width, height - reserved);
  int side = stack.side, x = (width - side) / 2;
  /* The line and the pad keep to the grid's width, unless a picture has squeezed it. */
  int foot_width = parts->picture != NULL ? width : side;
  int status_height = get_status_height (parts, width);
  int status_width = get_status_height (parts, foot_width) > status_height ? width : foot_width;
  int pad_width = MIN (foot_width, FLAT_PAD_MAX_WIDTH);
  int pad_height = min_height (parts->pad, width);
  int used = stack.picture_height + side + status_height + 2 * GAP + stack.height_below;
  int y = MAX (0, MIN ((height - used) / 2, height - used - reserved));

  if (parts->picture != NULL)
    place (parts->picture, x, y, side, stack.picture_height - GAP);
  y += stack.picture_height;
  place (parts->grid, x, y, side, side);
  y += side + GAP;
  place (parts->status, (width - status_width) / 2, y, status_width, status_height);
  y += status_height + GAP;
  if (parts->panel != NULL)
    place (parts->panel, 0, y, width, stack.panel_height);
  gtk_widget_set_child_visible (parts->pad, stack.show_pad);
  if (stack.show_pad)
    place (parts->pad, (width - pad_width) / 2, y + stack.height_below - pad_height, pad_width,
           pad_height);
  place_offers (parts, (width - offers_width) / 2, y + stack.height_below + GAP, offers_width,
                reserved - GAP);
}

/* A pair is two halves: the picture over the panel, and the grid over the line and the pad.
 * Returns: the height of what is under the two. */
static int
get_pair_foot (const Parts *parts, int half, int height)
{
  return MAX (GAP + fit_panel (parts, half, height),
              get_status_height (parts, half) + GAP + min_height (parts->pad, half));
}

static int
get_pair_half (const Parts *parts, int side)
{
  return MAX (side, MAX (get_column_width (parts), USUAL_MIN_WIDTH));
}

static int
fit_grid_in_pair (const Parts *parts, int width, int height)
{
  int room = (width - COLUMN_GAP) / 2;

  if (room < get_column_width (parts))
    return 0;

  int guess = MIN (room, height - GAP - get_pair_foot (parts, room, height));
  int half = MIN (room, get_pair_half (parts, guess));

  return MIN (guess, height - GAP - get_pair_foot (parts, half, height));
}

static void
allocate_pair (const Parts *parts, int width, int height)
{
  int side = fit_grid_in_pair (parts, width, height);
  int half = MIN ((width - COLUMN_GAP) / 2, get_pair_half (parts, side));
  int left = (width - COLUMN_GAP) / 2 - half, right = left + half + COLUMN_GAP;
  int y = MAX (0, (height - side - GAP - get_pair_foot (parts, half, height)) / 2);
  int status_height = get_status_height (parts, half);
  int pad_width = MIN (half, FLAT_PAD_MAX_WIDTH);

  place (parts->picture, left + half - side, y, side, side);
  place (parts->grid, right, y, side, side);
  y += side + GAP;
  place (parts->panel, left, y + GAP, half, fit_panel (parts, half, height));
  place (parts->status, right, y, half, status_height);
  gtk_widget_set_child_visible (parts->pad, TRUE);
  place (parts->pad, right + (half - pad_width) / 2, y + status_height + GAP, pad_width,
         min_height (parts->pad, pad_width));
}

static void
allocate_review (const Parts *parts, int width, int height)
{
  Stack stack = plan_stack (parts, width, height);
  int beside = fit_grid_beside (parts, width, height);
  int in_pair = fit_grid_in_pair (parts, width, height);
  int to_beat = stack.picture_height > stack.side ? stack.side : MIN (stack.side, COMFORTABLE_SIDE);

  if (MAX (beside, in_pair) < MAX (to_beat, min_width (parts->grid)))
    allocate_below (parts, width, height);
  else if (beside > in_pair)
    allocate_beside (parts, width, height);
  else
    allocate_pair (parts, width, height);
}

static void
nonet_adaptive_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Parts parts = get_parts (widget);
  Reserve *reserve = parts.reserve;

  if (is_offering (&parts) || parts.panel != NULL || width != reserve->width ||
      height != reserve->height)
    *reserve = (Reserve){ width, height };
  if (parts.panel != NULL)
    gtk_widget_set_child_visible (parts.offers, FALSE);

  if (parts.picture != NULL)
    allocate_review (&parts, width, height);
  else if (fit_grid_beside (&parts, width, height) >
           fit_grid_above (&parts, width, height, min_height (parts.pad, width)))
    allocate_beside (&parts, width, height);
  else
    allocate_below (&parts, width, height);

  if (is_offering (&parts))
    reserve->status_height = gtk_widget_get_height (parts.status);
}

/* The least that it needs is that of the layout with everything below the grid. */
static void
nonet_adaptive_layout_measure (GtkWidget *widget,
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
  if (orientation == GTK_ORIENTATION_VERTICAL && parts.picture != NULL)
    *minimum += (int) (side * STRIP_SHARE) + 2 * GAP;
  *natural = *minimum;
}

static void
nonet_adaptive_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, NONET_ADAPTIVE_LAYOUT (object)->panel != NULL);
}

static void
nonet_adaptive_layout_dispose (GObject *object)
{
  GtkWidget *child;

  nonet_adaptive_layout_set_review (NONET_ADAPTIVE_LAYOUT (object), NULL, NULL);
  nonet_adaptive_layout_set_panel (NONET_ADAPTIVE_LAYOUT (object), NULL);
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nonet_adaptive_layout_parent_class)->dispose (object);
}

static void
nonet_adaptive_layout_class_init (NonetAdaptiveLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = nonet_adaptive_layout_get_property;
  G_OBJECT_CLASS (klass)->dispose = nonet_adaptive_layout_dispose;
  widget_class->measure = nonet_adaptive_layout_measure;
  widget_class->size_allocate = nonet_adaptive_layout_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("has-panel", NULL, NULL, FALSE, G_PARAM_READABLE));
  g_type_ensure (NONET_TYPE_OFFERS);
  gtk_widget_class_set_css_name (widget_class, "nonet-adaptive-layout");
}

static void
nonet_adaptive_layout_init (NonetAdaptiveLayout *self)
{
}

static void
replace_part (NonetAdaptiveLayout *self, GtkWidget **slot, GtkWidget *part)
{
  GtkWidget *layout = GTK_WIDGET (self);

  if (self->card != NULL && gtk_widget_get_focus_child (layout) == self->card)
    gtk_widget_grab_focus (gtk_widget_get_first_child (layout));

  g_clear_pointer (slot, gtk_widget_unparent);
  *slot = part;
  if (part != NULL)
    gtk_widget_insert_before (part, layout, get_parts (layout).pad);
  if (self->card != NULL)
    gtk_widget_set_visible (self->card, self->panel == NULL);
}

void
nonet_adaptive_layout_set_panel (NonetAdaptiveLayout *self, GtkWidget *panel)
{
  replace_part (self, &self->panel, panel);
  g_object_notify (G_OBJECT (self), "has-panel");
}

void
nonet_adaptive_layout_set_review (NonetAdaptiveLayout *self, GtkWidget *picture, GtkWidget *card)
{
  g_return_if_fail ((picture == NULL) == (card == NULL));

  replace_part (self, &self->picture, picture);
  replace_part (self, &self->card, card);
}

GtkWidget *
nonet_adaptive_layout_get_panel (NonetAdaptiveLayout *self)
{
  return self->panel;
}
