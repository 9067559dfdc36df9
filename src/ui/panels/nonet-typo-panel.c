#include "nonet-typo-panel.h"

#include "nonet-panel.h"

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
  NonetRepair repair = self->search.repairs[gtk_list_box_row_get_index (row)];

  nonet_editor_apply_repair (nonet_panel_get_editor (NONET_PANEL (self)), &repair);
}

/* The cursor shows which of the marked cells a row is about. */
static void
point_at_repair (GtkEventController *controller)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);
  NonetTypoPanel *self = NONET_TYPO_PANEL (gtk_widget_get_ancestor (row, NONET_TYPE_TYPO_PANEL));
  const NonetRepair *repair =
      &self->search.repairs[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];

  nonet_editor_set_cursor (nonet_panel_get_editor (NONET_PANEL (self)), repair->cells[0]);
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
show_repairs (NonetTypoPanel *self, NonetMarks *marks)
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
        marks->cells[repair->cells[i]] = NONET_MARK_SUSPECT;
    }

  nonet_panel_set_text (NONET_PANEL (self), _ ("Possible Typos"),
                        _ ("Compare with the original, then pick the one to correct."));
  nonet_panel_set_child (NONET_PANEL (self), GTK_WIDGET (list));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

static void
show_clash (NonetTypoPanel *self, NonetMarks *marks)
{
  g_autofree char *words = nonet_clash_describe (&self->search.clash);

  *marks = nonet_marks_on_digits (&self->search.clash, NONET_MARK_SUSPECT);
  nonet_panel_set_text (NONET_PANEL (self), _ ("No Single Typo Explains It"), words);
}

static void
search_done (gpointer owner, gpointer data)
{
  NonetTypoPanel *self = owner;
  NonetAnnotation annotation = { 0 };

  self->search = *(Search *) data;
  if (self->search.n_repairs > 0)
    show_repairs (self, &annotation.marks);
  else if (self->search.has_clash)
    show_clash (self, &annotation.marks);
  else
    nonet_panel_set_text (NONET_PANEL (self), _ ("No Single Typo Explains It"),
                          _ ("More than one clue may be missing."));
  nonet_shell_annotate (nonet_panel_get_shell (NONET_PANEL (self)), &annotation);
}

static void
nonet_typo_panel_class_init (NonetTypoPanelClass *klass)
{
}

static void
nonet_typo_panel_init (NonetTypoPanel *self)
{
}

void
nonet_typo_panel_show (NonetShell *shell)
{
  NonetPanel *panel = g_object_new (NONET_TYPE_TYPO_PANEL, NULL);
  Search *search = g_new0 (Search, 1);

  search->clues = nonet_editor_get_puzzle (nonet_shell_get_editor (shell))->givens;
  nonet_shell_set_panel (shell, GTK_WIDGET (panel));
  if (nonet_panel_start_job (panel, search_work, search_done, search))
    nonet_panel_set_text (panel, _ ("Looking for the Typo…"), NULL);
}
