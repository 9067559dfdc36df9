#include "nonet-list-editing.h"

#include "nonet-actions.h"
#include "nonet-exporter.h"
#include "nonet-keeping.h"
#include "nonet-printing.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-undo-offer.h"

#include <glib/gi18n.h>

#define MAX_TITLE_LENGTH 200

static gboolean
check_count (NonetShell *shell, guint n_puzzles, guint limit)
{
  g_autofree char *cause = g_strdup_printf (
      _ ("These are %'u puzzles, and the limit is %'u at a time."), n_puzzles, limit);

  if (n_puzzles > limit)
    nonet_shell_show_error (shell, _ ("Too Many Puzzles"), cause);
  return n_puzzles <= limit;
}

gboolean
nonet_check_can_add (NonetShell *shell, guint n_puzzles)
{
  return check_count (shell, n_puzzles, NONET_SHELF_MAX_ADDED);
}

/* Requests for a pick, which may be a million puzzles and so is gone through on a worker. */

typedef struct
{
  NonetShelf *shelf;
  NonetPick *pick;
  GArray *ids;
  NonetContents *contents;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->shelf);
  nonet_pick_free (request->pick);
  g_clear_pointer (&request->ids, g_array_unref);
  g_clear_pointer (&request->contents, nonet_contents_free);
  g_free (request);
}

static void
list_ids_work (NonetJob *job, gpointer data)
{
  Request *request = data;

  request->ids = nonet_pick_list_ids (request->pick);
}

static void
copy_work (NonetJob *job, gpointer data)
{
  Request *request = data;

  request->contents = nonet_pick_copy_puzzles (request->pick);
}

static void
start_request (NonetListView *view, guint limit, NonetJobWork work, NonetJobDone done)
{
  NonetList *list = nonet_list_view_get_list (view);
  NonetShell *shell = nonet_list_view_get_shell (view);
  g_autoptr (NonetPick) pick = nonet_list_pick (list);

  if (pick == NULL || !check_count (shell, pick->positions->len, limit))
    return;

  Request request = { g_object_ref (nonet_list_get_shelf (list)), g_steal_pointer (&pick) };

  nonet_run_with_progress (shell, _ ("Gathering Puzzles…"), work, done,
                           g_memdup2 (&request, sizeof request), request_free);
}

static void
end_selecting (NonetListView *view)
{
  gtk_widget_grab_focus (GTK_WIDGET (view));
  nonet_list_set_selecting (nonet_list_view_get_list (view), FALSE);
}

static void
restart_done (gpointer shell, gpointer data)
{
  Request *request = data;
  guint n = request->ids->len;
  g_autofree char *message =
      g_strdup_printf (ngettext ("%'u puzzle restarted", "%'u puzzles restarted", n), n);

  nonet_shelf_restart (request->shelf, (gint64 *) request->ids->data, n);
  nonet_offer_undo (shell, request->shelf, message);
}

static void
restart_cb (NonetListView *view)
{
  start_request (view, G_MAXUINT, list_ids_work, restart_done);
  end_selecting (view);
}

/* Set on the shelf until the list has caught up with a deletion. A second Delete meanwhile would
 * ask for the same puzzle, and take the place of the first as what can be undone. */
#define DELETING "nonet-deleting"

static void
delete_done (gpointer shell, gpointer data)
{
  Request *request = data;
  guint n = request->ids->len;
  g_autofree char *message =
      g_strdup_printf (ngettext ("%'u puzzle deleted", "%'u puzzles deleted", n), n);

  g_object_set_data (G_OBJECT (request->shelf), DELETING, request->shelf);
  nonet_shelf_remove (request->shelf, (gint64 *) request->ids->data, n);
  nonet_offer_undo (shell, request->shelf, message);
}

static void
delete_cb (NonetListView *view)
{
  NonetList *list = nonet_list_view_get_list (view);

  if (g_object_get_data (G_OBJECT (nonet_list_get_shelf (list)), DELETING) != NULL)
    return;
  if (nonet_list_is_collection (list) &&
      nonet_list_get_n_picked (list) == nonet_list_get_n_puzzles (list))
    {
      nonet_shell_show_toast (nonet_list_view_get_shell (view),
                              _ ("A collection keeps at least one puzzle"));
      return;
    }
  start_request (view, G_MAXUINT, list_ids_work, delete_done);
  end_selecting (view);
}

/* Returns: (transfer full) */
static NonetContents *
take_selection (NonetShell *shell, Request *request)
{
  request->contents->unchecked.is_in_library = request->shelf == nonet_keeping_get_shelf (shell);
  return g_steal_pointer (&request->contents);
}

static void
print_done (gpointer shell, gpointer request)
{
  nonet_printing_start_with (shell, take_selection (shell, request));
}

static void
print_cb (NonetListView *view)
{
  start_request (view, NONET_PICK_MAX_COPIED, copy_work, print_done);
}

static void
export_done (gpointer shell, gpointer request)
{
  nonet_exporting_start_with (shell, take_selection (shell, request));
}

static void
export_cb (NonetListView *view)
{
  start_request (view, NONET_PICK_MAX_COPIED, copy_work, export_done);
}

static void
keep_done (gpointer shell, gpointer data)
{
  const NonetCollection *puzzles = ((Request *) data)->contents->collection;
  guint n = nonet_collection_get_n_puzzles (puzzles);
  NonetShelf *kept = nonet_keeping_get_shelf (shell);
  g_autofree char *message = g_strdup_printf (
      ngettext ("%'u puzzle added to My Puzzles", "%'u puzzles added to My Puzzles", n), n);

  nonet_shelf_add (kept, puzzles);
  nonet_offer_undo (shell, kept, message);
}

static void
keep_cb (NonetListView *view)
{
  NonetShell *shell = nonet_list_view_get_shell (view);
  const char *trouble = nonet_keeping_get_trouble (shell);

  if (trouble != NULL)
    nonet_shell_show_error (shell, _ ("Could Not Add to My Puzzles"), trouble);
  else
    start_request (view, NONET_SHELF_MAX_ADDED, copy_work, keep_done);
}

/* The puzzle at the cursor. */

static void
renamed_cb (GtkWidget *entry)
{
  GtkWidget *popover = gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER);
  NonetList *list = nonet_list_view_get_list (NONET_LIST_VIEW (gtk_widget_get_parent (popover)));
  NonetListItem *item = g_object_get_data (G_OBJECT (entry), "nonet-item");
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  gtk_popover_popdown (GTK_POPOVER (popover));
  if (g_str_equal (title, item->has_own_title ? item->title : ""))
    return;
  nonet_withdraw_undo (nonet_list_get_shelf (list));
  nonet_shelf_rename (nonet_list_get_shelf (list), item->id, title);
}

static void
rename_cb (NonetListView *view)
{
  NonetList *list = nonet_list_view_get_list (view);
  NonetListItem *item = g_list_model_get_item (G_LIST_MODEL (list), nonet_list_get_cursor (list));
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", item->has_own_title ? item->title : "",
                                   "placeholder-text", _ ("Title"), "max-length",
                                   MAX (MAX_TITLE_LENGTH, (int) strlen (item->title)),
                                   "truncate-multiline", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Rename"));

  g_object_set_data_full (G_OBJECT (entry), "nonet-item", item, g_object_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);
  gtk_widget_add_css_class (button, "suggested-action");
  nonet_follow (entry, entry, "activate", renamed_cb);
  nonet_follow (entry, button, "clicked", renamed_cb);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), button);

  nonet_list_set_cursor (list, nonet_list_get_cursor (list));
  nonet_list_view_pop_up (view, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
  gtk_widget_grab_focus (entry);
}

static void
move_cb (NonetListView *view, GVariant *distance)
{
  NonetList *list = nonet_list_view_get_list (view);
  gint64 row = (gint64) nonet_list_get_cursor (list) + g_variant_get_int32 (distance);

  nonet_withdraw_undo (nonet_list_get_shelf (list));
  nonet_list_move_to (list, CLAMP (row, 0, nonet_list_get_n_rows (list) - 1));
}

static void
undo_cb (NonetListView *view)
{
  NonetShelf *shelf = nonet_list_get_shelf (nonet_list_view_get_list (view));

  /* The shelf knows this before it says so. */
  if (!nonet_shelf_can_undo (shelf))
    return;
  nonet_shelf_undo (shelf);
  nonet_shell_show_toast (nonet_list_view_get_shell (view), _ ("Change undone"));
}

/* Set on the actions of a list whose puzzles are in My Puzzles already. */
#define ALL_KEPT "nonet-all-kept"

static void
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
update_actions (GActionMap *actions, NonetList *list)
{
  gboolean has_pick = nonet_list_get_n_picked (list) > 0;

  if (!nonet_list_is_behind (list))
    g_object_set_data (G_OBJECT (nonet_list_get_shelf (list)), DELETING, NULL);
  enable (actions, "rename", has_pick && !nonet_list_is_selecting (list));
  enable (actions, "restart", has_pick);
  enable (actions, "move", has_pick && nonet_list_can_move (list));
  enable (actions, "delete", has_pick);
  enable (actions, "print", has_pick);
  enable (actions, "export", has_pick);
  enable (actions, "keep",
          has_pick && nonet_list_is_collection (list) &&
              g_object_get_data (G_OBJECT (actions), ALL_KEPT) == NULL);
}

void
nonet_list_editing_add_actions (NonetListView *view, GActionMap *actions)
{
  static const NonetAction rows[] = {
    { "rename", G_CALLBACK (rename_cb) },
    { "restart", G_CALLBACK (restart_cb) },
    { "move", G_CALLBACK (move_cb), .parameter_type = "i" },
    { "delete", G_CALLBACK (delete_cb) },
    { "undo", G_CALLBACK (undo_cb) },
    { "print", G_CALLBACK (print_cb) },
    { "export", G_CALLBACK (export_cb) },
    { "keep", G_CALLBACK (keep_cb) },
    { NULL },
  };

  if (nonet_keeper_lists_all (nonet_shell_get_keeper (nonet_list_view_get_shell (view))))
    g_object_set_data (G_OBJECT (actions), ALL_KEPT, actions);
  nonet_add_actions (actions, view, rows);
  nonet_follow (actions, nonet_list_view_get_list (view), "changed", update_actions);
  update_actions (actions, nonet_list_view_get_list (view));
}
