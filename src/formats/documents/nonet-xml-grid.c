#include "nonet-xml-grid.h"

#include "nonet-fields.h"
#include "nonet-written-cell.h"

#include <glib/gi18n-lib.h>

#define ROW_NAMES "row", "r", "y", "rowindex", "line"
#define COLUMN_NAMES "col", "column", "c", "x", "colindex", "columnindex"
#define BOX_NAMES "box", "block", "region", "group", "subgrid", "sector"
#define INDEX_NAMES "index", "idx", "i", "pos", "position"
#define CELL_NAMES "cell", "given", "clue", "digit", "square", "field"
#define VALUE_NAMES "value", "val", "v", "digit", "number", "num", "n", "data", "content"

/* Fewer like elements are not taken for a grid, unless their name or their places say so. */
#define MIN_LINES 4
#define MIN_CELLS 41

/* A place is either counted here, from 0, or stated, from 0 or from 1. */
typedef struct
{
  int number;
  gboolean is_stated;
} Place;

typedef struct
{
  Place unit, within; /* such as its row and its column; or none, and its place among 81 */
  NonetUnitKind kind;
  NonetWrittenCell value;
  int box; /* as it is stated, or -1 */
  guint64 line;
} Cell;

typedef struct
{
  GArray *cells;
  int size; /* of what the places count: 9, or 81 */
  guint64 line;
  GError *error;
} Grid;

/* ---- What the elements are ---- */

/* Returns: (nullable): the first of the like elements that are most of @node. */
static const NonetXmlNode *
find_items (const NonetXmlNode *node, int *count)
{
  const NonetXmlNode *leader = NULL;
  const NonetXmlNode *first = NULL;
  int lead = 0;

  /* Attributes count only in an element that has nothing else, as in <row c1="5" c2="3" …/>. */
  gboolean attributes = node->last != NULL && node->last->is_attribute;

  for (const NonetXmlNode *child = node->first; child != NULL; child = child->next)
    if (child->is_attribute == attributes)
      {
        leader = lead == 0 ? child : leader;
        lead += g_str_equal (child->name, leader->name) ? 1 : -1;
      }
  *count = 0;
  for (const NonetXmlNode *child = node->first; child != NULL; child = child->next)
    if (child->is_attribute == attributes && g_str_equal (child->name, leader->name) &&
        (*count)++ == 0)
      first = child;
  return first;
}

static const NonetXmlNode *
next_item (const NonetXmlNode *item)
{
  const NonetXmlNode *next = item->next;

  while (next != NULL && !g_str_equal (next->name, item->name))
    next = next->next;
  return next;
}

static gboolean
is_named (const NonetXmlNode *node, const char *const *names)
{
  return g_strv_contains (names, node->name);
}

static gboolean
has_row_and_column (const NonetXmlNode *node)
{
  return nonet_xml_node_find (node, NONET_WORDS (ROW_NAMES)) != NULL &&
         nonet_xml_node_find (node, NONET_WORDS (COLUMN_NAMES)) != NULL;
}

/* Returns: (nullable): what has the text of a cell or a line. */
static const NonetXmlNode *
find_value (const NonetXmlNode *node, const char *const *names)
{
  return node->text[0] != '\0' || node->first == NULL ? node : nonet_xml_node_find (node, names);
}

static const NonetXmlNode *
find_cell_value (const NonetXmlNode *node)
{
  const NonetXmlNode *value = find_value (node, NONET_WORDS (VALUE_NAMES));
  const NonetXmlNode *clue = nonet_xml_node_find (node, NONET_WORDS ("given", "clue", "initial"));

  return value != NULL || clue == NULL || g_ascii_isalpha (clue->text[0]) ? value : clue;
}

static const NonetXmlNode *
find_line_value (const NonetXmlNode *node)
{
  return find_value (node, NONET_WORDS ("values", "cells", "digits", "numbers", "data", "value"));
}

static gboolean
is_cell (const NonetXmlNode *node)
{
  const NonetXmlNode *value = find_cell_value (node);
  gboolean has_name = is_named (node, NONET_WORDS (CELL_NAMES));
  int n_items;

  if (has_row_and_column (node))
    return has_name || value != NULL;
  find_items (node, &n_items);
  if (n_items >= MIN_LINES)
    return FALSE;
  return value != NULL ? strlen (value->text) < MIN_LINES : has_name;
}

/* Whether most of the items from @first on pass @test, so that a bad one hides nothing. */
static gboolean
are_mostly (const NonetXmlNode *first, gboolean (*test) (const NonetXmlNode *node))
{
  int lead = 0;

  for (const NonetXmlNode *item = first; item != NULL; item = next_item (item))
    lead += test (item) ? 1 : -1;
  return lead > 0;
}

/* Returns: (nullable): the first cell of a line that has a node for each. */
static const NonetXmlNode *
find_cells (const NonetXmlNode *line, int *count)
{
  const NonetXmlNode *first = find_items (line, count);

  /* A serialiser wraps them in a list. */
  if (*count == 1 && is_named (first, NONET_WORDS ("cells", "values", "columns", "items")))
    first = find_items (first, count);

  /* Only a line that is called one may leave out its blanks. */
  if (first == NULL ||
      (*count < MIN_LINES &&
       (first->is_attribute || !is_named (line, NONET_WORDS (ROW_NAMES, COLUMN_NAMES, BOX_NAMES)) ||
        !is_named (first, NONET_WORDS (CELL_NAMES, ROW_NAMES, COLUMN_NAMES)))))
    return NULL;
  return are_mostly (first, is_cell) ? first : NULL;
}

static gboolean
is_line (const NonetXmlNode *node)
{
  const NonetXmlNode *value = find_line_value (node);
  int n_cells;

  if (find_cells (node, &n_cells) != NULL)
    return n_cells <= NONET_SIZE + 1 ||
           (n_cells < MIN_CELLS && is_named (node, NONET_WORDS (ROW_NAMES)));
  if (value == NULL)
    return FALSE;
  n_cells = nonet_text_count (value->text, NONET_CELL_CHARACTERS ",");
  return n_cells >= MIN_LINES && n_cells < MIN_CELLS &&
         2 * nonet_text_count (value->text, NONET_CELL_CHARACTERS ", ") >
             (int) strlen (value->text);
}

const NonetXmlNode *
nonet_xml_grid_find (const NonetXmlNode *node)
{
  int n_items;
  const NonetXmlNode *first = find_items (node, &n_items);
  gboolean is_grid;

  if (are_mostly (first, is_line))
    is_grid = ABS (n_items - NONET_SIZE) <= 1 ||
              (n_items > 1 && is_named (first, NONET_WORDS (ROW_NAMES, COLUMN_NAMES)));
  else
    is_grid = are_mostly (first, is_cell) &&
              (n_items >= MIN_CELLS || are_mostly (first, has_row_and_column) ||
               (n_items >= MIN_LINES && is_named (first, NONET_WORDS (CELL_NAMES))));
  return is_grid ? first : NULL;
}

/* ---- Gathering the cells ---- */

static Place
get_place (const NonetXmlNode *node, const char *const *names, int count)
{
  if (nonet_xml_node_find (node, names) == NULL)
    return (Place){ count };

  int number = nonet_xml_node_get_number (node, names);

  return (Place){ number >= 0 ? number : G_MAXINT, TRUE };
}

static gboolean
is_entry (const NonetXmlNode *node)
{
  const NonetXmlNode *fixed = nonet_xml_node_find (
      node, NONET_WORDS ("given", "isgiven", "fixed", "isfixed", "clue", "locked", "readonly"));
  const NonetXmlNode *open = nonet_xml_node_find (node, NONET_WORDS ("editable", "iseditable"));
  const NonetXmlNode *type =
      nonet_xml_node_find (node, NONET_WORDS ("type", "kind", "state", "status"));

  return (type != NULL && nonet_text_mentions (type->text, NONET_WORDS ("user", "player", "guess",
                                                                        "entr", "enter"))) ||
         (fixed != NULL && nonet_xml_node_is_false (fixed)) ||
         (open != NULL && !nonet_xml_node_is_false (open));
}

static gboolean
add_cell (Grid *grid, Cell cell, NonetSpan text)
{
  int digit = nonet_written_cell_parse_digit (text);

  grid->line = cell.line;
  if (digit < 0)
    return nonet_fault_digit (&grid->error, text.text, text.length);
  cell.value |= digit != 0 ? nonet_digit_bit (digit) : 0;
  g_array_append_val (grid->cells, cell);
  return TRUE;
}

/* @cell has the unit. Returns: how many of them had to be counted, or -1. */
static int
add_elements (Grid *grid, const NonetXmlNode *first, int count, Cell cell)
{
  int n_items = 0, n_counted = 0;

  /* An id may be anything, and is a place only where cells are left out. */
  gboolean is_sparse = count < grid->size;

  for (const NonetXmlNode *item = first; item != NULL; item = next_item (item), n_items++)
    {
      const NonetXmlNode *value = find_cell_value (item);
      Cell placed = cell;

      placed.line = item->line;
      placed.value = is_entry (item) ? NONET_WRITTEN_ENTRY : 0;
      placed.box = nonet_xml_node_get_number (item, NONET_WORDS (BOX_NAMES));
      if (has_row_and_column (item))
        {
          placed.kind = NONET_UNIT_ROW;
          placed.unit = get_place (item, NONET_WORDS (ROW_NAMES), 0);
          grid->size = NONET_SIZE;
        }
      placed.within =
          get_place (item,
                     placed.kind == NONET_UNIT_COLUMN ? NONET_WORDS (ROW_NAMES, INDEX_NAMES)
                                                      : NONET_WORDS (COLUMN_NAMES, INDEX_NAMES),
                     n_items);
      if (!placed.within.is_stated && is_sparse)
        placed.within = get_place (item, NONET_WORDS ("id"), n_items);
      n_counted += !placed.within.is_stated;
      if (!add_cell (grid, placed, nonet_span (value != NULL ? value->text : "")))
        return -1;
    }
  return n_counted;
}

/* The cells are between commas, or else a character each. Returns: how many there are, or -1. */
static int
add_text (Grid *grid, const char *text, Cell cell)
{
  g_autofree char *plain = g_strdup (text);

  nonet_text_fold (plain);

  NonetFields fields = { plain, plain[strcspn (plain, ",;")] };

  if (fields.delimiter != '\0')
    for (NonetSpan field; nonet_fields_next (&fields, &field); cell.within.number++)
      if (!add_cell (grid, cell, nonet_span_trim (field, " \t\r\n")))
        return -1;

  /* Among spaced cells, “12” is one bad cell. */
  gboolean is_spaced = nonet_text_count (plain, " \t") >= NONET_SIZE - 2;

  for (const char *c = plain; fields.delimiter == '\0' && *(c += strspn (c, " \t\r\n|")) != '\0';)
    {
      NonetSpan token = { c, is_spaced ? (int) strcspn (c, " \t\r\n|") : g_utf8_next_char (c) - c };

      if (!add_cell (grid, cell, token))
        return -1;
      cell.within.number++;
      c += token.length;
    }
  return cell.within.number;
}

static gboolean
add_lines (Grid *grid, const NonetXmlNode *first)
{
  Cell cell = { .box = -1 };
  int n_lines = 0, n_stated = 0, n_whole = 0, n_sparse = 0;

  if (is_named (first, NONET_WORDS (COLUMN_NAMES)))
    cell.kind = NONET_UNIT_COLUMN;
  else if (is_named (first, NONET_WORDS (BOX_NAMES, "square")))
    cell.kind = NONET_UNIT_BOX;

  for (const NonetXmlNode *line = first; line != NULL; line = next_item (line))
    {
      int n_cells;
      const NonetXmlNode *cells = find_cells (line, &n_cells);
      const NonetXmlNode *value = find_line_value (line);

      cell.line = line->line;
      cell.unit = get_place (line, NONET_WORDS (INDEX_NAMES, "number", "num", "n", "row", "r", "y"),
                             n_lines++);
      n_stated += cell.unit.is_stated;

      int n_counted = cells == NULL && value != NULL ? add_text (grid, value->text, cell)
                                                     : add_elements (grid, cells, n_cells, cell);

      if (n_counted < 0)
        return FALSE;
      grid->line = line->line;
      if (cells == NULL && value == NULL && line->last != NULL && !line->last->is_attribute)
        return nonet_fault_row_length (&grid->error, 0);
      if (n_counted != 0 && n_counted != NONET_SIZE)
        return nonet_fault_row_length (&grid->error, n_counted);
      n_whole += n_counted == NONET_SIZE;
      n_sparse += n_counted == 0;
    }
  grid->line = first->line;

  /* Among lines that write their blanks, an empty one has lost its cells. */
  if (n_whole > 0 && n_sparse > 0)
    return nonet_fault_row_length (&grid->error, 0);
  return n_lines == NONET_SIZE || (n_stated == n_lines && n_lines < NONET_SIZE) ||
         nonet_fault_row_count (&grid->error, n_lines);
}

/* ---- Placing the cells ---- */

/* Returns: what the stated places count from, or -1 if none of them shows it. */
static int
find_base (const Grid *grid)
{
  int least = G_MAXINT, most = -1;

  for (guint i = 0; i < 2 * grid->cells->len; i++)
    {
      const Cell *cell = &g_array_index (grid->cells, Cell, i / 2);
      Place place = i % 2 == 0 ? cell->unit : cell->within;

      least = place.is_stated ? MIN (least, place.number) : least;
      most = place.is_stated ? MAX (most, place.number) : most;
    }
  if (most < 0)
    return 0;

  /* A smaller grid, or a list of its clues, would fit into a corner. */
  if (least == 0 && most >= grid->size * 2 / 3)
    return 0;
  return most >= grid->size ? 1 : -1;
}

static gboolean
place_cells (Grid *grid, NonetPuzzle *puzzle)
{
  NonetWrittenCell values[NONET_N_CELLS] = { 0 };
  gboolean is_placed[NONET_N_CELLS] = { 0 };
  int labels[NONET_SIZE] = { -1, -1, -1, -1, -1, -1, -1, -1, -1 };
  int base = find_base (grid);

  if (base < 0)
    return nonet_fault (
        &grid->error,
        _ ("The cells do not reach the edges of a 9x9 grid, so they cannot be placed"));
  for (guint i = 0; i < grid->cells->len; i++)
    {
      const Cell *cell = &g_array_index (grid->cells, Cell, i);
      int unit = cell->unit.number - (cell->unit.is_stated ? base : 0);
      int within = cell->within.number - (cell->within.is_stated ? base : 0);

      grid->line = cell->line;
      if (unit < 0 || unit >= NONET_SIZE || within < 0 || within >= grid->size)
        return nonet_fault (&grid->error, _ ("A cell is outside the grid"));

      int index =
          within >= NONET_SIZE ? within : nonet_unit_cells[cell->kind * NONET_SIZE + unit][within];
      int *label = &labels[nonet_cell_box (index)];

      if (is_placed[index])
        return nonet_fault (&grid->error, _ ("Two cells have the same place"));
      if (cell->box >= 0 && *label >= 0 && cell->box != *label)
        return nonet_fault_variant (&grid->error, "jigsaw");
      *label = cell->box >= 0 ? cell->box : *label;
      is_placed[index] = TRUE;
      values[index] = cell->value;
    }
  *puzzle = nonet_written_cells_to_puzzle (values);
  return TRUE;
}

static gboolean
gather (Grid *grid, const NonetXmlNode *first)
{
  if (are_mostly (first, is_line))
    return add_lines (grid, first);

  int n_items;

  find_items (first->parent, &n_items);
  grid->size = NONET_N_CELLS;

  int n_counted = add_elements (grid, first, n_items, (Cell){ 0 });

  if (n_counted < 0)
    return FALSE;
  grid->line = first->line;
  return n_counted == 0 || n_counted == NONET_N_CELLS ||
         nonet_fault_cell_count (&grid->error, n_counted);
}

gboolean
nonet_xml_grid_read (const NonetXmlNode *first, NonetRecord *record, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  Grid grid = { cells, NONET_SIZE, first->line };

  if (gather (&grid, first) && place_cells (&grid, &record->puzzle))
    return TRUE;
  record->line = grid.line;
  g_propagate_error (error, grid.error);
  return FALSE;
}
