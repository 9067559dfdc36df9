/* What an element says about puzzles, such as their title or their rules, may come before or after
 * them. So each element judges the findings below it once it has them all. */

#include "nonet-plain-xml.h"

#include "nonet-decoder.h"
#include "nonet-text.h"
#include "nonet-xml-grid.h"

#define PUZZLE_NAMES                                                                               \
  "puzzle", "sudoku", "game", "grid", "board", "givens", "clues", "problem", "quiz"

typedef struct
{
  GArray *findings;
  NonetLosses losses;
  GHashTable *names; /* of the nodes that have a puzzle as their text */
} Search;

static NonetFinding *
add_finding (Search *search, guint64 line)
{
  g_array_append_vals (search->findings, &(NonetFinding){ { .line = line } }, 1);
  return &g_array_index (search->findings, NonetFinding, search->findings->len - 1);
}

/* ---- Puzzles as text ---- */

/* Under any other name, only what has about the length of a puzzle is one. */
static gboolean
is_grid_like (const Search *search, const NonetXmlNode *node)
{
  const char *text = node->text;
  int n_cells = nonet_text_count (text, NONET_CELL_CHARACTERS);
  int n_others = (int) strlen (text) -
                 nonet_text_count (text, NONET_CELL_CHARACTERS NONET_GROUP_SEPARATORS "+=\r\n");

  if ((nonet_text_mentions (node->name, NONET_WORDS (PUZZLE_NAMES)) ||
       g_hash_table_contains (search->names, node->name)) &&
      strchr (text, '<') == NULL)
    return n_cells >= 16 && n_others * 4 <= n_cells &&
           (!g_str_has_suffix (node->name, "id") || g_str_has_suffix (node->name, "grid"));
  return n_cells + nonet_text_count (text, ",") > NONET_N_CELLS * 3 / 4 && n_others <= 2;
}

/* A damaged puzzle is known by having the name of a good one. */
static void
learn_names (Search *search, const NonetXmlNode *node)
{
  if (is_grid_like (search, node))
    g_hash_table_add (search->names, node->name);
  for (const NonetXmlNode *child = node->first; child != NULL; child = child->next)
    learn_names (search, child);
}

static gssize
read_span (gpointer data, char *buffer, gsize size, GError **error)
{
  NonetSpan *rest = data;

  size = MIN (size, (gsize) rest->length);
  memcpy (buffer, rest->text, size);
  *rest = (NonetSpan){ rest->text + size, rest->length - (int) size };
  return (gssize) size;
}

static void
read_text (Search *search, const NonetXmlNode *node)
{
  NonetSpan rest = nonet_span (node->text);
  NonetDecoder *decoder = nonet_decoder_new (read_span, &rest);
  const NonetRecord *record;
  GError *error = NULL;

  while (nonet_decoder_next (decoder, &record, &error) != NONET_READ_END)
    {
      NonetFinding *finding = add_finding (search, node->line + MAX (record->line, 1) - 1);

      finding->record.puzzle = record->puzzle;
      if (g_error_matches (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_NO_PUZZLE))
        nonet_fault_cell_count (&finding->error,
                                nonet_text_count (node->text, NONET_CELL_CHARACTERS));
      else
        finding->error = g_steal_pointer (&error);
      g_clear_error (&error);
    }
  search->losses |= nonet_decoder_get_losses (decoder);
  nonet_decoder_free (decoder);
}

/* ---- Other rules ---- */

/* Serialisers give the type of the data, and a grid may have its part in the game as its type. */
static gboolean
is_classic_type (const char *type)
{
  return nonet_variant_is_classic (type) ||
         nonet_span_is_one_of (nonet_span (type),
                               NONET_WORDS ("list", "array", "dict", "str", "string", "int",
                                            "integer", "initial", "start", "given", "givens",
                                            "clues", "problem"));
}

static gboolean
says_yes (const NonetXmlNode *node)
{
  return !nonet_xml_node_is_false (node) &&
         (node->text[0] != '\0' || node->first != NULL ||
          (!node->is_attribute && !g_str_has_suffix (node->name, "s")));
}

/* Returns: (nullable): the kind of sudoku that @node is a part of, such as a cage of a killer. */
static const char *
name_extra_part (const NonetXmlNode *node)
{
  if (!says_yes (node))
    return NULL;
  if (nonet_text_mentions (node->name, NONET_WORDS ("cage")))
    return "killer";
  if (g_strv_contains (NONET_WORDS ("regions", "regionmap", "zones", "areas", "shapes"),
                       node->name))
    return "jigsaw";
  return nonet_text_mentions (node->name, NONET_WORDS ("constraint", "thermo", "arrow", "kropki"))
             ? ""
             : NULL;
}

/* Returns: (nullable): the kind of sudoku that @node names, unless it is the classic one. */
static const char *
name_variant (const NonetXmlNode *node)
{
  if (nonet_variant_is_key (node->name))
    return is_classic_type (node->text) ? NULL : node->text;
  if (nonet_variant_is_named (node->name) && says_yes (node))
    return node->name;
  return NULL;
}

/* Whether @variant is only the type of @node, which is no puzzle but an author or the like. */
static gboolean
is_own_type (const NonetXmlNode *node, const char *variant)
{
  const NonetXmlNode *type = nonet_xml_node_find (node, NONET_WORDS ("type"));

  return type != NULL && type->is_attribute && type->text == variant &&
         !nonet_variant_is_named (variant);
}

static const char *
find_extra_part (const NonetXmlNode *node)
{
  const char *variant = name_extra_part (node);

  for (const NonetXmlNode *child = node->first; child != NULL && variant == NULL;
       child = child->next)
    variant = find_extra_part (child);
  return variant;
}

/* ---- The search ---- */

static gboolean
is_solution (const NonetXmlNode *node)
{
  const NonetXmlNode *label =
      nonet_xml_node_find (node, NONET_WORDS ("type", "kind", "role", "name", "id"));

  return nonet_text_names_solution (node->name) ||
         (label != NULL && nonet_span_is_one_of (nonet_span (label->text),
                                                 NONET_WORDS ("solution", "answer", "solved")));
}

/* The player's grid follows the clues. */
static void
merge_progress (Search *search)
{
  NonetFinding *state = &g_array_index (search->findings, NonetFinding, search->findings->len - 1);
  NonetFinding *puzzle = state - 1;

  if (state->error != NULL || puzzle->error != NULL)
    return;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (&puzzle->record.puzzle, cell,
                            nonet_puzzle_get_digit (&state->record.puzzle, cell));
  g_array_set_size (search->findings, search->findings->len - 1);
}

static void
describe_only_finding (NonetFinding *finding, const NonetXmlNode *node)
{
  const NonetXmlNode *title = nonet_xml_node_find (node, NONET_WORDS ("title", "name"));
  int size =
      nonet_xml_node_get_number (node, NONET_WORDS ("size", "order", "dimension", "rows", "width"));

  if (finding->record.title == NULL && title != NULL &&
      !g_strv_contains (NONET_WORDS (PUZZLE_NAMES), title->text))
    finding->record.title = title->text;
  if (size > 3 && size <= 25 && size != NONET_SIZE)
    {
      g_clear_error (&finding->error);
      nonet_fault_grid_size (&finding->error, size);
    }
}

static const char *search_node (Search *search, const NonetXmlNode *node);

/* Returns: (nullable): the variant that the children name. */
static const char *
search_children (Search *search, const NonetXmlNode *node)
{
  const char *variant = NULL;
  guint first = search->findings->len;
  const NonetXmlNode *items = nonet_xml_grid_find (node);

  if (items != NULL)
    {
      NonetFinding *finding = add_finding (search, node->line);

      nonet_xml_grid_read (items, &finding->record, &finding->error);
    }
  for (const NonetXmlNode *child = node->first; child != NULL; child = child->next)
    {
      guint n_before = search->findings->len;
      const char *named = items != NULL && g_str_equal (child->name, items->name)
                              ? find_extra_part (child)
                              : search_node (search, child);

      variant = variant != NULL ? variant : named;
      if (n_before == first + 1 && search->findings->len == n_before + 1 &&
          nonet_text_mentions (child->name, NONET_WORDS ("state", "current", "progress", "entries",
                                                         "saved", "user", "player")))
        merge_progress (search);
    }
  return variant;
}

/* Returns: (nullable): a variant that @node names for puzzles outside it. */
static const char *
search_node (Search *search, const NonetXmlNode *node)
{
  guint first = search->findings->len;
  const char *variant = name_extra_part (node);

  if (variant != NULL)
    return variant;
  if (is_solution (node))
    {
      search->losses |= NONET_LOSS_SOLUTIONS;
      return NULL;
    }
  if (is_grid_like (search, node))
    read_text (search, node);
  variant = search_children (search, node);
  if (name_variant (node) != NULL)
    variant = name_variant (node);

  /* A killer may have no clues at all. */
  if (variant != NULL && search->findings->len == first && node->first != NULL &&
      (g_strv_contains (NONET_WORDS (PUZZLE_NAMES), node->name) ||
       (name_variant (node) == node->name && !node->last->is_attribute)))
    add_finding (search, node->line);

  if (search->findings->len == first)
    {
      if (node->text[0] != '\0' && !g_strv_contains (NONET_WORDS ("title", "name"), node->name))
        search->losses |= NONET_LOSS_DETAILS;
      return is_own_type (node, variant) ? NULL : variant;
    }

  if (search->findings->len == first + 1)
    describe_only_finding (&g_array_index (search->findings, NonetFinding, first), node);
  for (guint i = first; i < search->findings->len && variant != NULL; i++)
    {
      GError **error = &g_array_index (search->findings, NonetFinding, i).error;

      g_clear_error (error);
      nonet_fault_variant (error, variant);
    }
  return NULL;
}

void
nonet_plain_xml_read (const NonetXmlNode *document, NonetResults *results)
{
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (NonetFinding));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  Search search = { findings, .names = names };

  learn_names (&search, document);
  search_node (&search, document);
  if (findings->len == 0)
    search.losses |= NONET_LOSS_COMMENTS;
  results->losses |= search.losses;
  for (guint i = 0; i < findings->len; i++)
    {
      NonetFinding *finding = &g_array_index (findings, NonetFinding, i);

      finding->record.format = NONET_FORMAT_XML;
      nonet_results_add (results, &finding->record, finding->error);
    }
}
