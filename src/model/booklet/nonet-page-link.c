#include "nonet-page-link.h"

#include "nonet-pdf.h"
#include "nonet-picture.h"
#include "nonet-storage.h"

#include <glib/gi18n-lib.h>

/* The address, which is empty for a paste; the fingerprint; the page; its width. */
#define TEXT_TYPE "(ssii)"

struct NonetPageLink
{
  NonetBooklet booklet;
  guint page;
  int width;
};

static char *
take_fingerprint (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

static NonetBooklet
copy_booklet (const NonetBooklet *booklet)
{
  return (NonetBooklet){ g_strdup (booklet->fingerprint),
                         booklet->file != NULL ? g_object_ref (booklet->file) : NULL,
                         booklet->pasted != NULL ? g_bytes_ref (booklet->pasted) : NULL };
}

void
nonet_booklet_init (NonetBooklet *self, GBytes *bytes, GFile *file)
{
  g_autofree char *fingerprint = take_fingerprint (bytes);

  *self = copy_booklet (&(NonetBooklet){ fingerprint, file, file == NULL ? bytes : NULL });
}

void
nonet_booklet_clear (NonetBooklet *self)
{
  g_clear_pointer (&self->fingerprint, g_free);
  g_clear_object (&self->file);
  g_clear_pointer (&self->pasted, g_bytes_unref);
}

NonetPageLink *
nonet_page_link_new (const NonetBooklet *booklet, guint page, int width)
{
  NonetPageLink link = { copy_booklet (booklet), page, width };

  return g_atomic_rc_box_dup (sizeof link, &link);
}

NonetPageLink *
nonet_page_link_ref (NonetPageLink *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_link (gpointer self)
{
  nonet_booklet_clear (&((NonetPageLink *) self)->booklet);
}

void
nonet_page_link_unref (NonetPageLink *self)
{
  g_atomic_rc_box_release_full (self, clear_link);
}

NonetPageLink *
nonet_page_link_move (const NonetPageLink *self, const NonetBooklet *booklet)
{
  gboolean is_same_file = self->booklet.file != NULL && booklet->file != NULL &&
                          g_file_equal (self->booklet.file, booklet->file);
  NonetBooklet moved = *booklet;

  if (is_same_file || !g_str_equal (self->booklet.fingerprint, booklet->fingerprint))
    return NULL;
  /* A paste is not kept, so after a restart the file is the only way back. */
  if (moved.file == NULL)
    moved.file = self->booklet.file;
  return nonet_page_link_new (&moved, self->page, self->width);
}

char *
nonet_page_link_to_text (const NonetPageLink *self)
{
  g_autofree char *uri = self->booklet.file != NULL ? g_file_get_uri (self->booklet.file) : NULL;
  g_autoptr (GVariant) fields = g_variant_ref_sink (g_variant_new (
      TEXT_TYPE, uri != NULL ? uri : "", self->booklet.fingerprint, (int) self->page, self->width));

  return g_variant_print (fields, FALSE);
}

NonetPageLink *
nonet_page_link_from_text (const char *text)
{
  g_autoptr (GVariant) fields =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE (TEXT_TYPE), text, NULL, NULL, NULL) : NULL;
  g_autofree char *uri = NULL, *fingerprint = NULL;
  int page = 0, width = 0;

  if (fields != NULL)
    g_variant_get (fields, TEXT_TYPE, &uri, &fingerprint, &page, &width);
  if (page < 0 || width <= 0)
    return NULL;

  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  return nonet_page_link_new (&(NonetBooklet){ fingerprint, file }, page, width);
}

static void *
fail (GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, code, message);
  return NULL;
}

static GBytes *
read_booklet (const NonetBooklet *booklet, const NonetLongWork *work, GError **error)
{
  if (booklet->pasted != NULL)
    return g_bytes_ref (booklet->pasted);
  if (booklet->file == NULL)
    return fail (error, G_IO_ERROR_NOT_FOUND,
                 _ ("Nonet no longer has what was pasted. Paste it again, and your work stays."));

  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = nonet_storage_read (booklet->file, work, &cause);
  g_autofree char *fingerprint = bytes != NULL ? take_fingerprint (bytes) : NULL;

  if (g_strcmp0 (fingerprint, booklet->fingerprint) == 0)
    return g_steal_pointer (&bytes);
  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  g_autofree char *path = g_file_get_parse_name (booklet->file);
  g_autofree char *name = g_path_get_basename (path);

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
      _ ("“%s” has been moved, changed or deleted. Open the original again, and your work stays."),
      name);
  return NULL;
}

static GdkPixbuf *
render (NonetPdf *pdf, guint page, float zoom, GError **error)
{
  NonetPdfPicture drawn = { 0 };

  if (page <= nonet_pdf_get_n_pages (pdf) && !nonet_pdf_render (pdf, page, zoom, &drawn, error))
    return NULL;
  if (drawn.pixels == NULL)
    return fail (error, G_IO_ERROR_FAILED, _ ("No sudoku grid was found in the PDF"));
  return nonet_picture_new_take (drawn.pixels, drawn.width, drawn.height);
}

static GdkPixbuf *
draw_pdf_page (const NonetPageLink *self, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (NonetPdf) pdf = nonet_pdf_open (bytes, cancellable, error);
  g_autoptr (GdkPixbuf) usual = pdf != NULL ? render (pdf, self->page, 1, error) : NULL;

  if (usual == NULL || gdk_pixbuf_get_width (usual) >= self->width)
    return g_steal_pointer (&usual);
  /* A page of small grids was drawn larger. */
  return render (pdf, self->page, (float) self->width / (float) gdk_pixbuf_get_width (usual),
                 error);
}

GdkPixbuf *
nonet_page_link_draw (const NonetPageLink *self, const NonetLongWork *work, GError **error)
{
  GCancellable *cancellable = nonet_long_work_get_cancellable (work);
  g_autoptr (GBytes) bytes = read_booklet (&self->booklet, work, error);

  if (bytes == NULL)
    return NULL;
  return self->page > 0 ? draw_pdf_page (self, bytes, cancellable, error)
                        : nonet_picture_load (bytes, cancellable, error);
}
