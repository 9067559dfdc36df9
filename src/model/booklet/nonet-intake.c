#include "nonet-intake.h"

#include "nonet-fingerprint.h"
#include "nonet-job.h"
#include "nonet-kept.h"
#include "nonet-properties.h"
#include "nonet-scanned-slot.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct _NonetIntake
{
  GObject parent_instance;

  NonetKeeper *keeper;
  NonetDocument *document;

  /* While it reads. */
  NonetGridStream *stream;
  NonetJob *job;
  GHashTable *known; /* (nullable): the settings that an earlier reading gave */
  guint next_key;    /* a deleted puzzle may come back, so no key is used twice */

  /* My Puzzles lists the newest first. With one date and falling ids, these keep their order. */
  gint64 date, first_id;
  guint n_taken;
};

G_DEFINE_FINAL_TYPE (NonetIntake, nonet_intake, G_TYPE_OBJECT)

static guint ended_signal;

/* The reading of one more puzzle. */
typedef struct
{
  NonetGridStream *stream;
  NonetSlot *slot; /* NULL at the end */
} Step;

static void
step_free (gpointer data)
{
  Step *step = data;

  nonet_grid_stream_unref (step->stream);
  g_clear_pointer (&step->slot, nonet_slot_free);
  g_free (step);
}

static void
step_work (NonetJob *job, gpointer data)
{
  Step *step = data;
  NonetLongWork work = nonet_job_as_long_work (job);
  g_autofree char *title = NULL;
  g_autoptr (NonetPageLink) link = NULL;
  g_autoptr (NonetScan) scan = nonet_grid_stream_next (step->stream, &work, &title, &link);

  if (scan != NULL)
    step->slot = nonet_slot_new_from_scan (scan, title, link, work.cancellable);
}

static void step_done (gpointer owner, gpointer data);

static void
read_on (NonetIntake *self)
{
  const Step step = { nonet_grid_stream_ref (self->stream) };

  nonet_job_start (&self->job, step_work, step_done, self, g_memdup2 (&step, sizeof step),
                   step_free);
}

static void
let_go (NonetIntake *self)
{
  nonet_job_cancel (&self->job);
  g_clear_pointer (&self->stream, nonet_grid_stream_unref);
  g_clear_pointer (&self->known, g_hash_table_unref);
}

static void
end (NonetIntake *self, gboolean is_stopped)
{
  g_autoptr (NonetGridStream) stream = nonet_grid_stream_ref (self->stream);
  g_auto (NonetStreamReport) report = nonet_grid_stream_report (stream);

  let_go (self);
  if (!is_stopped && !report.has_failed)
    nonet_keeper_mark_booklet (self->keeper, nonet_grid_stream_get_fingerprint (stream),
                               report.n_puzzles);
  nonet_notify_changes (self);
  g_signal_emit (self, ended_signal, 0, stream, is_stopped);
}

static NonetSlot *
enrol (NonetIntake *self, NonetSlot *slot)
{
  NonetGame *game = nonet_slot_get_game (slot);

  game->date = self->date;
  game->id = self->n_taken < NONET_MAX_LISTED_SET ? self->first_id - self->n_taken++ : 0;
  return slot;
}

static void
step_done (gpointer owner, gpointer data)
{
  NonetIntake *self = owner;
  Step *step = data;

  if (step->slot == NULL)
    {
      end (self, FALSE);
      return;
    }
  /* First, so that the worker need not wait for the window. */
  read_on (self);
  if (self->known == NULL ||
      !g_hash_table_contains (self->known, nonet_slot_get_puzzle (step->slot)))
    self->next_key = 1 + nonet_document_append (self->document, self->next_key,
                                                enrol (self, g_steal_pointer (&step->slot)));
}

static void
prepare (NonetIntake *self)
{
  self->date = g_get_real_time ();
  self->first_id = nonet_new_ids (NONET_MAX_LISTED_SET);
  self->n_taken = self->next_key = 0;
}

/* Left to itself, glibc learns to keep freed pictures in the heap of each thread that has read a
 * page, where the small things that last pin them down. */
static void
have_pictures_returned (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 256 << 10);
#endif
}

static void
begin (NonetIntake *self, NonetGridStream *stream)
{
  have_pictures_returned ();
  self->stream = nonet_grid_stream_ref (stream);
  read_on (self);
  nonet_notify_changes (self);
}

static void
nonet_intake_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, nonet_intake_is_reading (NONET_INTAKE (object)));
}

static void
nonet_intake_dispose (GObject *object)
{
  NonetIntake *self = NONET_INTAKE (object);

  let_go (self);
  g_clear_object (&self->keeper);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (nonet_intake_parent_class)->dispose (object);
}

static void
nonet_intake_class_init (NonetIntakeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nonet_intake_get_property;
  object_class->dispose = nonet_intake_dispose;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("reading", NULL, NULL, FALSE, NONET_READ_ONLY));
  ended_signal = g_signal_new ("ended", NONET_TYPE_INTAKE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
nonet_intake_init (NonetIntake *self)
{
}

NonetIntake *
nonet_intake_new (NonetKeeper *keeper, NonetDocument *document)
{
  NonetIntake *self = g_object_new (NONET_TYPE_INTAKE, NULL);

  self->keeper = g_object_ref (keeper);
  self->document = g_object_ref (document);
  nonet_follow (self, document, "replacing", nonet_intake_stop);
  nonet_notify_changes (self);
  return self;
}

void
nonet_intake_start (NonetIntake *self, NonetGridStream *stream, GPtrArray *first, const char *name)
{
  g_return_if_fail (first->len > 1);

  g_autofree NonetPuzzle *blanks = g_new0 (NonetPuzzle, first->len);
  NonetContents *contents = nonet_contents_new (blanks, first->len);
  GHashTable *slots = nonet_slot_table_new ();

  nonet_intake_stop (self);
  prepare (self);
  for (guint key = 0; first->len > 0; key++)
    {
      NonetSlot *slot = enrol (self, g_ptr_array_steal_index (first, 0));

      nonet_slot_show_in (slot, contents->collection, key);
      g_hash_table_insert (slots, GUINT_TO_POINTER (key), slot);
    }
  nonet_document_resume (self->document, contents, slots);
  nonet_keeper_name_set (self->keeper, name);
  nonet_keeper_mark_booklet (self->keeper, nonet_grid_stream_get_fingerprint (stream), 0);
  begin (self, stream);
}

/* A game's history starts with the puzzle as it was read, however it has been mended since. */
static void
add_as_read (gpointer key, gpointer slot, gpointer known)
{
  const NonetPuzzle *puzzle = nonet_history_get_state (nonet_slot_get_history (slot), 0);

  g_hash_table_add (known, g_memdup2 (puzzle, sizeof *puzzle));
}

static void
relink (gpointer key, gpointer slot, gpointer stream)
{
  nonet_game_relink (nonet_slot_get_game (slot), nonet_grid_stream_get_booklet (stream));
}

void
nonet_intake_resume (NonetIntake *self, NonetGridStream *stream)
{
  g_hash_table_foreach (nonet_document_get_slots (self->document), relink, stream);
  nonet_document_note_game (self->document);
  if (nonet_intake_is_reading (self) || nonet_keeper_has_whole_booklet (self->keeper))
    return;

  self->known = g_hash_table_new_full (nonet_puzzle_hash_setting,
                                       (GEqualFunc) nonet_puzzle_same_setting, g_free, NULL);
  g_hash_table_foreach (nonet_document_get_slots (self->document), add_as_read, self->known);
  prepare (self);
  begin (self, stream);
}

void
nonet_intake_stop (NonetIntake *self)
{
  if (nonet_intake_is_reading (self))
    end (self, TRUE);
}

gboolean
nonet_intake_is_reading (NonetIntake *self)
{
  return self->stream != NULL;
}

double
nonet_intake_get_progress (NonetIntake *self)
{
  return self->stream != NULL ? nonet_grid_stream_get_progress (self->stream) : 0;
}
