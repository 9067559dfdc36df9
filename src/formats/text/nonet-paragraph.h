/* Lines that are looked at before they are read, since grids may lie anywhere among them. A reader
 * cuts them into pieces, tries those as drawn grids, and reads them only if that works out. */

#pragma once

#include "nonet-parser.h"

typedef struct
{
  NonetSource *source;
  GPtrArray *lines; /* unwrapped but not folded, from the source's next line on */
  gsize size;       /* of the same in the source */
  gsize next_size;
} NonetParagraph;

void nonet_paragraph_init (NonetParagraph *self, NonetSource *source);
void nonet_paragraph_clear (NonetParagraph *self);

/* Looks further ahead, which may move the source's buffer.
 * Returns: (transfer full) (nullable): the line behind the paragraph, unless it is very long. */
char *nonet_paragraph_peek (NonetParagraph *self);

/* Takes the @line that was peeked last. */
void nonet_paragraph_add (NonetParagraph *self, char *line);

/* Lines that should be one grid. */
typedef struct
{
  char *title; /* (nullable) */
  GPtrArray *lines;
  guint64 first_line;
  const char *fault; /* (nullable): why it is none, to be reported in place of its lines */
} NonetPiece;

/* Returns: (transfer full): an empty array that owns its pieces. */
GPtrArray *nonet_pieces_new (void);

/* Returns: (transfer none): a new piece at the end of @pieces, which owns its lines. */
NonetPiece *nonet_pieces_add (GPtrArray *pieces, guint64 first_line);

typedef struct
{
  int n_puzzles;
  int n_valid; /* puzzles that repeat no digit */
  int n_errors;
} NonetTrial;

/* Returns: what reading @piece would give. */
NonetTrial nonet_piece_try (const NonetPiece *piece);

/* Reads @pieces in place of the paragraph, and moves the source past that. */
void nonet_paragraph_read (NonetParagraph *self, NonetParser *parser, GPtrArray *pieces);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetParagraph, nonet_paragraph_clear)
