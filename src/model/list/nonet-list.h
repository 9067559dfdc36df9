/* The puzzles of a shelf that answer a query, as a GListModel of NonetListItem, with a cursor and a
 * selection. An item is made when it is asked for, so a row out of sight costs a few bytes at most.
 * When the shelf changes, the cursor, the selection and the rows in sight stay with their puzzles.
 *
 * Signals: changed, after anything at all, items-changed included. Dispose of it to stop its work.
 * Main thread only. */

#pragma once

#include "nonet-pick.h"
#include "nonet-query.h"
#include "nonet-shelf.h"

#define NONET_TYPE_LIST (nonet_list_get_type ())
G_DECLARE_FINAL_TYPE (NonetList, nonet_list, NONET, LIST, GObject)

/* A collection's list has numbers, and starts in its own order; that of My Puzzles starts with the
 * last played. @grades may have served the same shelf before. Returns: (transfer full) */
NonetList *nonet_list_new (NonetShelf *shelf, NonetGrades *grades, gboolean is_collection);

/* Returns: (transfer none) */
NonetShelf *nonet_list_get_shelf (NonetList *self);
gboolean nonet_list_is_collection (NonetList *self);

const NonetQuery *nonet_list_get_query (NonetList *self);
void nonet_list_set_query (NonetList *self, const NonetQuery *query);

/* Whether rows are still to come. */
gboolean nonet_list_is_busy (NonetList *self);

/* Returns: how far it has got while it is busy, from 0 to 1. */
double nonet_list_get_progress (NonetList *self);

/* Whether the rows answer the query, if only in part, and not an earlier one. */
gboolean nonet_list_is_current (NonetList *self);

/* Whether the shelf has changed since the rows were found. */
gboolean nonet_list_is_behind (NonetList *self);

guint nonet_list_get_n_rows (NonetList *self);

/* Returns: how many puzzles the rows were chosen from. */
guint nonet_list_get_n_puzzles (NonetList *self);

/* Says which rows are in sight, and so are rated first. */
void nonet_list_set_in_sight (NonetList *self, guint first, guint n_rows);
guint nonet_list_get_first_in_sight (NonetList *self);

/* The cursor is a row, or 0 while there are none. Until it is set, it stays on the first. */
guint nonet_list_get_cursor (NonetList *self);
void nonet_list_set_cursor (NonetList *self, guint row);

/* Whether the rows are the whole shelf in its own order, and so can be moved. */
gboolean nonet_list_can_move (NonetList *self);

/* Moves the puzzle at the cursor. */
void nonet_list_move_to (NonetList *self, guint row);

/* Selection. Only rows count: a puzzle that the query leaves out is not selected meanwhile. */

gboolean nonet_list_is_selecting (NonetList *self);

/* Ending it forgets the selection. The other requests begin it. */
void nonet_list_set_selecting (NonetList *self, gboolean is_selecting);

gboolean nonet_list_is_selected (NonetList *self, guint row);
guint nonet_list_get_n_selected (NonetList *self);

/* These two move the cursor to @row. A range starts where the cursor was last put by anything
 * else, and takes the place of the range before it. */
void nonet_list_toggle (NonetList *self, guint row);
void nonet_list_select_range_to (NonetList *self, guint row);

void nonet_list_select_all (NonetList *self, gboolean is_selected);

/* What requests act on: the selection while selecting, or else the puzzle at the cursor. */
guint nonet_list_get_n_picked (NonetList *self);

/* Returns: (transfer full) (nullable): those puzzles, or NULL if there are none. */
NonetPick *nonet_list_pick (NonetList *self);
