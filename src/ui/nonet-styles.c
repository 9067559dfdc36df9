#include "nonet-styles.h"

#include <adwaita.h>

typedef struct
{
  gboolean (*applies) (AdwStyleManager *manager);
  const char *resource;
  GtkCssProvider *provider; /* Owned; set while the sheet is in use. */
} Sheet;

/* A later sheet overrides an earlier one. */
static Sheet sheets[] = {
  { adw_style_manager_get_dark, "/io/github/nonet/Nonet/dark.css" },
  { adw_style_manager_get_high_contrast, "/io/github/nonet/Nonet/high-contrast.css" },
};

static void
update_sheets (AdwStyleManager *manager)
{
  GdkDisplay *display = gdk_display_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      Sheet *sheet = &sheets[i];

      if (sheet->applies (manager) && sheet->provider == NULL)
        {
          sheet->provider = gtk_css_provider_new ();
          gtk_css_provider_load_from_resource (sheet->provider, sheet->resource);
          gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (sheet->provider),
                                                      GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1 +
                                                          i);
        }
      else if (!sheet->applies (manager) && sheet->provider != NULL)
        {
          gtk_style_context_remove_provider_for_display (display,
                                                         GTK_STYLE_PROVIDER (sheet->provider));
          g_clear_object (&sheet->provider);
        }
    }
}

void
nonet_styles_install (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_signal_connect (manager, "notify::dark", G_CALLBACK (update_sheets), NULL);
  g_signal_connect (manager, "notify::high-contrast", G_CALLBACK (update_sheets), NULL);
  update_sheets (manager);
}
