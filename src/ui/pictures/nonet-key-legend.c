#include "nonet-key-legend.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define N_KEYS 4

/* Translators: keys, and what each does to a doubtful cell. Keep them short. */
#define KEEPS N_ ("<b>Enter</b> keeps")
#define REPLACES N_ ("<b>1–9</b> replaces")

/* Returns: up to N_KEYS pieces of markup, row by row. */
static const char *const *
get_keys (NonetDoubt doubt)
{
  static const char *const digit[N_KEYS] = { KEEPS, REPLACES, N_ ("<b>Delete</b> empties"),
                                             N_ ("<b>E</b> clue or entry") };
  static const char *const sum[N_KEYS] = { KEEPS, N_ ("<b>0–9</b> new sum"),
                                           N_ ("<b>Delete</b> no sum") };
  static const char *const border[N_KEYS] = { KEEPS, N_ ("<b>Alt+arrow</b> joins"),
                                              N_ ("<b>Delete</b> splits") };
  static const char *const rule[N_KEYS] = { KEEPS, N_ ("<b>E</b> switches") };
  static const char *const sign[N_KEYS] = { N_ ("<b>Enter</b> ignores it") };

  if (doubt == NONET_DOUBT_CAGE || doubt == NONET_DOUBT_REGION)
    return border;
  if (doubt == NONET_DOUBT_SUM || doubt == NONET_DOUBT_RULE)
    return doubt == NONET_DOUBT_SUM ? sum : rule;
  return doubt == NONET_DOUBT_SIGN ? sign : digit;
}

/* It needs no height, and shows only when it is given all that it would like. */
static void
measure (GtkWidget *legend,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (legend), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = 0;
}

static void
allocate (GtkWidget *legend, int width, int height, int baseline)
{
  GtkWidget *grid = gtk_widget_get_first_child (legend);
  int needed;

  gtk_widget_measure (grid, GTK_ORIENTATION_VERTICAL, -1, NULL, &needed, NULL, NULL);
  gtk_widget_set_child_visible (grid, needed <= height);
  if (needed <= height)
    gtk_widget_allocate (grid, width, height, -1, NULL);
}

GtkWidget *
nonet_key_legend_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *legend = g_object_new (ADW_TYPE_BIN, "child", grid, NULL);

  gtk_widget_set_layout_manager (legend, gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_add_css_class (GTK_WIDGET (grid), "caption");
  for (int i = 0; i < N_KEYS; i++)
    gtk_grid_attach (
        grid, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        i % 2, i / 2, 1, 1);
  return legend;
}

void
nonet_key_legend_show (GtkWidget *legend, NonetDoubt doubt)
{
  const char *const *keys = get_keys (doubt);
  GtkGrid *grid = GTK_GRID (gtk_widget_get_first_child (legend));

  gtk_widget_set_sensitive (legend, doubt != NONET_DOUBT_NONE);
  for (int i = 0; i < N_KEYS; i++)
    {
      GtkWidget *label = gtk_grid_get_child_at (grid, i % 2, i / 2);

      gtk_label_set_markup (GTK_LABEL (label), keys[i] != NULL ? _ (keys[i]) : "");
      gtk_widget_set_visible (label, keys[i] != NULL);
    }
}
