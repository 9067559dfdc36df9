/* What a window can do. Each function adds one feature's "win." actions. */

#pragma once

#include "nonet-window.h"

void nonet_editing_attach (NonetWindow *window);
void nonet_clipboard_attach (NonetWindow *window);
void nonet_opening_attach (NonetWindow *window);
void nonet_review_attach (NonetWindow *window);
void nonet_saving_attach (NonetWindow *window);
void nonet_typo_panel_attach (NonetWindow *window);
void nonet_undetermined_panel_attach (NonetWindow *window);
void nonet_answers_attach (NonetWindow *window);
void nonet_generating_attach (NonetWindow *window);
void nonet_exporting_attach (NonetWindow *window);
void nonet_printing_attach (NonetWindow *window);
void nonet_hint_panel_attach (NonetWindow *window);
void nonet_rating_panel_attach (NonetWindow *window);

static inline void
nonet_features_attach (NonetWindow *window)
{
  nonet_editing_attach (window);
  nonet_clipboard_attach (window);
  nonet_opening_attach (window);
  nonet_review_attach (window);
  nonet_saving_attach (window);
  nonet_typo_panel_attach (window);
  nonet_undetermined_panel_attach (window);
  nonet_answers_attach (window);
  nonet_generating_attach (window);
  nonet_exporting_attach (window);
  nonet_printing_attach (window);
  nonet_hint_panel_attach (window);
  nonet_rating_panel_attach (window);
}
