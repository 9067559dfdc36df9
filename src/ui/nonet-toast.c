#include "nonet-toast.h"

#include "nonet-compat.h"

#define SECONDS 8

/* What a window 360 wide leaves for the text, and what a short button takes of that. */
#define NARROWEST_ROOM 260
#define BUTTON_WIDTH 85
#define ROOM "nonet-room"

/* A toast is as high as it would be at its natural width, however narrow it has to be. So the title
 * asks for the height that it needs at the narrowest. */
static void
measure_title (GtkWidget *title,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  GtkWidget *lines = gtk_widget_get_first_child (title);
  int room = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (title), ROOM));

  gtk_widget_measure (lines, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (lines, orientation, MAX (*minimum, room), minimum, natural, NULL, NULL);
}

static void
allocate_title (GtkWidget *title, int width, int height, int baseline)
{
  GtkWidget *lines = gtk_widget_get_first_child (title);
  int needed;

  gtk_widget_measure (lines, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  gtk_widget_size_allocate (lines, &(GtkAllocation){ 0, (height - needed) / 2, width, needed }, -1);
}

static GtkWidget *
create_title (const char *news, const char *message, int room)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *title = g_object_new (ADW_TYPE_BIN, "child", lines, NULL);

  if (news != NULL)
    gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "label", news, "xalign", 0.0F, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "label", message, "xalign", 0.0F, "wrap",
                                       TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                       (const char *[]){ "heading", NULL }, NULL));
  g_object_set_data (G_OBJECT (title), ROOM, GINT_TO_POINTER (room));
  gtk_widget_set_layout_manager (title,
                                 gtk_custom_layout_new (NULL, measure_title, allocate_title));
  return title;
}

AdwToast *
nonet_toast_show (NonetShell *shell,
                  const char *news,
                  const char *message,
                  const char *button,
                  gboolean lasts)
{
  int room = NARROWEST_ROOM - (button != NULL ? BUTTON_WIDTH : 0);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "custom-title", create_title (news, message, room),
                    "button-label", button, "timeout", lasts ? 0 : SECONDS, NULL);
  g_autofree char *spoken = g_strjoin ("\n", message, news, NULL);

  nonet_shell_add_toast (shell, toast);
  nonet_compat_announce (GTK_WIDGET (shell), spoken);
  return toast;
}
