/* Puzzles that are 81 cells on one line: alone, among columns, in groups, or wrapped by mail. */

#pragma once

#include "nonet-row-block.h"
#include "nonet-source.h"

#define NONET_MAX_PARTS 9

typedef struct
{
  NonetRowBlock *block;        /* borrowed; any rows in it come before the next puzzle */
  NonetRecordBuilder *builder; /* borrowed; gets the puzzles and the errors */

  /* From a heading such as “id,puzzle,solution”. The columns count from 0, or are -1. */
  char delimiter;
  int puzzle_column;
  int title_column;

  /* Lines too short to be puzzles, which may yet add up to one. */
  int n_parts;
  int part_sizes[NONET_MAX_PARTS];
  guint64 first_part_line;
  int n_cells;
  char cells[NONET_N_CELLS + 1];
} NonetList;

/* What nonet_list_read_plain() finds besides the cells. */
typedef struct
{
  gsize start;   /* of the cells in the line */
  gsize comment; /* where the text after a “#” starts, or 0 */
  NonetFormatId format;
  NonetLosses losses;
} NonetPlainLine;

void nonet_list_init (NonetList *self, NonetRowBlock *block);

/* The fast way, for undecoded lines of digits and dots with perhaps an id, a solution or a rating.
 * Returns: FALSE for any other line, which nonet_list_read() may still take. */
gboolean nonet_list_read_plain (const NonetList *self,
                                const NonetRawLine *line,
                                NonetGrid *grid,
                                NonetPlainLine *plain);

/* Whether @text is the next part of a wrapped line. If not, any earlier parts are reported. */
gboolean nonet_list_continue (NonetList *self, const char *text);

/* @text is folded, and @original is the same line before that. Returns: whether it was taken. */
gboolean nonet_list_read (NonetList *self, const char *text, const char *original, guint64 line);

/* Reports @text if it is a failed attempt at 81 cells in groups. Returns: whether it is. */
gboolean nonet_list_refuse (NonetList *self, const char *text, guint64 line);

/* Reports the parts that have not added up to a puzzle. */
void nonet_list_finish (NonetList *self);
