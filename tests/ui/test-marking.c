/* Selecting, marking and lighting in the window. The model's tests hold the rules. */

#include "test-widgets.h"

static const char *
get_tool (void)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (test_window ()), "tool");

  return test_keep (g_variant_get_string (state, NULL));
}

typedef struct
{
  const char *path, *keys, *selected;
} Selecting;

static const Selecting selections[] = {
  { "/marking/select/shift", "<Shift>Right <Shift>Down", "r1c1 r1c2 r2c2" },
  { "/marking/select/by-boxes", "<Control><Shift>Down", "r1c1 r2c1 r3c1 r4c1" },
  { "/marking/select/escape", "Down <Control>a Escape", "r2c1" },
  { "/marking/select/plain-move", "<Shift>Right Right", "r1c3" },
  { "/marking/select/digit-keeps-it", "Right Right <Shift>Right 1", "r1c3 r1c4" },
};

static void
check_selecting (gconstpointer data)
{
  const Selecting *c = data;

  test_start_solving (PUZZLE);
  g_assert_true (test_keys (c->keys));
  g_assert_cmpstr (test_cells_of_class ("selected"), ==, c->selected);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      char name[5];
      gboolean is_selected = strstr (c->selected, nonet_cell_name (cell, name)) != NULL;
      g_autofree char *difference =
          gtk_test_accessible_has_state (GTK_ACCESSIBLE (test_cell (name)),
                                         GTK_ACCESSIBLE_STATE_SELECTED)
              ? gtk_test_accessible_check_state (GTK_ACCESSIBLE (test_cell (name)),
                                                 GTK_ACCESSIBLE_STATE_SELECTED, is_selected)
              : g_strdup (is_selected ? "no state" : NULL);

      g_assert_cmpstr (difference, ==, NULL);
    }
}

typedef struct
{
  const char *path, *keys, *description;
} Writing;

/* Each starts at r1c3, and is about that cell. */
static const Writing writings[] = {
  { "/marking/write/note", "x 4 1", "Notes 1 4" },
  { "/marking/write/corner", "c 4 1", "Empty, Corner 1 4" },
  { "/marking/write/caps-lock", "C 4", "Empty, Corner 4" },
  { "/marking/write/colour", "v 3", "Empty, Colour 3" },
  { "/marking/write/all", "v 3 1 c 5 <Control>7", "Notes 7, Corner 5, Colour 1 3" },
  { "/marking/write/digit-hides-corners", "c 5 v 2 z 1", "Entry 1, Colour 2" },
  { "/marking/write/corners-return", "c 5 z 1 Delete", "Empty, Corner 5" },
  { "/marking/write/after-conflict", "v 2 z 4", "Entry 4, conflict: Two 4s in row 1, Colour 2" },
  { "/marking/write/note-colour", "x 1 5 <Alt>5 v 2", "Notes 1 5, note 5 in colour 2" },
  { "/marking/write/into-all", "x 1 <Shift>Right 1", "Notes 1" },
  { "/marking/write/out-of-all", "x <Shift>Right 1 1", "Empty" },
  { "/marking/write/one-undo-step", "c <Control>a 1 <Control>z", "Empty" },
  { "/marking/checkpoint/back", "x 1 <Control>k z 5 <Control><Shift>k", "Notes 1" },
  { "/marking/checkpoint/undo", "<Control>k 5 <Control><Shift>k <Control>z", "Entry 5" },
};

static void
check_writing (gconstpointer data)
{
  const Writing *c = data;

  test_start_solving (PUZZLE);
  test_go_to ("r1c3");
  test_keys (c->keys);
  test_wait_for_frame ();
  g_assert_cmpstr (test_describe ("r1c3"), ==, c->description);
}

static void
test_tool_is_one_state (void)
{
  test_start_solving (PUZZLE);
  g_assert_cmpstr (get_tool (), ==, "digit");
  test_press ("Corner Marks");
  g_assert_cmpstr (get_tool (), ==, "corner");
  test_press ("Colours");
  g_assert_cmpstr (get_tool (), ==, "colour");
  test_press ("Colours");
  g_assert_cmpstr (get_tool (), ==, "digit");
  test_activate ("notes");
  g_assert_cmpstr (get_tool (), ==, "note");

  g_action_group_activate_action (G_ACTION_GROUP (test_window ()), "tool",
                                  g_variant_new_string ("corner"));
  g_assert_true (gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (test_find (GTK_TYPE_BUTTON, "^Corner Marks$"))));

  /* The fourth key of the bottom row, on a Russian keyboard. */
  g_assert_true (test_press_key (GDK_KEY_Cyrillic_em, 55, 0));
  g_assert_cmpstr (get_tool (), ==, "colour");

  test_keys ("<Control>e");
  g_assert_false (test_keys ("x"));
  g_assert_false (test_is_enabled ("tool"));
  g_assert_cmpstr (get_tool (), ==, "digit");
}

static void
test_lights_a_digit (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right <Control>3 Right c 3 z");
  g_assert_cmpstr (test_cells_of_class ("lit"), ==, "");
  test_go_to ("r3c3");
  g_assert_cmpstr (test_cells_of_class ("lit"), ==, "r1c3 r1c4 r3c3 r7c7");

  g_settings_set_boolean (test_settings (), "highlight", FALSE);
  EXPECT (test_cells_of_class ("lit"), "");
  test_keys ("<Alt>3 Down");
  g_assert_cmpstr (test_cells_of_class ("lit"), ==, "r1c3 r1c4 r3c3 r7c7");
  test_keys ("<Control>h Escape");
  g_assert_cmpstr (test_cells_of_class ("lit"), ==, "");
  g_assert_true (test_is_enabled ("close-panel"));
  test_keys ("Escape");
  g_assert_false (test_is_enabled ("close-panel"));
}

static void
test_lights_pairs (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right x 1 5 Right 1 2 3 <Alt>0");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 5, Two candidates");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Notes 1 2 3");
  test_menu ("Solving Tools", 't');
  EXPECT (test_cells_of_class ("pair"), "");
}

static void
test_shows_mistakes_on_request (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right 1");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Entry 1");
  g_settings_set_boolean (test_settings (), "show-mistakes", TRUE);
  EXPECT (test_describe ("r1c3"), "Entry 1, Wrong");
  test_keys ("5");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Entry 5");
}

static void
test_checkpoint_says_where_it_is (void)
{
  test_start_solving (PUZZLE);
  g_assert_false (test_is_enabled ("back-to-checkpoint"));
  test_menu ("Solving Tools", 'm');
  test_find_text ("Checkpoint 1 marked");
  test_keys ("Right Right 1");
  test_activate ("back-to-checkpoint");
  test_find_text ("Back at checkpoint 1");
  test_activate ("back-to-checkpoint");
  g_assert_true (test_is_enabled ("back-to-checkpoint"));
}

static void
test_message_spares_the_pad (void)
{
  test_start_solving (PUZZLE);
  test_resize (360, 600);
  test_activate ("checkpoint");

  GtkWidget *label = test_find_text ("Checkpoint 1 marked");

  /* Until then it has no place of its own. */
  test_wait_for_frame ();

  graphene_rect_t message = test_bounds (label);

  g_assert_cmpfloat (message.size.height, >, 0);
  g_assert_cmpfloat (message.origin.y + message.size.height, <,
                     test_bounds (test_find (GTK_TYPE_BUTTON, "^1$")).origin.y);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (selections, check_selecting);
  TEST_ADD_TABLE (writings, check_writing);
  test_add ("/marking/tool-is-one-state", test_tool_is_one_state);
  test_add ("/marking/lights-a-digit", test_lights_a_digit);
  test_add ("/marking/lights-pairs", test_lights_pairs);
  test_add ("/marking/shows-mistakes-on-request", test_shows_mistakes_on_request);
  test_add ("/marking/checkpoint-says-where-it-is", test_checkpoint_says_where_it_is);
  test_add ("/marking/message-spares-the-pad", test_message_spares_the_pad);
  return g_test_run ();
}
