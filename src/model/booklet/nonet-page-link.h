/* The way back to the page of a booklet that a puzzle was read from, so that no page is held.
 * It never changes, so threads may share it. */

#pragma once

#include "nonet-long-work.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A PDF, or a picture with several grids. */
typedef struct
{
  char *fingerprint;
  GFile *file;    /* (nullable) */
  GBytes *pasted; /* (nullable): the content, which spares reading the file */
} NonetBooklet;

typedef struct NonetPageLink NonetPageLink;

/* @bytes came from @file, or from a paste if that is NULL. It blocks. */
void nonet_booklet_init (NonetBooklet *self, GBytes *bytes, GFile *file);
void nonet_booklet_clear (NonetBooklet *self);

/* These return (transfer full). @page is 0 in a picture; @width is in pixels, as it was read. */
NonetPageLink *nonet_page_link_new (const NonetBooklet *booklet, guint page, int width);
NonetPageLink *nonet_page_link_ref (NonetPageLink *self);
void nonet_page_link_unref (NonetPageLink *self);

/* Returns: (transfer full) (nullable): the same page in @booklet, if that is another copy of its
 * own. */
NonetPageLink *nonet_page_link_move (const NonetPageLink *self, const NonetBooklet *booklet);

/* As the library keeps it, which is without a paste. These return (transfer full); the second
 * returns NULL for any other text. */
char *nonet_page_link_to_text (const NonetPageLink *self);
NonetPageLink *nonet_page_link_from_text (const char *text);

/* Draws the page again as it was read. It blocks.
 * Returns: (transfer full) (nullable): NULL if the booklet is out of reach or has changed. */
GdkPixbuf *
nonet_page_link_draw (const NonetPageLink *self, const NonetLongWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPageLink, nonet_page_link_unref)
