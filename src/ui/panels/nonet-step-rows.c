#include "nonet-step-rows.h"

#include "nonet-properties.h"

#include <glib/gi18n.h>

#define INDENT 12

typedef struct
{
  GtkWidget *row;     /* NULL until its run is first unfolded */
  GtkWidget *run_row; /* for the first step of a run */
  GtkImage *arrow;    /* the same */
} Entry;

struct _NonetStepRows
{
  AdwBin parent_instance;

  NonetStepList *steps;
  Entry *entries; /* by step */
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (NonetStepRows, nonet_step_rows, ADW_TYPE_BIN)

static guint pointed_signal, chosen_signal;

static guint
get_index (gpointer row)
{
  return GPOINTER_TO_UINT (g_object_get_data (row, "index"));
}

static void
focus_entered_cb (NonetStepRows *self, GtkEventController *controller)
{
  g_signal_emit (self, pointed_signal, 0, get_index (gtk_event_controller_get_widget (controller)));
}

static GtkWidget *
create_row (NonetStepRows *self, guint index, const char *title, const char *detail)
{
  g_autofree char *name = g_strjoin (", ", title, detail, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  /* The detail asks for no width, so that it is shortened before the title is. */
  GtkWidget *aside = g_object_new (GTK_TYPE_LABEL, "label", detail, "xalign", 1.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_add_css_class (aside, "caption");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), aside);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data (G_OBJECT (row), "index", GUINT_TO_POINTER (index));
  nonet_follow (self, focus, "enter", focus_entered_cb);
  gtk_widget_add_controller (row, focus);
  return row;
}

static GtkWidget *
add_step_row (NonetStepRows *self, guint index, int position)
{
  const NonetStep *step = &nonet_step_list_get_hint (self->steps, index)->step;
  g_autofree char *result = nonet_step_describe_briefly (step);
  GtkWidget *row = create_row (self, index, nonet_technique_get_name (step->technique), result);

  self->entries[index].row = row;
  gtk_list_box_insert (self->list, row, position);
  return row;
}

static gboolean
is_shown (NonetStepRows *self, guint index)
{
  return self->entries[index].row != NULL && gtk_widget_get_visible (self->entries[index].row);
}

static void
set_unfolded (NonetStepRows *self, NonetStepRun run, gboolean unfolded)
{
  const Entry *head = &self->entries[run.first];
  int position = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (head->run_row));

  for (guint index = run.first; index < run.first + run.length; index++)
    if (self->entries[index].row != NULL)
      gtk_widget_set_visible (self->entries[index].row, unfolded);
    else if (unfolded)
      gtk_widget_set_margin_start (add_step_row (self, index, ++position), INDENT);
  gtk_image_set_from_icon_name (head->arrow, unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (head->run_row), GTK_ACCESSIBLE_STATE_EXPANDED,
                               unfolded, -1);
}

static void
add_run_row (NonetStepRows *self, NonetStepRun run)
{
  const NonetStep *step = &nonet_step_list_get_hint (self->steps, run.first)->step;
  const char *title = nonet_step_list_get_kind (self->steps) == NONET_STEP_LIST_PATH
                          ? _ ("Singles")
                          : nonet_technique_get_name (step->technique);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u step", "%u steps", run.length), run.length);
  Entry *head = &self->entries[run.first];

  head->run_row = create_row (self, run.first, title, count);
  head->arrow =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (head->run_row))),
                  GTK_WIDGET (head->arrow));
  gtk_list_box_append (self->list, head->run_row);
  set_unfolded (self, run, run.length == nonet_step_list_get_length (self->steps));
}

static void
row_activated_cb (NonetStepRows *self, GtkWidget *row)
{
  guint index = get_index (row);

  if (row == self->entries[index].run_row)
    set_unfolded (self, nonet_step_list_get_run (self->steps, index), !is_shown (self, index));
  else
    g_signal_emit (self, chosen_signal, 0, index);
}

static void
nonet_step_rows_finalize (GObject *object)
{
  NonetStepRows *self = NONET_STEP_ROWS (object);

  g_object_unref (self->steps);
  g_free (self->entries);

  G_OBJECT_CLASS (nonet_step_rows_parent_class)->finalize (object);
}

static void
nonet_step_rows_class_init (NonetStepRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_step_rows_finalize;

  pointed_signal = g_signal_new ("pointed", NONET_TYPE_STEP_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  chosen_signal = g_signal_new ("chosen", NONET_TYPE_STEP_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nonet_step_rows_init (NonetStepRows *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_list_box_set_selection_mode (self->list, GTK_SELECTION_NONE);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "choices");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Steps"), -1);
  nonet_follow (self, self->list, "row-activated", row_activated_cb);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

NonetStepRows *
nonet_step_rows_new (NonetStepList *steps)
{
  NonetStepRows *self = g_object_new (NONET_TYPE_STEP_ROWS, NULL);
  guint length = nonet_step_list_get_length (steps);

  self->steps = g_object_ref (steps);
  self->entries = g_new0 (Entry, length);
  for (guint index = 0; index < length;)
    {
      NonetStepRun run = nonet_step_list_get_run (steps, index);

      if (run.length > 1)
        add_run_row (self, run);
      else
        add_step_row (self, index, -1);
      index += run.length;
    }
  return self;
}

GtkWidget *
nonet_step_rows_get_row (NonetStepRows *self, guint index)
{
  if (is_shown (self, index))
    return self->entries[index].row;
  return self->entries[nonet_step_list_get_run (self->steps, index).first].run_row;
}

int
nonet_step_rows_get_neighbour (NonetStepRows *self, guint index, int direction)
{
  GtkWidget *row = nonet_step_rows_get_row (self, index);
  int length = (int) nonet_step_list_get_length (self->steps);

  for (int other = (int) index; other >= 0 && other < length; other += direction)
    if (nonet_step_rows_get_row (self, other) != row)
      return (int) get_index (nonet_step_rows_get_row (self, other));
  return -1;
}
