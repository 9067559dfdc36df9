/* A puzzle that was read from a picture is under review, with its doubtful cells marked, until the
 * user accepts it or undoes the import. The review is part of the game, and comes back with it.
 * A doubt lasts until the user types in the cell, or changes it in some other way.
 *
 * Properties, read-only but for the first:
 *   editor      given at construction
 *   picture     the straightened picture, or NULL while there is no review
 *   active      whether there is a review
 *   n-doubtful  how many cells are in doubt
 *   n-dimmed    how many of those are entries, which are handwriting or a second ink
 *   doubt       the NonetDoubt of the cell at the cursor
 * Signals: marks-changed. Main thread only. */

#pragma once

#include "nonet-editor.h"
#include "nonet-marks.h"
#include "nonet-scan.h"

#define NONET_TYPE_REVIEW (nonet_review_get_type ())
G_DECLARE_FINAL_TYPE (NonetReview, nonet_review, NONET, REVIEW, GObject)

/* Returns: (transfer full) */
NonetReview *nonet_review_new (NonetEditor *editor);

/* Returns: (transfer none) */
NonetEditor *nonet_review_get_editor (NonetReview *self);

/* Replaces the editor's puzzle with that of @scan as one undo step, and goes to the first doubt. */
void nonet_review_start (NonetReview *self, NonetScan *scan);

/* Returns: (transfer none) (nullable): the reading under review. */
NonetScan *nonet_review_get_scan (NonetReview *self);

NonetMarks nonet_review_get_marks (NonetReview *self);

/* Moves the cursor round the grid to the next doubtful cell for +1, or the previous for -1. */
void nonet_review_go_to_doubt (NonetReview *self, int step);

/* Makes clues of all the dimmed digits, or removes them. */
void nonet_review_decide_on_dimmed (NonetReview *self, gboolean are_clues);

/* Ends the review with the puzzle as it stands. */
void nonet_review_accept (NonetReview *self);
