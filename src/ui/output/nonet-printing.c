#include "nonet-printing.h"

#include "nonet-output-form.h"
#include "nonet-page.h"
#include "nonet-paper.h"
#include "nonet-portal.h"
#include "nonet-progress.h"
#include "nonet-unchecked-toast.h"

#include <glib/gi18n.h>

/* Shared by the steps on the way to the printer, each of which frees what it is given. */
typedef struct
{
  GApplication *app; /* held, so that it does not exit with the pages half sent */
  NonetOutput output;
  NonetContents *contents;
  GArray *items;
} Printout;

static Printout *
printout_new (const NonetOutput *output, const NonetContents *contents)
{
  Printout *self = g_rc_box_new (Printout);

  *self = (Printout){ g_object_ref (g_application_get_default ()), *output,
                      nonet_contents_copy (contents) };
  g_application_hold (self->app);
  return self;
}

static void
printout_clear (gpointer data)
{
  Printout *self = data;

  g_application_release (self->app);
  g_object_unref (self->app);
  nonet_contents_free (self->contents);
  g_clear_pointer (&self->items, g_array_unref);
}

static void
printout_free (gpointer self)
{
  g_rc_box_release_full (self, printout_clear);
}

static void
draw_page_cb (Printout *self, GtkPrintContext *context, int page)
{
  const NonetPrintout printout = { (const NonetPrintItem *) self->items->data, self->items->len,
                                   &self->output.options };

  nonet_page_draw (gtk_print_context_get_cairo_context (context),
                   gtk_print_context_get_width (context), gtk_print_context_get_height (context),
                   printout, page);
}

static void
done_cb (NonetShell *shell, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  nonet_shell_show_error (shell, _ ("Could Not Print"), error != NULL ? error->message : "");
}

/* Returns: (transfer full): the locale's paper, by the same rule as for Export. */
static GtkPageSetup *
create_page_setup (void)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  double width, height, a4_width, a4_height;

  nonet_paper_get_size (NONET_PAPER_LOCALE, &width, &height);
  nonet_paper_get_size (NONET_PAPER_A4, &a4_width, &a4_height);

  g_autoptr (GtkPaperSize) paper =
      gtk_paper_size_new (width == a4_width ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  return setup;
}

static void
show_dialog (NonetShell *shell, gboolean is_ready, GFile *folder, gpointer data)
{
  if (!is_ready)
    return;

  Printout *printout = g_rc_box_acquire (data);
  g_autoptr (GtkPageSetup) setup = create_page_setup ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *name = nonet_output_suggest_stem (shell, &printout->output, printout->contents);
  int n_pages = (int) nonet_page_count (printout->items->len, &printout->output.options);

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);

  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "allow-async", TRUE, "job-name", name, "n-pages",
                    n_pages, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup",
                    TRUE, "default-page-setup", setup, "print-settings", settings, NULL);

  g_object_set_data_full (G_OBJECT (operation), "nonet-printout", printout, printout_free);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (draw_page_cb), printout);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), shell, G_CONNECT_SWAPPED);
  /* Now, while no paper has been used. */
  nonet_tell_of_unchecked (shell, printout->contents, printout->output.all, NULL);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (shell),
                           NULL);
}

static void
prepare_work (NonetJob *job, gpointer data)
{
  Printout *self = data;

  self->items = nonet_output_list_items (&self->output, self->contents, job);
}

static void
prepare_done (gpointer shell, gpointer printout)
{
  nonet_prepare_dialog (shell, "Print", NULL, show_dialog, g_rc_box_acquire (printout),
                        printout_free);
}

void
nonet_printing_send (NonetShell *shell, const NonetOutput *output, const NonetContents *contents)
{
  nonet_run_with_progress (shell, _ ("Preparing Pages…"), prepare_work, prepare_done,
                           printout_new (output, contents), printout_free);
}

void
nonet_printing_start (NonetShell *shell)
{
  nonet_output_ask_to_print (shell, NULL, nonet_printing_send);
}

void
nonet_printing_start_with (NonetShell *shell, NonetContents *contents)
{
  nonet_output_ask_to_print (shell, contents, nonet_printing_send);
}
