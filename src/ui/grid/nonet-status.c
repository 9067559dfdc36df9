#include "nonet-status.h"

#include "nonet-compat.h"
#include "nonet-drawing.h"
#include "nonet-repair.h"

#include <glib/gi18n.h>

/* No puzzle with fewer clues has a single solution. */
#define FEWEST_CLUES 17
#define CONFLICTS_NAMED 2

struct _NonetStatus
{
  AdwBin parent_instance;

  NonetWindow *window; /* the one that holds it */
  char *news;          /* what a screen reader was last told */

  GtkLabel *line;
  GtkLabel *remark;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (NonetStatus, nonet_status, ADW_TYPE_BIN)

/* Adds one item of the line, as a link if @link is not NULL. Takes @text. */
static void
append_item (GString *markup, const char *link, char *text)
{
  g_autofree char *item = link != NULL ? g_markup_printf_escaped ("<a href='%s'>%s</a>", link, text)
                                       : g_markup_escape_text (text, -1);

  g_string_append_printf (markup, "%s%s", markup->len > 0 ? " · " : "", item);
  g_free (text);
}

/* How likely it is that the user has just made @conflict, or is looking at it. */
static int
get_interest (const NonetConflict *conflict, int cursor)
{
  return nonet_conflict_has_cell (conflict, cursor) ||
         nonet_conflict_has_cell (conflict, cursor - 1);
}

static void
append_conflicts (GString *markup, const NonetConflicts *conflicts, int cursor)
{
  int n_named = conflicts->n_items > CONFLICTS_NAMED ? CONFLICTS_NAMED - 1 : conflicts->n_items;
  int n_others = conflicts->n_items - n_named;

  for (int interest = 1; interest >= 0; interest--)
    for (int i = 0; i < conflicts->n_items && n_named > 0; i++)
      if (get_interest (&conflicts->items[i], cursor) == interest)
        {
          append_item (markup, NULL, nonet_conflict_describe (&conflicts->items[i]));
          n_named--;
        }

  if (n_others > 0)
    append_item (
        markup, NULL,
        g_strdup_printf (ngettext ("%d more conflict", "%d more conflicts", n_others), n_others));
}

/* Until the clues reach the last row, several solutions are only to be expected. */
static gboolean
looks_complete (const NonetGrid *clues)
{
  return nonet_grid_count_digits (clues) >= FEWEST_CLUES - 1 &&
         nonet_find_where_typing_stopped (clues) == NONET_NO_CELL;
}

static const char *
describe_verdict (NonetVerdict verdict)
{
  if (verdict == NONET_VERDICT_UNIQUE)
    return _ ("One solution");
  if (verdict == NONET_VERDICT_MULTIPLE)
    return _ ("Several solutions");
  return verdict == NONET_VERDICT_NONE ? _ ("No solution") : NULL;
}

static void
append_verdict (GString *markup, NonetBoard *board, NonetAnalysis *analysis)
{
  NonetVerdict verdict = nonet_analysis_get_verdict (analysis);
  const NonetRating *rating = nonet_analysis_get_rating (analysis);
  int n_clues = nonet_board_get_n_clues (board);
  gboolean ambiguous =
      verdict == NONET_VERDICT_MULTIPLE && looks_complete (&nonet_board_get_puzzle (board)->givens);

  if (nonet_board_is_solved (board))
    append_item (markup, NULL, g_strdup (_ ("Solved")));
  else
    append_item (markup, NULL,
                 g_strdup_printf (ngettext ("%d clue", "%d clues", n_clues), n_clues));

  if (verdict != NONET_VERDICT_UNKNOWN)
    append_item (markup, ambiguous ? "undetermined" : NULL, g_strdup (describe_verdict (verdict)));
  if (rating != NULL)
    append_item (markup, "rating", g_strdup (nonet_level_get_name (rating->level)));
}

/* Tells a screen reader of conflicts and verdicts, but not of each clue counted. */
static void
announce (NonetStatus *self, const char *news)
{
  if (news == NULL || g_strcmp0 (news, self->news) == 0)
    return;
  if (self->news != NULL)
    nonet_compat_announce (GTK_WIDGET (self), news);
  g_free (self->news);
  self->news = g_strdup (news);
}

static void
update_line (NonetStatus *self)
{
  NonetBoard *board = nonet_window_get_board (self->window);
  NonetAnalysis *analysis = nonet_window_get_analysis (self->window);
  NonetGridView *view = nonet_window_get_grid_view (self->window);
  gboolean valid = nonet_board_is_valid (board);
  g_autoptr (GString) markup = g_string_new (NULL);

  if (!valid)
    append_conflicts (markup, nonet_board_get_conflicts (board), nonet_grid_view_get_cursor (view));
  else if (nonet_board_get_n_clues (board) == 0 &&
           nonet_grid_view_get_mode (view) == NONET_MODE_CLUES)
    append_item (
        markup, NULL,
        g_strdup (_ ("Type the clues, with Space for a blank, or paste a puzzle or a photo")));
  else
    append_verdict (markup, board, analysis);

  if (g_strcmp0 (markup->str, gtk_label_get_label (self->line)) != 0)
    gtk_label_set_markup (self->line, markup->str);
  nonet_widget_set_css_class (GTK_WIDGET (self->line), "conflict", !valid);
  announce (self, valid ? describe_verdict (nonet_analysis_get_verdict (analysis))
                        : gtk_label_get_text (self->line));
}

static void
update_remark (NonetStatus *self, const NonetPuzzle *puzzle, NonetVerdict verdict)
{
  gboolean applies = verdict == NONET_VERDICT_UNIQUE && !nonet_puzzle_has_progress (puzzle);
  int gap = applies ? nonet_find_symmetry_gap (&puzzle->givens) : NONET_NO_CELL;
  g_autofree char *remark = gap != NONET_NO_CELL ? nonet_symmetry_gap_describe (gap) : NULL;

  gtk_label_set_text (self->remark, remark != NULL ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
}

static void
offer (NonetStatus *self, const char *label, const char *action)
{
  GtkWidget *button = GTK_WIDGET (self->button);

  if (label == NULL && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (nonet_window_get_grid_view (self->window)));
  gtk_widget_set_visible (button, label != NULL);
  if (label == NULL)
    return;

  gtk_button_set_label (self->button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  nonet_widget_set_css_class (button, "suggested-action", g_str_equal (action, "win.switch-mode"));
}

static void
update_button (NonetStatus *self, const NonetPuzzle *puzzle, NonetVerdict verdict)
{
  NonetGrid digits = nonet_puzzle_get_digits (puzzle);
  gboolean solving =
      nonet_grid_view_get_mode (nonet_window_get_grid_view (self->window)) == NONET_MODE_SOLVE;
  gboolean reviewing =
      g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "accept-picture");
  gboolean finished = nonet_grid_count_digits (&digits) == NONET_N_CELLS &&
                      nonet_board_is_valid (nonet_window_get_board (self->window));

  if (verdict == NONET_VERDICT_NONE ||
      (verdict == NONET_VERDICT_MULTIPLE && looks_complete (&puzzle->givens)))
    offer (self, _ ("Find the Typo"), "win.find-typo");
  else if (verdict != NONET_VERDICT_UNIQUE || finished || (reviewing && !solving))
    offer (self, NULL, NULL);
  else if (solving)
    offer (self, _ ("Hint"), "win.hint");
  else
    offer (self, _ ("Start Solving"), "win.switch-mode");
}

static void
update (NonetStatus *self)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (self->window);
  NonetVerdict verdict = nonet_analysis_get_verdict (nonet_window_get_analysis (self->window));

  update_line (self);
  update_remark (self, &puzzle, verdict);
  update_button (self, &puzzle, verdict);
}

static gboolean
activate_link_cb (NonetStatus *self, const char *link)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), link, NULL);
  return TRUE;
}

static void
nonet_status_finalize (GObject *object)
{
  g_free (NONET_STATUS (object)->news);

  G_OBJECT_CLASS (nonet_status_parent_class)->finalize (object);
}

static void
nonet_status_class_init (NonetStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_status_finalize;

  gtk_widget_class_set_css_name (widget_class, "nonet-status");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "grid/nonet-status.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStatus, line);
  gtk_widget_class_bind_template_child (widget_class, NonetStatus, remark);
  gtk_widget_class_bind_template_child (widget_class, NonetStatus, button);
  gtk_widget_class_bind_template_callback (widget_class, activate_link_cb);
}

static void
nonet_status_init (NonetStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_status_bind (NonetStatus *self, NonetWindow *window)
{
  self->window = window;
  g_signal_connect_object (window, "action-enabled-changed::accept-picture", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "state-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nonet_window_get_grid_view (window), "notify::cursor",
                           G_CALLBACK (update_line), self, G_CONNECT_SWAPPED);
}
