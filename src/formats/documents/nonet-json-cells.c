#include "nonet-json-cells.h"

#include "nonet-text.h"

#include <glib/gi18n-lib.h>

#define MIN_CELLS 8
#define MAX_CELLS (25 * 25)

/* The members of a cell, by what they mean. Any may be NULL. */
typedef struct
{
  JsonNode *self;
  JsonNode *value, *clue, *entry, *notes;
  JsonNode *row, *column, *region;
  JsonNode *given, *editable, *hidden, *shown;
  gboolean holds_more; /* than a cell could */
} Cell;

/* A name may also be in camel case or snake case, and start with “is”. */
static const struct
{
  gsize field;
  gboolean is_flag;
  const char *names[14];
} members[] = {
  { offsetof (Cell, given),
    TRUE,
    { "given", "fixed", "clue", "readonly", "locked", "initial", "original", "prefilled", "preset",
      "constant", "static", "immutable", "default" } },
  { offsetof (Cell, editable),
    TRUE,
    { "editable", "mutable", "modifiable", "changeable", "userinput" } },
  { offsetof (Cell, hidden), TRUE, { "hidden", "empty", "blank" } },
  { offsetof (Cell, shown), TRUE, { "visible", "shown" } },
  { offsetof (Cell, value),
    FALSE,
    { "value", "val", "v", "digit", "number", "num", "n", "cellvalue", "currentvalue",
      "content" } },
  { offsetof (Cell, clue), FALSE, { "given", "clue", "initial", "initialvalue", "originalvalue" } },
  { offsetof (Cell, entry), FALSE, { "guess", "entry", "uservalue" } },
  { offsetof (Cell, notes),
    FALSE,
    { "notes", "candidates", "pencilmarks", "centerpencilmarks", "marks" } },
  { offsetof (Cell, row), FALSE, { "row", "r", "y", "i", "rowindex" } },
  { offsetof (Cell, column), FALSE, { "column", "col", "c", "x", "j", "colindex", "columnindex" } },
  { offsetof (Cell, region), FALSE, { "region" } },
};

static void
take_member (JsonObject *object, const char *name, JsonNode *member, gpointer data)
{
  Cell *cell = data;
  g_autoptr (GString) plain = g_string_ascii_down (g_string_new (name));
  gboolean is_boolean =
      nonet_node_is_boolean (member, TRUE) || nonet_node_is_boolean (member, FALSE);

  g_string_replace (plain, "_", "", 0);

  gboolean asks = g_str_has_prefix (plain->str, "is");

  cell->holds_more |= nonet_node_count_cells (member) > NONET_N_CELLS / 2 ||
                      nonet_node_count_cells (nonet_node_element (member, 0)) > 2;
  if (g_str_equal (plain->str, "position") && JSON_NODE_HOLDS_OBJECT (member))
    json_object_foreach_member (json_node_get_object (member), take_member, cell);

  /* "given" may be a flag or the clue itself. */
  for (gsize i = G_N_ELEMENTS (members); i-- > 0;)
    if ((members[i].is_flag || !(is_boolean || asks)) &&
        g_strv_contains (members[i].names, plain->str + (asks ? 2 : 0)))
      {
        G_STRUCT_MEMBER (JsonNode *, cell, members[i].field) = member;
        return;
      }
}

static Cell
parse_cell (JsonNode *node)
{
  Cell cell = { node };

  if (JSON_NODE_HOLDS_OBJECT (node))
    json_object_foreach_member (json_node_get_object (node), take_member, &cell);
  else
    cell.value = node;

  /* Beside a value, 1 and 0 are yes and no. */
  if (cell.value != NULL && nonet_node_number (cell.clue) == 1 && nonet_node_digit (cell.value) > 1)
    cell.given = g_steal_pointer (&cell.clue);
  return cell;
}

gboolean
nonet_json_is_cell (JsonNode *node)
{
  Cell cell = parse_cell (node);
  JsonNode *value = cell.value != NULL ? cell.value : cell.clue;

  return JSON_NODE_HOLDS_OBJECT (node) && value != NULL && !cell.holds_more &&
         !JSON_NODE_HOLDS_ARRAY (value) && !JSON_NODE_HOLDS_OBJECT (value);
}

/* Returns: (nullable): the list of cells, if @node is a row: that list, or an object round it. */
static JsonNode *
get_row (JsonNode *node)
{
  static const char *const names[] = { "cells", "cols", "columns", "row" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (nonet_node_length (nonet_node_member (node, names[i])) > 0)
      return nonet_node_member (node, names[i]);
  return nonet_node_length (node) > 0 ? node : NULL;
}

/* Returns: (transfer container): the elements of @node, or of its rows. */
static GPtrArray *
list_cells (JsonNode *node)
{
  GPtrArray *cells = g_ptr_array_new ();

  for (int i = 0; i < nonet_node_length (node) && cells->len <= MAX_CELLS; i++)
    {
      JsonNode *row = get_row (nonet_node_element (node, i));

      if (row == NULL)
        g_ptr_array_add (cells, nonet_node_element (node, i));
      for (int column = 0; column < nonet_node_length (row) && cells->len <= MAX_CELLS; column++)
        g_ptr_array_add (cells, nonet_node_element (row, column));
    }
  return cells;
}

gboolean
nonet_json_has_cells (JsonNode *node)
{
  g_autoptr (GPtrArray) cells = list_cells (node);
  int n_rows = nonet_node_length (node);
  int row_length = nonet_node_length (get_row (nonet_node_element (node, 0)));
  int n_digits = 0, n_placed = 0;

  /* Long rows are grids of their own, and so are short ones that do not make a square. */
  if (cells->len > MAX_CELLS || (row_length > NONET_SIZE + 2 && row_length != n_rows))
    return FALSE;
  for (guint i = 0; i < cells->len; i++)
    if (JSON_NODE_HOLDS_OBJECT (cells->pdata[i]) && nonet_json_is_cell (cells->pdata[i]))
      {
        Cell cell = parse_cell (cells->pdata[i]);

        n_digits += nonet_node_digit (cell.value) >= 0;
        n_placed += cell.row != NULL && cell.column != NULL;
      }
  return n_digits >= MIN_CELLS &&
         (n_placed >= MIN_CELLS || row_length > 0 || cells->len > NONET_N_CELLS / 2);
}

/* ---- Reading ---- */

/* Returns: the number of the first row and column, or -1 if the cells leave it open. */
static int
find_origin (const Cell *cells, int n_cells)
{
  int origin = -1;

  for (int i = 0; i < n_cells; i++)
    if (nonet_node_digit (cells[i].row) == 0 || nonet_node_digit (cells[i].column) == 0)
      return 0;
    else if (nonet_node_digit (cells[i].row) == NONET_SIZE ||
             nonet_node_digit (cells[i].column) == NONET_SIZE)
      origin = 1;
  return origin;
}

static gboolean
read_cell (const Cell *cell, int index, gboolean marks_clues, NonetJsonPuzzle *out)
{
  guint8 value = 0, clue = 0, entry = 0;
  gboolean is_entry = cell->editable != NULL ? nonet_node_is_set (cell->editable)
                                             : marks_clues && !nonet_node_is_set (cell->given);

  if (!nonet_node_read_digit (cell->value, &value, out) ||
      !nonet_node_read_digit (cell->clue, &clue, out) ||
      !nonet_node_read_digit (cell->entry, &entry, out))
    return FALSE;

  /* The value of a cell that is not shown is its solution. */
  if (value != 0 && (nonet_node_is_set (cell->hidden) ||
                     (cell->shown != NULL && !nonet_node_is_set (cell->shown))))
    {
      value = 0;
      out->losses |= NONET_LOSS_SOLUTIONS;
    }
  nonet_puzzle_set_given (&out->puzzle, index, clue != 0 || is_entry ? clue : value);
  nonet_puzzle_set_entry (&out->puzzle, index, entry != 0 ? entry : value);
  return nonet_node_read_notes (cell->notes, index, out);
}

/* Returns: where a cell that names its place lies, or NONET_NO_CELL. */
static int
place (const Cell *cell, int origin)
{
  int row = nonet_node_digit (cell->row) - origin;
  int column = nonet_node_digit (cell->column) - origin;

  if (cell->row == NULL || cell->column == NULL || MIN (row, column) < 0 ||
      MAX (row, column) >= NONET_SIZE)
    return NONET_NO_CELL;
  return nonet_cell_at (row, column);
}

static gboolean
check_shape (JsonNode *node, int n_cells, NonetJsonPuzzle *out)
{
  int n_rows = nonet_node_length (node);

  if (get_row (nonet_node_element (node, 0)) == NULL)
    return n_cells == NONET_N_CELLS || nonet_fault_cell_count (&out->error, n_cells);
  if (n_rows != NONET_SIZE)
    return n_rows * n_rows == n_cells ? nonet_fault_grid_size (&out->error, n_rows)
                                      : nonet_fault_row_count (&out->error, n_rows);
  for (int i = 0; i < NONET_SIZE; i++)
    {
      out->culprit = nonet_node_element (node, i);
      if (nonet_node_length (get_row (out->culprit)) != NONET_SIZE)
        return nonet_fault_row_length (&out->error, nonet_node_length (get_row (out->culprit)));
    }
  return TRUE;
}

gboolean
nonet_json_read_cells (JsonNode *node, NonetJsonPuzzle *out)
{
  g_autoptr (GPtrArray) nodes = list_cells (node);
  g_autofree Cell *cells = g_new0 (Cell, nodes->len);
  int n_cells = (int) nodes->len, n_placed = 0;
  gboolean marks_clues = FALSE;
  gboolean is_taken[NONET_N_CELLS] = { 0 };

  for (int i = 0; i < n_cells; i++)
    {
      cells[i] = parse_cell (nodes->pdata[i]);
      marks_clues |= cells[i].given != NULL || cells[i].clue != NULL;
      n_placed += cells[i].row != NULL && cells[i].column != NULL;
    }

  gboolean has_places = 2 * n_placed > n_cells;
  int origin = has_places ? find_origin (cells, n_cells) : 0;

  if (!has_places && !check_shape (node, n_cells, out))
    return FALSE;
  if (origin < 0)
    return nonet_fault (&out->error,
                        _ ("It is not clear whether rows and columns count from 0 or from 1"));

  for (int i = 0; i < n_cells; i++)
    {
      int index = has_places ? place (&cells[i], origin) : i;

      out->culprit = cells[i].self;
      if (index == NONET_NO_CELL)
        return nonet_fault (&out->error, _ ("A cell is outside the grid"));
      if (is_taken[index])
        return nonet_fault (&out->error, _ ("Two cells have the same row and column"));
      is_taken[index] = TRUE;

      /* The first cell shows whether regions count from 0 or from 1. */
      if (cells[i].region != NULL &&
          nonet_node_digit (cells[i].region) !=
              nonet_cell_box (index) + (nonet_node_digit (cells[0].region) == 1))
        return nonet_fault_variant (&out->error, "jigsaw");
      if (!read_cell (&cells[i], index, marks_clues, out))
        return FALSE;
    }
  return TRUE;
}
