#include "nonet-adjusting.h"

#include "nonet-corners-dialog.h"
#include "nonet-progress.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

#define ADJUSTED "nonet-adjusted"

typedef struct
{
  NonetScan *scan;
  NonetPageLink *link;
  GdkPixbuf *page;
  GError *error;
} Drawing;

/* The window may have turned to another puzzle meanwhile, which must not get these corners. */
static gboolean
is_in_view (NonetShell *shell, const NonetScan *scan)
{
  return nonet_review_get_scan (nonet_shell_get_review (shell)) == scan;
}

static void
scanned_cb (NonetShell *shell, NonetScan *scan, GObject *dialog)
{
  if (is_in_view (shell, g_object_get_data (dialog, ADJUSTED)))
    nonet_review_read_again (nonet_shell_get_review (shell), scan);
  nonet_shell_focus_grid (shell);
}

static void
present (NonetShell *shell, NonetScan *scan, GdkPixbuf *picture)
{
  GtkWindow *dialog = nonet_corners_dialog_present (GTK_WINDOW (shell), picture, &scan->corners);

  g_object_set_data_full (G_OBJECT (dialog), ADJUSTED, nonet_scan_ref (scan),
                          (GDestroyNotify) nonet_scan_unref);
  nonet_follow (shell, dialog, "scanned", scanned_cb);
}

static void
drawing_free (gpointer data)
{
  Drawing *drawing = data;

  nonet_scan_unref (drawing->scan);
  nonet_page_link_unref (drawing->link);
  g_clear_object (&drawing->page);
  g_clear_error (&drawing->error);
  g_free (drawing);
}

static void
draw_work (NonetJob *job, gpointer data)
{
  Drawing *drawing = data;
  const NonetLongWork work = { nonet_job_get_cancellable (job) };

  drawing->page = nonet_page_link_draw (drawing->link, &work, &drawing->error);
}

static void
draw_done (gpointer shell, gpointer data)
{
  Drawing *drawing = data;

  /* A second request, made while the page was drawn, finds the dialog of the first. */
  if (!is_in_view (shell, drawing->scan) || nonet_corners_dialog_is_over (shell))
    return;
  if (drawing->page != NULL)
    present (shell, drawing->scan, drawing->page);
  else
    nonet_shell_show_error (shell, _ ("Could Not Show the Page"), drawing->error->message);
}

void
nonet_adjusting_start (NonetShell *shell)
{
  NonetScan *scan = nonet_review_get_scan (nonet_shell_get_review (shell));
  NonetPageLink *link = nonet_review_get_link (nonet_shell_get_review (shell));

  if (link == NULL)
    {
      present (shell, scan, scan->picture);
      return;
    }

  const Drawing drawing = { nonet_scan_ref (scan), nonet_page_link_ref (link) };

  nonet_run_with_progress (shell, _ ("Drawing the Page…"), draw_work, draw_done,
                           g_memdup2 (&drawing, sizeof drawing), drawing_free);
}
