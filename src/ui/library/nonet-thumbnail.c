#include "nonet-thumbnail.h"

#include "nonet-compat.h"

/* In whole pixels, which keeps it sharp and lets plain rectangles do. */
#define CELL 5
#define BOX_GAP 3 /* with a line in its middle */
#define MARGIN 2
#define SIZE (2 * MARGIN + NONET_SIZE * CELL + 2 * BOX_GAP - 1)

struct _NonetThumbnail
{
  GtkWidget parent_instance;

  NonetGrid clues, entries;
};

G_DEFINE_FINAL_TYPE (NonetThumbnail, nonet_thumbnail, GTK_TYPE_WIDGET)

static int
get_offset (int line)
{
  return MARGIN + line * CELL + line / 3 * BOX_GAP;
}

static void
fill (GtkSnapshot *snapshot, const GdkRGBA *color, int x, int y, int width, int height)
{
  gtk_snapshot_append_color (snapshot, color, &GRAPHENE_RECT_INIT (x, y, width, height));
}

static void
nonet_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetThumbnail *self = NONET_THUMBNAIL (widget);
  GdkRGBA ink = nonet_compat_get_color (widget), faint = ink;
  GdkRGBA entry_ink = nonet_compat_lookup_color (widget, "accent_color");

  faint.alpha *= 0.3F;
  for (int line = 3; line < NONET_SIZE; line += 3)
    {
      fill (snapshot, &faint, get_offset (line) - 2, 0, 1, SIZE);
      fill (snapshot, &faint, 0, get_offset (line) - 2, SIZE, 1);
    }
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int x = get_offset (nonet_cell_column (cell)), y = get_offset (nonet_cell_row (cell));

      if (self->clues.cells[cell] != 0)
        fill (snapshot, &ink, x, y, CELL - 1, CELL - 1);
      else if (self->entries.cells[cell] != 0)
        fill (snapshot, &entry_ink, x + 1, y + 1, CELL - 2, CELL - 2);
    }
}

static void
nonet_thumbnail_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = SIZE;
}

static void
nonet_thumbnail_class_init (NonetThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = nonet_thumbnail_measure;
  widget_class->snapshot = nonet_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "nonet-thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nonet_thumbnail_init (NonetThumbnail *self)
{
}

void
nonet_thumbnail_show (NonetThumbnail *self, const NonetPuzzle *puzzle)
{
  if (nonet_grid_equal (&self->clues, &puzzle->givens) &&
      nonet_grid_equal (&self->entries, &puzzle->entries))
    return;
  self->clues = puzzle->givens;
  self->entries = puzzle->entries;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
