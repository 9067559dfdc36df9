/* Find the Typo: the likeliest slips, to compare with the paper and apply with a click. */

#include "nonet-features.h"
#include "nonet-job.h"
#include "nonet-panel.h"
#include "nonet-repair.h"

#include <glib/gi18n.h>

#define NONET_TYPE_TYPO_PANEL (nonet_typo_panel_get_type ())
G_DECLARE_FINAL_TYPE (NonetTypoPanel, nonet_typo_panel, NONET, TYPO_PANEL, NonetPanel)

typedef struct
{
  NonetGrid clues;
  int n_repairs;
  NonetRepair repairs[NONET_REPAIRS_SHOWN];
  gboolean has_clash;
  NonetGrid clash;
} Search;

struct _NonetTypoPanel
{
  NonetPanel parent_instance;

  NonetJob *job;
  Search search;
};

G_DEFINE_FINAL_TYPE (NonetTypoPanel, nonet_typo_panel, NONET_TYPE_PANEL)

static void
search_work (NonetJob *job, gpointer data)
{
  Search *search = data;
  g_autoptr (GArray) repairs = nonet_find_repairs (&search->clues, nonet_job_get_cancellable (job));

  search->n_repairs = repairs != NULL ? MIN (repairs->len, NONET_REPAIRS_SHOWN) : 0;
  for (int i = 0; i < search->n_repairs; i++)
    search->repairs[i] = g_array_index (repairs, NonetRepair, i);
  if (search->n_repairs == 0)
    search->has_clash =
        nonet_find_clash (&search->clues, &search->clash, nonet_job_get_cancellable (job));
}

static void
apply_repair (NonetTypoPanel *self, GtkListBoxRow *row)
{
  NonetWindow *window = nonet_panel_get_window (NONET_PANEL (self));
  NonetRepair repair = self->search.repairs[gtk_list_box_row_get_index (row)];
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);

  for (int i = 0; i < repair.n_cells; i++)
    nonet_puzzle_set_given (&puzzle, repair.cells[i], repair.grid.cells[repair.cells[i]]);
  nonet_grid_view_set_cursor (nonet_window_get_grid_view (window), repair.cells[0]);
  nonet_board_commit (nonet_window_get_board (window), &puzzle);
}

/* The cursor shows which of the marked cells a row is about. */
static void
point_at_repair (GtkEventController *controller)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);
  NonetTypoPanel *self = NONET_TYPO_PANEL (gtk_widget_get_ancestor (row, NONET_TYPE_TYPO_PANEL));
  const NonetRepair *repair =
      &self->search.repairs[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];

  nonet_grid_view_set_cursor (
      nonet_window_get_grid_view (nonet_panel_get_window (NONET_PANEL (self))), repair->cells[0]);
}

static GtkWidget *
create_row (const NonetRepair *repair)
{
  g_autofree char *words = nonet_repair_describe (repair);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkEventController *controllers[] = { gtk_event_controller_motion_new (),
                                        gtk_event_controller_focus_new () };

  gtk_list_box_row_set_child (
      GTK_LIST_BOX_ROW (row),
      g_object_new (GTK_TYPE_LABEL, "label", words, "xalign", 0.0, "wrap", TRUE, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_connect (controllers[i], "enter", G_CALLBACK (point_at_repair), NULL);
      gtk_widget_add_controller (row, controllers[i]);
    }
  return row;
}

static void
show_repairs (NonetTypoPanel *self, NonetMark *marks)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_list_box_new ());

  gtk_list_box_set_selection_mode (list, GTK_SELECTION_NONE);
  gtk_widget_add_css_class (GTK_WIDGET (list), "choices");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Possible Typos"), -1);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (apply_repair), self);

  for (const NonetRepair *repair = self->search.repairs;
       repair < self->search.repairs + self->search.n_repairs; repair++)
    {
      gtk_list_box_append (list, create_row (repair));
      for (int i = 0; i < repair->n_cells; i++)
        marks[repair->cells[i]] = NONET_MARK_SUSPECT;
    }

  nonet_panel_set_text (NONET_PANEL (self), _ ("Possible Typos"),
                        _ ("Compare with the original, then pick the one to correct."));
  nonet_panel_set_child (NONET_PANEL (self), GTK_WIDGET (list));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

static void
show_clash (NonetTypoPanel *self, NonetMark *marks)
{
  g_autofree char *words = nonet_clash_describe (&self->search.clash);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (self->search.clash.cells[cell] != 0)
      marks[cell] = NONET_MARK_SUSPECT;
  nonet_panel_set_text (NONET_PANEL (self), _ ("No Single Typo Explains It"), words);
}

static void
search_done (gpointer owner, gpointer data)
{
  NonetTypoPanel *self = owner;
  NonetMark marks[NONET_N_CELLS] = { NONET_MARK_NONE };

  self->search = *(Search *) data;
  if (self->search.n_repairs > 0)
    show_repairs (self, marks);
  else if (self->search.has_clash)
    show_clash (self, marks);
  else
    nonet_panel_set_text (NONET_PANEL (self), _ ("No Single Typo Explains It"),
                          _ ("More than one clue may be missing."));
  nonet_grid_view_set_marks (
      nonet_window_get_grid_view (nonet_panel_get_window (NONET_PANEL (self))), marks);
}

static void
nonet_typo_panel_start (NonetPanel *panel)
{
  NonetTypoPanel *self = NONET_TYPO_PANEL (panel);
  Search *search = g_new0 (Search, 1);

  search->clues = nonet_window_get_puzzle (nonet_panel_get_window (panel)).givens;
  nonet_job_start (&self->job, search_work, search_done, self, search, g_free);
  nonet_job_wait_briefly (&self->job);
  if (self->job != NULL)
    nonet_panel_set_text (panel, _ ("Looking for the Typo…"), NULL);
}

static void
nonet_typo_panel_dispose (GObject *object)
{
  nonet_job_cancel (&NONET_TYPO_PANEL (object)->job);

  G_OBJECT_CLASS (nonet_typo_panel_parent_class)->dispose (object);
}

static void
nonet_typo_panel_class_init (NonetTypoPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_typo_panel_dispose;
  NONET_PANEL_CLASS (klass)->start = nonet_typo_panel_start;
}

static void
nonet_typo_panel_init (NonetTypoPanel *self)
{
}

static void
find_typo_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nonet_window_set_panel (window, g_object_new (NONET_TYPE_TYPO_PANEL, NULL));
}

static void
update_action (NonetWindow *window)
{
  gboolean unique =
      nonet_analysis_get_verdict (nonet_window_get_analysis (window)) == NONET_VERDICT_UNIQUE;

  nonet_window_enable_action (window, "find-typo",
                              !unique &&
                                  nonet_board_get_n_clues (nonet_window_get_board (window)) > 0);
}

void
nonet_typo_panel_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, &(GActionEntry){ "find-typo", find_typo_cb }, 1);
  g_signal_connect (window, "state-changed", G_CALLBACK (update_action), NULL);
}
