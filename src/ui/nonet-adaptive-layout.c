#include "nonet-adaptive-layout.h"

#include "nonet-grid.h"
#include "nonet-offers.h"

#define GAP 6
#define COLUMN_GAP 18
#define COLUMN_MIN_WIDTH 264
#define COLUMN_MAX_WIDTH 340
#define FLAT_PAD_MAX_WIDTH 480
#define FLAT_PAD_MIN_WIDTH 316
#define TALL_PAD_HEIGHT 246 /* where there is room to spare */
#define PANEL_ROOM 170      /* in which any panel is of use */
#define AMPLE_PANEL_ROOM 360
#define USUAL_MIN_WIDTH 336  /* what the narrowest window leaves */
#define STRIP_SHARE 0.19     /* of the picture's height: a row and a glimpse of the next ones */
#define COMFORTABLE_SIDE 270 /* the grid shrinks this far for a panel, or the whole picture */
#define LEGIBLE_SUMS_SIDE 256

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
  gboolean panel_is_card;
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
                  .panel_is_card = self->panel == NULL && self->card != NULL,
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
  gtk_widget_set_child_visible (widget, TRUE);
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
  if (is_offering (parts) && min_width (parts->offers) <= width &&
      min_height (parts->offers, width) <= height)
    place (parts->offers, x, y, width, height);
  else
    gtk_widget_set_child_visible (parts->offers, FALSE);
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

/* A list if there is room for one, and else a row. */
static void
offer_within (const Parts *parts, int x, int y, int width, int room)
{
  int list_height = natural_height (parts->offers, width);

  place_offers (parts, x, y, width,
                list_height <= room ? list_height : MIN (min_height (parts->offers, width), room));
}

/* The column has the pad, and under it the panel or the offers. */
static void
allocate_beside (const Parts *parts, int width, int height)
{
  int side = fit_grid_beside (parts, width, height);
  int indent = parts->picture != NULL ? side + COLUMN_GAP : 0;
  int spare = width - indent - side - COLUMN_GAP;
  int column = MAX (get_column_width (parts), MIN (spare, COLUMN_MAX_WIDTH));
  int status_height = get_status_height (parts, side);
  int x = indent + (spare - column) / 2, y = (height - side - GAP - status_height) / 2;
  int least_pad_height = natural_height (parts->pad, column);
  int pad_height =
      MAX (least_pad_height, MIN (TALL_PAD_HEIGHT, height - 2 * GAP - AMPLE_PANEL_ROOM));
  int pad_y = MAX (0, (height - pad_height - AMPLE_PANEL_ROOM) / 2);

  if (parts->picture != NULL)
    place (parts->picture, x - indent, y, side, side);
  place (parts->grid, x, y, side, side);
  place (parts->status, x, y + side + GAP, side, status_height);
  x += side + COLUMN_GAP;

  /* No higher than the grid, unless that would cramp a panel. */
  pad_y = MAX (pad_y, MIN (y, height - pad_height - 2 * GAP - PANEL_ROOM));
  place (parts->pad, x, pad_y, column, pad_height);
  y = pad_y + pad_height + 2 * GAP;
  if (parts->panel != NULL)
    place (parts->panel, x, y, column, MIN (natural_height (parts->panel, column), height - y));
  else
    offer_within (parts, x, y, column, height - y);
}

/* Returns: the panel's height when it takes room from the grid. */
static int
fit_panel (const Parts *parts, int width, int height)
{
  return MAX (min_height (parts->panel, width),
              MIN (natural_height (parts->panel, width), height / 3));
}

/* Puts the grid and the status line in the middle of the space above @bottom. */
static void
place_grid_above (const Parts *parts, int width, int bottom, int largest_side)
{
  int status_height = get_status_height (parts, width);
  int side = MAX (min_width (parts->grid), MIN (largest_side, bottom - GAP - status_height));
  int status_width = get_status_height (parts, side) > status_height ? width : side;
  int y = MAX (0, (bottom - side - GAP - status_height) / 2);

  place (parts->grid, (width - side) / 2, y, side, side);
  place (parts->status, (width - status_width) / 2, y + side + GAP, status_width, status_height);
}

/* The panel takes its room from the grid. Before that gets too small, the status line gives way,
 * and then the panel scrolls. */
static void
squeeze_panel_in (const Parts *parts, int width, int height, int bottom, int largest_side)
{
  int least_side = MIN (largest_side, COMFORTABLE_SIDE);
  int panel_height = MAX (min_height (parts->panel, width),
                          MIN (fit_panel (parts, width, height), bottom - 2 * GAP - least_side));
  int top = bottom - panel_height - GAP;
  gboolean has_status = top - GAP - get_status_height (parts, width) >= least_side;
  int side = MAX (min_width (parts->grid), MIN (largest_side, top - GAP));

  if (has_status)
    place_grid_above (parts, width, top, largest_side);
  else
    place (parts->grid, (width - side) / 2, MAX (0, (top - GAP - side) / 2), side, side);
  gtk_widget_set_child_visible (parts->status, has_status);
  place (parts->panel, 0, top + GAP, width, panel_height);
}

/* Returns: the height to leave for the offers between the status line and the pad. */
static int
reserve_for_offers (const Parts *parts, int width, int bottom)
{
  if (is_offering (parts) && min_width (parts->offers) <= width)
    {
      int needed = GAP + min_height (parts->offers, MIN (width, FLAT_PAD_MAX_WIDTH));
      int side = fit_grid (parts, width, bottom - needed, width);

      parts->reserve->offers_height = side >= min_width (parts->grid) ? needed : 0;
    }
  if (is_offering (parts))
    return parts->reserve->offers_height;

  /* Once they have gone, a status line that grows takes their room before the grid's. */
  return MAX (0, parts->reserve->offers_height + parts->reserve->status_height -
                     get_status_height (parts, width));
}

/* The pad's place depends on the window's size alone. The panel or the offers go under it if there
 * is room, and else it stands at the foot and they go above it. */
static void
allocate_below (const Parts *parts, int width, int height)
{
  int pad_height = min_height (parts->pad, width), status_height = get_status_height (parts, width);
  int side = MAX (min_width (parts->grid), fit_grid_above (parts, width, height, pad_height));
  int spare = height - side - status_height - pad_height - 3 * GAP;
  int pad_width = MIN (width, CLAMP (side, FLAT_PAD_MIN_WIDTH, FLAT_PAD_MAX_WIDTH));
  int offers_width = MIN (width, FLAT_PAD_MAX_WIDTH), offers_x = (width - offers_width) / 2;
  int top = MAX (0, spare - AMPLE_PANEL_ROOM) / 2;
  int pad_y = spare >= PANEL_ROOM ? top + side + status_height + 2 * GAP : height - pad_height;
  int under_pad = pad_y + pad_height + 2 * GAP;

  place (parts->pad, (width - pad_width) / 2, pad_y, pad_width, pad_height);
  if (spare >= PANEL_ROOM)
    {
      place_grid_above (parts, width, 2 * top + side + GAP + status_height, side);
      if (parts->panel != NULL)
        place (parts->panel, 0, under_pad, width,
               MIN (natural_height (parts->panel, width), height - under_pad));
      else
        offer_within (parts, offers_x, under_pad, offers_width,
                      min_height (parts->offers, offers_width));
    }
  else if (parts->panel != NULL)
    squeeze_panel_in (parts, width, height, pad_y - GAP, side);
  else
    {
      int reserved = reserve_for_offers (parts, width, pad_y - GAP);

      place_grid_above (parts, width, pad_y - GAP - reserved, side);
      place_offers (parts, offers_x, pad_y - reserved, offers_width, reserved - GAP);
    }
}

/* A stack is a review in one column: the picture, the grid, the line, the panel and the pad. */
typedef struct
{
  int side;
  int picture_height; /* with the gap under it */
  int panel_height;
  int status_height; /* with the gap under it; 0 once it has given way */
  int height_below;  /* of the line, the panel and the pad */
  gboolean show_pad;
} Stack;

/* Returns: the side of the largest grid that fits under @share of the picture. */
static int
fit_grid_stacked (int width, int height, int height_below, double share)
{
  return MIN (width, (int) ((height - 2 * GAP - height_below) / (1 + share)));
}

/* A killer's sums must be legible, even at the cost of the picture's last row. */
static int
fit_grid_with_sums (int width, int height, int height_below)
{
  int legible = MIN (width, LEGIBLE_SUMS_SIDE);

  return fit_grid_stacked (width, height, height_below, 1.0 / NONET_SIZE) >= legible
             ? legible
             : MIN (width, height - GAP - height_below);
}

/* The card does without its tips and some of its crop before the grid gets small. */
static int
fit_panel_stacked (const Parts *parts, int width, int height)
{
  int full = fit_panel (parts, width, height);
  int side = fit_grid_stacked (width, height, full + 2 * GAP + min_height (parts->pad, width),
                               STRIP_SHARE);

  return parts->panel_is_card && side < MIN (width, COMFORTABLE_SIDE)
             ? min_height (parts->panel, width)
             : full;
}

/* The pad is the pointer's only way to correct a cell, so first the status line gives way, and
 * then all of the picture but one row, and last that row, since the card has the cell's crop. */
static Stack
plan_stack (const Parts *parts, int width, int height)
{
  Stack stack = { .panel_height = fit_panel_stacked (parts, width, height) };
  int both = stack.panel_height + 2 * GAP + min_height (parts->pad, width);
  int status_height = get_status_height (parts, width) + GAP, least = min_width (parts->grid);

  stack.show_pad = fit_grid_stacked (width, height, both - GAP, 0) >= least;
  if (!stack.show_pad || fit_grid_stacked (width, height, status_height + both, STRIP_SHARE) >=
                             MIN (width, COMFORTABLE_SIDE))
    stack.status_height = status_height;
  stack.height_below = stack.status_height + (stack.show_pad ? both : stack.panel_height);

  int under_strip = fit_grid_stacked (width, height, stack.height_below, STRIP_SHARE);
  int under_whole = fit_grid_stacked (width, height, stack.height_below, 1);
  gboolean whole = under_whole >= MAX (MIN (under_strip, COMFORTABLE_SIDE), least);

  stack.side = MAX (whole ? under_whole : under_strip, least);
  if (parts->panel_is_card && gtk_widget_has_css_class (parts->grid, "killer"))
    stack.side = MAX (stack.side, fit_grid_with_sums (width, height, stack.height_below));

  int spare = height - stack.side - 2 * GAP - stack.height_below;

  stack.picture_height = spare < stack.side / NONET_SIZE ? 0 : MIN (spare, stack.side) + GAP;
  return stack;
}

static void
allocate_stack (const Parts *parts, int width, int height, Stack stack)
{
  int side = stack.side, x = (width - side) / 2;
  int pad_width = MIN (width, FLAT_PAD_MAX_WIDTH), pad_height = min_height (parts->pad, width);
  int used = stack.picture_height + side + GAP + stack.height_below;
  int y = MAX (0, (height - used) / 2);

  if (stack.picture_height > 0)
    place (parts->picture, x, y, side, stack.picture_height - GAP);
  else
    gtk_widget_set_child_visible (parts->picture, FALSE);
  y += stack.picture_height;
  place (parts->grid, x, y, side, side);
  y += side + GAP;
  if (stack.status_height > 0)
    place (parts->status, 0, y, width, stack.status_height - GAP);
  else
    gtk_widget_set_child_visible (parts->status, FALSE);
  place (parts->panel, 0, y + stack.status_height, width, stack.panel_height);
  if (stack.show_pad)
    place (parts->pad, (width - pad_width) / 2, y + stack.height_below - pad_height, pad_width,
           pad_height);
  else
    gtk_widget_set_child_visible (parts->pad, FALSE);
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
    allocate_stack (parts, width, height, stack);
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
  int usual = MAX (width, USUAL_MIN_WIDTH);
  int over_pad = min_height (parts.panel != NULL ? parts.panel : parts.status, usual);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = width;
  else if (parts.picture != NULL)
    *minimum =
        (int) (side * (1 + STRIP_SHARE)) + min_height (parts.status, usual) + over_pad + 4 * GAP;
  else
    *minimum = side + over_pad + min_height (parts.pad, usual) + 3 * GAP;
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

gboolean
nonet_adaptive_layout_has_pad_at_foot (NonetAdaptiveLayout *self)
{
  GtkWidget *layout = GTK_WIDGET (self);
  graphene_rect_t pad;

  return gtk_widget_compute_bounds (get_parts (layout).pad, layout, &pad) &&
         pad.origin.y + pad.size.height + 2 * COLUMN_GAP > gtk_widget_get_height (layout);
}
