#include "nonet-results.h"

#include "nonet-packed-record.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>

/* Only a document queues many, since it is read whole before any of it is passed on. */
#define MAX_ERRORS 100000

typedef struct
{
  NonetReadResult result;
  guint64 line;
  gsize offset;
  GError *error;
} Item;

static void
clear_item (gpointer data)
{
  g_clear_error (&((Item *) data)->error);
}

void
nonet_results_init (NonetResults *self)
{
  *self = (NonetResults){
    .store = g_string_new (NULL),
    .items = g_array_new (FALSE, FALSE, sizeof (Item)),
  };
  g_array_set_clear_func (self->items, clear_item);
}

void
nonet_results_clear (NonetResults *self)
{
  g_string_free (self->store, TRUE);
  g_array_unref (self->items);
}

static void
push (NonetResults *self, Item item)
{
  if (self->has_failed)
    {
      clear_item (&item);
      return;
    }
  self->has_failed = item.result == NONET_READ_FAILED;
  g_array_append_val (self->items, item);
  self->n_added++;
}

void
nonet_results_add (NonetResults *self, const NonetRecord *record)
{
  g_autofree char *title = nonet_text_to_title (record->title);
  g_autofree char *folder = nonet_text_to_title (record->folder);
  NonetRecord clean = *record;

  if (nonet_results_is_empty (self))
    g_string_truncate (self->store, 0);
  clean.title = title;
  clean.folder = folder;
  push (self, (Item){ NONET_READ_PUZZLE, record->line, nonet_record_pack (self->store, &clean) });
}

void
nonet_results_add_error (NonetResults *self, guint64 line, GError *error)
{
  self->losses |= NONET_LOSS_BAD_LINES;
  push (self, (Item){ NONET_READ_BAD, line, .error = error });
  if (++self->n_errors == MAX_ERRORS)
    nonet_results_fail (
        self, line,
        g_error_new_literal (NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT,
                             _ ("The document has reached the limit of 100,000 bad puzzles")));
}

void
nonet_results_fail (NonetResults *self, guint64 line, GError *error)
{
  push (self, (Item){ NONET_READ_FAILED, line, .error = error });
}

void
nonet_results_truncate (NonetResults *self, guint length)
{
  g_array_set_size (self->items, length);
  self->has_failed = FALSE;
}

NonetReadResult
nonet_results_pop (NonetResults *self, NonetRecord *record, GError **error)
{
  Item *item = &g_array_index (self->items, Item, self->next++);
  NonetReadResult result = item->result;

  if (result == NONET_READ_PUZZLE)
    nonet_record_unpack (self->store, item->offset, record);
  else
    g_propagate_error (error, g_steal_pointer (&item->error));
  record->line = item->line;

  if (nonet_results_is_empty (self))
    {
      g_array_set_size (self->items, 0);
      self->next = 0;
      self->n_errors = 0;
    }
  return result;
}
