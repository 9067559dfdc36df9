#include "nonet-aids-controls.h"

#include "nonet-aids-painter.h"
#include "nonet-aids-words.h"
#include "nonet-menus.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NonetAidsControls, nonet_aids_controls, NONET, AIDS_CONTROLS, GtkBox)

struct _NonetAidsControls
{
  GtkBox parent_instance;

  GtkLabel *position;
  GtkCheckButton *possible;
  GtkCheckButton *redundant;
  GtkLabel *n_redundant;
  GtkDropDown *symmetry;
  GtkLabel *gaps;
  GtkButton *go_to_gap;
  GtkLabel *cell;
};

G_DEFINE_FINAL_TYPE (NonetAidsControls, nonet_aids_controls, GTK_TYPE_BOX)

/* In the order of the rows. */
static const NonetCellAids samples[] = {
  { .solution = 5 },      { .possible = 0525 }, { .is_redundant = TRUE },
  { .is_partner = TRUE }, { .is_gap = TRUE },
};

/* A screen reader gets the list that others see on the grid. */
static void
describe_by_cells (gpointer control, NonetCells cells)
{
  g_autofree char *names = nonet_cells_to_names (cells);

  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, names, -1);
}

static void
update (NonetAidsControls *self, NonetAids *aids)
{
  NonetCells redundant = nonet_aids_get_redundant (aids);
  g_autofree char *n_redundant = g_strdup_printf ("%d", nonet_cells_count (redundant));
  g_autofree char *position = nonet_aids_describe_position (aids);
  g_autofree char *gaps = nonet_aids_describe_gaps (aids);
  g_autofree char *cell = nonet_aids_describe_cursor (aids);

  gtk_label_set_label (self->position, position != NULL ? position : _ ("Show a Solution"));
  gtk_label_set_label (self->n_redundant, nonet_cells_any (redundant) ? n_redundant : "");
  gtk_label_set_label (self->gaps, gaps);
  gtk_label_set_label (self->cell, cell != NULL ? cell : "");
  describe_by_cells (self->redundant, redundant);
  describe_by_cells (self->go_to_gap, nonet_aids_get_gaps (aids));
}

static void
nonet_aids_controls_class_init (NonetAidsControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "setting/nonet-aids-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, position);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, possible);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, redundant);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, n_redundant);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, symmetry);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, gaps);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, go_to_gap);
  gtk_widget_class_bind_template_child (widget_class, NonetAidsControls, cell);
}

static void
fill_symmetries (GtkDropDown *choice)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (NonetSymmetry symmetry = 0; symmetry < NONET_N_SYMMETRIES; symmetry++)
    gtk_string_list_append (names, nonet_symmetry_get_name (symmetry));
  gtk_drop_down_set_model (choice, G_LIST_MODEL (names));
  /* Newer versions of GTK would name it after its value, as they do its button. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  for (GtkWidget *part = gtk_widget_get_first_child (GTK_WIDGET (choice)); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (GTK_IS_POPOVER (part))
      nonet_popover_return_focus (GTK_POPOVER (part));
    else
      gtk_accessible_update_property (GTK_ACCESSIBLE (part), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ ("Symmetry"), -1);
}

static void
nonet_aids_controls_init (NonetAidsControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_symmetries (self->symmetry);

  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++, row = gtk_widget_get_next_sibling (row))
    gtk_box_prepend (GTK_BOX (row), nonet_aids_sample_new (&samples[i]));
}

GtkWidget *
nonet_aids_controls_new (NonetAids *aids)
{
  NonetAidsControls *self = g_object_new (nonet_aids_controls_get_type (), NULL);
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property (aids, "possible", self->possible, "active", both_ways);
  g_object_bind_property (aids, "redundant", self->redundant, "active", both_ways);
  g_object_bind_property (aids, "symmetry", self->symmetry, "selected", both_ways);
  nonet_follow (self, aids, "changed", update);
  update (self, aids);
  return GTK_WIDGET (self);
}
