#include "nonet-application.h"

#include "nonet-actions.h"
#include "nonet-compat.h"
#include "nonet-job.h"
#include "nonet-preferences.h"
#include "nonet-recovery.h"
#include "nonet-shortcuts.h"
#include "nonet-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _NonetApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  char *drafts_folder;

  /* Requests wait while drafts are restored, so that a file with a draft opens only once. */
  NonetJob *restoring;
  GPtrArray *waiting_files;
};

G_DEFINE_FINAL_TYPE (NonetApplication, nonet_application, ADW_TYPE_APPLICATION)

static NonetWindow *
create_window (NonetApplication *self)
{
  return nonet_window_new (GTK_APPLICATION (self), self->settings, self->drafts_folder);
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
serve_requests (NonetApplication *self)
{
  if (self->restoring != NULL)
    return;

  NonetWindow *window = present_window (self);

  for (guint i = 0; i < self->waiting_files->len; i++)
    nonet_window_open_file (window, self->waiting_files->pdata[i]);
  g_ptr_array_set_size (self->waiting_files, 0);
}

static void
restore_work (NonetJob *job, gpointer data)
{
  nonet_recovery_read (data);
}

static void
restore_done (gpointer owner, gpointer data)
{
  NonetApplication *self = owner;
  NonetRecovery *recovery = data;

  while (recovery->drafts->len > 0)
    nonet_window_resume (create_window (self), g_ptr_array_steal_index (recovery->drafts, 0));
  serve_requests (self);

  if (recovery->n_damaged > 0)
    {
      g_autofree char *folder = g_filename_display_name (self->drafts_folder);
      g_autofree char *body =
          g_strdup_printf (ngettext ("A damaged draft was set aside in %s.",
                                     "Damaged drafts were set aside in %s.", recovery->n_damaged),
                           folder);

      nonet_compat_show_error (GTK_WINDOW (present_window (self)),
                               _ ("Unsaved Work Could Not Be Restored"), body);
    }
  g_application_release (G_APPLICATION (self));
}

static void
restore_drafts (NonetApplication *self)
{
  g_autoptr (NonetRecovery) recovery = nonet_recovery_claim (self->drafts_folder);

  if (recovery == NULL)
    return;
  g_application_hold (G_APPLICATION (self));
  nonet_job_start (&self->restoring, restore_work, restore_done, self, g_steal_pointer (&recovery),
                   (GDestroyNotify) nonet_recovery_free);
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

/* Each window with unsaved work asks, and the application ends with the last one. */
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

/* At logout there is no time to ask: the windows go, and their drafts stay. */
static gboolean
terminate_cb (gpointer app)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (app)) != NULL)
    gtk_window_destroy (windows->data);
  g_application_quit (app);
  return G_SOURCE_CONTINUE;
}

static void
nonet_application_startup (GApplication *app)
{
  NonetApplication *self = NONET_APPLICATION (app);

  G_APPLICATION_CLASS (nonet_application_parent_class)->startup (app);

  nonet_compat_load_style_variants ();
  self->settings = open_settings ();
  nonet_add_actions (self, self, actions);
  nonet_preferences_add_actions (G_ACTION_MAP (app), self->settings);

  g_unix_signal_add (SIGHUP, terminate_cb, app);
  g_unix_signal_add (SIGINT, terminate_cb, app);
  g_unix_signal_add (SIGTERM, terminate_cb, app);
  /* A file size limit is then an error to report, like a full disk. */
  signal (SIGXFSZ, SIG_IGN);
  restore_drafts (self);
}

static void
nonet_application_activate (GApplication *app)
{
  serve_requests (NONET_APPLICATION (app));
}

static void
nonet_application_open (GApplication *app, GFile **files, int n_files, const char *hint)
{
  NonetApplication *self = NONET_APPLICATION (app);

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (self->waiting_files, g_object_ref (files[i]));
  serve_requests (self);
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

  nonet_job_cancel (&self->restoring);
  g_clear_object (&self->settings);
  g_free (self->drafts_folder);
  g_ptr_array_unref (self->waiting_files);

  G_OBJECT_CLASS (nonet_application_parent_class)->finalize (object);
}

static void
nonet_application_class_init (NonetApplicationClass *klass)
{
  GApplicationClass *app_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_application_finalize;
  app_class->startup = nonet_application_startup;
  app_class->activate = nonet_application_activate;
  app_class->open = nonet_application_open;
  app_class->handle_local_options = nonet_application_handle_local_options;
}

static void
nonet_application_init (NonetApplication *self)
{
  self->drafts_folder = g_build_filename (g_get_user_data_dir (), "nonet", "drafts", NULL);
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
