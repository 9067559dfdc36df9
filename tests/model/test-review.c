#include "nonet-play.h"
#include "nonet-review-words.h"
#include "nonet-status.h"
#include "test-editing.h"

/* The doubts, in order. The solution has 6, 3, 5 and 9 there. */
#define UNCLEAR_CLUE 1
#define UNCLEAR_BLANK 3
#define WRITTEN 21
#define CORRECTED 36

/* Not in doubt. */
#define CLEAR_ENTRY 2
#define NOTED 9
#define BLANK 24

#define NOTES 0x3

typedef struct
{
  NonetEditor *editor;
  NonetReview *review;
  NonetGrid solution;
} Fixture;

static NonetScan *
scan_new (Fixture *f)
{
  NonetScan *scan = nonet_scan_new ();
  const int entries[] = { CLEAR_ENTRY, WRITTEN, CORRECTED };

  scan->puzzle.givens = nonet_grid_from_string (PUZZLE);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    nonet_puzzle_set_entry (&scan->puzzle, entries[i], f->solution.cells[entries[i]]);
  scan->puzzle.notes[NOTED] = NOTES;
  scan->straightened = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 9, 9);
  return scan;
}

static NonetScan *
doubtful_scan_new (Fixture *f)
{
  NonetScan *scan = scan_new (f);

  scan->doubts[UNCLEAR_CLUE] = scan->doubts[UNCLEAR_BLANK] = NONET_DOUBT_UNCLEAR;
  scan->doubts[WRITTEN] = NONET_DOUBT_HANDWRITING;
  scan->doubts[CORRECTED] = NONET_DOUBT_CORRECTED;
  return scan;
}

/* Takes @scan. */
static void
start (Fixture *f, NonetScan *scan)
{
  nonet_review_start (f->review, scan);
  nonet_scan_unref (scan);
  test_editor_settle (f->editor);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (NonetEditor) solved = test_editor_new (PUZZLE);

  f->solution = *nonet_analysis_get_solution (nonet_editor_get_analysis (solved));
  f->editor = nonet_editor_new ();
  f->review = nonet_review_new (f->editor);
  start (f, doubtful_scan_new (f));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->review);
  g_object_unref (f->editor);
}

static const NonetPuzzle *
get_puzzle (Fixture *f)
{
  return nonet_editor_get_puzzle (f->editor);
}

static int
get_wrong_digit (Fixture *f, int cell)
{
  return f->solution.cells[cell] % NONET_SIZE + 1;
}

/* Returns: such as “c6” for a clue, “e6” for an entry, or “.”. */
static const char *
describe (Fixture *f, int cell)
{
  int digit = nonet_puzzle_get_digit (get_puzzle (f), cell);
  char text[] = { get_puzzle (f)->givens.cells[cell] != 0 ? 'c' : 'e', (char) ('0' + digit), 0 };

  return digit != 0 ? g_intern_string (text) : ".";
}

static const char *
get_heading (Fixture *f)
{
  g_autofree char *heading = nonet_review_write_heading (f->review);

  return g_intern_string (heading);
}

/* b is Backspace, d Delete, n Enter, s the switch, u Undo and r Redo. */
static void
press (Fixture *f, const char *keys)
{
  for (; *keys != '\0'; keys++)
    {
      if (*keys == 'b')
        nonet_editor_backspace (f->editor);
      else if (*keys == 'd')
        nonet_editor_delete (f->editor);
      else if (*keys == 'n')
        nonet_editor_enter (f->editor);
      else if (*keys == 's')
        nonet_editor_offer_key (f->editor, NONET_PROOF_SWITCH);
      else if (*keys == 'u')
        nonet_review_undo (f->review);
      else if (*keys == 'r')
        nonet_review_redo (f->review);
      else
        nonet_editor_type (f->editor, *keys - '0');
      test_editor_settle (f->editor);
    }
}

typedef struct
{
  const char *path;
  int cell;
  const char *keys, *content;
  int cursor, n_doubtful;
} KeyCase;

static const KeyCase key_cases[] = {
  { "digit-in-a-clue", UNCLEAR_CLUE, "7", "c7", UNCLEAR_BLANK, 3 },
  { "same-digit", UNCLEAR_CLUE, "6", "c6", UNCLEAR_BLANK, 3 },
  { "digit-in-an-entry", WRITTEN, "1", "e1", CORRECTED, 3 },
  { "digit-in-a-blank", UNCLEAR_BLANK, "2", "e2", WRITTEN, 3 },
  { "enter", UNCLEAR_CLUE, "n", "c6", UNCLEAR_BLANK, 3 },
  { "delete", WRITTEN, "d", ".", CORRECTED, 3 },
  { "zero", UNCLEAR_CLUE, "0", ".", UNCLEAR_BLANK, 3 },
  { "backspace", WRITTEN, "b", ".", CORRECTED, 3 },
  { "backspace-takes-back", WRITTEN, "1b", ".", WRITTEN, 3 },
  { "typed-again", WRITTEN, "1b2", "e2", WRITTEN + 1, 3 },
  { "backspace-after-enter", WRITTEN, "1nb", "e1", UNCLEAR_BLANK, 1 },
  { "backspace-in-a-blank", UNCLEAR_BLANK, "b", ".", WRITTEN, 3 },
  { "switch-a-clue", UNCLEAR_CLUE, "s", "e6", UNCLEAR_BLANK, 3 },
  { "switch-an-entry", WRITTEN, "s", "c5", CORRECTED, 3 },
  { "switch-a-blank", UNCLEAR_BLANK, "s", ".", UNCLEAR_BLANK, 4 },
  { "goes-round", CORRECTED, "n", "e9", UNCLEAR_CLUE, 3 },
  { "stays-on-the-last", UNCLEAR_CLUE, "nnnn", "c6", CORRECTED, 0 },

  { "sure/entry-stays-one", CLEAR_ENTRY, "7", "e7", CLEAR_ENTRY + 1, 4 },
  { "sure/clue-stays-one", 5, "1", "c1", 6, 4 },
  { "sure/blank", BLANK, "1", "e1", BLANK + 1, 4 },
  { "sure/emptied-entry", CLEAR_ENTRY, "d7", "e7", CLEAR_ENTRY + 1, 4 },
  { "sure/emptied-clue", 5, "d4", "c4", 6, 4 },
  { "sure/switch", 5, "s", "e4", 5, 4 },
  { "sure/switched-stays-so", 5, "s1", "e1", 6, 4 },
  { "sure/enter", BLANK, "n", ".", 27, 4 },
  { "sure/backspace-takes-back", CLEAR_ENTRY, "7b", ".", CLEAR_ENTRY, 4 },

  { "undo/digit", WRITTEN, "1u", "e5", WRITTEN, 4 },
  { "undo/enter", WRITTEN, "nu", "e5", WRITTEN, 4 },
  { "undo/same-digit", WRITTEN, "5u", "e5", WRITTEN, 4 },
  { "undo/switch", WRITTEN, "su", "e5", WRITTEN, 4 },
  { "undo/in-order", UNCLEAR_BLANK, "n1nuu", ".", WRITTEN, 3 },
  { "undo/all", UNCLEAR_BLANK, "n1nuuu", ".", UNCLEAR_BLANK, 4 },
  { "redo/in-order", WRITTEN, "n1nuuurr", "e5", CORRECTED, 2 },
  { "redo/all", WRITTEN, "n1nuuurrr", "e5", UNCLEAR_CLUE, 1 },
  { "redo/the-import", WRITTEN, "ur", "e5", UNCLEAR_CLUE, 4 },
  { "redo/one-undo-too-many", WRITTEN, "n1uuurrr", "e5", CORRECTED, 2 },
  { "redo/not-the-import-after-an-edit", 0, "u12ur", "c1", 1, 0 },
  { "redo/not-after-an-edit", WRITTEN, "nnuu1urr", "e1", WRITTEN, 3 },
};

static void
check_keys (Fixture *f, gconstpointer data)
{
  const KeyCase *c = data;

  nonet_editor_set_cursor (f->editor, c->cell);
  press (f, c->keys);
  g_assert_cmpstr (describe (f, c->cell), ==, c->content);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, c->cursor);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, c->n_doubtful);
}

static void
test_goes_round_the_doubts (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (nonet_editor_get_mode (f->editor), ==, NONET_MODE_CLUES);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, UNCLEAR_CLUE);
  g_assert_cmpstr (get_heading (f), ==, "4 Doubtful Cells");
  g_assert_cmpint (nonet_review_get_marks (f->review).cells[WRITTEN], ==, NONET_MARK_DOUBTFUL);

  nonet_review_go_to_doubt (f->review, -1);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, CORRECTED);
  g_assert_cmpstr (nonet_review_get_advice (f->review), ==, "Crossed out or written over?");
  nonet_review_go_to_doubt (f->review, +1);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, UNCLEAR_CLUE);
}

static void
test_a_missed_digit_is_a_clue (Fixture *f, gconstpointer data)
{
  NonetScan *scan = doubtful_scan_new (f);

  /* While the clues lack one. */
  scan->puzzle.givens.cells[0] = scan->puzzle.givens.cells[5] = 0;
  start (f, scan);
  g_assert_null (nonet_analysis_get_solution (nonet_editor_get_analysis (f->editor)));
  test_editor_type_at (f->editor, UNCLEAR_BLANK, 2);
  g_assert_cmpstr (describe (f, UNCLEAR_BLANK), ==, "c2");

  /* And on a page that nobody has written on. */
  scan = doubtful_scan_new (f);
  nonet_puzzle_clear_progress (&scan->puzzle);
  start (f, scan);
  test_editor_type_at (f->editor, UNCLEAR_BLANK, 2);
  g_assert_cmpstr (describe (f, UNCLEAR_BLANK), ==, "c2");
}

static void
test_typing_the_reading_back_is_one_step (Fixture *f, gconstpointer data)
{
  test_editor_type_at (f->editor, WRITTEN, 1);
  test_editor_type_at (f->editor, WRITTEN, 5);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 3);
  press (f, "u");
  g_assert_cmpstr (describe (f, WRITTEN), ==, "e1");
  press (f, "u");
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 4);
  press (f, "rr");
  g_assert_cmpstr (describe (f, WRITTEN), ==, "e5");
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 3);
}

static void
test_solve_and_drawing_keep_their_keys (Fixture *f, gconstpointer data)
{
  nonet_editor_set_mode (f->editor, NONET_MODE_SOLVE);
  press (f, "7");
  g_assert_cmpstr (describe (f, UNCLEAR_CLUE), ==, "c6");
  press (f, "n");
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 3);

  nonet_editor_set_drawing (f->editor, NONET_DRAW_CAGES);
  press (f, "7n");
  g_assert_cmpint (nonet_rules_count_cages (&get_puzzle (f)->rules), ==, 1);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 3);
}

static void
test_dimmed_digits (Fixture *f, gconstpointer data)
{
  nonet_editor_set_cursor (f->editor, WRITTEN);
  press (f, "n1");
  g_assert_cmpint (test_get_int (f->review, "n-dimmed"), ==, 2);
  nonet_review_decide_on_dimmed (f->review, TRUE);
  g_assert_cmpstr (describe (f, WRITTEN), ==, "c5");
  g_assert_cmpint (get_puzzle (f)->givens.cells[CLEAR_ENTRY], !=, 0);
  g_assert_cmpstr (describe (f, CORRECTED), ==, "e1");
  g_assert_cmpint (test_get_int (f->review, "n-dimmed"), ==, 0);

  press (f, "u");
  nonet_review_decide_on_dimmed (f->review, FALSE);
  g_assert_cmpint (nonet_grid_count_digits (&get_puzzle (f)->entries), ==, 1);
}

static void
test_undo_returns_to_the_reading_before (Fixture *f, gconstpointer data)
{
  NonetScan *first = nonet_review_get_scan (f->review);

  for (int i = 0; i < 2; i++)
    {
      NonetScan *scan = scan_new (f);

      scan->puzzle.entries.cells[WRITTEN] = 1;
      start (f, scan);
    }

  NonetScan *last = nonet_review_get_scan (f->review);

  press (f, "u");
  g_assert_true (nonet_review_get_scan (f->review) == first);
  press (f, "u");
  g_assert_false (test_get_int (f->review, "active"));
  g_assert_false (test_get_int (f->review, "can-undo"));

  press (f, "r");
  g_assert_true (nonet_review_get_scan (f->review) == first);
  press (f, "r");
  g_assert_true (nonet_review_get_scan (f->review) == last);
}

static void
test_redo_waits_for_the_import (Fixture *f, gconstpointer data)
{
  press (f, "u86");
  start (f, doubtful_scan_new (f));
  press (f, "uuurr");
  g_assert_false (test_get_int (f->review, "active"));
  nonet_editor_set_mode (f->editor, NONET_MODE_SOLVE);
  press (f, "r");
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 4);
  g_assert_false (nonet_editor_is_solving (f->editor));

  nonet_review_accept (f->review);
  press (f, "ur");
  g_assert_false (test_get_int (f->review, "active"));
}

static void
test_the_answer_follows_the_grid (Fixture *f, gconstpointer data)
{
  press (f, "nnn");
  g_assert_cmpint (nonet_review_get_stage (f->review), ==, NONET_REVIEW_DOUBTS);
  g_assert_false (test_get_int (f->review, "can-hint"));
  press (f, "n");
  g_assert_cmpstr (get_heading (f), ==, "All 3 entries are right");

  test_editor_type_at (f->editor, BLANK, get_wrong_digit (f, BLANK));
  g_assert_cmpstr (get_heading (f), ==, "1 entry is wrong");
  test_editor_type_at (f->editor, WRITTEN, get_wrong_digit (f, WRITTEN));
  g_assert_cmpstr (get_heading (f), ==, "2 entries are wrong");

  /* The old solution must not outlive the clues, whether or not the new verdict is in. */
  test_editor_type_at (f->editor, 0, 6);
  g_assert_cmpint (test_get_int (f->review, "n-wrong"), ==, 0);
  test_editor_settle (f->editor);
  g_assert_cmpstr (get_heading (f), ==, "The clues have no solution");
  press (f, "b");
  nonet_editor_set_cursor (f->editor, 5);
  press (f, "d");
  g_assert_cmpstr (get_heading (f), ==, "The clues have several solutions");
  press (f, "uuu");
  g_assert_cmpstr (get_heading (f), ==, "2 entries are wrong");
}

static void
test_show_me (Fixture *f, gconstpointer data)
{
  NonetScan *scan = scan_new (f);

  scan->puzzle.entries.cells[WRITTEN] = get_wrong_digit (f, WRITTEN);
  scan->puzzle.entries.cells[CORRECTED] = get_wrong_digit (f, CORRECTED);
  start (f, scan);
  g_assert_cmpstr (get_heading (f), ==, "2 entries are wrong");
  g_assert_cmpint (test_get_int (f->review, "n-marked"), ==, 0);
  g_assert_cmpint (nonet_review_get_shown (f->review).cells[WRITTEN], ==, 0);

  nonet_editor_set_cursor (f->editor, BLANK);
  nonet_review_show_wrong (f->review);
  g_assert_cmpint (nonet_review_get_shown (f->review).cells[WRITTEN], ==,
                   scan->puzzle.entries.cells[WRITTEN]);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, WRITTEN);
  g_assert_cmpint (nonet_review_get_marks (f->review).cells[CORRECTED], ==, NONET_MARK_WRONG);
  g_assert_true (nonet_puzzle_equal (get_puzzle (f), &scan->puzzle));
  nonet_review_show_wrong (f->review);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, CORRECTED);

  press (f, "d");
  g_assert_cmpint (test_get_int (f->review, "n-marked"), ==, 1);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, WRITTEN);
  press (f, "5");
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, WRITTEN);
  g_assert_cmpstr (get_heading (f), ==, "All 2 entries are right");
}

static void
test_nothing_to_judge_or_to_hint (Fixture *f, gconstpointer data)
{
  NonetScan *scan = scan_new (f);

  nonet_puzzle_clear_progress (&scan->puzzle);
  start (f, scan);
  g_assert_cmpstr (get_heading (f), ==, "No Doubtful Cells");
  g_assert_null (nonet_review_write_remark (f->review));

  scan = scan_new (f);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (&scan->puzzle, cell, f->solution.cells[cell]);
  start (f, scan);
  g_assert_cmpstr (get_heading (f), ==, "All 54 entries are right");
  g_assert_false (test_get_int (f->review, "can-hint"));
}

static void
test_bare_clues_get_their_verdict (Fixture *f, gconstpointer data)
{
  NonetScan *scan = scan_new (f);

  nonet_puzzle_clear_progress (&scan->puzzle);
  scan->puzzle.givens.cells[5] = 0;
  start (f, scan);
  g_assert_cmpstr (get_heading (f), ==, "The clues have several solutions");
  g_assert_cmpstr (nonet_review_get_advice (f->review), ==, "A clue may be misread or missing");
  test_editor_type_at (f->editor, 5, 8);
  test_editor_settle (f->editor);
  g_assert_cmpstr (get_heading (f), ==, "The clues have no solution");
  test_editor_type_at (f->editor, 5, 4);
  test_editor_settle (f->editor);
  g_assert_cmpstr (get_heading (f), ==, "No Doubtful Cells");
}

static void
test_pencil_marks (Fixture *f, gconstpointer data)
{
  NonetScan *scan = doubtful_scan_new (f);
  NonetDigits notes[NONET_N_CELLS];

  nonet_puzzle_fill_notes (&scan->puzzle);
  scan->puzzle.notes[UNCLEAR_BLANK] = scan->puzzle.notes[BLANK] = 0;
  scan->has_unread_marks[UNCLEAR_BLANK] = scan->has_unread_marks[BLANK] = TRUE;
  memcpy (notes, scan->puzzle.notes, sizeof notes);
  g_object_set (f->editor, "tidy-notes", TRUE, NULL);
  start (f, scan);

  g_autofree char *remark = nonet_review_write_remark (f->review);

  g_assert_cmpstr (remark, ==, "Pencil marks in 2 cells were left out");
  press (f, "n2sn");
  nonet_review_accept (f->review);
  g_assert_cmpmem (get_puzzle (f)->notes, sizeof notes, notes, sizeof notes);
}

static void
test_accept (Fixture *f, gconstpointer data)
{
  g_autoptr (NonetStatus) status = nonet_status_new (f->review);

  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_NONE);
  nonet_review_accept (f->review);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 0);
  g_assert_true (nonet_editor_is_solving (f->editor));
  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_HINT);
  g_assert_false (nonet_editor_offer_key (f->editor, NONET_PROOF_SWITCH));
}

static void
add (const char *name, gconstpointer data, void (*func) (Fixture *f, gconstpointer data))
{
  g_autofree char *path = g_strconcat ("/review/", name, NULL);

  g_test_add (path, Fixture, data, set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (key_cases); i++)
    add (key_cases[i].path, &key_cases[i], check_keys);
  add ("goes-round-the-doubts", NULL, test_goes_round_the_doubts);
  add ("a-missed-digit-is-a-clue", NULL, test_a_missed_digit_is_a_clue);
  add ("typing-the-reading-back", NULL, test_typing_the_reading_back_is_one_step);
  add ("solve-and-drawing", NULL, test_solve_and_drawing_keep_their_keys);
  add ("dimmed-digits", NULL, test_dimmed_digits);
  add ("undo-returns-to-the-reading-before", NULL, test_undo_returns_to_the_reading_before);
  add ("redo-waits-for-the-import", NULL, test_redo_waits_for_the_import);
  add ("the-answer-follows-the-grid", NULL, test_the_answer_follows_the_grid);
  add ("show-me", NULL, test_show_me);
  add ("nothing-to-judge-or-to-hint", NULL, test_nothing_to_judge_or_to_hint);
  add ("bare-clues-get-their-verdict", NULL, test_bare_clues_get_their_verdict);
  add ("pencil-marks", NULL, test_pencil_marks);
  add ("accept", NULL, test_accept);
  return g_test_run ();
}
