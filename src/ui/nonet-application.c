#include "nonet-application.h"

#include "nonet-actions.h"
#include "nonet-compat.h"
#include "nonet-job.h"
#include "nonet-keeping.h"
#include "nonet-preferences.h"
#include "nonet-properties.h"
#include "nonet-recovery.h"
#include "nonet-shortcuts.h"
#include "nonet-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _NonetApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  NonetLibrary *library;
  char *set_aside; /* a damaged library's new path, until the user has been told */

  /* Requests wait while windows are restored, so that a file that one had opens only once. */
  NonetJob *restoring;
  GPtrArray *waiting_files;
  gboolean is_wanted; /* a service may be started long before its window is */
};

G_DEFINE_FINAL_TYPE (NonetApplication, nonet_application, ADW_TYPE_APPLICATION)

static NonetWindow *
create_window (NonetApplication *self)
{
  return nonet_window_new (GTK_APPLICATION (self), self->settings, self->library);
}

/* Returns: the window that was last in use, or a new one; either is presented. */
static NonetWindow *
present_window (NonetApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (window == NULL)
    window = GTK_WINDOW (create_window (self));
  gtk_window_present (window);
  return NONET_WINDOW (window);
}

static void
tell_of_damage (NonetApplication *self)
{
  if (self->set_aside == NULL || self->restoring != NULL ||
      gtk_application_get_windows (GTK_APPLICATION (self)) == NULL)
    return;

  g_autofree char *path = g_filename_display_name (self->set_aside);
  g_autofree char *body = g_strdup_printf (
      _ ("The damaged library was set aside as %s, and a new one has been started."), path);

  g_clear_pointer (&self->set_aside, g_free);
  nonet_compat_show_error (GTK_WINDOW (present_window (self)), _ ("My Puzzles Could Not Be Read"),
                           body);
}

static void
serve_requests (NonetApplication *self)
{
  if (self->restoring != NULL || !self->is_wanted)
    return;

  NonetWindow *window = present_window (self);

  for (guint i = 0; i < self->waiting_files->len; i++)
    nonet_window_open_file (window, self->waiting_files->pdata[i]);
  g_ptr_array_set_size (self->waiting_files, 0);
  tell_of_damage (self);
}

static void
set_aside_cb (NonetApplication *self, const char *path)
{
  g_free (self->set_aside);
  self->set_aside = g_strdup (path);
  tell_of_damage (self);
}

static void
tell_of_damaged_drafts (NonetApplication *self, const NonetRecovery *recovery)
{
  g_autofree char *folder = g_filename_display_name (recovery->drafts_folder);
  g_autofree char *body = g_strdup_printf (ngettext ("A damaged draft was set aside in %s.",
                                                     "Damaged drafts were set aside in %s.",
                                                     recovery->n_damaged_drafts),
                                           folder);

  nonet_compat_show_error (GTK_WINDOW (present_window (self)),
                           _ ("Unsaved Work Could Not Be Restored"), body);
}

static void
restore_work (NonetJob *job, gpointer data)
{
  nonet_recovery_run (data);
}

static void
restore_done (gpointer owner, gpointer data)
{
  NonetApplication *self = owner;
  NonetRecovery *recovery = data;

  nonet_library_catch_up (self->library);
  nonet_recovery_forget_lost (recovery);
  for (guint i = 0; i < recovery->windows->len; i++)
    {
      NonetWindow *window = create_window (self);

      nonet_keeping_resume (NONET_SHELL (window), recovery->windows->pdata[i]);
      gtk_window_present (GTK_WINDOW (window));
    }
  serve_requests (self);
  if (recovery->n_damaged_drafts > 0)
    tell_of_damaged_drafts (self, recovery);
  g_application_release (G_APPLICATION (self));
}

static void
start_restoring (NonetApplication *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "nonet", NULL);

  self->library = nonet_library_new (folder);
  nonet_follow (self, self->library, "set-aside", set_aside_cb);
  g_application_hold (G_APPLICATION (self));
  nonet_job_start (&self->restoring, restore_work, restore_done, self,
                   nonet_recovery_new (self->library), (GDestroyNotify) nonet_recovery_free);
}

/* Nonet's own copy of the schema serves a build folder, or a prefix that GLib does not search. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const beside_program[] = { ".", "../share/nonet" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program_folder = g_path_get_dirname (program != NULL ? program : "/");

  for (gsize i = 0; i < G_N_ELEMENTS (beside_program); i++)
    {
      g_autofree char *folder = g_build_filename (program_folder, beside_program[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);

      if (source != NULL)
        return g_settings_schema_source_lookup (source, NONET_APP_ID, TRUE);
    }
  return system != NULL ? g_settings_schema_source_lookup (system, NONET_APP_ID, TRUE) : NULL;
}

static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  /* With no schema anywhere, GLib's own call says what is missing. */
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (NONET_APP_ID);
}

static void
new_window_cb (NonetApplication *self)
{
  gtk_window_present (GTK_WINDOW (create_window (self)));
}

static void
preferences_cb (NonetApplication *self)
{
  nonet_preferences_show (GTK_WINDOW (present_window (self)), self->settings);
}

static void
shortcuts_cb (NonetApplication *self)
{
  nonet_shortcuts_show (GTK_WINDOW (present_window (self)));
}

static void
about_cb (NonetApplication *self)
{
  nonet_compat_show_about (GTK_WINDOW (present_window (self)));
}

/* Each window whose work is not safe asks, and the application ends with the last one. */
static void
quit_cb (NonetApplication *self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (GTK_APPLICATION (self)));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static const NonetAction actions[] = {
  { "new-window", G_CALLBACK (new_window_cb) },
  { "preferences", G_CALLBACK (preferences_cb) },
  { "shortcuts", G_CALLBACK (shortcuts_cb) },
  { "about", G_CALLBACK (about_cb) },
  { "quit", G_CALLBACK (quit_cb) },
  { NULL },
};

/* At logout there is no time to ask: the windows go, and come back at the next start. */
static gboolean
terminate_cb (gpointer app)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (app)) != NULL)
    nonet_window_suspend (windows->data);
  g_application_quit (app);
  return G_SOURCE_CONTINUE;
}

static void
nonet_application_startup (GApplication *app)
{
  NonetApplication *self = NONET_APPLICATION (app);

  /* A file size limit is then an error to report, like a full disk. */
  signal (SIGXFSZ, SIG_IGN);
  /* First, so that the library is read while GTK starts. */
  start_restoring (self);
  G_APPLICATION_CLASS (nonet_application_parent_class)->startup (app);

  nonet_compat_load_style_variants ();
  self->settings = open_settings ();
  nonet_add_actions (self, self, actions);
  nonet_preferences_add_actions (G_ACTION_MAP (app), self->settings);

  g_unix_signal_add (SIGHUP, terminate_cb, app);
  g_unix_signal_add (SIGINT, terminate_cb, app);
  g_unix_signal_add (SIGTERM, terminate_cb, app);
}

static void
nonet_application_shutdown (GApplication *app)
{
  nonet_job_cancel (&NONET_APPLICATION (app)->restoring);
  nonet_library_finish (NONET_APPLICATION (app)->library);

  G_APPLICATION_CLASS (nonet_application_parent_class)->shutdown (app);
}

static void
nonet_application_activate (GApplication *app)
{
  NONET_APPLICATION (app)->is_wanted = TRUE;
  serve_requests (NONET_APPLICATION (app));
}

static void
nonet_application_open (GApplication *app, GFile **files, int n_files, const char *hint)
{
  NonetApplication *self = NONET_APPLICATION (app);

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (self->waiting_files, g_object_ref (files[i]));
  nonet_application_activate (app);
}

static int
nonet_application_handle_local_options (GApplication *app, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("nonet %s\n", NONET_VERSION);
  return EXIT_SUCCESS;
}

static void
nonet_application_finalize (GObject *object)
{
  NonetApplication *self = NONET_APPLICATION (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->library);
  g_free (self->set_aside);
  g_ptr_array_unref (self->waiting_files);

  G_OBJECT_CLASS (nonet_application_parent_class)->finalize (object);
}

static void
nonet_application_class_init (NonetApplicationClass *klass)
{
  GApplicationClass *app_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_application_finalize;
  app_class->startup = nonet_application_startup;
  app_class->shutdown = nonet_application_shutdown;
  app_class->activate = nonet_application_activate;
  app_class->open = nonet_application_open;
  app_class->handle_local_options = nonet_application_handle_local_options;
}

static void
nonet_application_init (NonetApplication *self)
{
  self->waiting_files = g_ptr_array_new_with_free_func (g_object_unref);

  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

NonetApplication *
nonet_application_new (void)
{
  return g_object_new (NONET_TYPE_APPLICATION, "application-id", NONET_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
