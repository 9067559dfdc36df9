#include "nonet-booklets.h"

#include "nonet-actions.h"
#include "nonet-files.h"
#include "nonet-keeping.h"
#include "nonet-panel.h"
#include "nonet-properties.h"
#include "nonet-toast.h"

#include <glib/gi18n.h>

#define INTAKE "nonet-intake"
#define CHECKLIST "nonet-checklist"
#define DETAILS "nonet-details"

NonetIntake *
nonet_booklets_get_intake (NonetShell *shell)
{
  return g_object_get_data (G_OBJECT (shell), INTAKE);
}

NonetChecklist *
nonet_booklets_get_checklist (NonetShell *shell)
{
  return g_object_get_data (G_OBJECT (shell), CHECKLIST);
}

/* It comes unasked, perhaps between two keys, so an edit does not close it. */
static void
show_details (NonetShell *shell, const char *heading, const char *body)
{
  nonet_panel_set_text (nonet_panel_show (shell, NULL), heading, body);
}

static void
details_cb (NonetShell *shell, AdwToast *toast)
{
  char **details = g_object_get_data (G_OBJECT (toast), DETAILS);

  nonet_shell_set_page (shell, NULL);
  show_details (shell, details[0], details[1]);
}

static void
offer_details (NonetShell *shell, AdwToast *toast, char *heading, char *body)
{
  g_object_set_data_full (G_OBJECT (toast), DETAILS, g_strdupv ((char *[]){ heading, body, NULL }),
                          (GDestroyNotify) g_strfreev);
  nonet_follow (shell, toast, "button-clicked", details_cb);
}

/* @summary may be NULL. */
static void
tell_of_refusals (NonetShell *shell, const NonetStreamReport *report, const char *summary)
{
  guint n = report->n_refused;
  g_autofree char *heading =
      report->has_failed
          ? g_strdup (_ ("Not Everything Could Be Read"))
          : g_strdup_printf (
                ngettext ("%u Puzzle Could Not Be Read", "%u Puzzles Could Not Be Read", n), n);
  g_autofree char *body =
      g_strjoin ("\n", report->refusals, summary != NULL ? summary : report->left_out,
                 summary != NULL ? report->left_out : NULL, NULL);

  /* It must not take the place of what the user has asked for. */
  if (nonet_shell_get_panel (shell) == NULL && nonet_shell_get_page (shell) == NULL)
    show_details (shell, heading, body);
  else
    offer_details (shell, nonet_toast_show (shell, NULL, heading, _ ("Details"), TRUE), heading,
                   body);
}

static char *
write_summary (guint n, gboolean is_stopped)
{
  if (!is_stopped)
    return g_strdup_printf (ngettext ("%'u puzzle read", "%'u puzzles read", n), n);
  return g_strdup_printf (
      /* Translators: the user has cancelled the reading of a PDF. */
      ngettext ("Stopped early: %'u puzzle kept", "Stopped early: %'u puzzles kept", n), n);
}

/* A toast holds one sentence. */
static void
tell_of_left_out (NonetShell *shell, guint n_read, char *left_out)
{
  if (strchr (left_out, '\n') == NULL)
    {
      nonet_toast_show (shell, NULL, left_out, NULL, FALSE);
      return;
    }

  g_autofree char *summary = write_summary (n_read, FALSE);
  AdwToast *toast =
      /* Translators: answers, pages or other grids of a PDF. Keep it short. */
      nonet_toast_show (shell, summary, _ ("Parts were left out"), _ ("Details"), FALSE);

  offer_details (shell, toast, summary, left_out);
}

static void
ended_cb (NonetShell *shell, NonetGridStream *stream, gboolean is_stopped)
{
  g_auto (NonetStreamReport) report = nonet_grid_stream_report (stream);
  /* The document is the booklet, with what an earlier reading gave. */
  guint n = nonet_document_get_n_puzzles (nonet_shell_get_document (shell));
  g_autofree char *summary = write_summary (n, is_stopped);

  if (report.refusals != NULL)
    tell_of_refusals (shell, &report, summary);
  else if (report.left_out != NULL && !is_stopped)
    tell_of_left_out (shell, n, report.left_out);
  else if (is_stopped)
    nonet_toast_show (shell, NULL, summary, NULL, FALSE);
  else
    nonet_shell_show_toast (shell, summary);
}

void
nonet_booklets_tell_of_rest (NonetShell *shell, NonetGridStream *stream)
{
  g_auto (NonetStreamReport) report = nonet_grid_stream_report (stream);

  if (report.refusals != NULL)
    tell_of_refusals (shell, &report, NULL);
  else if (report.left_out != NULL)
    tell_of_left_out (shell, report.n_puzzles, report.left_out);
}

void
nonet_booklets_show (NonetShell *shell, NonetLoad *load)
{
  if (load->recall != NULL)
    {
      shell = nonet_keeping_show_set (shell, load->recall);
      nonet_intake_resume (nonet_booklets_get_intake (shell), load->stream);
      return;
    }

  g_autofree char *name = load->file != NULL ? nonet_file_get_name (load->file) : NULL;

  shell = nonet_shell_find_room (shell);
  nonet_intake_start (nonet_booklets_get_intake (shell), load->stream, load->first, name);
  nonet_shell_focus_grid (shell);
}

/* The window waits for the library to have everything, so nothing more may arrive. */
static gboolean
close_request_cb (NonetIntake *intake)
{
  nonet_intake_stop (intake);
  return GDK_EVENT_PROPAGATE;
}

void
nonet_booklets_add (NonetShell *shell)
{
  NonetDocument *document = nonet_shell_get_document (shell);
  NonetIntake *intake = nonet_intake_new (nonet_shell_get_keeper (shell), document);
  NonetChecklist *checklist = nonet_checklist_new (document);

  g_object_set_data_full (G_OBJECT (shell), INTAKE, intake, g_object_unref);
  g_object_set_data_full (G_OBJECT (shell), CHECKLIST, checklist, g_object_unref);
  nonet_add_actions (shell, intake,
                     (NonetAction[]){ { "stop-reading", G_CALLBACK (nonet_intake_stop), intake,
                                        "reading", .focuses_grid = TRUE },
                                      { NULL } });
  nonet_add_actions (shell, checklist,
                     (NonetAction[]){ { "next-unchecked", G_CALLBACK (nonet_checklist_go_to_next),
                                        checklist, "n-left", .focuses_grid = TRUE },
                                      { NULL } });
  nonet_follow (shell, intake, "ended", ended_cb);
  nonet_follow (intake, shell, "close-request", close_request_cb);
  nonet_follow (intake, shell, "unrealize", g_object_run_dispose);
}
