/* What the writers of the text formats have in common. They append to a string, and cannot fail. */

#pragma once

#include "nonet-record.h"

/* One output, from its first record to its last. Start from { text }. */
typedef struct
{
  GString *text;
  guint64 n_written;
  gboolean is_single; /* only for an encoder that looks ahead: no second record will come */
  char *folder;       /* the one that is open; free it at the end */
} NonetEncoding;

typedef struct NonetEncoder
{
  /* The title and folder have been through nonet_text_to_title(). */
  void (*write) (NonetEncoding *encoding, const NonetRecord *record);

  /* (nullable): follows the last of at least one record. */
  void (*finish) (NonetEncoding *encoding);

  /* (nullable): what it changes of a puzzle, besides dropping what it has no place for. */
  NonetLosses (*get_changes) (const NonetPuzzle *puzzle);

  gboolean looks_ahead; /* one puzzle is laid out differently from several */
  gboolean is_document; /* readers refuse it past NONET_MAX_DOCUMENT_SIZE */
} NonetEncoder;

/* A pattern of nine rows, with a rule between the bands. */
#define NONET_BANDS(row, rule) row row row rule row row row rule row row row

/* Appends @grid as @pattern shows it, with each “#” replaced by the next cell. */
void nonet_encode_pattern (GString *text, const char *pattern, const NonetGrid *grid, char blank);

/* Appends the 81 cells and nothing else. */
void nonet_encode_cells (GString *text, const NonetGrid *grid, char blank);

/* Returns: the text, with an empty line behind any earlier grid. */
GString *nonet_encoding_start_grid (NonetEncoding *encoding);
