/* What the pages of a file hold besides their puzzles, and how the user is told of it. */

#pragma once

#include <glib.h>

/* Each array has rising page numbers, as guint. That of a picture is 0. */
typedef struct
{
  GArray *answer_pages; /* one for each answer */
  GArray *odd_pages;    /* their only grid is no whole 9×9 one */
  GArray *mixed_pages;  /* they have a grid that is no puzzle, beside one that is */
  gboolean has_unread_pages;
} NonetOmissions;

void nonet_omissions_init (NonetOmissions *self);
void nonet_omissions_clear (NonetOmissions *self);

/* Returns: (transfer full) (nullable): a line for each kind. */
char *nonet_omissions_describe (const NonetOmissions *self);
