/* A puzzle that was read from a picture is under review until the user accepts it or undoes the
 * import, and again if that is redone. The review goes through the doubtful cells, one key for
 * each, and then tells whether the entries are right. It is part of the game, and comes back with
 * it. A NonetMender takes the keys that mend rules.
 *
 * Properties, read-only but for the first:
 *   editor      given at construction
 *   picture     the straightened picture, or NULL while there is no review
 *   active      whether there is a review
 *   stage       a NonetReviewStage
 *   n-doubtful  how many cells are in doubt
 *   n-dimmed    how many entries are as they were read
 *   n-entries   how many entries there are
 *   n-wrong     how many of them are wrong; 0 in any stage but NONET_REVIEW_WRONG
 *   n-marked    how many cells are marked, as doubtful or as wrong
 *   doubt       the NonetDoubt of the cell at the cursor
 *   can-switch  whether that cell has a digit to make a clue or an entry of
 *   can-adjust  whether the whole picture is at hand or can be drawn again, to place the corners on
 *   can-hint    whether the entries have been judged, and the puzzle is not solved
 *   can-undo, can-redo  as the board's, but a confirmation is a step too
 * Signals: marks-changed. Main thread only. */

#pragma once

#include "nonet-editor.h"
#include "nonet-marks.h"
#include "nonet-page-link.h"
#include "nonet-scan.h"

typedef enum
{
  NONET_REVIEW_NONE,
  NONET_REVIEW_DOUBTS,
  NONET_REVIEW_NO_ENTRIES, /* so there is nothing to judge */
  NONET_REVIEW_WAITING,    /* for the solver */
  NONET_REVIEW_NO_SOLUTION,
  NONET_REVIEW_SEVERAL_SOLUTIONS,
  NONET_REVIEW_RIGHT,
  NONET_REVIEW_WRONG,
} NonetReviewStage;

#define NONET_TYPE_REVIEW (nonet_review_get_type ())
G_DECLARE_FINAL_TYPE (NonetReview, nonet_review, NONET, REVIEW, GObject)

/* Returns: (transfer full) */
NonetReview *nonet_review_new (NonetEditor *editor);

/* Returns: (transfer none) */
NonetEditor *nonet_review_get_editor (NonetReview *self);

/* Replaces the editor's puzzle with that of @scan as one undo step, and goes to the first doubt. */
void nonet_review_start (NonetReview *self, NonetScan *scan);

/* The same for another reading of the picture, or of the booklet's page, that is under review. */
void nonet_review_read_again (NonetReview *self, NonetScan *scan);

/* Returns: (transfer none) (nullable): in a booklet, the way to the page that the scan lacks. */
NonetPageLink *nonet_review_get_link (NonetReview *self);

/* Returns: (transfer none) (nullable): the reading under review. */
NonetScan *nonet_review_get_scan (NonetReview *self);

/* Returns: (transfer none) (nullable): the straightened picture. */
GdkPixbuf *nonet_review_get_picture (NonetReview *self);

/* Returns: that of the cell at the cursor. */
NonetDoubt nonet_review_get_doubt (NonetReview *self);

NonetReviewStage nonet_review_get_stage (NonetReview *self);
NonetMarks nonet_review_get_marks (NonetReview *self);

/* Returns: how many cells have pencil marks that were left out. */
int nonet_review_count_unread (NonetReview *self);

/* Moves the cursor round the grid to the next marked cell for +1, or the previous for -1. */
void nonet_review_go_to_doubt (NonetReview *self, int step);

/* These two are about the cell at the cursor, and go on to the next doubt if it was doubtful.
 * The first keeps it as it was read; the second makes its clue an entry, or its entry a clue. */
void nonet_review_confirm (NonetReview *self);
void nonet_review_switch_digit (NonetReview *self);

/* Makes clues of all the entries that are as they were read, or removes them. */
void nonet_review_decide_on_dimmed (NonetReview *self, gboolean are_clues);

/* Marks the wrong entries from now on and goes to the first, or to the next if they are marked. */
void nonet_review_show_wrong (NonetReview *self);

/* Returns: the entries that are marked as wrong. */
NonetGrid nonet_review_get_shown (NonetReview *self);

/* As the editor's, with or without a review, but they take in confirmations. */
void nonet_review_undo (NonetReview *self);
void nonet_review_redo (NonetReview *self);

/* Ends the review with the puzzle as it stands. */
void nonet_review_accept (NonetReview *self);
