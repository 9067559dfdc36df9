/* Fills a document with the puzzles of a booklet, which is a PDF or a picture with several grids,
 * while the user plays the first. They are a set with no file: the library has each as a game, and
 * knows the booklet by its fingerprint. Replacing the document stops it.
 *
 * Properties, read-only: reading.
 * Signals: ended (stream, is_stopped), once for each start or resumption that reads.
 * Main thread only. */

#pragma once

#include "nonet-grid-stream.h"
#include "nonet-keeper.h"

#define NONET_TYPE_INTAKE (nonet_intake_get_type ())
G_DECLARE_FINAL_TYPE (NonetIntake, nonet_intake, NONET, INTAKE, GObject)

/* @document is @keeper's. Disposing of it stops it without a signal. Returns: (transfer full) */
NonetIntake *nonet_intake_new (NonetKeeper *keeper, NonetDocument *document);

/* Replaces the document with the slots of @first, at least two, which it steals, and reads on in
 * @stream. @name is the file's, or NULL. */
void
nonet_intake_start (NonetIntake *self, NonetGridStream *stream, GPtrArray *first, const char *name);

/* The document is the set that came of this booklet before, and has its pages in this copy from
 * now on. If it lacks some of the puzzles, this reads @stream from its start and adds those. */
void nonet_intake_resume (NonetIntake *self, NonetGridStream *stream);

/* Keeps what has been read. */
void nonet_intake_stop (NonetIntake *self);

gboolean nonet_intake_is_reading (NonetIntake *self);

/* From 0 to 1. */
double nonet_intake_get_progress (NonetIntake *self);
