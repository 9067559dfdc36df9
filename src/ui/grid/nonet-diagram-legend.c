/* The key to a diagram, for someone who meets its symbols for the first time. */

#include "nonet-diagram-view.h"
#include "nonet-diagram-symbols.h"

#include <glib/gi18n.h>

#define SAMPLE_WIDTH 32
#define SAMPLE_HEIGHT 20
#define CELL_SIDE 48 /* samples are as large as on a grid with such cells */

typedef struct
{
  NonetSymbol symbol;
  int number;
  gboolean has_arrow;
} Sample;

static gboolean
is_used (const NonetDiagram *diagram, NonetSymbol symbol, int cell, int digit)
{
  if (symbol == NONET_SYMBOL_AHEAD)
    return diagram->ahead.cells[cell] == digit;
  return diagram->candidates[cell][digit] == symbol ||
         (symbol == NONET_SYMBOL_STRUCK && (diagram->struck[cell] & nonet_digit_bit (digit)));
}

/* Returns: @symbol as @diagram first uses it. */
static Sample
take_sample (const NonetDiagram *diagram, NonetSymbol symbol)
{
  for (int i = 0; i < diagram->n_lines; i++)
    if (diagram->lines[i].symbol == symbol)
      return (Sample){ symbol, .has_arrow = diagram->lines[i].has_arrow };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int digit = 1; digit <= NONET_SIZE; digit++)
      if (is_used (diagram, symbol, cell, digit))
        return (Sample){ symbol, digit };
  return (Sample){ symbol, 1 };
}

static void
draw_sample_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Sample *sample = data;
  NonetSymbol symbol = sample->symbol;
  gboolean fills_cell = symbol == NONET_SYMBOL_WITNESS || symbol == NONET_SYMBOL_AHEAD;
  NonetBrush brush = { GTK_WIDGET (area), cr, fills_cell ? height * 1.1F : CELL_SIDE };
  NonetPoint centre = { width / 2.0F, height / 2.0F };

  if (symbol >= NONET_SYMBOL_SOLID && symbol <= NONET_SYMBOL_GROUP)
    nonet_brush_draw_line (&brush, symbol,
                           &(NonetCurve){ { 0, centre.y }, centre, { width, centre.y } },
                           symbol == NONET_SYMBOL_GROUP ? 7 : 2, sample->has_arrow);
  else if (symbol >= NONET_SYMBOL_KEY && symbol <= NONET_SYMBOL_CLASH)
    nonet_brush_draw_area (&brush, symbol, (NonetRect){ 2, 0, width - 4, height });
  else
    nonet_brush_draw_symbol (&brush, symbol, centre, sample->number);
}

static GtkWidget *
create_sample (Sample sample)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_WIDTH,
                                  "content-height", SAMPLE_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (area, "diagram");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_sample_cb,
                                  g_memdup2 (&sample, sizeof sample), g_free);
  return area;
}

static void
add_row (GtkGrid *grid, int row, GtkWidget *sample, const char *meaning)
{
  gtk_grid_attach (grid, sample, 0, row, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", meaning, "xalign", 0.0, "wrap", TRUE,
                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL),
                   1, row, 1, 1);
}

/* Explains the names of cells by the one that the step changes first. */
static void
add_cell_name (GtkGrid *grid, int row, const NonetDiagram *diagram)
{
  int cell = diagram->placement.cell;
  char name[5];

  while (diagram->placement.digit == 0 && cell + 1 < NONET_N_CELLS && diagram->struck[cell] == 0)
    cell++;

  g_autofree char *words = g_strdup_printf (_ ("Row %d, column %d"), nonet_cell_row (cell) + 1,
                                            nonet_cell_column (cell) + 1);

  add_row (grid, row, gtk_label_new (nonet_cell_name (cell, name)), words);
}

GtkWidget *
nonet_diagram_legend_new (const NonetDiagram *diagram)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 1,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  int n_rows = 0;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "legend");
  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Legend"), -1);
  for (NonetSymbol symbol = 0; symbol < NONET_N_SYMBOLS; symbol++)
    if (diagram->meanings[symbol] != NULL)
      add_row (grid, n_rows++, create_sample (take_sample (diagram, symbol)),
               diagram->meanings[symbol]);
  add_cell_name (grid, n_rows, diagram);
  return GTK_WIDGET (grid);
}
