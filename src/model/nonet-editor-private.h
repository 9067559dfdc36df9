/* What the files of the editor share. */

#pragma once

#include "nonet-editor.h"

struct _NonetEditor
{
  GObject parent_instance;

  NonetDocument *document;
  NonetBoard *board; /* the document's */
  NonetAnalysis *analysis;
  NonetToolbox *toolbox;

  NonetCursor cursor; /* with the mode and the selection */
  NonetHand hand;
  gboolean tidy_notes;
  gboolean mode_awaits_verdict;
};

/* Half a sum was meant for the puzzle as it was. Returns: whether there was one. */
gboolean nonet_editor_drop_first_digit (NonetEditor *self);

void nonet_editor_place_cursor (NonetEditor *self, NonetCursor cursor);
void nonet_editor_commit_sketch (NonetEditor *self, const NonetSketch *sketch);

/* Returns: FALSE unless something is being drawn, so that @key has its usual meaning. */
gboolean nonet_editor_sketch_with (NonetEditor *self, void (*key) (NonetSketch *sketch));
