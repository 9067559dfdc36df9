/* Finding widgets, and reading the grid. */

#include "nonet-cell-view.h"
#include "test-widgets.h"

/* GTK tells a property only when it is not the one that was expected. */
static const char *
get_text_property (GtkWidget *widget, GtkAccessibleProperty property)
{
  if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property))
    return NULL;

  g_autofree char *text =
      gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "\a");

  return test_keep (text);
}

static const char *
get_inner_text (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    text = get_inner_text (child);
  return test_keep (text);
}

const char *
test_name (GtkWidget *widget)
{
  const char *label = get_text_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* GTK 4.8 leaves a mnemonic's underscore in a button's label. */
  if (GTK_IS_LABEL (widget) || (GTK_IS_BUTTON (widget) && (label == NULL || strchr (label, '_'))))
    label = get_inner_text (widget);
  return label != NULL ? label : "";
}

static void
collect (GtkWidget *widget, GType type, GRegex *regex, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (g_type_is_a (G_OBJECT_TYPE (widget), type) &&
      (regex == NULL || g_regex_match (regex, test_name (widget), 0, NULL)))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, regex, found);
}

static GPtrArray *
list_matches (GType type, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *found = g_ptr_array_new ();

  g_assert_nonnull (regex);
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      collect (window, type, regex, found);
    }
  return found;
}

GtkWidget *
test_look_for (GType type, const char *pattern)
{
  g_autoptr (GPtrArray) found = list_matches (type, pattern);

  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

gboolean
test_shows (const char *pattern)
{
  return test_look_for (GTK_TYPE_WIDGET, pattern) != NULL;
}

int
test_count (GType type, const char *pattern)
{
  g_autoptr (GPtrArray) found = list_matches (type, pattern);

  return found->len;
}

GtkWidget *
test_find (GType type, const char *pattern)
{
  GtkWidget *widget = NULL;

  TEST_WAIT ((widget = test_look_for (type, pattern)) != NULL)
  if (widget != NULL)
    return widget;

  g_autoptr (GPtrArray) named = list_matches (type, ".");

  for (guint i = 0; i < named->len; i++)
    g_printerr ("%s: %s\n", G_OBJECT_TYPE_NAME (named->pdata[i]), test_name (named->pdata[i]));
  g_error ("No %s matches “%s”", g_type_name (type), pattern);
}

GtkWidget *
test_find_text (const char *pattern)
{
  return test_find (GTK_TYPE_LABEL, pattern);
}

graphene_rect_t
test_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;
  double x, y;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (test_window ()), &bounds));
  gtk_native_get_surface_transform (GTK_NATIVE (test_window ()), &x, &y);
  return *graphene_rect_offset (&bounds, x, y);
}

const char *
test_mode (void)
{
  g_autoptr (GRegex) regex = g_regex_new ("^(Clues|Solve)$", 0, 0, NULL);
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  collect (GTK_WIDGET (test_window ()), GTK_TYPE_TOGGLE_BUTTON, regex, buttons);
  g_assert_cmpuint (buttons->len, ==, 2);

  gboolean second = gtk_toggle_button_get_active (buttons->pdata[1]);

  g_assert_cmpint (gtk_toggle_button_get_active (buttons->pdata[0]), !=, second);
  return test_name (buttons->pdata[second ? 1 : 0]);
}

/* The grid. */

static GPtrArray *
list_cells (void)
{
  GPtrArray *cells = g_ptr_array_new ();

  collect (GTK_WIDGET (test_window ()), NONET_TYPE_CELL_VIEW, NULL, cells);
  g_assert_cmpuint (cells->len, ==, NONET_N_CELLS);
  return cells;
}

static const char *
describe (GtkWidget *cell)
{
  return get_text_property (cell, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

GtkWidget *
test_cell (const char *cell)
{
  g_autoptr (GPtrArray) cells = list_cells ();

  return cells->pdata[nonet_cell_at (cell[1] - '1', cell[3] - '1')];
}

const char *
test_describe (const char *cell)
{
  return describe (test_cell (cell));
}

const char *
test_describe_all (void)
{
  g_autoptr (GPtrArray) cells = list_cells ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < NONET_N_CELLS; i++)
    g_string_append_printf (text, "%s\n", describe (cells->pdata[i]));
  return test_keep (text->str);
}

static const char *
get_digits (const char *prefix)
{
  g_autoptr (GPtrArray) cells = list_cells ();
  char line[NONET_N_CELLS + 1] = "";

  for (int i = 0; i < NONET_N_CELLS; i++)
    {
      const char *text = describe (cells->pdata[i]);

      line[i] = g_str_has_prefix (text, prefix) ? text[strlen (prefix)] : '.';
    }
  return test_keep (line);
}

const char *
test_clues (void)
{
  return get_digits ("Clue ");
}

const char *
test_entries (void)
{
  return get_digits ("Entry ");
}

static const char *
filter_cells (gboolean (*passes) (GtkWidget *cell, const char *word), const char *word)
{
  g_autoptr (GPtrArray) cells = list_cells ();
  g_autoptr (GString) names = g_string_new (NULL);
  char name[5];

  for (int i = 0; i < NONET_N_CELLS; i++)
    if (passes (cells->pdata[i], word))
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", nonet_cell_name (i, name));
  return test_keep (names->str);
}

static gboolean
says (GtkWidget *cell, const char *words)
{
  return strstr (describe (cell), words) != NULL;
}

static gboolean
is_invalid (GtkWidget *cell, const char *unused)
{
  g_autofree char *other = gtk_test_accessible_check_state (
      GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_INVALID, GTK_ACCESSIBLE_INVALID_TRUE);

  return other == NULL;
}

static gboolean
is_read_only (GtkWidget *cell, const char *unused)
{
  g_autofree char *other = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_READ_ONLY, TRUE);

  return other == NULL;
}

static gboolean
is_focus (GtkWidget *cell, const char *unused)
{
  return gtk_widget_is_focus (cell);
}

const char *
test_cells_saying (const char *words)
{
  return filter_cells (says, words);
}

const char *
test_cells_of_class (const char *css_class)
{
  return filter_cells (gtk_widget_has_css_class, css_class);
}

const char *
test_invalid (void)
{
  return filter_cells (is_invalid, NULL);
}

const char *
test_read_only (void)
{
  return filter_cells (is_read_only, NULL);
}

const char *
test_focus (void)
{
  return filter_cells (is_focus, NULL);
}
