/* A cell as a text writes it, before its neighbours have shown whether it is one. */

#pragma once

#include "nonet-record.h"
#include "nonet-text.h"

/* A set of digits, and flags. 0 is a blank that is written out. */
typedef guint16 NonetWrittenCell;

enum
{
  NONET_WRITTEN_ABSENT = 1 << 9, /* an empty field: a blank, or padding */
  NONET_WRITTEN_BAD = 1 << 10,   /* anything that is no cell */
  NONET_WRITTEN_ENTRY = 1 << 11, /* “u5” */
  NONET_WRITTEN_NOTES = 1 << 12, /* “5?”: notes, however few */
  NONET_WRITTEN_GROUP = 1 << 13, /* “147” or “*5”: right only among pencil marks */
};

/* Reads one field or token, which may be quoted. */
NonetWrittenCell nonet_written_cell_parse (NonetSpan span);

/* Returns: the one digit that @span stands for, 0 for a blank, or -1 for anything else. */
int nonet_written_cell_parse_digit (NonetSpan span);

/* Whether @span, among its cells, has a word that is none: a remark, which a save would drop. */
gboolean nonet_written_cells_have_words (NonetSpan span);

/* Returns: a lone digit as a clue, and groups as notes. */
NonetPuzzle nonet_written_cells_to_puzzle (const NonetWrittenCell cells[NONET_N_CELLS]);
