#include "nonet-progress.h"

#include "nonet-panel.h"

#include <glib/gi18n.h>

#define TICK_MS 150

/* The run lasts as long as its job. Its panel comes and goes, as another may take its place. */
typedef struct
{
  NonetShell *shell;
  char *heading;
  NonetJobDone done;
  NonetJob *job;
  guint timer;
  gboolean runs_to_end;
  gboolean was_shown;
  NonetPanel *panel;   /* weak */
  GtkProgressBar *bar; /* the panel's */
  GtkWidget *page;     /* weak: the last that was given a toast, as a page hides the panel */
  AdwToast *toast;     /* weak */
} Run;

static void
drop_toast (Run *run)
{
  AdwToast *toast = run->toast;

  if (toast == NULL)
    return;
  g_signal_handlers_disconnect_by_data (toast, run);
  g_clear_weak_pointer (&run->toast);
  adw_toast_dismiss (toast);
}

static void
end_run (Run *run)
{
  drop_toast (run);
  g_clear_weak_pointer (&run->page);
  nonet_job_cancel (&run->job);
  g_source_remove (run->timer);
  g_signal_handlers_disconnect_by_data (run->shell, run);
  g_clear_weak_pointer (&run->panel);
  g_free (run->heading);
  g_free (run);
}

static void
dismissed_cb (Run *run)
{
  if (run->runs_to_end)
    g_cancellable_cancel (nonet_job_get_cancellable (run->job));
  else
    end_run (run);
}

static void
show_panel (Run *run)
{
  run->was_shown = TRUE;
  run->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  gtk_accessible_update_property (GTK_ACCESSIBLE (run->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Progress"), -1);

  g_set_weak_pointer (&run->panel, nonet_panel_show (run->shell, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (run->panel), "running");
  nonet_panel_set_child (run->panel, GTK_WIDGET (run->bar));
  nonet_panel_set_text (run->panel, run->heading, NULL);
  nonet_panel_add_button (run->panel, _ ("Cancel"), nonet_panel_dismiss);
  g_signal_connect_swapped (run->panel, "dismissed", G_CALLBACK (dismissed_cb), run);
}

static gboolean
is_shown (Run *run)
{
  return run->panel != NULL && nonet_shell_get_panel (run->shell) == GTK_WIDGET (run->panel);
}

static void
toast_cancelled_cb (Run *run)
{
  /* The toast goes by itself. */
  g_signal_handlers_disconnect_by_data (run->toast, run);
  g_clear_weak_pointer (&run->toast);
  if (is_shown (run))
    nonet_panel_dismiss (run->panel);
  else
    dismissed_cb (run);
}

static void
update_toast (Run *run, GtkWidget *page, double fraction)
{
  /* Translators: what is being done, and how much of it is done. */
  g_autofree char *text =
      fraction >= 0 ? g_strdup_printf (_ ("%s %d%%"), run->heading, (int) (fraction * 100))
                    : g_strdup (run->heading);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (run->page != page)
    {
      drop_toast (run);
      g_set_weak_pointer (&run->page, page);
      g_set_weak_pointer (&run->toast,
                          g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label",
                                        _ ("Cancel"), "timeout", 0, NULL));
      g_signal_connect_swapped (run->toast, "button-clicked", G_CALLBACK (toast_cancelled_cb), run);
      nonet_shell_add_toast (run->shell, run->toast);
    }
  else if (run->toast != NULL)
    adw_toast_set_title (run->toast, markup);
}

static gboolean
tick_cb (gpointer data)
{
  Run *run = data;
  double fraction = nonet_job_get_progress (run->job);
  GtkWidget *other = nonet_shell_get_panel (run->shell);

  if (g_cancellable_is_cancelled (nonet_job_get_cancellable (run->job)))
    return G_SOURCE_CONTINUE;

  if (nonet_shell_get_page (run->shell) != NULL)
    {
      update_toast (run, nonet_shell_get_page (run->shell), fraction);
      return G_SOURCE_CONTINUE;
    }

  /* It takes the place of another kind of panel once, and after that waits for a free place. */
  if (other == NULL || (!run->was_shown && !gtk_widget_has_css_class (other, "running")))
    show_panel (run);

  if (is_shown (run) && fraction < 0)
    gtk_progress_bar_pulse (run->bar);
  else if (is_shown (run))
    gtk_progress_bar_set_fraction (run->bar, fraction);
  return G_SOURCE_CONTINUE;
}

static void
job_done (gpointer owner, gpointer data)
{
  Run *run = owner;
  NonetShell *shell = run->shell;
  NonetJobDone done = run->done;

  if (is_shown (run))
    nonet_shell_set_panel (shell, NULL);
  end_run (run);
  done (shell, data);
}

static void
start_run (Run model,
           const char *heading,
           NonetJobWork work,
           gpointer data,
           GDestroyNotify free_data)
{
  Run *run = g_memdup2 (&model, sizeof model);

  run->heading = g_strdup (heading);
  run->timer = g_timeout_add (TICK_MS, tick_cb, run);
  g_signal_connect_swapped (run->shell, "unrealize", G_CALLBACK (end_run), run);
  nonet_job_start (&run->job, work, job_done, run, data, free_data);
  nonet_job_wait_briefly (&run->job);
}

void
nonet_run_with_progress (NonetShell *shell,
                         const char *heading,
                         NonetJobWork work,
                         NonetJobDone done,
                         gpointer data,
                         GDestroyNotify free_data)
{
  start_run ((Run){ shell, .done = done }, heading, work, data, free_data);
}

void
nonet_run_to_end (NonetShell *shell,
                  const char *heading,
                  NonetJobWork work,
                  NonetJobDone done,
                  gpointer data,
                  GDestroyNotify free_data)
{
  start_run ((Run){ shell, .done = done, .runs_to_end = TRUE }, heading, work, data, free_data);
}
