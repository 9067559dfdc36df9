/* A game is one puzzle as the user has worked on it: all but its states, which are in a history.
 * It is what My Puzzles keeps a row for. */

#pragma once

#include "nonet-cursor.h"
#include "nonet-reading.h"

typedef struct
{
  gint64 id;   /* in the library; 0 until it is kept */
  gint64 date; /* of its last change, in microseconds since 1970; 0 if it was only looked at */
  GTimeSpan time;
  guint n_hints;
  char *title; /* the user's; NULL to go by the file's, and empty for none */
  NonetMode mode;
  int cursor; /* NONET_NO_CELL, and no mode, until it has been in view */

  /* Of NonetReading, the current one first. Reading the picture again makes another, and undoing
   * that returns to the one before. NULL while there is no review. */
  GSList *readings;
  GSList *undone_readings; /* the next that Redo brings back is first; the library has none */

  gboolean is_changed; /* since the library last had it */
  gboolean is_recalled;
  gboolean is_astray; /* it belongs to a file that is out of reach */
} NonetGame;

#define NONET_GAME_INIT ((NonetGame){ .cursor = NONET_NO_CELL })

NonetGame nonet_game_copy (const NonetGame *self);
void nonet_game_clear (NonetGame *self);

/* Dates it now, which makes it worth keeping. */
void nonet_game_touch (NonetGame *self);

void nonet_game_set_title (NonetGame *self, const char *title);

/* Sets the title to what the user has typed, made fit for any file. NULL is none. */
void nonet_game_rename (NonetGame *self, const char *text);

/* Returns: (transfer none) (nullable) */
NonetReading *nonet_game_get_reading (const NonetGame *self);

/* Starts a reading of @scan, which replaced @before. Returns: (transfer none) */
NonetReading *nonet_game_add_reading (NonetGame *self, NonetScan *scan, const NonetPuzzle *before);

/* The same in little room, with a JPEG of the grid for all its pictures. @link may be NULL. */
void nonet_game_add_cropped_reading (NonetGame *self,
                                     const NonetScan *scan,
                                     const NonetPuzzle *before,
                                     NonetPageLink *link);

/* Has the readings of @booklet find their page in this copy of it. */
void nonet_game_relink (NonetGame *self, const NonetBooklet *booklet);

/* Sets the current reading aside, as Undo has gone back to @position in the history. */
void nonet_game_undo_reading (NonetGame *self, guint position);

/* Brings back those that were set aside before @position. */
void nonet_game_redo_readings (NonetGame *self, guint position);

/* For when there is nothing left to redo. */
void nonet_game_forget_undone_readings (NonetGame *self);

void nonet_game_drop_reading (NonetGame *self);

/* For good: Redo brings back no reading either. */
void nonet_game_end_review (NonetGame *self);
