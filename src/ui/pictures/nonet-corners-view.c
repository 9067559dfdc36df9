#include "nonet-corners-view.h"

#include "nonet-compat.h"

#include <glib/gi18n.h>

#define N_CORNERS 4
#define FIRST_SHARE 0.7F /* of the picture's shorter side, between handles that have no grid */

/* In pixels on the screen. */
#define HANDLE_SIZE 36
#define SMALL_STEP 2
#define LARGE_STEP 20

struct _NonetCornersView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  NonetCorners corners;
  GtkWidget *handles[N_CORNERS];

  int dragged;
  NonetPoint drag_start;
};

G_DEFINE_FINAL_TYPE (NonetCornersView, nonet_corners_view, GTK_TYPE_WIDGET)

static NonetPoint
get_picture_size (NonetCornersView *self)
{
  return (NonetPoint){ gdk_texture_get_width (self->texture),
                       gdk_texture_get_height (self->texture) };
}

/* The picture is as large as it can be with room for a handle on its edge. */
static float
get_scale (NonetCornersView *self)
{
  NonetPoint size = get_picture_size (self);

  return MIN (MAX (gtk_widget_get_width (GTK_WIDGET (self)) - HANDLE_SIZE, 1) / size.x,
              MAX (gtk_widget_get_height (GTK_WIDGET (self)) - HANDLE_SIZE, 1) / size.y);
}

static NonetPoint
to_screen (NonetCornersView *self, NonetPoint point)
{
  NonetPoint middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0F,
                        gtk_widget_get_height (GTK_WIDGET (self)) / 2.0F };

  return nonet_point_move (middle, nonet_point_move (point, get_picture_size (self), -0.5F),
                           get_scale (self));
}

static void
put_corner (NonetCornersView *self, int corner, NonetPoint point)
{
  NonetPoint size = get_picture_size (self);

  point = (NonetPoint){ CLAMP (point.x, 0, size.x), CLAMP (point.y, 0, size.y) };

  /* Translators: where a handle is on a picture. */
  g_autofree char *place = g_strdup_printf (_ ("%.0f%% from the left, %.0f%% from the top"),
                                            100 * point.x / size.x, 100 * point.y / size.y);

  self->corners.points[corner] = point;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->handles[corner]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place, -1);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A drag takes the nearest handle wherever it starts, so that a finger need not hide the corner. */
static void
drag_begin_cb (NonetCornersView *self, double x, double y)
{
  float least = G_MAXFLOAT;

  for (int corner = 0; corner < N_CORNERS; corner++)
    {
      float distance = nonet_point_distance (to_screen (self, self->corners.points[corner]),
                                             (NonetPoint){ (float) x, (float) y });

      if (distance < least)
        {
          least = distance;
          self->dragged = corner;
        }
    }
  self->drag_start = self->corners.points[self->dragged];
  gtk_widget_grab_focus (self->handles[self->dragged]);
}

static void
drag_update_cb (NonetCornersView *self, double x, double y)
{
  put_corner (self, self->dragged,
              nonet_point_move (self->drag_start, (NonetPoint){ (float) x, (float) y },
                                1 / get_scale (self)));
}

static NonetPoint
get_direction (guint keyval)
{
  return (NonetPoint){ (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
                           (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left),
                       (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
                           (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up) };
}

static gboolean
key_pressed_cb (NonetCornersView *self, guint keyval, guint keycode, GdkModifierType state)
{
  NonetPoint direction = get_direction (keyval);
  float step = (state & GDK_SHIFT_MASK ? LARGE_STEP : SMALL_STEP) / get_scale (self);

  if (direction.x == 0 && direction.y == 0)
    return GDK_EVENT_PROPAGATE;
  for (int corner = 0; corner < N_CORNERS; corner++)
    if (gtk_widget_is_focus (self->handles[corner]))
      put_corner (self, corner, nonet_point_move (self->corners.points[corner], direction, step));
  return GDK_EVENT_STOP;
}

/* Tab goes round the corners in turn, not by where they happen to lie. */
static gboolean
nonet_corners_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *current = gtk_widget_get_focus_child (widget), *next;

  if (direction == GTK_DIR_TAB_BACKWARD)
    next = current != NULL ? gtk_widget_get_prev_sibling (current)
                           : gtk_widget_get_last_child (widget);
  else
    next = current != NULL ? gtk_widget_get_next_sibling (current)
                           : gtk_widget_get_first_child (widget);
  return next != NULL && gtk_widget_grab_focus (next);
}

static void
nonet_corners_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetCornersView *self = NONET_CORNERS_VIEW (widget);

  for (int corner = 0; corner < N_CORNERS; corner++)
    {
      NonetPoint centre = to_screen (self, self->corners.points[corner]);
      GtkAllocation box = { (int) roundf (centre.x) - HANDLE_SIZE / 2,
                            (int) roundf (centre.y) - HANDLE_SIZE / 2, HANDLE_SIZE, HANDLE_SIZE };

      /* GTK wants a child measured before it is placed. */
      gtk_widget_get_preferred_size (self->handles[corner], NULL, NULL);
      gtk_widget_size_allocate (self->handles[corner], &box, -1);
    }
}

static void
trace_corners (NonetCornersView *self, cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < N_CORNERS; corner++)
    {
      NonetPoint point = to_screen (self, self->corners.points[corner]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

/* Outlines the grid, and shades the rest of the picture. */
static void
draw_selection (NonetCornersView *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  GdkRGBA color = nonet_compat_get_color (GTK_WIDGET (self));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_rectangle (cr, bounds->origin.x, bounds->origin.y, bounds->size.width, bounds->size.height);
  trace_corners (self, cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.35);
  cairo_fill (cr);

  trace_corners (self, cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
nonet_corners_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetCornersView *self = NONET_CORNERS_VIEW (widget);
  NonetPoint start = to_screen (self, (NonetPoint){ 0, 0 });
  NonetPoint end = to_screen (self, get_picture_size (self));
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (start.x, start.y, end.x - start.x, end.y - start.y);

  graphene_rect_round_extents (&bounds, &bounds);
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  draw_selection (self, snapshot, &bounds);
  GTK_WIDGET_CLASS (nonet_corners_view_parent_class)->snapshot (widget, snapshot);
}

static void
nonet_corners_view_dispose (GObject *object)
{
  NonetCornersView *self = NONET_CORNERS_VIEW (object);

  g_clear_object (&self->texture);
  for (int corner = 0; corner < N_CORNERS; corner++)
    g_clear_pointer (&self->handles[corner], gtk_widget_unparent);

  G_OBJECT_CLASS (nonet_corners_view_parent_class)->dispose (object);
}

static void
nonet_corners_view_class_init (NonetCornersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_corners_view_dispose;
  widget_class->focus = nonet_corners_view_focus;
  widget_class->size_allocate = nonet_corners_view_size_allocate;
  widget_class->snapshot = nonet_corners_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "nonet-corners");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "pictures/nonet-corners-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
}

static void
nonet_corners_view_init (NonetCornersView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->handles[0] = gtk_widget_get_first_child (GTK_WIDGET (self));
  for (int corner = 1; corner < N_CORNERS; corner++)
    self->handles[corner] = gtk_widget_get_next_sibling (self->handles[corner - 1]);
}

static NonetCorners
frame_the_middle (NonetPoint size)
{
  float x = size.x / 2, y = size.y / 2, reach = MIN (x, y) * FIRST_SHARE;

  return (NonetCorners){ { { x - reach, y - reach },
                           { x + reach, y - reach },
                           { x + reach, y + reach },
                           { x - reach, y + reach } } };
}

void
nonet_corners_view_set_picture (NonetCornersView *self,
                                GdkPixbuf *picture,
                                const NonetCorners *corners)
{
  g_return_if_fail (self->texture == NULL);

  self->texture = gdk_texture_new_for_pixbuf (picture);

  NonetCorners start = corners != NULL ? *corners : frame_the_middle (get_picture_size (self));
  const NonetPoint *points = start.points;
  int first = 0;

  /* The handles are named as they lie on the screen, whichever way up the puzzle is. */
  for (int i = 1; i < N_CORNERS; i++)
    if (points[i].x + points[i].y < points[first].x + points[first].y)
      first = i;
  for (int corner = 0; corner < N_CORNERS; corner++)
    put_corner (self, corner, points[(first + corner) % N_CORNERS]);
}

NonetCorners
nonet_corners_view_get_corners (NonetCornersView *self)
{
  return self->corners;
}
