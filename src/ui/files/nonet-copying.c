#include "nonet-copying.h"

#include "nonet-actions.h"
#include "nonet-output.h"
#include "nonet-progress.h"

#include <glib/gi18n.h>

/* Windows share the clipboard, and a picture that took a while must not replace a later copy. */
static guint n_copies;

static const NonetContents *
get_contents (NonetShell *shell)
{
  return nonet_document_update_contents (nonet_shell_get_document (shell));
}

/* Returns: what was left out or changed. */
static NonetLosses
copy_text (NonetShell *shell, const NonetFormat *format)
{
  const NonetContents *contents = get_contents (shell);
  g_autoptr (GBytes) bytes =
      nonet_collection_serialise (contents->collection, contents->index, format, NULL, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  n_copies++;
  /* In an address bar or a sentence, a link is no line of its own. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (shell)),
                          format == nonet_format_get (NONET_FORMAT_SUDOKUWIKI) ? g_strchomp (text)
                                                                               : text);
  return nonet_output_get_losses (&(NonetOutput){ format }, contents);
}

static void
copy_cb (NonetShell *shell)
{
  const NonetPuzzle *puzzle = nonet_editor_get_puzzle (nonet_shell_get_editor (shell));
  char line[NONET_N_CELLS + 1];

  n_copies++;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (shell)),
                          nonet_grid_to_string (&puzzle->givens, line));
  nonet_shell_show_toast (shell, _ ("Clues copied"));
}

static void
copy_as_cb (NonetShell *shell, GVariant *id)
{
  const NonetFormat *format = nonet_format_from_id (g_variant_get_string (id, NULL));

  if (format != NULL && format->kind == NONET_FORMAT_KIND_TEXT && nonet_format_can_write (format))
    nonet_shell_show_toast (shell, nonet_describe_copy (copy_text (shell, format)));
}

typedef struct
{
  NonetContents *contents;
  guint number;
  GBytes *png;
  GError *error;
} Picture;

static void
picture_free (gpointer data)
{
  Picture *self = data;

  nonet_contents_free (self->contents);
  g_clear_pointer (&self->png, g_bytes_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
picture_work (NonetJob *job, gpointer data)
{
  Picture *self = data;

  self->png = nonet_output_draw_picture (self->contents, job, &self->error);
}

static void
picture_done (gpointer shell, gpointer data)
{
  Picture *self = data;

  if (self->number != n_copies)
    return;
  if (self->png == NULL)
    {
      nonet_shell_show_error (shell, _ ("Could Not Copy the Picture"), self->error->message);
      return;
    }

  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("image/png", self->png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (shell), content);
  nonet_shell_show_toast (shell, _ ("Picture copied"));
}

static void
copy_picture_cb (NonetShell *shell)
{
  const Picture picture = { nonet_contents_copy (get_contents (shell)), ++n_copies };

  nonet_run_with_progress (shell, _ ("Copying…"), picture_work, picture_done,
                           g_memdup2 (&picture, sizeof picture), picture_free);
}

void
nonet_copying_add_actions (NonetShell *shell)
{
  static const NonetAction actions[] = {
    { "copy", G_CALLBACK (copy_cb) },
    { "copy-as", G_CALLBACK (copy_as_cb), .parameter_type = "s" },
    { "copy-picture", G_CALLBACK (copy_picture_cb) },
    { NULL },
  };

  nonet_add_actions (shell, shell, actions);
}
