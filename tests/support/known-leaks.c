/* Preloaded into the app under LeakSanitizer, for the leaks of GTK 4.8 and GLib that lsan.supp
 * cannot single out: their stacks hold only static functions, or ones that Nonet calls too. */

#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/lsan_interface.h>

/* g_content_type_set_mime_dirs() drops any MIME tables that were read before its first call, which
 * a file chooser makes. So make that call first. */
__attribute__ ((constructor)) static void
settle_mime_folders (void)
{
  g_content_type_get_mime_dirs ();
}

/* gdk_x11_selection_input_stream_new_async() leaks the stream of each paste or drop. */

static void (*stream_constructed) (GObject *stream);

static void
forgive_selection_stream (GObject *stream)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (stream), "GdkX11SelectionInputStream"))
    __lsan_ignore_object (stream);
  stream_constructed (stream);
}

__attribute__ ((constructor)) static void
watch_streams (void)
{
  GObjectClass *stream_class = g_type_class_ref (G_TYPE_INPUT_STREAM);

  stream_constructed = stream_class->constructed;
  stream_class->constructed = forgive_selection_stream;
}

/* A file chooser's path bar leaks the GFileInfo of each folder, and a link of its list of buttons.
 * Its two callbacks are known by what they ask for. */
static const char *const path_bar_queries[] = {
  /* gtk_path_bar_get_info_callback() */
  "standard::display-name,standard::is-hidden,standard::is-backup",
  /* set_button_image_get_info_cb() */
  "standard::symbolic-icon",
  NULL,
};

#define REAL(function) ((__typeof__ (&(function))) dlsym (RTLD_NEXT, #function))

typedef struct
{
  GAsyncReadyCallback callback;
  gpointer data;
} Query;

static _Thread_local gboolean in_path_bar_callback;

static void
forgive_path_bar (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree Query *query = data;

  in_path_bar_callback = TRUE;
  __lsan_disable ();
  query->callback (file, result, query->data);
  __lsan_enable ();
  in_path_bar_callback = FALSE;
}

void
g_file_query_info_async (GFile *file,
                         const char *attributes,
                         GFileQueryInfoFlags flags,
                         int io_priority,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  if (g_strv_contains (path_bar_queries, attributes))
    {
      user_data = g_memdup2 (&(Query){ callback, user_data }, sizeof (Query));
      callback = forgive_path_bar;
    }
  REAL (g_file_query_info_async)
  (file, attributes, flags, io_priority, cancellable, callback, user_data);
}

GFileInfo *
g_file_query_info_finish (GFile *file, GAsyncResult *res, GError **error)
{
  GFileInfo *info = REAL (g_file_query_info_finish) (file, res, error);

  if (in_path_bar_callback && info != NULL)
    __lsan_ignore_object (info);
  return info;
}
