/* The digit pad, which works through its window's actions. */

#include "nonet-pad.h"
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
  g_assert_false (is_sensitive ("^Notes$"));
  test_press ("Solve");
  test_press ("Notes");
  g_assert_true (notes_are_on ());
  test_press ("1");
  test_keys ("4");
  g_assert_cmpstr (test_describe ("r1c1"), ==, "Notes 1 4");

  test_press ("Clues");
  g_assert_false (notes_are_on ());
  g_assert_false (is_sensitive ("^Notes$"));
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
  GtkWidget *pad =
      g_object_new (NONET_TYPE_PAD, "width-request", c->width, "height-request", c->height, NULL);

  test_show (pad);
  gtk_test_accessible_assert_property (pad, GTK_ACCESSIBLE_PROPERTY_LABEL, "Digit pad");

  graphene_rect_t one = test_bounds (test_find (GTK_TYPE_BUTTON, "^1$"));
  graphene_rect_t below = test_bounds (test_find (GTK_TYPE_BUTTON, c->below_one));
  graphene_rect_t corner = test_bounds (test_find (GTK_TYPE_BUTTON, c->corner));

  g_assert_cmpfloat (below.origin.x, ==, one.origin.x);
  g_assert_cmpfloat (below.origin.y, >, one.origin.y + one.size.height);
  g_assert_cmpfloat (corner.origin.y, ==, one.origin.y);
  g_assert_cmpfloat (corner.origin.x + corner.size.width - one.origin.x, ==, c->width);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/pad/types-each-digit", test_types_each_digit);
  test_add ("/pad/blank-and-undo", test_blank_and_undo);
  test_add ("/pad/notes-are-for-solving", test_notes_are_for_solving);
  TEST_ADD_TABLE (shapes, check_shape);
  return g_test_run ();
}
