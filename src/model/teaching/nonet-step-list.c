#include "nonet-step-list.h"

#include "nonet-job.h"
#include "nonet-path.h"
#include "nonet-properties.h"

/* Folding fewer would save next to nothing. */
#define SHORTEST_RUN 3

typedef struct
{
  NonetStepListKind kind;
  NonetPuzzle start;
  NonetHintKind finding;
  GArray *hints; /* NULL if there are none */
  guint n_found;
} Search;

struct _NonetStepList
{
  GObject parent_instance;

  NonetEditor *editor;
  NonetJob *job;
  Search search;
};

G_DEFINE_FINAL_TYPE (NonetStepList, nonet_step_list, G_TYPE_OBJECT)

static guint found_signal;

static void
search_free (gpointer data)
{
  g_clear_pointer (&((Search *) data)->hints, g_array_unref);
  g_free (data);
}

static void
search_work (NonetJob *job, gpointer data)
{
  GCancellable *cancellable = nonet_job_get_cancellable (job);
  Search *search = data;
  NonetHint hint;

  if (!nonet_hint_find (&search->start, &hint, cancellable))
    return;
  search->finding = hint.kind;
  if (hint.kind != NONET_HINT_STEP)
    return;

  if (search->kind == NONET_STEP_LIST_CHOICES)
    search->hints = nonet_list_choices (&hint, &search->n_found, cancellable);
  else
    {
      search->hints = nonet_list_path (&hint, cancellable);
      search->n_found = search->hints->len;
    }
}

static void
search_done (gpointer owner, gpointer data)
{
  NonetStepList *self = owner;
  Search *search = data;

  self->search = *search;
  search->hints = NULL;
  if (self->search.hints != NULL)
    nonet_document_count_hint (nonet_editor_get_document (self->editor));
  g_signal_emit (self, found_signal, 0);
}

static void
stop_search (NonetStepList *self)
{
  nonet_job_cancel (&self->job);
}

static void
nonet_step_list_dispose (GObject *object)
{
  NonetStepList *self = NONET_STEP_LIST (object);

  stop_search (self);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->search.hints, g_array_unref);

  G_OBJECT_CLASS (nonet_step_list_parent_class)->dispose (object);
}

static void
nonet_step_list_class_init (NonetStepListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_step_list_dispose;

  found_signal = g_signal_new ("found", NONET_TYPE_STEP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
nonet_step_list_init (NonetStepList *self)
{
}

NonetStepList *
nonet_step_list_new (NonetEditor *editor, NonetStepListKind kind)
{
  NonetStepList *self = g_object_new (NONET_TYPE_STEP_LIST, NULL);

  self->editor = g_object_ref (editor);
  self->search.kind = kind;
  nonet_follow (self, nonet_editor_get_board (editor), "changed", stop_search);
  return self;
}

void
nonet_step_list_search (NonetStepList *self)
{
  g_return_if_fail (self->search.hints == NULL);

  self->search.start = *nonet_editor_get_puzzle (self->editor);
  nonet_job_start (&self->job, search_work, search_done, self,
                   g_memdup2 (&self->search, sizeof self->search), search_free);
  nonet_job_wait_briefly (&self->job);
}

NonetStepListKind
nonet_step_list_get_kind (NonetStepList *self)
{
  return self->search.kind;
}

const NonetPuzzle *
nonet_step_list_get_start (NonetStepList *self)
{
  return &self->search.start;
}

NonetHintKind
nonet_step_list_get_finding (NonetStepList *self)
{
  return self->search.finding;
}

guint
nonet_step_list_get_length (NonetStepList *self)
{
  return self->search.hints != NULL ? self->search.hints->len : 0;
}

guint
nonet_step_list_get_n_found (NonetStepList *self)
{
  return self->search.n_found;
}

const NonetHint *
nonet_step_list_get_hint (NonetStepList *self, guint index)
{
  g_assert (index < nonet_step_list_get_length (self));

  return &g_array_index (self->search.hints, NonetHint, index);
}

static gboolean
are_alike (NonetStepList *self, guint first, guint second)
{
  const NonetStep *a = &nonet_step_list_get_hint (self, first)->step;
  const NonetStep *b = &nonet_step_list_get_hint (self, second)->step;

  if (self->search.kind == NONET_STEP_LIST_PATH)
    return nonet_step_is_single (a) && nonet_step_is_single (b);
  return a->technique == b->technique;
}

NonetStepRun
nonet_step_list_get_run (NonetStepList *self, guint index)
{
  guint first = index, end = index + 1;

  while (first > 0 && are_alike (self, first - 1, index))
    first--;
  while (end < nonet_step_list_get_length (self) && are_alike (self, end, index))
    end++;
  if (end - first < SHORTEST_RUN)
    return (NonetStepRun){ index, 1 };
  return (NonetStepRun){ first, end - first };
}

void
nonet_step_list_go_to (NonetStepList *self, guint index)
{
  gboolean tidy;

  g_return_if_fail (
      nonet_puzzle_equal (&self->search.start, nonet_editor_get_puzzle (self->editor)));

  g_object_get (self->editor, "tidy-notes", &tidy, NULL);

  NonetPuzzle reached =
      nonet_path_reach (nonet_step_list_get_hint (self, index), &self->search.start, tidy);

  nonet_editor_set_mode (self->editor, NONET_MODE_SOLVE);
  nonet_editor_play (self->editor, &reached);
}
