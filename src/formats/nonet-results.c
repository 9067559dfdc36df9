#include "nonet-results.h"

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
    .packed = g_string_new (NULL),
    .items = g_array_new (FALSE, FALSE, sizeof (Item)),
  };
  g_array_set_clear_func (self->items, clear_item);
}

void
nonet_results_clear (NonetResults *self)
{
  g_string_free (self->packed, TRUE);
  g_array_unref (self->items);
}

static GError **
push (NonetResults *self, Item item)
{
  if (self->has_failed)
    return NULL;
  self->has_failed = item.result == NONET_READ_FAILED;
  self->n_added++;
  g_array_append_val (self->items, item);
  return &g_array_index (self->items, Item, self->items->len - 1).error;
}

void
nonet_results_add (NonetResults *self, const NonetRecord *record, GError *error)
{
  if (error != NULL)
    {
      g_propagate_error (nonet_results_bad_line (self, record->line), error);
      return;
    }

  g_autofree char *title = nonet_text_to_title (record->title);
  g_autofree char *folder = nonet_text_to_title (record->folder);
  NonetRecord clean = *record;

  if (g_strcmp0 (title, record->title) != 0 && !nonet_text_is_title (record->title))
    self->losses |= NONET_LOSS_LONG_TITLES;
  if (nonet_results_is_empty (self))
    g_string_truncate (self->packed, 0);
  clean.title = title;
  clean.folder = folder;
  push (self, (Item){ NONET_READ_PUZZLE, record->line, nonet_record_pack (&clean, self->packed) });
}

GError **
nonet_results_bad_line (NonetResults *self, guint64 line)
{
  guint index = self->items->len;

  self->losses |= NONET_LOSS_BAD_LINES;
  if (push (self, (Item){ NONET_READ_BAD, line }) == NULL)
    return NULL;
  if (++self->n_errors == MAX_ERRORS)
    nonet_refuse (nonet_results_fail (self, line), NONET_FORMAT_ERROR_LIMIT,
                  _ ("The document has reached the limit of 100,000 bad puzzles"));
  return &g_array_index (self->items, Item, index).error;
}

GError **
nonet_results_fail (NonetResults *self, guint64 line)
{
  return push (self, (Item){ NONET_READ_FAILED, line });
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
    nonet_record_unpack (record, self->packed, item->offset);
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
