/* The setter's aids in the window. The model's tests check their answers. */

#include "test-widgets.h"

/* r1c3, r1c4, r3c3 and r3c4 hold 3 and 5, either way round. */
#define TWO_WAYS "86..1427929468751371..92468628473951947156832351928647579261384136849725482735196"

static void
start_aids (const char *clues)
{
  test_start ();
  nonet_board_commit (nonet_editor_get_board (test_editor ()),
                      &(NonetPuzzle){ nonet_grid_from_string (clues) });
  test_activate ("setting-aids");
}

static GtkCheckButton *
find_check (const char *name)
{
  return GTK_CHECK_BUTTON (gtk_widget_get_parent (test_find_text (name)));
}

/* Returns: a fingerprint of how @cell is drawn, away from its borders. */
static const char *
look_at (const char *cell)
{
  g_autoptr (GdkPixbuf) photo = test_photograph ();
  graphene_rect_t box = test_bounds (test_cell (cell));

  graphene_rect_inset (&box, 2, 2);

  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (photo, box.origin.x, box.origin.y, box.size.width, box.size.height);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (gssize y = 0; y < gdk_pixbuf_get_height (part); y++)
    g_checksum_update (sum, gdk_pixbuf_read_pixels (part) + y * gdk_pixbuf_get_rowstride (part),
                       (gssize) gdk_pixbuf_get_width (part) * gdk_pixbuf_get_n_channels (part));
  return test_keep (g_checksum_get_string (sum));
}

static void
test_only_in_clues (void)
{
  test_start_solving (PUZZLE);
  g_assert_false (test_is_enabled ("setting-aids"));
  test_keys ("<Control>e");
  g_assert_false (test_is_enabled ("next-solution"));
  test_submenu ('t', 'a');
  test_find_text ("^One solution$");
  g_assert_true (test_is_enabled ("next-solution"));

  test_keys ("<Control>e");
  g_assert_false (test_shows ("^Setter’s Aids$"));
  g_assert_false (test_is_enabled ("next-solution"));
}

static void
test_follow_the_typing (void)
{
  start_aids (TWO_WAYS);
  test_find_text ("^2 solutions$");
  test_go_to ("r1c3");
  test_find_text ("^r1c3: Possible 3 5, Needs a clue for symmetry, Partner r9c7$");
  test_keys ("5");
  g_assert_false (test_shows ("^2 solutions$"));
  test_find_text ("^One solution$");
  test_find_text ("^r1c4: Possible 3,");
  test_keys ("5");
  test_find_text ("^No solution$");
  g_assert_false (test_is_enabled ("next-solution"));
  test_keys ("<Control>z <Control>z");
  test_find_text ("^2 solutions$");

  test_keys ("Escape");
  g_assert_false (test_shows ("^2 solutions$"));
  g_assert_cmpstr (test_clues (), ==, TWO_WAYS);
}

static void
test_stepping (void)
{
  start_aids (TWO_WAYS);
  test_go_to ("r1c3");
  test_find_text ("^r1c3: Possible 3 5");
  test_press ("Next Solution");
  test_find_text ("^1 of 2$");

  const char *first = test_name (test_find_text ("^r1c3: [35] in this solution"));

  test_keys ("<Alt>Right");
  test_find_text ("^2 of 2$");
  g_assert_cmpstr (test_name (test_find_text ("^r1c3: [35] in this solution")), !=, first);
  test_keys ("<Alt>Left");
  test_press ("Previous Solution");
  test_find_text ("^Show a Solution$");
  g_assert_cmpstr (test_focus (), ==, "r1c3");
  g_assert_cmpstr (test_clues (), ==, TWO_WAYS);
  g_assert_cmpstr (test_entries (), ==, test_padded (""));
}

static void
test_entries_give_way (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right 1 <Control>e");
  test_activate ("setting-aids");
  test_keys ("<Alt>Right");
  test_find_text ("^r1c3: 5 in this solution");
}

static void
test_symmetry (void)
{
  start_aids ("");
  g_assert_false (test_is_enabled ("go-to-gap"));
  test_keys ("Right 1");
  test_find_text ("^1 cell needs a clue$");
  test_keys ("<Alt>Return");
  g_assert_cmpstr (test_focus (), ==, "r9c8");
  test_keys ("2");
  test_find_text ("^No cell needs a clue$");

  gtk_drop_down_set_selected (GTK_DROP_DOWN (test_find (GTK_TYPE_DROP_DOWN, "^Symmetry$")), 1);
  test_find_text ("^2 cells need a clue$");
  test_press ("Go to a Cell That Needs a Clue");
  g_assert_cmpstr (test_focus (), ==, "r2c9");

  /* The choice outlasts the panel. */
  test_keys ("Escape");
  test_activate ("setting-aids");
  test_find_text ("^2 cells need a clue$");
}

static void
test_each_aid_is_drawn (void)
{
  start_aids (TWO_WAYS);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (test_find (GTK_TYPE_DROP_DOWN, "^Symmetry$")), 0);
  test_find_text ("^r1c1: Redundant");

  const char *with_possible = look_at ("r3c4"), *with_ring = look_at ("r5c6");
  const char *as_partner = look_at ("r9c9");

  test_keys ("Right");
  g_assert_cmpstr (look_at ("r9c9"), !=, as_partner);
  gtk_check_button_set_active (find_check ("^Redundant Clues$"), FALSE);
  g_assert_cmpstr (look_at ("r5c6"), !=, with_ring);
  g_assert_cmpstr (look_at ("r3c4"), ==, with_possible);
  gtk_check_button_set_active (find_check ("^Possible Digits$"), FALSE);

  const char *as_gap = look_at ("r3c4");

  g_assert_cmpstr (as_gap, !=, with_possible);
  test_keys ("<Alt>Right");
  g_assert_cmpstr (look_at ("r3c4"), !=, as_gap);
  test_keys ("<Alt>Left");
  g_assert_cmpstr (look_at ("r3c4"), ==, as_gap);
  test_keys ("Escape");
  g_assert_cmpstr (look_at ("r3c4"), !=, as_gap);
}

static void
test_announcements (void)
{
  start_aids (TWO_WAYS);
  test_find_text ("^r1c1: Redundant");
  g_assert_cmpstr (test_take_announcement (), ==,
                   "2 solutions, 77 redundant clues, 4 cells need a clue\n"
                   "r1c1: Redundant, Partner r9c9");
  test_keys ("Right");
  g_assert_cmpstr (test_take_announcement (), ==, "r1c2: Redundant, Partner r9c8");
  test_keys ("<Alt>Right");
  g_assert_cmpstr (test_take_announcement (), ==, "1 of 2");
}

static void
assert_overlay_is_on_grid (void)
{
  test_wait_for_frame ();

  graphene_rect_t overlay = test_bounds (test_find (g_type_from_name ("NonetAidsOverlay"), ""));
  graphene_rect_t first = test_bounds (test_cell ("r1c1")), last = test_bounds (test_cell ("r9c9"));

  graphene_rect_union (&first, &last, &first);
  g_assert_true (graphene_rect_equal (&overlay, &first));
}

static void
test_narrow_window (void)
{
  test_start ();
  test_resize (360, 600);
  test_activate ("setting-aids");
  test_find_text ("^[0-9,]+\\+ solutions$");
  assert_overlay_is_on_grid ();
  g_assert_false (test_shows ("^Possible Digits$"));
  test_press ("7");
  g_assert_cmpstr (test_clues (), ==, test_padded ("7"));

  test_press ("Show the Aids");
  test_find_text ("^Possible Digits$");
  test_resize (360, 600);
  assert_overlay_is_on_grid ();
  test_resize (800, 600);
  assert_overlay_is_on_grid ();
  test_resize (1000, 600);
  assert_overlay_is_on_grid ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/aids/only-in-clues", test_only_in_clues);
  test_add ("/aids/follow-the-typing", test_follow_the_typing);
  test_add ("/aids/stepping", test_stepping);
  test_add ("/aids/entries-give-way", test_entries_give_way);
  test_add ("/aids/symmetry", test_symmetry);
  test_add ("/aids/each-aid-is-drawn", test_each_aid_is_drawn);
  test_add ("/aids/announcements", test_announcements);
  test_add ("/aids/narrow-window", test_narrow_window);
  return g_test_run ();
}
