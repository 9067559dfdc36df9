/* The digit pad and the offers under it, which work through their window's actions. */

#include "nonet-grid-view.h"
#include "nonet-offers.h"
#include "nonet-pad.h"
#include "nonet-panel.h"
#include "nonet-status-line.h"
#include "test-widgets.h"

static gboolean
is_sensitive (const char *pattern)
{
  return gtk_widget_is_sensitive (test_find (GTK_TYPE_BUTTON, pattern));
}

static gboolean
notes_are_on (void)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (test_find (GTK_TYPE_BUTTON, "^Notes$")));
}

static void
test_types_each_digit (void)
{
  test_start ();
  for (char digit = '9'; digit >= '1'; digit--)
    test_press ((char[]){ digit, '\0' });
  g_assert_cmpstr (test_clues (), ==, test_padded ("987654321"));
  g_assert_cmpstr (test_focus (), ==, "r2c1");
}

static void
test_blank_and_undo (void)
{
  test_start ();
  g_assert_false (is_sensitive ("^Undo$"));
  test_press ("7");
  test_press ("Blank Cell");
  test_press ("3");
  g_assert_cmpstr (test_clues (), ==, test_padded ("7.3"));
  test_press ("Undo");
  g_assert_cmpstr (test_clues (), ==, test_padded ("7"));
}

static void
test_notes_are_for_solving (void)
{
  test_start ();
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, "^(Notes|Corner Marks|Colours)$"), ==, 0);
  test_press ("Solve");
  test_press ("Notes");
  g_assert_true (notes_are_on ());
  test_press ("1");
  test_keys ("4");
  g_assert_cmpstr (test_describe ("r1c1"), ==, "Notes 1 4");

  test_press ("Clues");
  g_assert_null (test_look_for (GTK_TYPE_BUTTON, "^Notes$"));
  test_press ("Solve");
  g_assert_false (notes_are_on ());
}

static void
assert_key_says (const char *pattern, const char *description)
{
  gtk_test_accessible_assert_property (test_find (GTK_TYPE_BUTTON, pattern),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

static void
test_counts_what_is_left (void)
{
  test_start_solving (PUZZLE);
  assert_key_says ("^1$", "9 left");
  assert_key_says ("^6$", "4 left");
  test_keys ("Right Right 1");
  assert_key_says ("^1$", "8 left");
  test_press ("Undo");
  assert_key_says ("^1$", "9 left");
  test_press ("Redo");
  assert_key_says ("^1$", "8 left");
  test_press ("Colours");
  assert_key_says ("^1$", "Colour 1");
}

typedef struct
{
  const char *path;
  int width, height;
  const char *below_one, *corner;
} Shape;

static const Shape shapes[] = {
  { "/pad/shape/flat", 400, 100, "^6$", "^Undo$" },
  { "/pad/shape/tall", 400, 400, "^4$", "^3$" },
};

static void
check_shape (gconstpointer data)
{
  const Shape *c = data;
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  GtkWidget *pad = g_object_new (NONET_TYPE_PAD, "editor", editor, NULL);

  test_show (pad);
  test_resize (c->width, c->height);
  gtk_test_accessible_assert_property (pad, GTK_ACCESSIBLE_PROPERTY_LABEL, "Digit pad");

  graphene_rect_t one = test_bounds (test_find (GTK_TYPE_BUTTON, "^1$"));
  graphene_rect_t below = test_bounds (test_find (GTK_TYPE_BUTTON, c->below_one));
  graphene_rect_t corner = test_bounds (test_find (GTK_TYPE_BUTTON, c->corner));

  g_assert_cmpfloat (below.origin.x, ==, one.origin.x);
  g_assert_cmpfloat (below.origin.y, >, one.origin.y + one.size.height);
  g_assert_cmpfloat (corner.origin.y, ==, one.origin.y);
  g_assert_cmpfloat (corner.origin.x + corner.size.width - one.origin.x, ==, c->width);
}

#define OFFERS "^(Continue|Open|From a Picture|New Puzzle)$"

/* Returns: (transfer none): an enabled action in the place of the window's own. */
static GSimpleAction *
replace_continue (void)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("continue", NULL);

  g_action_map_add_action (G_ACTION_MAP (test_window ()), G_ACTION (action));
  return action;
}

static void
test_offers_show_while_blank (void)
{
  test_start ();
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, OFFERS), ==, 3);

  GSimpleAction *action = replace_continue ();

  gtk_widget_grab_focus (test_find (GTK_TYPE_BUTTON, "^Continue$"));
  g_simple_action_set_enabled (action, FALSE);
  g_assert_false (test_shows ("^Continue$"));
  g_assert_cmpstr (test_focus (), ==, "r1c1");

  gtk_widget_grab_focus (test_find (GTK_TYPE_BUTTON, "^Open$"));
  nonet_editor_type (test_editor (), 5);
  g_assert_false (test_shows (OFFERS));
  g_assert_cmpstr (test_focus (), ==, "r1c2");
  test_keys ("<Control>z <Control>h");
  test_wait_for_frame ();
  g_assert_false (test_shows (OFFERS));
  test_keys ("Escape");
  test_press ("New Puzzle");
  test_find_text ("^Symmetric");
}

static void
test_offers_open_files (gconstpointer offer)
{
  test_start ();
  test_write ("puzzle.sdk", PUZZLE);
  test_choose ("puzzle.sdk");
  test_press (offer);
  EXPECT (test_clues (), PUZZLE);
  g_assert_false (test_shows (OFFERS));
}

typedef struct
{
  const char *path;
  int width, height;
  gboolean is_wordy;
} Size;

static const Size sizes[] = {
  { "/offers/room/narrow", 370, 600 },        { "/offers/room/narrow-and-wordy", 370, 600, TRUE },
  { "/offers/room/tall", 370, 900 },          { "/offers/room/square", 600, 600, TRUE },
  { "/offers/room/default", 800, 600, TRUE }, { "/offers/room/low", 800, 450, TRUE },
  { "/offers/room/large", 1200, 1000 },
};

static void
lengthen_words (void)
{
  static const char *const words[][2] = {
    { "^Continue$", "Fortsetzen" },
    { "^Open$", "Öffnen" },
    { "^From a Picture$", "Aus einem Bild" },
    { "^New Puzzle$", "Neues Rätsel" },
    { "^Type the clues",
      "Geben Sie die Vorgaben ein, mit der Leertaste für ein leeres Feld, oder fügen Sie ein Rätsel oder ein Foto ein" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    gtk_label_set_label (GTK_LABEL (test_find (GTK_TYPE_LABEL, words[i][0])), words[i][1]);
}

static void
check_room (gconstpointer data)
{
  const Size *c = data;

  test_start ();
  if (c->is_wordy)
    {
      replace_continue ();
      lengthen_words ();
    }
  test_resize (c->width, c->height);

  GtkWidget *parts[] = { test_find (NONET_TYPE_GRID_VIEW, ""), test_find (NONET_TYPE_PAD, ""),
                         test_find (NONET_TYPE_STATUS_LINE, "") };
  graphene_rect_t offers = test_bounds (test_find (NONET_TYPE_OFFERS, ""));
  graphene_rect_t all = test_bounds (gtk_widget_get_parent (parts[0]));
  graphene_rect_t before[G_N_ELEMENTS (parts)];

  g_assert_true (graphene_rect_contains_rect (&all, &offers));
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      before[i] = test_bounds (parts[i]);
      g_assert_false (graphene_rect_intersection (&before[i], &offers, NULL));
    }

  test_type ("5");
  test_find_text ("^1 clue · Several");
  g_assert_cmpstr (test_describe ("r1c1"), ==, "Clue 5");
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      graphene_rect_t after = test_bounds (parts[i]);

      /* The status line is as wide as its words need. */
      g_assert_cmpfloat (before[i].origin.y, ==, after.origin.y);
      g_assert_true (NONET_IS_STATUS_LINE (parts[i]) || graphene_rect_equal (&before[i], &after));
    }
}

static const Size panel_sizes[] = {
  { "/pad/stays/narrow", 360, 600 },  { "/pad/stays/phone", 370, 720 },
  { "/pad/stays/tall", 370, 900 },    { "/pad/stays/square", 600, 600 },
  { "/pad/stays/default", 800, 600 }, { "/pad/stays/snug", 780, 600 },
  { "/pad/stays/low", 800, 450 },     { "/pad/stays/large", 1200, 1000 },
};

static void
check_pad_stays (gconstpointer data)
{
  const Size *c = data;

  test_start_solving (PUZZLE);
  test_resize (c->width, c->height);

  GtkWidget *pad = test_find (NONET_TYPE_PAD, "");
  graphene_rect_t before = test_bounds (pad), all = test_bounds (gtk_widget_get_parent (pad));

  for (int press = 0; press < 3; press++)
    {
      test_keys ("<Control>h");

      graphene_rect_t panel = test_bounds (test_find (NONET_TYPE_PANEL, ""));
      graphene_rect_t grid = test_bounds (test_find (NONET_TYPE_GRID_VIEW, ""));
      graphene_rect_t after = test_bounds (pad);

      g_assert_true (gtk_widget_get_mapped (pad));
      g_assert_true (graphene_rect_equal (&before, &after));
      g_assert_true (graphene_rect_contains_rect (&all, &panel));
      g_assert_false (graphene_rect_intersection (&panel, &after, NULL));
      g_assert_false (graphene_rect_intersection (&panel, &grid, NULL));
      g_assert_cmpfloat (grid.size.width, >=, 260);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/pad/types-each-digit", test_types_each_digit);
  test_add ("/pad/blank-and-undo", test_blank_and_undo);
  test_add ("/pad/notes-are-for-solving", test_notes_are_for_solving);
  test_add ("/pad/counts-what-is-left", test_counts_what_is_left);
  TEST_ADD_TABLE (shapes, check_shape);
  TEST_ADD_TABLE (panel_sizes, check_pad_stays);
  test_add ("/offers/show-while-blank", test_offers_show_while_blank);
  test_add_data ("/offers/open", "Open", test_offers_open_files);
  test_add_data ("/offers/from-a-picture", "From a Picture", test_offers_open_files);
  TEST_ADD_TABLE (sizes, check_room);
  return g_test_run ();
}
