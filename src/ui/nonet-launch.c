#include "nonet-launch.h"

#include "nonet-pad.h"

/* Generated from blank-theme.gresource.xml. */
void nonet_blank_theme_register_resource (void);
void nonet_blank_theme_unregister_resource (void);

/* GTK parses its built-in theme as it starts, and libadwaita then discards that for its own. A
 * blank one stands in meanwhile, unless GTK_THEME tells libadwaita to leave the theme alone. */
static void
skip_built_in_theme (GApplication *app)
{
  if (g_getenv ("GTK_THEME") != NULL)
    return;

  /* The resource that is registered last wins. A class with a template brings in GTK's. */
  g_type_class_unref (g_type_class_ref (NONET_TYPE_PAD));
  nonet_blank_theme_register_resource ();
  g_signal_connect (app, "startup", G_CALLBACK (nonet_blank_theme_unregister_resource), NULL);
}

static void
index_icons (GTask *task, gpointer icon_theme, gpointer data, GCancellable *cancellable)
{
  gtk_icon_theme_has_icon (icon_theme, "open-menu-symbolic");
  g_task_return_boolean (task, TRUE);
}

/* Starting up adds icon paths, which voids GTK's index. The first look-up builds it anew, so a
 * worker makes one while the window is put together. The icon theme has a lock for this. */
static void
startup_cb (GApplication *app)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, index_icons);
}

void
nonet_launch_prepare (GApplication *app)
{
  skip_built_in_theme (app);
  g_signal_connect (app, "startup", G_CALLBACK (startup_cb), NULL);
}
