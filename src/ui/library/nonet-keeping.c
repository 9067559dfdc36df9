#include "nonet-keeping.h"

#include "nonet-actions.h"
#include "nonet-compat.h"
#include "nonet-document-shelf.h"
#include "nonet-files.h"
#include "nonet-library-shelf.h"
#include "nonet-panel.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-toast.h"
#include "nonet-undo-offer.h"

#include <glib/gi18n.h>

#define TWIN "nonet-twin"
#define BANNER "nonet-banner"
#define SHELF "nonet-my-puzzles"
#define CLOSING "nonet-closing"

static NonetLibrary *
get_library (NonetShell *shell)
{
  return nonet_keeper_get_library (nonet_shell_get_keeper (shell));
}

static GList *
get_windows (NonetShell *shell)
{
  return gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (shell)));
}

static NonetShell *
bring_forward (NonetShell *shell)
{
  nonet_shell_set_page (shell, NULL);
  gtk_window_present (GTK_WINDOW (shell));
  return shell;
}

/* What has come back. */

static void
revert_cb (NonetShell *shell)
{
  g_autoptr (NonetShelf) shelf = nonet_document_shelf_new (nonet_shell_get_document (shell));

  nonet_document_shelf_revert (NONET_DOCUMENT_SHELF (shelf));
  nonet_offer_undo (shell, shelf, _ ("Reverted to the saved file"));
}

static void
revert_clicked_cb (NonetPanel *panel)
{
  revert_cb (nonet_panel_get_shell (panel));
}

static void
tell_of_progress (NonetShell *shell)
{
  NonetDocument *document = nonet_shell_get_document (shell);

  if (nonet_document_get_file (document) == NULL || !nonet_document_is_modified (document))
    return;

  g_autofree char *name = nonet_file_get_name (nonet_document_get_file (document));
  g_autofree char *body =
      g_strdup_printf (nonet_document_get_contents (document)->is_outdated
                           ? _ ("Your last changes were not saved, and “%s” has changed since.")
                           : _ ("Your last changes were not saved to “%s”."),
                       name);

  nonet_panel_add_button (nonet_panel_show_notice (shell, _ ("Progress Restored"), body),
                          _ ("Revert to Saved"), revert_clicked_cb);
}

/* Returns: whether there was nothing to say. */
static gboolean
resume (NonetShell *shell, NonetRecall *recall)
{
  static const struct
  {
    const char *heading, *body;
  } notices[] = {
    [NONET_RECALL_FILE_CHANGED] = { N_ ("The File Has Changed"),
                                    N_ ("Some of your unsaved changes no longer fit it. The puzzles that you had played are in My Puzzles.") },
    [NONET_RECALL_WITHOUT_FILE] = { N_ ("Changes Restored Without Their File"),
                                    N_ ("The file has changed or is out of reach. This window holds all its puzzles, with your changes.") },
    [NONET_RECALL_ALONE] = { N_ ("Puzzle Restored Without Its File"),
                             N_ ("The file is out of reach, or no longer has this puzzle.") },
    [NONET_RECALL_CUT_SHORT] = { N_ ("Not Everything Could Be Restored"),
                                 N_ ("The backup of these puzzles is cut off, so the last of them are missing.") },
    [NONET_RECALL_EDITS_ONLY] = { N_ ("Changes Restored Without Their File"),
                                  N_ ("The file has changed or is gone. This window holds the puzzles that you had edited.") },
  };

  nonet_keeper_resume (nonet_shell_get_keeper (shell), recall);
  nonet_shell_focus_grid (shell);
  if (recall->state != NONET_RECALL_WHOLE)
    nonet_panel_show_notice (shell, _ (notices[recall->state].heading),
                             _ (notices[recall->state].body));
  return recall->state == NONET_RECALL_WHOLE;
}

/* The reading of a booklet may have been ended by closing, a logout or a crash. */
static void
tell_if_unfinished (NonetShell *shell)
{
  if (nonet_keeper_has_part_of_booklet (nonet_shell_get_keeper (shell)))
    nonet_toast_show (shell, NULL, _ ("Partly read: open the file for the rest"), NULL, FALSE);
}

void
nonet_keeping_resume (NonetShell *shell, NonetRecall *recall)
{
  if (resume (shell, recall))
    tell_of_progress (shell);
  tell_if_unfinished (shell);
}

/* Opening. */

static NonetShell *
find_holder (NonetShell *shell, const NonetRecall *recall)
{
  for (GList *link = get_windows (shell); link != NULL; link = link->next)
    if (nonet_keeper_has_source_of (nonet_shell_get_keeper (link->data), recall))
      return link->data;
  return NULL;
}

static gboolean
is_safe (NonetShell *shell)
{
  return nonet_keeper_is_safe (nonet_shell_get_keeper (shell));
}

NonetShell *
nonet_keeping_show_file (NonetShell *shell, NonetRecall *recall)
{
  nonet_library_catch_up (get_library (shell));

  NonetShell *holder = find_holder (shell, recall);

  if (holder == NULL)
    {
      holder = nonet_shell_find_room (shell);
      nonet_keeping_resume (holder, recall);
      return holder;
    }

  const NonetContents *held = nonet_document_get_contents (nonet_shell_get_document (holder));

  /* A window that has the file reads it anew only if it changed and nothing is unsaved. One that
   * has made do without it, or has it by an old name, gets it back. */
  bring_forward (holder);
  if (!nonet_contents_have_file_of (held, recall->contents)
          ? is_safe (holder)
          : !nonet_contents_are_modified (held) &&
                !g_str_equal (held->fingerprint, recall->contents->fingerprint))
    nonet_keeping_resume (holder, recall);
  return holder;
}

NonetShell *
nonet_keeping_show_set (NonetShell *shell, NonetRecall *recall)
{
  nonet_library_catch_up (get_library (shell));

  NonetShell *holder = find_holder (shell, recall);

  if (holder != NULL)
    return bring_forward (holder);
  holder = nonet_shell_find_room (shell);
  resume (holder, recall);
  return holder;
}

typedef struct
{
  NonetLibrary *library;
  gint64 id;
  NonetRecall *recall;
  GError *error;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->library);
  g_clear_pointer (&opening->recall, nonet_recall_free);
  g_clear_error (&opening->error);
  g_free (opening);
}

static void
open_work (NonetJob *job, gpointer data)
{
  Opening *opening = data;
  NonetLongWork work = nonet_job_as_long_work (job);

  opening->recall = nonet_recall_puzzle (opening->library, opening->id, 0, &work, &opening->error);
}

static gboolean
go_to_open_puzzle (NonetShell *shell, gint64 id)
{
  for (GList *link = get_windows (shell); link != NULL; link = link->next)
    if (nonet_keeper_go_to (nonet_shell_get_keeper (link->data), id))
      return bring_forward (link->data) != NULL;
  return FALSE;
}

static void
open_done (gpointer shell, gpointer data)
{
  const Opening *opening = data;

  nonet_library_catch_up (opening->library);
  if (opening->recall == NULL)
    {
      nonet_shell_show_error (shell, _ ("Could Not Open the Puzzle"),
                              opening->error != NULL ? opening->error->message
                                                     : _ ("It is no longer in My Puzzles."));
      return;
    }
  if (go_to_open_puzzle (shell, opening->id))
    return;

  NonetShell *holder = find_holder (shell, opening->recall);
  NonetShell *room = holder != NULL ? holder : shell;

  room = is_safe (room) ? bring_forward (room) : nonet_shell_find_room (room);
  resume (room, opening->recall);
  tell_if_unfinished (room);
}

void
nonet_keeping_open (NonetShell *shell, gint64 id)
{
  if (go_to_open_puzzle (shell, id))
    return;

  const Opening opening = { g_object_ref (get_library (shell)), id };

  nonet_library_flush (opening.library);
  nonet_run_with_progress (shell, _ ("Opening…"), open_work, open_done,
                           g_memdup2 (&opening, sizeof opening), opening_free);
}

static void
continue_cb (NonetShell *shell)
{
  nonet_keeping_open (shell, nonet_library_get_latest (get_library (shell)));
}

static void
start_afresh_cb (NonetShell *shell)
{
  if (is_safe (shell))
    nonet_document_replace (nonet_shell_get_document (shell), NULL);
  nonet_shell_focus_grid (nonet_shell_find_room (shell));
}

/* Twins. */

static void
twin_chosen_cb (NonetPanel *panel)
{
  NonetShell *shell = nonet_panel_get_shell (panel);
  gint64 id = *(gint64 *) g_object_get_data (G_OBJECT (panel), TWIN);

  nonet_keeper_give_way (nonet_shell_get_keeper (shell));
  nonet_keeping_open (shell, id);
}

/* Unasked, it must not take the place of a panel that the user has asked for. */
static void
twin_found_cb (NonetShell *shell, gint64 id)
{
  if (nonet_shell_get_panel (shell) != NULL)
    return;

  NonetPanel *panel = nonet_panel_show_notice (shell, _ ("Already in My Puzzles"),
                                               _ ("You have entered these clues before."));

  g_object_set_data_full (G_OBJECT (panel), TWIN, g_memdup2 (&id, sizeof id), g_free);
  nonet_panel_add_button (panel, _ ("Open That Copy"), twin_chosen_cb);
}

/* Trouble. */

static void
trouble_changed_cb (GtkBox *box, GParamSpec *property, NonetKeeper *keeper)
{
  const char *cause = nonet_keeper_get_trouble (keeper);
  GtkWidget *banner = g_object_steal_data (G_OBJECT (box), BANNER);

  if (banner != NULL)
    gtk_box_remove (box, banner);
  if (cause == NULL)
    return;

  /* Translators: %s is the cause, such as “The disk is full”. */
  g_autofree char *text = g_strdup_printf (_ ("Your puzzles are not being kept: %s"), cause);

  banner = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                         NULL);
  gtk_widget_add_css_class (banner, "trouble");
  gtk_box_insert_child_after (box, banner, gtk_widget_get_first_child (GTK_WIDGET (box)));
  g_object_set_data (G_OBJECT (box), BANNER, banner);
  nonet_compat_announce (banner, text);
}

static void
shelf_failed_cb (NonetShell *shell, const GError *error)
{
  if (gtk_widget_get_realized (GTK_WIDGET (shell)))
    nonet_shell_show_error (shell, _ ("Could Not Change My Puzzles"), error->message);
}

NonetShelf *
nonet_keeping_get_shelf (NonetShell *shell)
{
  NonetShelf *shelf = g_object_get_data (G_OBJECT (shell), SHELF);

  if (shelf != NULL)
    return shelf;
  shelf = nonet_library_shelf_new (get_library (shell));
  g_object_set_data_full (G_OBJECT (shell), SHELF, shelf, g_object_unref);
  nonet_follow (shell, shelf, "failed", shelf_failed_cb);
  return shelf;
}

void
nonet_keeping_add_banner (NonetShell *shell, GtkBox *box)
{
  nonet_follow (box, nonet_shell_get_keeper (shell), "notify::trouble", trouble_changed_cb);
  trouble_changed_cb (box, NULL, nonet_shell_get_keeper (shell));
}

const char *
nonet_keeping_get_trouble (NonetShell *shell)
{
  const GError *failure = nonet_library_get_failure (get_library (shell));

  return failure != NULL ? failure->message : NULL;
}

/* Closing. Whether to ask depends on the last write, so the window waits for that. */

static gboolean
close_request_cb (NonetShell *shell)
{
  NonetKeeper *keeper = nonet_shell_get_keeper (shell);

  if (g_object_get_data (G_OBJECT (shell), CLOSING) != NULL)
    return nonet_keeper_is_busy (keeper);

  nonet_keeper_flush (keeper);
  if (!nonet_keeper_is_busy (keeper) || nonet_keeper_is_safe (keeper))
    return GDK_EVENT_PROPAGATE;
  g_object_set_data (G_OBJECT (shell), CLOSING, shell);
  return GDK_EVENT_STOP;
}

static void
busy_changed_cb (NonetShell *shell)
{
  if (g_object_get_data (G_OBJECT (shell), CLOSING) == NULL ||
      nonet_keeper_is_busy (nonet_shell_get_keeper (shell)))
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (shell));

  gtk_window_close (GTK_WINDOW (shell));
  g_object_set_data (held, CLOSING, NULL);
}

void
nonet_keeping_add (NonetShell *shell, GtkBox *box)
{
  NonetKeeper *keeper = nonet_shell_get_keeper (shell);
  const NonetAction actions[] = {
    { "continue", G_CALLBACK (continue_cb), keeper, "can-continue", .focuses_grid = TRUE },
    { "revert", G_CALLBACK (revert_cb), nonet_shell_get_document (shell), "can-revert" },
    { "start-afresh", G_CALLBACK (start_afresh_cb) },
    { NULL },
  };

  nonet_add_actions (shell, shell, actions);
  nonet_follow (shell, keeper, "twin-found", twin_found_cb);
  nonet_follow (shell, keeper, "notify::busy", busy_changed_cb);
  g_signal_connect (shell, "close-request", G_CALLBACK (close_request_cb), NULL);
  nonet_keeping_add_banner (shell, box);
}
