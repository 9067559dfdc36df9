#include "nonet-review.h"

#include "nonet-corners-dialog.h"
#include "nonet-features.h"
#include "nonet-picture-view.h"
#include "nonet-review-card.h"

#define REVIEW_KEY "nonet-review"

/* One import. Reading the picture again makes another, and undoing that returns to this one. */
typedef struct
{
  NonetScan *scan;
  NonetPuzzle before;
  gboolean typed_in[NONET_N_CELLS];
} Reading;

typedef struct
{
  NonetWindow *window;
  GSList *readings;      /* the current one first; NULL while there is no review */
  NonetReviewCard *card; /* the window's */
  int typed_cell;
  guint typed_idle;
} Review;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  nonet_scan_unref (reading->scan);
  g_free (reading);
}

static Review *
get_review (NonetWindow *window)
{
  return g_object_get_data (G_OBJECT (window), REVIEW_KEY);
}

static Reading *
get_reading (Review *self)
{
  return self->readings != NULL ? self->readings->data : NULL;
}

static NonetGridView *
get_view (Review *self)
{
  return nonet_window_get_grid_view (self->window);
}

/* A doubt lasts until the user types in the cell, or changes it in some other way. */
static NonetDoubt
get_doubt (Review *self, int cell)
{
  const Reading *reading = get_reading (self);
  const NonetPuzzle *now = nonet_board_get_puzzle (nonet_window_get_board (self->window));

  if (reading == NULL || reading->typed_in[cell] ||
      now->givens.cells[cell] != reading->scan->puzzle.givens.cells[cell] ||
      now->entries.cells[cell] != reading->scan->puzzle.entries.cells[cell])
    return NONET_DOUBT_NONE;
  return reading->scan->doubts[cell];
}

/* Whether @cell holds handwriting or a second ink that the user has yet to decide on. */
static gboolean
is_dimmed (Review *self, int cell)
{
  return get_doubt (self, cell) != NONET_DOUBT_NONE &&
         get_reading (self)->scan->puzzle.entries.cells[cell] != 0;
}

/* Returns: the nearest doubtful cell past @from, going round the grid by @step, or else @none. */
static int
find_doubt (Review *self, int from, int step, int none)
{
  for (int i = 1; i <= NONET_N_CELLS; i++)
    {
      int cell = (from + i * step + NONET_N_CELLS) % NONET_N_CELLS;

      if (get_doubt (self, cell) != NONET_DOUBT_NONE)
        return cell;
    }
  return none;
}

static void
enable_actions (Review *self, int n_doubtful, int n_dimmed)
{
  nonet_window_enable_action (self->window, "accept-picture", self->readings != NULL);
  nonet_window_enable_action (self->window, "adjust-corners", self->readings != NULL);
  nonet_window_enable_action (self->window, "next-doubt", n_doubtful > 0);
  nonet_window_enable_action (self->window, "previous-doubt", n_doubtful > 0);
  nonet_window_enable_action (self->window, "dimmed-to-clues", n_dimmed > 0);
  nonet_window_enable_action (self->window, "remove-dimmed", n_dimmed > 0);
}

static void
update (Review *self)
{
  NonetMark marks[NONET_N_CELLS] = { NONET_MARK_NONE };
  int n_doubtful = 0, n_dimmed = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (get_doubt (self, cell) != NONET_DOUBT_NONE)
      {
        marks[cell] = NONET_MARK_DOUBTFUL;
        n_doubtful++;
        n_dimmed += is_dimmed (self, cell);
      }
  enable_actions (self, n_doubtful, n_dimmed);

  /* While a panel covers the card, the marks are that panel's. */
  if (nonet_window_get_panel (self->window) != NULL)
    return;
  nonet_grid_view_set_marks (get_view (self), marks);
  if (self->card != NULL)
    nonet_review_card_show (self->card, n_doubtful,
                            get_doubt (self, nonet_grid_view_get_cursor (get_view (self))),
                            n_dimmed);
}

static void
update_if_reviewing (Review *self)
{
  if (self->readings != NULL)
    update (self);
}

/* Puts up the current reading's picture and a card, or takes them down if there is none. */
static void
show_reading (Review *self)
{
  Reading *reading = get_reading (self);
  GtkWidget *picture = NULL;

  g_clear_handle_id (&self->typed_idle, g_source_remove);
  self->card = NULL;
  if (reading != NULL)
    {
      picture = nonet_picture_view_new (reading->scan->straightened, get_view (self));
      self->card = g_object_new (NONET_TYPE_REVIEW_CARD, NULL);
    }
  nonet_window_set_review (self->window, picture, GTK_WIDGET (self->card));
  update (self);
}

static void
end (Review *self)
{
  if (self->readings == NULL)
    return;
  g_clear_slist (&self->readings, reading_free);
  show_reading (self);
}

static gboolean
is_undone (const Reading *reading, NonetBoard *board)
{
  gboolean can_redo;

  g_object_get (board, "can-redo", &can_redo, NULL);
  return can_redo && nonet_puzzle_equal (&reading->before, nonet_board_get_puzzle (board)) &&
         !nonet_puzzle_equal (&reading->before, &reading->scan->puzzle);
}

static void
board_changed_cb (NonetBoard *board, Review *self)
{
  Reading *reading = get_reading (self);

  if (reading != NULL && is_undone (reading, board))
    {
      self->readings = g_slist_remove (self->readings, reading);
      reading_free (reading);
      show_reading (self);
    }
  else
    update_if_reviewing (self);
}

/* Only now is it known whether the key was Backspace going for the cell before. */
static gboolean
after_typing_cb (gpointer data)
{
  Review *self = data;

  self->typed_idle = 0;
  if (nonet_grid_view_get_cursor (get_view (self)) >= self->typed_cell)
    get_reading (self)->typed_in[self->typed_cell] = TRUE;
  update (self);
  return G_SOURCE_REMOVE;
}

/* Typing the digit that a cell has already confirms it, though the board does not change. */
static void
typed_cb (NonetGridView *view, Review *self)
{
  int cell = nonet_grid_view_get_cursor (view);
  gboolean locked = nonet_grid_view_get_mode (view) == NONET_MODE_SOLVE &&
                    nonet_window_get_puzzle (self->window).givens.cells[cell] != 0;

  if (self->readings == NULL || locked)
    return;
  g_clear_handle_id (&self->typed_idle, g_source_remove);
  self->typed_cell = cell;
  self->typed_idle = g_idle_add_full (G_PRIORITY_HIGH, after_typing_cb, self, NULL);
}

static void
go_to_doubt (NonetWindow *window, int step)
{
  NonetGridView *view = nonet_window_get_grid_view (window);
  int cursor = nonet_grid_view_get_cursor (view);

  nonet_grid_view_set_cursor (view, find_doubt (get_review (window), cursor, step, cursor));
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
next_doubt_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  go_to_doubt (window, +1);
}

static void
previous_doubt_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  go_to_doubt (window, -1);
}

static void
decide_on_dimmed (NonetWindow *window, gboolean are_clues)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (is_dimmed (get_review (window), cell) && are_clues)
      nonet_puzzle_set_given (&puzzle, cell, puzzle.entries.cells[cell]);
    else if (is_dimmed (get_review (window), cell))
      nonet_puzzle_set_entry (&puzzle, cell, 0);
  /* The button that may have the focus is about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (nonet_window_get_grid_view (window)));
  nonet_board_commit (nonet_window_get_board (window), &puzzle);
}

static void
dimmed_to_clues_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  decide_on_dimmed (window, TRUE);
}

static void
remove_dimmed_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  decide_on_dimmed (window, FALSE);
}

static void
adjust_corners_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetScan *scan = get_reading (get_review (window))->scan;

  nonet_corners_dialog_present (window, scan->picture, &scan->corners, nonet_review_start);
}

/* Importing the board as it stands changes nothing, ends the review and picks the mode. */
static void
accept_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);

  nonet_window_import (window, &puzzle);
}

void
nonet_review_start (NonetWindow *window, NonetScan *scan)
{
  Review *self = get_review (window);
  Reading *reading = g_new0 (Reading, 1);
  GSList *earlier = g_steal_pointer (&self->readings); /* kept from the import, which ends them */

  reading->scan = nonet_scan_ref (scan);
  reading->before = nonet_window_get_puzzle (window);
  /* A reading that changes nothing adds no undo step, so it takes over that of the last one. */
  if (earlier != NULL && nonet_puzzle_equal (&reading->before, &scan->puzzle))
    {
      reading->before = ((Reading *) earlier->data)->before;
      reading_free (earlier->data);
      earlier = g_slist_delete_link (earlier, earlier);
    }

  nonet_window_import (window, &scan->puzzle);
  nonet_window_set_mode (window, NONET_MODE_CLUES);
  nonet_grid_view_set_cursor (get_view (self), 0);
  self->readings = g_slist_prepend (earlier, reading);
  show_reading (self);
  nonet_grid_view_set_cursor (get_view (self), find_doubt (self, -1, +1, 0));
}

void
nonet_review_attach (NonetWindow *window)
{
  static const GActionEntry actions[] = {
    { "next-doubt", next_doubt_cb },           { "previous-doubt", previous_doubt_cb },
    { "dimmed-to-clues", dimmed_to_clues_cb }, { "remove-dimmed", remove_dimmed_cb },
    { "adjust-corners", adjust_corners_cb },   { "accept-picture", accept_cb },
  };
  Review *self = g_new0 (Review, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), REVIEW_KEY, self, g_free);
  nonet_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  enable_actions (self, 0, 0);

  g_signal_connect_swapped (window, "closed", G_CALLBACK (end), self);
  g_signal_connect_swapped (window, "puzzle-replaced", G_CALLBACK (end), self);
  g_signal_connect_swapped (window, "panel-closed", G_CALLBACK (update_if_reviewing), self);
  g_signal_connect_swapped (get_view (self), "notify::cursor", G_CALLBACK (update_if_reviewing),
                            self);
  g_signal_connect (get_view (self), "typed", G_CALLBACK (typed_cb), self);
  g_signal_connect (nonet_window_get_board (window), "changed", G_CALLBACK (board_changed_cb),
                    self);
}
