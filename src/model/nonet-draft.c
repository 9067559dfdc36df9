#include "nonet-draft.h"

#include "nonet-replacement.h"
#include "nonet-storage.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define VERSION 1
#define HEAD "Draft"
#define EDIT_PREFIX "Puzzle "

#define DRAFT_SUFFIX ".draft"

/* A copy of the text that the puzzles were read from, if they have no file that will last. */
#define PASTE_SUFFIX ".paste"

typedef struct
{
  guint index;
  NonetGrid original; /* the clues that the file had there */
  NonetPuzzle puzzle;
} Edit;

static char *
get_path (const char *folder, const char *id, const char *suffix)
{
  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

static void
set_aside (const char *folder, const char *id, const char *suffix)
{
  g_autofree char *path = get_path (folder, id, suffix);
  g_autofree char *new_path = g_strconcat (path, ".damaged", NULL);

  g_rename (path, new_path);
}

void
nonet_draft_free (NonetDraft *self)
{
  g_free (self->id);
  g_clear_pointer (&self->contents, nonet_contents_free);
  g_free (self);
}

/* A crash must never drop anything in silence. */
_Static_assert(sizeof (NonetPuzzle) == 2 * sizeof (NonetGrid) +
                                           sizeof (NonetDigits[NONET_N_CELLS]) +
                                           sizeof (NonetHiddenNotes),
               "A new field of NonetPuzzle needs a key in write_edit() and read_edit()");

static void
write_masks (GKeyFile *keys, const char *group, const char *key, const NonetDigits *masks)
{
  int numbers[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    numbers[cell] = masks[cell];
  g_key_file_set_integer_list (keys, group, key, numbers, NONET_N_CELLS);
}

static void
write_edit (GKeyFile *keys, const NonetCollection *collection, guint index)
{
  g_autofree char *group = g_strdup_printf (EDIT_PREFIX "%u", index);
  NonetPuzzle original = nonet_collection_get_original (collection, index).puzzle;
  NonetPuzzle puzzle = nonet_collection_get_puzzle (collection, index);
  char text[NONET_N_CELLS + 1];

  g_key_file_set_string (keys, group, "original", nonet_grid_to_string (&original.givens, text));
  g_key_file_set_string (keys, group, "clues", nonet_grid_to_string (&puzzle.givens, text));
  g_key_file_set_string (keys, group, "entries", nonet_grid_to_string (&puzzle.entries, text));
  write_masks (keys, group, "notes", puzzle.notes);
  write_masks (keys, group, "covered", puzzle.hidden.covered);
  write_masks (keys, group, "struck", puzzle.hidden.struck);
}

static gboolean
write_file (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return nonet_storage_write (file, bytes, error);
}

gboolean
nonet_draft_write (const NonetDraft *self, const char *folder, GError **error)
{
  const NonetContents *contents = self->contents;
  GBytes *bytes = nonet_collection_get_origin (contents->collection)->bytes;
  gboolean pasted = contents->file == NULL && bytes != NULL;
  gboolean needs_copy =
      pasted || (contents->file != NULL && nonet_storage_is_lent (contents->file));
  g_autofree char *path = get_path (folder, self->id, DRAFT_SUFFIX);
  g_autofree char *paste_path = get_path (folder, self->id, PASTE_SUFFIX);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, HEAD, "version", VERSION);
  if (contents->file != NULL)
    {
      g_autofree char *uri = g_file_get_uri (contents->file);

      g_key_file_set_string (keys, HEAD, "file", uri);
      g_key_file_set_string (keys, HEAD, "fingerprint", contents->fingerprint);
    }
  g_key_file_set_boolean (keys, HEAD, "pasted", pasted);
  if (needs_copy)
    g_key_file_set_integer (keys, HEAD, "copy-size", (int) g_bytes_get_size (bytes));
  g_key_file_set_integer (keys, HEAD, "puzzles",
                          nonet_collection_get_n_puzzles (contents->collection));
  g_key_file_set_integer (keys, HEAD, "edits", nonet_collection_get_n_edits (contents->collection));
  g_key_file_set_integer (keys, HEAD, "index", contents->index);
  g_key_file_set_boolean (keys, HEAD, "solving", self->mode == NONET_MODE_SOLVE);
  g_key_file_set_integer (keys, HEAD, "cursor", self->cursor);
  for (int i = -1; (i = nonet_collection_find_edit (contents->collection, i)) >= 0;)
    write_edit (keys, contents->collection, i);

  gsize size;
  char *text = g_key_file_to_data (keys, &size, NULL);
  g_autoptr (GBytes) draft = g_bytes_new_take (text, size);
  gboolean has_copy = self->has_copy && g_file_test (paste_path, G_FILE_TEST_EXISTS);

  g_mkdir_with_parents (folder, 0700);
  return (!needs_copy || has_copy || write_file (paste_path, bytes, error)) &&
         write_file (path, draft, error);
}

/* Returns: -1 unless the key holds a number from 0 to @max. */
static int
read_number (GKeyFile *keys, const char *key, int max)
{
  g_autofree char *text = g_key_file_get_value (keys, HEAD, key, NULL);
  guint64 number;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, max, &number, NULL) ? (int) number
                                                                                      : -1;
}

static gboolean
read_grid (GKeyFile *keys, const char *group, const char *key, NonetGrid *grid)
{
  g_autofree char *text = g_key_file_get_value (keys, group, key, NULL);

  if (text == NULL || strlen (text) != NONET_N_CELLS ||
      strspn (text, ".123456789") != NONET_N_CELLS)
    return FALSE;
  *grid = nonet_grid_from_string (text);
  return TRUE;
}

static gboolean
read_masks (GKeyFile *keys, const char *group, const char *key, NonetDigits *masks)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (keys, group, key, &length, NULL);

  for (int cell = 0; length == NONET_N_CELLS && cell < NONET_N_CELLS; cell++)
    masks[cell] = numbers[cell] & NONET_ALL_DIGITS;
  return length == NONET_N_CELLS;
}

static gboolean
read_edit (GKeyFile *keys, const char *group, guint n_puzzles, Edit *edit)
{
  NonetDigits notes[NONET_N_CELLS];
  NonetGrid entries;
  guint64 index;

  if (!g_ascii_string_to_unsigned (group + strlen (EDIT_PREFIX), 10, 0, n_puzzles - 1, &index,
                                   NULL) ||
      !read_grid (keys, group, "original", &edit->original) ||
      !read_grid (keys, group, "clues", &edit->puzzle.givens) ||
      !read_grid (keys, group, "entries", &entries) || !read_masks (keys, group, "notes", notes))
    return FALSE;

  edit->index = index;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      nonet_puzzle_set_entry (&edit->puzzle, cell, entries.cells[cell]);
      nonet_puzzle_set_notes (&edit->puzzle, cell, notes[cell]);
    }
  /* The drafts of 1.0 lack these. */
  read_masks (keys, group, "covered", edit->puzzle.hidden.covered);
  read_masks (keys, group, "struck", edit->puzzle.hidden.struck);
  return TRUE;
}

/* Returns: (nullable) (element-type Edit): every edit that the head announces. */
static GArray *
read_edits (GKeyFile *keys, guint n_puzzles)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, EDIT_PREFIX))
      {
        Edit edit = { 0 };

        if (!read_edit (keys, *group, n_puzzles, &edit))
          return NULL;
        g_array_append_val (edits, edit);
      }
  return (int) edits->len == read_number (keys, "edits", G_MAXINT) ? g_steal_pointer (&edits)
                                                                   : NULL;
}

/* Whether each edit still has its own puzzle to go back to. */
static gboolean
edits_fit (const GArray *edits, const NonetCollection *collection)
{
  guint n_puzzles = nonet_collection_get_n_puzzles (collection);

  for (guint i = 0; i < edits->len; i++)
    {
      const Edit *edit = &g_array_index (edits, Edit, i);

      if (edit->index >= n_puzzles)
        return FALSE;

      NonetGrid clues = nonet_collection_get_original (collection, edit->index).puzzle.givens;

      if (n_puzzles > 1 && !nonet_grid_equal (&clues, &edit->original) &&
          !nonet_grid_equal (&clues, &edit->puzzle.givens))
        return FALSE;
    }
  return TRUE;
}

/* Returns: (nullable): what @source holds now, with @edits made. */
static NonetContents *
apply_edits (const GArray *edits, GFile *source, GFile *file, guint index)
{
  g_autoptr (GBytes) bytes = nonet_storage_read (source, NULL, NULL);
  g_autoptr (NonetContents) contents =
      bytes != NULL ? nonet_contents_new_from_bytes (bytes, file, NULL, NULL) : NULL;

  if (contents == NULL || !edits_fit (edits, contents->collection))
    return NULL;

  for (guint i = 0; i < edits->len; i++)
    {
      const Edit *edit = &g_array_index (edits, Edit, i);

      nonet_collection_set_puzzle (contents->collection, edit->index, &edit->puzzle);
    }
  contents->index = MIN (index, nonet_collection_get_n_puzzles (contents->collection) - 1);
  return g_steal_pointer (&contents);
}

/* Returns: the edited puzzles alone, with no file. */
static NonetContents *
keep_edits_alone (const GArray *edits, guint index)
{
  guint n_puzzles = MAX (edits->len, 1), position = 0;
  g_autofree NonetPuzzle *puzzles = g_new0 (NonetPuzzle, n_puzzles);

  for (guint i = 0; i < edits->len; i++)
    {
      puzzles[i] = g_array_index (edits, Edit, i).puzzle;
      if (g_array_index (edits, Edit, i).index == index)
        position = i;
    }

  NonetContents *contents = nonet_contents_new (puzzles, n_puzzles);

  contents->index = position;
  return contents;
}

/* Returns: (nullable): the file as it is now, with @edits made. */
static NonetContents *
restore_file (GKeyFile *keys, const char *uri, const GArray *edits, guint index)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  NonetContents *contents = apply_edits (edits, file, file, index);

  /* The crash may have come in the middle of a save. */
  if (folder != NULL && g_file_is_native (folder))
    nonet_replacement_clean_up (g_file_peek_path (folder));

  if (contents != NULL && nonet_contents_are_modified (contents))
    {
      /* If the file has changed meanwhile, the old fingerprint makes Save ask first. */
      char *fingerprint = g_key_file_get_string (keys, HEAD, "fingerprint", NULL);

      g_free (contents->fingerprint);
      contents->fingerprint = fingerprint != NULL ? fingerprint : g_strdup ("");
    }
  return contents;
}

static gboolean
is_cut_short (GKeyFile *keys, const NonetCollection *copy)
{
  return (int) nonet_collection_get_n_puzzles (copy) < read_number (keys, "puzzles", G_MAXINT) ||
         (int) g_bytes_get_size (nonet_collection_get_origin (copy)->bytes) <
             read_number (keys, "copy-size", G_MAXINT);
}

/* It takes the file, or else the copy, or else the edits alone. */
static NonetDraftState
restore_contents (NonetDraft *self,
                  GKeyFile *keys,
                  const char *folder,
                  const GArray *edits,
                  guint index)
{
  g_autofree char *uri = g_key_file_get_string (keys, HEAD, "file", NULL);
  g_autofree char *paste_path = get_path (folder, self->id, PASTE_SUFFIX);
  g_autoptr (GFile) copy = g_file_new_for_path (paste_path);
  gboolean pasted = g_key_file_get_boolean (keys, HEAD, "pasted", NULL);

  if (uri != NULL && (self->contents = restore_file (keys, uri, edits, index)) != NULL)
    return NONET_DRAFT_WHOLE;

  if (pasted || g_key_file_has_key (keys, HEAD, "copy-size", NULL))
    self->contents = apply_edits (edits, copy, NULL, index);
  if (self->contents != NULL && is_cut_short (keys, self->contents->collection))
    return NONET_DRAFT_CUT_SHORT;
  if (self->contents != NULL)
    return pasted ? NONET_DRAFT_WHOLE : NONET_DRAFT_WITHOUT_FILE;

  self->contents = keep_edits_alone (edits, index);
  set_aside (folder, self->id, PASTE_SUFFIX);
  return uri != NULL || pasted ? NONET_DRAFT_EDITS_ONLY : NONET_DRAFT_WHOLE;
}

NonetDraft *
nonet_draft_read (const char *folder, const char *id, GError **error)
{
  g_autofree char *path = get_path (folder, id, DRAFT_SUFFIX);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, error))
    return NULL;

  int n_puzzles = read_number (keys, "puzzles", G_MAXINT);
  int index = read_number (keys, "index", G_MAXINT);
  int cursor = read_number (keys, "cursor", NONET_N_CELLS - 1);
  g_autoptr (GArray) edits = n_puzzles > 0 ? read_edits (keys, n_puzzles) : NULL;

  if (read_number (keys, "version", VERSION) < 1 || index < 0 || cursor < 0 || edits == NULL)
    {
      g_set_error_literal (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                           _ ("The draft is damaged"));
      return NULL;
    }

  NonetDraft *self = g_new0 (NonetDraft, 1);

  self->id = g_strdup (id);
  self->cursor = cursor;
  self->mode =
      g_key_file_get_boolean (keys, HEAD, "solving", NULL) ? NONET_MODE_SOLVE : NONET_MODE_CLUES;
  self->state = restore_contents (self, keys, folder, edits, index);
  return self;
}

void
nonet_draft_delete (const char *folder, const char *id)
{
  g_autofree char *path = get_path (folder, id, DRAFT_SUFFIX);
  g_autofree char *paste_path = get_path (folder, id, PASTE_SUFFIX);

  g_unlink (path);
  g_unlink (paste_path);
}

void
nonet_draft_set_aside (const char *folder, const char *id)
{
  set_aside (folder, id, DRAFT_SUFFIX);
  set_aside (folder, id, PASTE_SUFFIX);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
nonet_draft_list (const char *folder)
{
  GPtrArray *ids = g_ptr_array_new ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, DRAFT_SUFFIX))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (DRAFT_SUFFIX)));

  g_ptr_array_sort (ids, compare_ids);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

char *
nonet_draft_new_id (void)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());
}
