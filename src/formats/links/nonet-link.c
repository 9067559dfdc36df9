#include "nonet-link.h"

#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

#define PLAIN_CHARACTERS "0123456789._-"

extern const NonetLinkSite nonet_link_sudokuwiki, nonet_link_sudoku_exchange;

static const NonetLinkSite *const sites[] = { &nonet_link_sudokuwiki, &nonet_link_sudoku_exchange };

static gboolean
is_plain (const char *value)
{
  return strspn (value, PLAIN_CHARACTERS) == NONET_N_CELLS && value[NONET_N_CELLS] == '\0';
}

/* Returns: whether the parameter is meant as a puzzle. If it is a bad one, @error is set. */
static gboolean
read_parameter (const char *address,
                const char *name,
                const char *value,
                NonetPuzzle *puzzle,
                GError **error)
{
  static const char *const variants[] = {
    "killer", "jigsaw", "sudokux", "windoku", "coloursudoku", "samurai", NULL,
  };
  const NonetLinkSite *site = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sites); i++)
    if (g_str_equal (name, sites[i]->parameter) && strcasestr (address, sites[i]->address) != NULL)
      site = sites[i];

  if (site == NULL && !is_plain (value))
    return FALSE;
  if (nonet_text_mentions (address, variants))
    nonet_fault_variant (error, address);
  else if (site == NULL || is_plain (value))
    puzzle->givens = nonet_grid_from_string (value);
  else if (value[strspn (value, PLAIN_CHARACTERS)] == '\0' &&
           strlen (value) >= site->min_plain_length)
    nonet_fault_cell_count (error, (int) strlen (value));
  else if (!site->read (value, puzzle, error) && *error == NULL)
    nonet_fault (error,
                 _ ("The puzzle in the link is damaged, or in a form that Nonet cannot read"));
  return TRUE;
}

/* Returns: the first question mark that does not end a sentence, or NULL. */
static const char *
find_query (const char *text)
{
  const char *mark = strchr (text, '?');

  while (mark != NULL && !g_ascii_isalnum (mark[1]) && mark[1] != '&')
    mark = strchr (mark + 1, '?');
  return mark;
}

/* A link may end a sentence. Where dots are blanks, one too many stays an error. */
static void
drop_full_stop (char *value)
{
  char *dot = strchr (value, '.');

  if (dot != NULL && dot[1] == '\0' && !is_plain (value))
    *dot = '\0';
}

static gboolean
read_link (NonetParser *parser, const NonetTextLine *line)
{
  const char *query = line->may_be_code ? find_query (line->plain) : NULL;
  const char *start = query;

  if (query == NULL || strchr (query, '=') == NULL)
    return FALSE;
  while (start > line->plain && !g_ascii_isspace (start[-1]))
    start--;

  g_autofree char *address = g_strndup (start, query - start);
  g_autofree char *list = g_strndup (query + 1, strcspn (query + 1, " \t\"'<>[](),#!?"));
  g_auto (GStrv) parameters = g_strsplit_set (list, "&;", -1);
  NonetRecord record = { .format = NONET_FORMAT_LINK, .line = line->number };
  GError *error = NULL;

  for (int i = 0; parameters[i] != NULL && strchr (address, '/') != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (parameters[i], "=", 2);
      g_autofree char *value =
          g_strv_length (pair) == 2 ? g_uri_unescape_string (pair[1], NULL) : NULL;

      if (value == NULL || nonet_text_names_solution (pair[0]))
        continue;
      drop_full_stop (value);
      if (read_parameter (address, pair[0], value, &record.puzzle, &error))
        return nonet_parser_add (parser, &record, error);
    }
  return FALSE;
}

const NonetFormatReader nonet_reader_link = { read_link };
