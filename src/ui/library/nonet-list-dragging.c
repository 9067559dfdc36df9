#include "nonet-list-dragging.h"

#include "nonet-compat.h"
#include "nonet-css-class.h"
#include "nonet-list-row.h"

/* Within this many pixels of an edge the list scrolls, the nearer the faster. */
#define EDGE 48
#define PIXELS_A_FRAME 16

/* The dragged puzzle is the one at the cursor, so the drag itself carries nothing but a type. */
#define DRAG_TYPE NONET_TYPE_LIST

typedef struct
{
  NonetListView *view;
  gboolean is_dragging;
  double y;
  guint tick;
} Dragging;

/* A row has no background of its own. */
static GdkPaintable *
create_icon (GtkWidget *row)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (row);
  GdkRGBA background = nonet_compat_lookup_color (row, "view_bg_color");
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, gdk_paintable_get_intrinsic_width (picture),
                                             gdk_paintable_get_intrinsic_height (picture));
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_color (snapshot, &background, &area);
  gdk_paintable_snapshot (picture, snapshot, area.size.width, area.size.height);
  return gtk_snapshot_free_to_paintable (snapshot, &area.size);
}

static GdkContentProvider *
prepare_cb (Dragging *self, double x, double y, GtkDragSource *source)
{
  NonetList *list = nonet_list_view_get_list (self->view);
  int index = nonet_list_view_find_row (self->view, y);
  GtkWidget *row = nonet_list_view_get_row (self->view, index);
  graphene_point_t grip;

  if (row == NULL || !nonet_list_can_move (list) ||
      !gtk_widget_compute_point (GTK_WIDGET (self->view), row, &GRAPHENE_POINT_INIT (x, y), &grip))
    return NULL;

  g_autoptr (GdkPaintable) icon = create_icon (row);

  gtk_drag_source_set_icon (source, icon, (int) grip.x, (int) grip.y);
  nonet_list_set_cursor (list, index);
  self->is_dragging = TRUE;
  return gdk_content_provider_new_typed (DRAG_TYPE, list);
}

static void
drag_end_cb (Dragging *self)
{
  self->is_dragging = FALSE;
}

/* Not a row of another window's list. */
static gboolean
accept_cb (Dragging *self, GdkDrop *drop)
{
  return self->is_dragging &&
         gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), DRAG_TYPE);
}

static guint
find_target (Dragging *self)
{
  int row = nonet_list_view_find_row (self->view, MAX (self->y, 0));

  return row >= 0 ? (guint) row : nonet_list_get_n_rows (nonet_list_view_get_list (self->view)) - 1;
}

static void
mark_target (Dragging *self, guint target)
{
  guint cursor = nonet_list_get_cursor (nonet_list_view_get_list (self->view));

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->view)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gboolean is_target =
          NONET_IS_LIST_ROW (row) && nonet_list_row_get_index (NONET_LIST_ROW (row)) == target;

      nonet_widget_set_css_class (row, "drop-above", is_target && target < cursor);
      nonet_widget_set_css_class (row, "drop-below", is_target && target > cursor);
    }
}

static gboolean
tick_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Dragging *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  double depth = MIN (self->y - EDGE, 0) + MAX (self->y + EDGE - gtk_widget_get_height (view), 0);

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + depth / EDGE * PIXELS_A_FRAME);
  mark_target (self, find_target (self));
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
motion_cb (Dragging *self, double x, double y)
{
  self->y = y;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->view), tick_cb, self, NULL);
  return GDK_ACTION_MOVE;
}

static void
leave_cb (Dragging *self)
{
  if (self->tick == 0)
    return;
  gtk_widget_remove_tick_callback (GTK_WIDGET (self->view), self->tick);
  self->tick = 0;
  mark_target (self, G_MAXUINT);
}

static gboolean
drop_cb (Dragging *self, const GValue *value, double x, double y)
{
  self->y = y;
  leave_cb (self);
  gtk_widget_activate_action (
      GTK_WIDGET (self->view), "puzzles.move", "i",
      (int) find_target (self) -
          (int) nonet_list_get_cursor (nonet_list_view_get_list (self->view)));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return TRUE;
}

void
nonet_list_dragging_add (NonetListView *view)
{
  Dragging *self = g_memdup2 (&(Dragging){ view }, sizeof (Dragging));
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (DRAG_TYPE, GDK_ACTION_MOVE);

  /* A drag keeps its source, which may so outlast the view. */
  g_object_set_data_full (G_OBJECT (source), "nonet-dragging", self, g_free);
  g_object_set_data_full (G_OBJECT (target), "nonet-source", g_object_ref (source), g_object_unref);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (prepare_cb), self);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (target, "accept", G_CALLBACK (accept_cb), self);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (target));
}
