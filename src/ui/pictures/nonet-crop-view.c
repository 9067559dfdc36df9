#include "nonet-crop-view.h"

#include "nonet-mender.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE 84
#define LEAST_HEIGHT 58 /* where the grid needs the room */

/* What is shown of the picture, in cells. */
typedef struct
{
  float side;
  float middle; /* from the cell's top left, both ways */
  float veil;   /* how far the neighbours are set back */
} Frame;

struct _NonetCropView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  NonetReview *review;
};

G_DEFINE_FINAL_TYPE (NonetCropView, nonet_crop_view, GTK_TYPE_WIDGET)

static Frame
get_frame (NonetReview *review)
{
  /* Handwriting strays over the lines. */
  const Frame digit = { 1.36F, 0.5F, 0.4F };

  switch (nonet_review_get_doubt (review))
    {
    case NONET_DOUBT_SUM:
      return (Frame){ 0.9F, 0.33F, 0.4F };
    case NONET_DOUBT_CAGE:
    case NONET_DOUBT_REGION:
    case NONET_DOUBT_SIGN:
      return (Frame){ 2.2F, 0.5F, 0.15F };
    case NONET_DOUBT_RULE:
      return (Frame){ 5, 0.5F, 0 };
    case NONET_DOUBT_NONE:
      /* Both the sum and the borders must be legible. */
      return nonet_mender_find_shape (review) != NONET_N_RULES ? (Frame){ 1.5F, 0.5F, 0.15F }
                                                               : digit;
    default:
      return digit;
    }
}

/* Returns: where the picture starts, with @middle as near that of @size as it can be. */
static float
get_start (float middle, float pitch, float size)
{
  return CLAMP (roundf (size / 2 - middle * pitch), size - NONET_SIZE * pitch, 0);
}

static void
nonet_crop_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetCropView *self = NONET_CROP_VIEW (widget);
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  Frame frame = get_frame (self->review);
  float pitch = roundf (MIN (width, height) / frame.side);
  int cursor = nonet_editor_get_cursor (nonet_review_get_editor (self->review));
  int row = nonet_cell_row (cursor), column = nonet_cell_column (cursor);
  graphene_rect_t whole = GRAPHENE_RECT_INIT (get_start (column + frame.middle, pitch, width),
                                              get_start (row + frame.middle, pitch, height),
                                              NONET_SIZE * pitch, NONET_SIZE * pitch);
  graphene_rect_t cell = GRAPHENE_RECT_INIT (whole.origin.x + column * pitch,
                                             whole.origin.y + row * pitch, pitch, pitch);

  gtk_snapshot_append_texture (snapshot, self->texture, &whole);
  /* A veil sets the neighbours back, where an outline would hide a stroke. */
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, frame.veil }, &whole);
  gtk_snapshot_push_clip (snapshot, &cell);
  gtk_snapshot_append_texture (snapshot, self->texture, &whole);
  gtk_snapshot_pop (snapshot);
}

static void
nonet_crop_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? LEAST_HEIGHT : SIDE;
  *natural = SIDE;
}

static void
nonet_crop_view_finalize (GObject *object)
{
  NonetCropView *self = NONET_CROP_VIEW (object);

  g_object_unref (self->texture);
  g_object_unref (self->review);

  G_OBJECT_CLASS (nonet_crop_view_parent_class)->finalize (object);
}

static void
nonet_crop_view_class_init (NonetCropViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_crop_view_finalize;
  widget_class->measure = nonet_crop_view_measure;
  widget_class->snapshot = nonet_crop_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "nonet-crop");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nonet_crop_view_init (NonetCropView *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The cell in the picture, enlarged"), -1);
}

GtkWidget *
nonet_crop_view_new (NonetReview *review)
{
  NonetCropView *self = g_object_new (NONET_TYPE_CROP_VIEW, NULL);

  self->texture = gdk_texture_new_for_pixbuf (nonet_review_get_picture (review));
  self->review = g_object_ref (review);
  nonet_follow (self, review, "notify::doubt", gtk_widget_queue_draw);
  nonet_follow (self, nonet_review_get_editor (review), "notify::cursor", gtk_widget_queue_draw);
  return GTK_WIDGET (self);
}
