#include "nonet-browsing.h"

#include "nonet-actions.h"
#include "nonet-collection-bar.h"
#include "nonet-properties.h"

static void
n_puzzles_changed_cb (AdwBin *bottom_bar, GParamSpec *property, NonetDocument *document)
{
  gboolean has_many = nonet_document_get_n_puzzles (document) > 1;

  if (has_many != (adw_bin_get_child (bottom_bar) != NULL))
    adw_bin_set_child (bottom_bar, has_many ? nonet_collection_bar_new (document) : NULL);
}

static void
go_to_cb (AdwBin *bottom_bar)
{
  GtkWidget *bar = adw_bin_get_child (bottom_bar);

  if (bar != NULL)
    nonet_collection_bar_show_list (NONET_COLLECTION_BAR (bar));
}

void
nonet_browsing_add (NonetShell *shell, AdwBin *bottom_bar)
{
  nonet_add_actions (shell, bottom_bar,
                     (NonetAction[]){ { "go-to", G_CALLBACK (go_to_cb) }, { NULL } });
  nonet_follow (bottom_bar, nonet_shell_get_document (shell), "notify::n-puzzles",
                n_puzzles_changed_cb);
}
