/* Files and documents for the model's tests, which run with G_TEST_OPTION_ISOLATE_DIRS. */

#pragma once

#include "nonet-editor.h"
#include "nonet-job.h"
#include "nonet-storage.h"

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#define LINE_A "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96\n"
#define LINE_B "69...7..4.2.9.86....3.......46.2..5.....5.....5..7.82.......3....57.6.9.9..4...68\n"

/* Returns: (transfer full): a file in the test's own folder, holding @text unless that is NULL. */
static inline GFile *
test_file_new (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (text == NULL || g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

/* Returns: (transfer full): a file where the document portal would put it, last changed at @time.
 */
static inline GFile *
test_lent_file_new (const char *id, const char *name, const char *text, guint64 time)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", id, NULL);
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_assert_no_errno (
      g_utime (g_file_peek_path (file), &(struct utimbuf){ (time_t) time, (time_t) time }));
  return file;
}

/* Returns: (transfer full): a document of @bytes, which came from @file unless that is NULL. */
static inline NonetDocument *
test_document_from_bytes (GBytes *bytes, GFile *file)
{
  NonetDocument *document = nonet_document_new ();
  g_autoptr (GError) error = NULL;
  NonetContents *contents = nonet_contents_new_from_bytes (bytes, file, NULL, &error);

  g_assert_no_error (error);
  nonet_document_replace (document, contents);
  return document;
}

static inline NonetDocument *
test_document_open (GFile *file)
{
  g_autoptr (GBytes) bytes = nonet_storage_read (file, NULL, NULL);

  g_assert_nonnull (bytes);
  return test_document_from_bytes (bytes, file);
}

/* Returns: (transfer full): an editor on a copy of what @document holds. Takes @document. */
static inline NonetEditor *
test_editor_from_document (NonetDocument *document)
{
  NonetEditor *editor = nonet_editor_new ();

  nonet_document_replace (nonet_editor_get_document (editor),
                          nonet_contents_copy (nonet_document_get_contents (document)));
  g_object_unref (document);
  return editor;
}

static inline void
test_document_enter (NonetDocument *document, int cell, int digit)
{
  NonetPuzzle puzzle = *nonet_board_get_puzzle (nonet_document_get_board (document));

  nonet_puzzle_set_entry (&puzzle, cell, digit);
  nonet_board_commit (nonet_document_get_board (document), &puzzle);
}

static inline void
test_job_done (gpointer owner, gpointer data)
{
}

static inline void
test_job_keep_data (gpointer data)
{
}

/* Runs @work to its end on a worker. */
static inline void
test_run_job (NonetJobWork work, gpointer data)
{
  NonetJob *job = NULL;

  nonet_job_start (&job, work, test_job_done, NULL, data, test_job_keep_data);
  while (job != NULL)
    g_main_context_iteration (NULL, TRUE);
}
