#include "nonet-application.h"
#include "nonet-launch.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, NONET_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Nonet");

  g_autoptr (NonetApplication) app = nonet_application_new ();

  nonet_launch_prepare (G_APPLICATION (app));
  return g_application_run (G_APPLICATION (app), argc, argv);
}
