#include "nonet-steps-panel.h"

#include "nonet-diagram-view.h"
#include "nonet-hint-panel.h"
#include "nonet-panel.h"
#include "nonet-properties.h"
#include "nonet-step-rows.h"

#include <glib/gi18n.h>

#define NONET_TYPE_STEPS_PANEL (nonet_steps_panel_get_type ())
G_DECLARE_FINAL_TYPE (NonetStepsPanel, nonet_steps_panel, NONET, STEPS_PANEL, NonetPanel)

struct _NonetStepsPanel
{
  NonetPanel parent_instance;

  NonetStepList *steps;
  guint index;        /* of the step on the grid */
  gboolean is_chosen; /* it is shown in place of the list */

  NonetStepRows *rows;
  AdwBin *legend;
  GtkWidget *list_button, *previous_button, *next_button, *take_button;
};

G_DEFINE_FINAL_TYPE (NonetStepsPanel, nonet_steps_panel, NONET_TYPE_PANEL)

static gboolean
is_path (NonetStepsPanel *self)
{
  return nonet_step_list_get_kind (self->steps) == NONET_STEP_LIST_PATH;
}

static const char *
get_title (NonetStepsPanel *self)
{
  return is_path (self) ? _ ("Solving Path") : _ ("Other Steps");
}

static void
draw_step (NonetStepsPanel *self, guint index)
{
  NonetDiagram diagram;

  self->index = index;
  nonet_diagram_init_reason (&diagram, nonet_step_list_get_hint (self->steps, index));
  nonet_diagram_look_ahead (&diagram, nonet_step_list_get_start (self->steps));
  nonet_shell_annotate (nonet_panel_get_shell (NONET_PANEL (self)),
                        &(NonetAnnotation){ .diagram = &diagram, .hides_notes = TRUE });
  adw_bin_set_child (self->legend, self->is_chosen ? nonet_diagram_legend_new (&diagram) : NULL);
}

/* @focus gets the keyboard before the widget that has it is hidden. */
static void
set_chosen (NonetStepsPanel *self, gboolean is_chosen, GtkWidget *focus)
{
  GtkWidget *foot = gtk_widget_get_parent (self->take_button);

  self->is_chosen = is_chosen;
  gtk_widget_set_visible (is_chosen ? foot : GTK_WIDGET (self->rows), TRUE);
  gtk_widget_grab_focus (focus);
  gtk_widget_set_visible (is_chosen ? GTK_WIDGET (self->rows) : foot, FALSE);
  gtk_widget_set_visible (self->list_button, is_chosen);
}

static void
show_list (NonetStepsPanel *self)
{
  guint length = nonet_step_list_get_length (self->steps);
  guint n_found = nonet_step_list_get_n_found (self->steps);
  GtkWidget *row = nonet_step_rows_get_row (self->rows, self->index);
  g_autofree char *heading =
      /* Translators: Other Steps or Solving Path, and how many steps it lists. */
      length == n_found ? g_strdup_printf (_ ("%s (%u)"), get_title (self), length)
                        : g_strdup_printf (_ ("%s (%u of %u)"), get_title (self), length, n_found);

  nonet_panel_set_text (NONET_PANEL (self), heading, NULL);
  set_chosen (self, FALSE, row);
  draw_step (self, self->index);
  nonet_panel_scroll_to (NONET_PANEL (self), row);
}

static void
update_arrow (NonetStepsPanel *self, GtkWidget *button, int direction)
{
  gboolean leads_on = nonet_step_rows_get_neighbour (self->rows, self->index, direction) >= 0;

  /* Not to Apply, which one Enter too many would press. */
  if (!leads_on && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (self->list_button);
  gtk_widget_set_sensitive (button, leads_on);
}

static void
show_step (NonetStepsPanel *self, guint index)
{
  const NonetStep *step = &nonet_step_list_get_hint (self->steps, index)->step;
  g_autofree char *reason = nonet_step_describe_reason (step);
  /* Translators: the number of a step in a list, and the name of its technique. */
  g_autofree char *heading =
      g_strdup_printf (_ ("%u. %s"), index + 1, nonet_technique_get_name (step->technique));

  if (!self->is_chosen)
    set_chosen (self, TRUE, self->take_button);
  draw_step (self, index);
  nonet_panel_set_text (NONET_PANEL (self), heading, reason);
  update_arrow (self, self->previous_button, -1);
  update_arrow (self, self->next_button, +1);
}

static void
previous_cb (NonetPanel *panel)
{
  NonetStepsPanel *self = NONET_STEPS_PANEL (panel);

  show_step (self, nonet_step_rows_get_neighbour (self->rows, self->index, -1));
}

static void
next_cb (NonetPanel *panel)
{
  NonetStepsPanel *self = NONET_STEPS_PANEL (panel);

  show_step (self, nonet_step_rows_get_neighbour (self->rows, self->index, +1));
}

/* The step becomes the hint: at its position for a path, and else applied. */
static void
take_cb (NonetPanel *panel)
{
  NonetShell *shell = nonet_panel_get_shell (panel);
  g_autoptr (NonetStepList) steps = g_object_ref (NONET_STEPS_PANEL (panel)->steps);
  guint index = NONET_STEPS_PANEL (panel)->index;

  nonet_panel_close (panel);
  if (nonet_step_list_get_kind (steps) == NONET_STEP_LIST_PATH)
    nonet_step_list_go_to (steps, index);
  nonet_hint_panel_adopt (shell, nonet_step_list_get_hint (steps, index),
                          nonet_editor_get_puzzle (nonet_shell_get_editor (shell)));
  if (nonet_step_list_get_kind (steps) == NONET_STEP_LIST_CHOICES)
    nonet_hint_panel_press (shell);
}

/* A chosen step that applies to the board stays as the hint, to be carried out by hand. */
static void
board_changed_cb (NonetStepsPanel *self)
{
  g_autoptr (NonetStepList) steps = g_object_ref (self->steps);

  if (self->is_chosen && (!is_path (self) || self->index == 0))
    nonet_hint_panel_adopt (nonet_panel_get_shell (NONET_PANEL (self)),
                            nonet_step_list_get_hint (steps, self->index),
                            nonet_step_list_get_start (steps));
  else
    nonet_panel_close (NONET_PANEL (self));
}

static GtkWidget *
add_arrow (NonetPanel *panel, const char *icon, const char *name, NonetPanelFunc func)
{
  GtkWidget *button = nonet_panel_add_button (panel, name, func);

  g_object_set (button, "icon-name", icon, "tooltip-text", name, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void
found_cb (NonetStepsPanel *self)
{
  NonetPanel *panel = NONET_PANEL (self);

  if (nonet_step_list_get_length (self->steps) == 0)
    {
      nonet_hint_panel_refuse (nonet_panel_get_shell (panel), _ ("No Steps to Show"),
                               nonet_step_list_get_finding (self->steps));
      return;
    }

  GtkWidget *pages = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->rows = nonet_step_rows_new (self->steps);
  self->legend = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (pages), GTK_WIDGET (self->rows));
  gtk_box_append (GTK_BOX (pages), GTK_WIDGET (self->legend));
  nonet_panel_set_child (panel, pages);
  nonet_follow (self, self->rows, "pointed", draw_step);
  nonet_follow (self, self->rows, "chosen", show_step);

  self->list_button = gtk_button_new ();
  nonet_panel_add_tool (panel, self->list_button, "view-list-symbolic", _ ("Back to the List"));
  nonet_follow (self, self->list_button, "clicked", show_list);
  self->previous_button =
      add_arrow (panel, "go-previous-symbolic", _ ("Previous Step"), previous_cb);
  self->next_button = add_arrow (panel, "go-next-symbolic", _ ("Next Step"), next_cb);
  self->take_button =
      nonet_panel_add_button (panel, is_path (self) ? _ ("Go Here") : _ ("Apply"), take_cb);
  show_list (self);
}

static void
nonet_steps_panel_dispose (GObject *object)
{
  g_clear_object (&NONET_STEPS_PANEL (object)->steps);

  G_OBJECT_CLASS (nonet_steps_panel_parent_class)->dispose (object);
}

static void
nonet_steps_panel_class_init (NonetStepsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_steps_panel_dispose;
}

static void
nonet_steps_panel_init (NonetStepsPanel *self)
{
}

static void
show (NonetShell *shell, NonetStepListKind kind)
{
  NonetStepsPanel *self = g_object_new (NONET_TYPE_STEPS_PANEL, NULL);
  NonetEditor *editor = nonet_shell_get_editor (shell);
  /* A quick search that finds no step replaces the panel before it returns. */
  g_autoptr (NonetStepList) steps = nonet_step_list_new (editor, kind);

  self->steps = g_object_ref (steps);
  nonet_shell_set_panel (shell, GTK_WIDGET (self));
  nonet_panel_set_text (NONET_PANEL (self), _ ("Looking for Steps…"), NULL);
  nonet_follow (self, steps, "found", found_cb);
  nonet_follow (self, nonet_editor_get_board (editor), "changed", board_changed_cb);
  nonet_step_list_search (steps);
}

void
nonet_steps_panel_show_choices (NonetShell *shell)
{
  show (shell, NONET_STEP_LIST_CHOICES);
}

void
nonet_steps_panel_show_path (NonetShell *shell)
{
  show (shell, NONET_STEP_LIST_PATH);
}
