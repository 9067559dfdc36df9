/* Many steps at once: all the singles, the steps to choose from, and the way to the solution.
 * Every function is re-entrant. */

#pragma once

#include "nonet-hint.h"

/* Of each technique, a list of choices has at most so many steps. */
#define NONET_MAX_CHOICES 12

/* Places singles until there are none, as hints would, and strikes each from the notes around it
 * if they count or if @tidy is set. It takes microseconds.
 * Returns: what kind of hint @puzzle called for. Unless that is a step, nothing is placed. */
NonetHintKind nonet_fill_singles (NonetPuzzle *puzzle, const NonetGrid *solution, gboolean tidy);

/* These two take a NONET_HINT_STEP, and are for a worker. @cancellable, which may be NULL, cuts
 * them short. They return (transfer full) an array of NonetHint. */

/* The steps that can be made now, easiest first. Of those with one result it keeps the easiest.
 * @n_found gets their number, which counts those beyond NONET_MAX_CHOICES too. */
GArray *nonet_list_choices (const NonetHint *hint, guint *n_found, GCancellable *cancellable);

/* @hint and those that follow it to the solution. Each holds the position that it applies to. */
GArray *nonet_list_path (const NonetHint *hint, GCancellable *cancellable);

/* Returns: @puzzle, which a path starts from, at the position of that path's @hint. It gets notes
 * only if the position needs them, and keeps its marks. */
NonetPuzzle nonet_path_reach (const NonetHint *hint, const NonetPuzzle *puzzle, gboolean tidy);
