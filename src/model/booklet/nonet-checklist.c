#include "nonet-checklist.h"

#include "nonet-properties.h"

struct _NonetChecklist
{
  GObject parent_instance;

  NonetDocument *document;
};

G_DEFINE_FINAL_TYPE (NonetChecklist, nonet_checklist, G_TYPE_OBJECT)

static gboolean
is_unchecked (const NonetSlot *slot)
{
  return slot != NULL && nonet_slot_get_game (slot)->readings != NULL;
}

static void
nonet_checklist_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, nonet_checklist_count (NONET_CHECKLIST (object)));
}

static void
nonet_checklist_finalize (GObject *object)
{
  g_object_unref (NONET_CHECKLIST (object)->document);

  G_OBJECT_CLASS (nonet_checklist_parent_class)->finalize (object);
}

static void
nonet_checklist_class_init (NonetChecklistClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nonet_checklist_get_property;
  object_class->finalize = nonet_checklist_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_int ("n-left", NULL, NULL, 0, G_MAXINT, 0, NONET_READ_ONLY));
}

static void
nonet_checklist_init (NonetChecklist *self)
{
}

NonetChecklist *
nonet_checklist_new (NonetDocument *document)
{
  NonetChecklist *self = g_object_new (NONET_TYPE_CHECKLIST, NULL);

  self->document = g_object_ref (document);
  nonet_follow (self, document, "changed", nonet_notify_changes);
  nonet_follow (self, document, "game-changed", nonet_notify_changes);
  nonet_notify_changes (self);
  return self;
}

static void
count_slot (gpointer key, gpointer slot, gpointer count)
{
  *(int *) count += is_unchecked (slot);
}

int
nonet_checklist_count (NonetChecklist *self)
{
  int count = 0;

  g_hash_table_foreach (nonet_document_get_slots (self->document), count_slot, &count);
  return count;
}

void
nonet_checklist_go_to_next (NonetChecklist *self)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);
  GHashTable *slots = nonet_document_get_slots (self->document);
  guint n_puzzles = nonet_document_get_n_puzzles (self->document);

  for (guint step = 1; step < n_puzzles; step++)
    {
      guint index = (contents->index + step) % n_puzzles;
      guint key = nonet_collection_get_key (contents->collection, index);

      if (is_unchecked (g_hash_table_lookup (slots, GUINT_TO_POINTER (key))))
        {
          nonet_document_go_to (self->document, index);
          return;
        }
    }
}

static gboolean
has_doubts (const NonetSlot *slot)
{
  return is_unchecked (slot) &&
         nonet_cells_any (nonet_reading_get_doubtful (
             nonet_game_get_reading (nonet_slot_get_game (slot)), nonet_slot_get_puzzle (slot)));
}

NonetUnchecked
nonet_checklist_look_through (NonetChecklist *self, const NonetContents *contents, gboolean all)
{
  const NonetCollection *own = nonet_document_get_contents (self->document)->collection;
  GHashTable *slots = nonet_document_get_slots (self->document);
  guint n_puzzles = all ? nonet_collection_get_n_puzzles (contents->collection) : 1;
  NonetUnchecked found = { 0 };

  /* The count spares a file of a million puzzles the walk. */
  if (nonet_collection_get_origin (own) != nonet_collection_get_origin (contents->collection) ||
      nonet_checklist_count (self) == 0)
    return contents->unchecked;

  for (guint i = 0; i < n_puzzles; i++)
    {
      guint key = nonet_collection_get_key (contents->collection, all ? i : contents->index);
      const NonetSlot *slot = g_hash_table_lookup (slots, GUINT_TO_POINTER (key));

      if ((n_puzzles == 1 ? has_doubts (slot) : is_unchecked (slot)) && found.count++ == 0)
        found.first = key;
    }
  return found;
}
