#include "nonet-cell-view.h"

#include "nonet-compat.h"
#include "nonet-drawing.h"

#include <glib/gi18n.h>

/* Sizes, as fractions of the cell's side. */
#define DIGIT_SIZE 0.6F
#define DISC_RADIUS 0.39F
#define STRIKE_LENGTH 0.8F

struct _NonetCellView
{
  GtkWidget parent_instance;

  int index;
  int digit;
  NonetDigits notes;
  gboolean is_clue;
  gboolean in_conflict;
  gboolean notes_hidden;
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
  char spaced[2 * NONET_SIZE + 1] = "";
  char *end = spaced;

  if (self->is_clue)
    return g_strdup_printf (_ ("Clue %d"), self->digit);
  if (self->digit != 0)
    return g_strdup_printf (_ ("Entry %d"), self->digit);
  if (self->notes == 0)
    return g_strdup (_ ("Empty"));

  for (NonetDigits rest = self->notes; rest != 0; rest &= rest - 1)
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

  nonet_widget_set_css_class (widget, "entered", self->digit != 0 && !self->is_clue);
  nonet_widget_set_css_class (widget, "notes", self->notes != 0);
  nonet_widget_set_css_class (widget, "conflict", self->in_conflict);
  for (guint mark = NONET_MARK_NONE + 1; mark < G_N_ELEMENTS (marks); mark++)
    nonet_widget_set_css_class (widget, marks[mark].css_class, self->mark == mark);
  gtk_widget_queue_draw (widget);
}

/* A conflict turns the digit out of a solid disc, which shows without colour. Returns: its ink. */
static GdkRGBA
draw_conflict_disc (GtkSnapshot *snapshot,
                    graphene_point_t centre,
                    float side,
                    const GdkRGBA *color)
{
  gboolean disc_is_light = color->red + color->green + color->blue > 1.5F;

  nonet_draw_disc (snapshot, centre, side * DISC_RADIUS, color);
  return disc_is_light ? (GdkRGBA){ 0, 0, 0, 1 } : (GdkRGBA){ 1, 1, 1, 1 };
}

static void
draw_strike (GtkSnapshot *snapshot, graphene_point_t centre, float side, const GdkRGBA *color)
{
  float length = side * STRIKE_LENGTH;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &centre);
  gtk_snapshot_rotate (snapshot, -45);
  gtk_snapshot_append_color (snapshot, color, &GRAPHENE_RECT_INIT (-length / 2, -1, length, 2));
  gtk_snapshot_restore (snapshot);
}

static void
nonet_cell_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetCellView *self = NONET_CELL_VIEW (widget);
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  float side = MIN (box.size.width, box.size.height);
  GdkRGBA color = nonet_compat_get_color (widget);
  graphene_point_t centre;

  graphene_rect_get_center (&box, &centre);
  if (self->in_conflict)
    color = draw_conflict_disc (snapshot, centre, side, &color);

  if (self->digit != 0)
    nonet_draw_character (widget, snapshot, (char) ('0' + self->digit), centre, side * DIGIT_SIZE,
                          self->is_clue ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, &color);
  else if (self->notes == 0 && self->mark == NONET_MARK_UNDETERMINED)
    nonet_draw_character (widget, snapshot, '?', centre, side * DIGIT_SIZE * 0.7F,
                          PANGO_WEIGHT_NORMAL, &color);
  else if (!self->notes_hidden)
    for (NonetDigits rest = self->notes; rest != 0; rest &= rest - 1)
      nonet_draw_note (widget, snapshot, &box, nonet_digits_first (rest), PANGO_WEIGHT_NORMAL,
                       &color);

  if (self->mark == NONET_MARK_WRONG && self->digit != 0)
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

int
nonet_cell_view_get_index (NonetCellView *self)
{
  return self->index;
}

void
nonet_cell_view_show (NonetCellView *self,
                      const NonetPuzzle *puzzle,
                      const NonetConflicts *conflicts,
                      NonetMark mark)
{
  self->digit = nonet_puzzle_get_digit (puzzle, self->index);
  self->notes = puzzle->notes[self->index];
  self->is_clue = puzzle->givens.cells[self->index] != 0;
  self->in_conflict = nonet_conflicts_have_cell (conflicts, self->index);
  self->mark = mark;

  /* The description tells all of the above, so if it stands, so does the picture. */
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

void
nonet_cell_view_set_notes_hidden (NonetCellView *self, gboolean hidden)
{
  if (hidden != self->notes_hidden)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->notes_hidden = hidden;
}
