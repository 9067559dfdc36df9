#include "nonet-cell-view.h"

#include "nonet-appearance.h"
#include "nonet-compat.h"
#include "nonet-css-class.h"

#include <glib/gi18n.h>

/* Sizes, as fractions of the cell's side. */
#define QUESTION_SIZE 0.42F
#define DISC_RADIUS 0.39F
#define STRIKE_LENGTH 0.8F

struct _NonetCellView
{
  GtkWidget parent_instance;

  int index;
  NonetPuzzle puzzle;
  gboolean in_conflict;
  NonetMark mark;
  char *description;
};

G_DEFINE_FINAL_TYPE (NonetCellView, nonet_cell_view, GTK_TYPE_WIDGET)

static const struct
{
  const char *css_class, *words;
} marks[] = {
  [NONET_MARK_SUSPECT] = { "suspect", N_ ("Possible typo") },
  [NONET_MARK_DOUBTFUL] = { "doubtful", N_ ("Doubtful reading") },
  [NONET_MARK_UNDETERMINED] = { "undetermined", N_ ("Undetermined") },
  [NONET_MARK_WRONG] = { "wrong", N_ ("Wrong") },
};

static char *
describe_content (NonetCellView *self)
{
  int digit = nonet_puzzle_get_digit (&self->puzzle, self->index);
  NonetDigits notes = self->puzzle.notes[self->index];
  char spaced[2 * NONET_SIZE + 1] = "";
  char *end = spaced;

  if (self->puzzle.givens.cells[self->index] != 0)
    return g_strdup_printf (_ ("Clue %d"), digit);
  if (digit != 0)
    return g_strdup_printf (_ ("Entry %d"), digit);
  if (notes == 0)
    return g_strdup (_ ("Empty"));

  for (NonetDigits rest = notes; rest != 0; rest &= rest - 1)
    {
      *end++ = ' ';
      *end++ = (char) ('0' + nonet_digits_first (rest));
    }
  /* Translators: a cell's pencil marks, as in "Notes 1 4 7". */
  return g_strdup_printf (_ ("Notes %s"), spaced + 1);
}

static char *
describe (NonetCellView *self, const NonetConflicts *conflicts)
{
  g_autofree char *content = describe_content (self);
  GString *text = g_string_new (content);

  for (int i = 0; i < conflicts->n_items; i++)
    if (nonet_conflict_has_cell (&conflicts->items[i], self->index))
      {
        g_autofree char *words = nonet_conflict_describe (&conflicts->items[i]);

        g_string_append (text, ", ");
        /* Translators: read out after a cell's digit; %s is like "Two 8s in row 1". */
        g_string_append_printf (text, _ ("conflict: %s"), words);
      }
  if (self->mark != NONET_MARK_NONE)
    g_string_append_printf (text, ", %s", _ (marks[self->mark].words));
  return g_string_free (text, FALSE);
}

static void
update_style (NonetCellView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  nonet_widget_set_css_class (widget, "entered", self->puzzle.entries.cells[self->index] != 0);
  nonet_widget_set_css_class (widget, "notes", self->puzzle.notes[self->index] != 0);
  nonet_widget_set_css_class (widget, "conflict", self->in_conflict);
  for (guint mark = NONET_MARK_NONE + 1; mark < G_N_ELEMENTS (marks); mark++)
    nonet_widget_set_css_class (widget, marks[mark].css_class, self->mark == mark);
  gtk_widget_queue_draw (widget);
}

/* A conflict turns the digit out of a solid disc, which shows without colour. Returns: its ink. */
static GdkRGBA
draw_conflict_disc (GtkSnapshot *snapshot, NonetPoint centre, float side, const GdkRGBA *color)
{
  gboolean disc_is_light = color->red + color->green + color->blue > 1.5F;
  float radius = side * DISC_RADIUS;
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  GskRoundedRect disc;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&disc, &box, radius));
  gtk_snapshot_append_color (snapshot, color, &box);
  gtk_snapshot_pop (snapshot);
  return disc_is_light ? (GdkRGBA){ 0, 0, 0, 1 } : (GdkRGBA){ 1, 1, 1, 1 };
}

static void
draw_strike (GtkSnapshot *snapshot, NonetPoint centre, float side, const GdkRGBA *color)
{
  float length = side * STRIKE_LENGTH;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (centre.x, centre.y));
  gtk_snapshot_rotate (snapshot, -45);
  gtk_snapshot_append_color (snapshot, color, &GRAPHENE_RECT_INIT (-length / 2, -1, length, 2));
  gtk_snapshot_restore (snapshot);
}

static void
draw_label (GtkWidget *widget, GtkSnapshot *snapshot, const NonetLabel *label, const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = nonet_label_shape (label, gtk_widget_get_pango_context (widget));
  NonetPoint corner = nonet_label_place (label, layout, NONET_CENTRE_IN_LINE);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x, corner.y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

static void
nonet_cell_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetCellView *self = NONET_CELL_VIEW (widget);
  NonetRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  NonetPoint centre = { bounds.width / 2, bounds.height / 2 };
  float side = MIN (bounds.width, bounds.height);
  GdkRGBA color = nonet_compat_get_color (widget);
  NonetCellDigit digits[NONET_MAX_CELL_DIGITS];
  int n_digits =
      nonet_list_cell_digits (&nonet_screen_style, bounds, &self->puzzle, self->index, digits);

  if (self->in_conflict)
    color = draw_conflict_disc (snapshot, centre, side, &color);
  for (int i = 0; i < n_digits; i++)
    draw_label (widget, snapshot, &digits[i].label, &color);

  if (self->mark == NONET_MARK_UNDETERMINED && n_digits == 0)
    draw_label (widget, snapshot,
                &(NonetLabel){ "?", centre, side * QUESTION_SIZE, PANGO_WEIGHT_NORMAL }, &color);
  if (self->mark == NONET_MARK_WRONG && nonet_puzzle_get_digit (&self->puzzle, self->index) != 0)
    draw_strike (snapshot, centre, side, &color);
}

static void
nonet_cell_view_finalize (GObject *object)
{
  g_free (NONET_CELL_VIEW (object)->description);

  G_OBJECT_CLASS (nonet_cell_view_parent_class)->finalize (object);
}

static void
nonet_cell_view_class_init (NonetCellViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_cell_view_finalize;
  widget_class->snapshot = nonet_cell_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "nonet-cell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
nonet_cell_view_init (NonetCellView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

NonetCellView *
nonet_cell_view_new (int index)
{
  NonetCellView *self = g_object_new (NONET_TYPE_CELL_VIEW, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Row %d, column %d"), nonet_cell_row (index) + 1,
                                           nonet_cell_column (index) + 1);

  self->index = index;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return self;
}

void
nonet_cell_view_show (NonetCellView *self,
                      const NonetPuzzle *puzzle,
                      const NonetConflicts *conflicts,
                      NonetMark mark)
{
  self->puzzle = *puzzle;
  self->in_conflict = nonet_conflicts_have_cell (conflicts, self->index);
  self->mark = mark;

  /* The description tells all that the cell shows, so if it stands, so does the picture. */
  g_autofree char *description = describe (self, conflicts);

  if (g_strcmp0 (description, self->description) == 0)
    return;
  g_free (self->description);
  self->description = g_steal_pointer (&description);

  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      self->in_conflict ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->description, -1);
  update_style (self);
}
