#include "nonet-history.h"

struct NonetHistory
{
  GArray *states;
  guint current;
};

NonetHistory *
nonet_history_new (const NonetPuzzle *start)
{
  NonetHistory *self = g_new0 (NonetHistory, 1);

  self->states = g_array_new (FALSE, FALSE, sizeof (NonetPuzzle));
  g_array_append_vals (self->states, start, 1);
  return self;
}

void
nonet_history_free (NonetHistory *self)
{
  g_array_unref (self->states);
  g_free (self);
}

const NonetPuzzle *
nonet_history_get_current (const NonetHistory *self)
{
  return &g_array_index (self->states, NonetPuzzle, self->current);
}

void
nonet_history_push (NonetHistory *self, const NonetPuzzle *next)
{
  g_array_set_size (self->states, ++self->current);
  g_array_append_vals (self->states, next, 1);
}

gboolean
nonet_history_can_move (const NonetHistory *self, int steps)
{
  gint64 target = (gint64) self->current + steps;

  return target >= 0 && target < self->states->len;
}

void
nonet_history_move (NonetHistory *self, int steps)
{
  g_return_if_fail (nonet_history_can_move (self, steps));

  self->current += steps;
}
