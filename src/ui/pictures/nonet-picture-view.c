#include "nonet-picture-view.h"

#include "nonet-compat.h"
#include "nonet-shell.h"

#include <glib/gi18n.h>
#include <math.h>

#define OUTLINE_WIDTH 3

struct _NonetPictureView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  NonetEditor *editor;
};

G_DEFINE_FINAL_TYPE (NonetPictureView, nonet_picture_view, GTK_TYPE_WIDGET)

/* Returns: where the whole picture lies, with the cursor's row as near the middle as it can be. */
static graphene_rect_t
get_picture_bounds (NonetPictureView *self)
{
  float side = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));
  int row = nonet_cell_row (nonet_editor_get_cursor (self->editor));
  float top = roundf (height / 2 - (row + 0.5F) * side / NONET_SIZE);

  return GRAPHENE_RECT_INIT (0, MIN (0, MAX (top, height - side)), side, side);
}

static void
draw_outline (GtkSnapshot *snapshot, const graphene_rect_t *box, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, box, width),
                              (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
nonet_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetPictureView *self = NONET_PICTURE_VIEW (widget);
  graphene_rect_t bounds = get_picture_bounds (self);
  int cursor = nonet_editor_get_cursor (self->editor);
  float pitch = bounds.size.width / NONET_SIZE;
  graphene_rect_t cell = GRAPHENE_RECT_INIT (
      roundf (nonet_cell_column (cursor) * pitch),
      roundf (bounds.origin.y + nonet_cell_row (cursor) * pitch), roundf (pitch), roundf (pitch));

  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  /* The white rim sets the outline off from a picture of any colour. */
  graphene_rect_inset (&cell, -2, -2);
  draw_outline (snapshot, &cell, OUTLINE_WIDTH + 2, (GdkRGBA){ 1, 1, 1, 0.9F });
  graphene_rect_inset (&cell, 1, 1);
  draw_outline (snapshot, &cell, OUTLINE_WIDTH, nonet_compat_get_color (widget));
}

static void
clicked_cb (NonetPictureView *self, int n_presses, double x, double y)
{
  graphene_rect_t bounds = get_picture_bounds (self);
  int column = (int) (x * NONET_SIZE / bounds.size.width);
  int row = (int) ((y - bounds.origin.y) * NONET_SIZE / bounds.size.height);

  nonet_editor_set_cursor (self->editor, nonet_cell_at (CLAMP (row, 0, NONET_SIZE - 1),
                                                        CLAMP (column, 0, NONET_SIZE - 1)));
  nonet_shell_focus_grid (self);
}

static void
nonet_picture_view_finalize (GObject *object)
{
  NonetPictureView *self = NONET_PICTURE_VIEW (object);

  g_object_unref (self->texture);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (nonet_picture_view_parent_class)->finalize (object);
}

static void
nonet_picture_view_class_init (NonetPictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_picture_view_finalize;
  widget_class->snapshot = nonet_picture_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "nonet-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nonet_picture_view_init (NonetPictureView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (clicked_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Straightened picture"), -1);
}

GtkWidget *
nonet_picture_view_new (GdkPixbuf *straightened, NonetEditor *editor)
{
  NonetPictureView *self = g_object_new (NONET_TYPE_PICTURE_VIEW, NULL);

  self->texture = gdk_texture_new_for_pixbuf (straightened);
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "notify::cursor", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
