#include "nonet-shell.h"

#include "nonet-compat.h"

G_DEFINE_INTERFACE (NonetShell, nonet_shell, GTK_TYPE_APPLICATION_WINDOW)

static void
nonet_shell_default_init (NonetShellInterface *interface)
{
}

NonetReview *
nonet_shell_get_review (NonetShell *self)
{
  return NONET_SHELL_GET_IFACE (self)->get_review (self);
}

NonetKeeper *
nonet_shell_get_keeper (NonetShell *self)
{
  return NONET_SHELL_GET_IFACE (self)->get_keeper (self);
}

NonetEditor *
nonet_shell_get_editor (NonetShell *self)
{
  return nonet_review_get_editor (nonet_shell_get_review (self));
}

NonetDocument *
nonet_shell_get_document (NonetShell *self)
{
  return nonet_editor_get_document (nonet_shell_get_editor (self));
}

GtkWidget *
nonet_shell_get_panel (NonetShell *self)
{
  return NONET_SHELL_GET_IFACE (self)->get_panel (self);
}

void
nonet_shell_set_panel (NonetShell *self, GtkWidget *panel)
{
  NONET_SHELL_GET_IFACE (self)->set_panel (self, panel);
}

void
nonet_shell_annotate (NonetShell *self, const NonetAnnotation *annotation)
{
  NONET_SHELL_GET_IFACE (self)->annotate (self, annotation);
}

GtkWidget *
nonet_shell_get_page (NonetShell *self)
{
  return NONET_SHELL_GET_IFACE (self)->get_page (self);
}

void
nonet_shell_set_page (NonetShell *self, GtkWidget *page)
{
  NONET_SHELL_GET_IFACE (self)->set_page (self, page);
}

void
nonet_shell_focus_grid (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (NONET_IS_SHELL (root))
    NONET_SHELL_GET_IFACE (root)->focus_grid (NONET_SHELL (root));
}

void
nonet_shell_show_toast (NonetShell *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 3);
  nonet_shell_add_toast (self, toast);
}

void
nonet_shell_add_toast (NonetShell *self, AdwToast *toast)
{
  NONET_SHELL_GET_IFACE (self)->add_toast (self, toast);
}

void
nonet_shell_show_error (NonetShell *self, const char *heading, const char *cause)
{
  nonet_compat_show_error (GTK_WINDOW (self), heading, cause);
}

NonetShell *
nonet_shell_find_room (NonetShell *self)
{
  return NONET_SHELL_GET_IFACE (self)->find_room (self);
}
