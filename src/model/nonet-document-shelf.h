/* The puzzles of a document as a shelf. Their ids are the collection's keys, and a request is an
 * edit of the document like any other: the file changes only when it is saved. */

#pragma once

#include "nonet-document.h"
#include "nonet-shelf.h"

#define NONET_TYPE_DOCUMENT_SHELF (nonet_document_shelf_get_type ())
G_DECLARE_FINAL_TYPE (NonetDocumentShelf, nonet_document_shelf, NONET, DOCUMENT_SHELF, GObject)

/* Returns: (transfer full) */
NonetShelf *nonet_document_shelf_new (NonetDocument *document);

/* Does nonet_document_revert() as a request, so that Undo brings back titles and order too. */
void nonet_document_shelf_revert (NonetDocumentShelf *self);
