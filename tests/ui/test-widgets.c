/* Cases, windows and files. */

#include "test-widgets.h"

#include "nonet-application.h"
#include "nonet-compat.h"
#include "nonet-shell.h"

#include <glib/gstdio.h>
#include <locale.h>

#define POLL_MS 10

typedef struct
{
  GTestFunc func;
  GTestDataFunc data_func;
  gconstpointer data;
} Case;

static GApplication *app;
static GSettings *settings;
static GtkWindow *window;     /* weak */
static NonetLibrary *library; /* the application's, once a window has shown */
static GPtrArray *watched;
static const char *folder, *chosen, *announced;

/* Interning them would outgrow GLib's first table of quarks, which LeakSanitizer then reports. */
const char *
test_keep (const char *text)
{
  static GStringChunk *kept;

  if (kept == NULL)
    kept = g_string_chunk_new (4096);
  return text != NULL ? g_string_chunk_insert_const (kept, text) : NULL;
}

/* Waiting. */

gint64
test_get_deadline (void)
{
  /* In seconds. Only a failure waits this long. */
  const char *patience = g_getenv ("NONET_PATIENCE");

  return g_get_monotonic_time () +
         (patience != NULL ? g_ascii_strtoll (patience, NULL, 10) : 30) * G_TIME_SPAN_SECOND;
}

gboolean
test_iterate (gint64 deadline)
{
  g_main_context_iteration (NULL, TRUE);
  return g_get_monotonic_time () < deadline;
}

/* Not every state comes with an event: a file's does not. It runs last, or with a slow probe it
 * would always be due, and no frame would be drawn. */
static gboolean
poll_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
test_wait_for_frame (void)
{
  gboolean painted = FALSE;

  EXPECT_TRUE (gtk_widget_get_mapped (GTK_WIDGET (window)));

  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gulong id = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gtk_widget_queue_draw (GTK_WIDGET (window));
  EXPECT_TRUE (painted);
  g_signal_handler_disconnect (clock, id);
}

/* Finalization. A weak reference would not do: disposal clears it. */

static void
forget (gpointer object)
{
  g_ptr_array_remove_fast (watched, object);
}

void
test_watch (gpointer object)
{
  if (g_object_get_data (object, "test-watched") != NULL)
    return;
  g_ptr_array_add (watched, object);
  g_object_set_data_full (object, "test-watched", object, forget);
}

static gboolean
mapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Nonet"))
    test_watch (widget);
  if (NONET_IS_SHELL (widget))
    {
      test_watch (nonet_shell_get_editor (widget));
      test_watch (nonet_shell_get_document (widget));
      test_watch (nonet_shell_get_review (widget));
      test_watch (nonet_shell_get_keeper (widget));
      library = nonet_keeper_get_library (nonet_shell_get_keeper (widget));
    }
  return TRUE;
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static const char *
join_sorted (GPtrArray *strings, const char *separator)
{
  g_ptr_array_sort (strings, compare_strings);
  g_ptr_array_add (strings, NULL);

  g_autofree char *text = g_strjoinv (separator, (char **) strings->pdata);

  return test_keep (text);
}

static const char *
list_survivors (void)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < watched->len; i++)
    g_ptr_array_add (names, (gpointer) G_OBJECT_TYPE_NAME (watched->pdata[i]));
  return join_sorted (names, " ");
}

/* Cases. */

void
test_set_library_version (int version)
{
  g_autofree char *path =
      g_build_filename (nonet_library_get_folder (library), "library.sqlite3", NULL);
  g_autofree char *sql = g_strdup_printf ("PRAGMA user_version = %d", version);
  sqlite3 *connection;

  nonet_library_finish (library);
  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (connection);
}

static void
empty_tables (NonetDatabase *database, gpointer unused)
{
  nonet_database_run (database, "DELETE FROM puzzles", "");
  nonet_database_run (database, "DELETE FROM sources", "");
  nonet_database_run (database, "DELETE FROM windows", "");
}

static void
empty_library (void)
{
  static const NonetLibraryTask task = { NONET_ACCESS_WRITE, empty_tables };

  nonet_library_start (library, &task, library, NULL);
  nonet_library_finish (library);
  g_assert_no_error ((GError *) nonet_library_get_failure (library));
}

static void
destroy_windows (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  guint n_windows;

  /* The newest first, so that a dialog goes before its parent. */
  while ((n_windows = g_list_model_get_n_items (windows)) > 0)
    {
      g_autoptr (GtkWindow) last = g_list_model_get_item (windows, n_windows - 1);

      gtk_window_destroy (last);
    }
}

static void
forget_state (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
  if (library != NULL)
    empty_library ();
  announced = NULL;
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
run_case (gconstpointer data)
{
  const Case *c = data;
  g_autofree char *path = g_build_filename (g_get_home_dir (), "case-XXXXXX", NULL);

  folder = test_keep (g_mkdtemp (path));
  if (c->func != NULL)
    c->func ();
  else
    c->data_func (c->data);

  g_assert_cmpstr (chosen, ==, NULL);
  destroy_windows ();
  EXPECT (list_survivors (), "");
  forget_state ();
}

void
test_add (const char *path, GTestFunc func)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Case){ func }, sizeof (Case)), run_case, g_free);
}

void
test_add_data (const char *path, gconstpointer data, GTestDataFunc func)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Case){ NULL, func, data }, sizeof (Case)), run_case,
                             g_free);
}

void
test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  if (g_strcmp0 (g_getenv ("GTK_A11Y"), "test") != 0)
    g_error ("Start this program through tests/ui/run");
  setlocale (LC_ALL, "");
  g_set_application_name ("Nonet");

  app = G_APPLICATION (nonet_application_new ());
  g_assert_true (g_application_register (app, NULL, NULL));
  /* The application would take these for a logout, and let the test run on. */
  signal (SIGINT, SIG_DFL);
  signal (SIGTERM, SIG_DFL);
  /* GTK 4.8 leaks a date each time that it prunes the recent files by age. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-max-age", -1, NULL);

  settings = g_settings_new (NONET_APP_ID);
  watched = g_ptr_array_new ();
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mapped_cb, NULL, NULL);
  g_timeout_add_full (G_PRIORITY_LOW, POLL_MS, poll_cb, NULL, NULL);
}

/* Windows. */

GtkWindow *
test_window (void)
{
  g_assert_nonnull (window);
  return window;
}

NonetEditor *
test_editor (void)
{
  return nonet_shell_get_editor (NONET_SHELL (window));
}

GSettings *
test_settings (void)
{
  return settings;
}

void
test_show (GtkWidget *widget)
{
  g_set_weak_pointer (&window, g_object_new (GTK_TYPE_WINDOW, "child", widget, NULL));
  gtk_window_present (window);
  test_wait_for_frame ();
}

static GtkWindow *
look_for_window (const char *title)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) each = g_list_model_get_item (windows, i - 1);

      if (NONET_IS_SHELL (each) && g_strcmp0 (gtk_window_get_title (each), title) == 0)
        return each;
    }
  return NULL;
}

void
test_turn_to (const char *title)
{
  TEST_WAIT (look_for_window (title) != NULL)
  if (look_for_window (title) == NULL)
    g_error ("No window “%s” among “%s”", title, test_titles ());
  g_set_weak_pointer (&window, look_for_window (title));
  test_wait_for_frame ();
}

const char *
test_titles (void)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();

  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (app)); link != NULL;
       link = link->next)
    g_ptr_array_add (titles, (gpointer) gtk_window_get_title (link->data));
  return join_sorted (titles, "|");
}

void
test_start (void)
{
  g_application_activate (app);
  test_turn_to ("Nonet");
}

void
test_open (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (test_path (name));

  g_application_open (app, &file, 1, "");
}

void
test_start_with (const char *name, const char *text)
{
  test_write (name, text);
  test_open (name);
  test_turn_to (name);
}

void
test_start_solving (const char *clues)
{
  test_start_with ("puzzle.sdk", test_rows (clues));
  EXPECT (test_mode (), "Solve");
}

static const char *
get_size (void)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  g_autofree char *size =
      g_strdup_printf ("%dx%d", gdk_surface_get_width (surface), gdk_surface_get_height (surface));

  return test_keep (size);
}

void
test_resize (int width, int height)
{
  g_autofree char *size = g_strdup_printf ("%dx%d", width, height);

  gtk_window_set_default_size (window, width, height);
  EXPECT (get_size (), size);
  test_wait_for_frame ();
}

GdkPixbuf *
test_photograph (void)
{
  test_wait_for_frame ();

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (window));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int width = gdk_surface_get_width (surface), height = gdk_surface_get_height (surface);

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  GdkPixbuf *photo = gdk_pixbuf_get_from_surface (image, 0, 0, width, height);

  cairo_surface_destroy (image);
  return photo;
}

/* The linker puts this in the place of GTK's announcement, which its test back end lacks. */
void test_announce (GtkWidget *widget, const char *message) __asm__("__wrap_nonet_compat_announce");

void
test_announce (GtkWidget *widget, const char *message)
{
  announced = test_keep (message);
}

const char *
test_take_announcement (void)
{
  return g_steal_pointer (&announced);
}

/* Files. */

const char *
test_path (const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return test_keep (path);
}

void
test_write (const char *name, const char *text)
{
  g_assert_true (
      g_file_set_contents_full (test_path (name), text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

const char *
test_read (const char *name)
{
  g_autofree char *text = NULL;

  g_file_get_contents (test_path (name), &text, NULL, NULL);
  return test_keep (text);
}

const char *
test_list (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  return join_sorted (names, " ");
}

const char *
test_rows (const char *line)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int row = 0; row < NONET_SIZE; row++)
    g_string_append_printf (rows, "%.9s\n", line + row * NONET_SIZE);
  return test_keep (rows->str);
}

const char *
test_padded (const char *start)
{
  g_autoptr (GString) line = g_string_new (start);

  while (line->len < NONET_N_CELLS)
    g_string_append_c (line, '.');
  return test_keep (line->str);
}

const char *
test_run (const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) argv = NULL;
  int status;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  if (g_spawn_sync (folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                    &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  return test_keep (output);
}

void
test_choose (const char *name)
{
  chosen = test_path (name);
}

gboolean
test_has_chosen (void)
{
  return chosen == NULL;
}

/* The linker puts this in the place of GTK's chooser, which suite desktop drives. */
void test_answer_chooser (GtkWindow *parent,
                          const NonetChooser *chooser,
                          GFile *start) __asm__("__wrap_nonet_compat_choose_files");

void
test_answer_chooser (GtkWindow *parent, const NonetChooser *chooser, GFile *start)
{
  g_assert_nonnull (chosen);

  g_autoptr (GFile) file = g_file_new_for_path (g_steal_pointer (&chosen));
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  chooser->func (chooser->data, &(NonetChoice){ G_LIST_MODEL (files) });
  if (chooser->free_data != NULL)
    chooser->free_data (chooser->data);
}
