#include "nonet-history.h"

struct NonetHistory
{
  GArray *states;
  guint current;
  guint n_pushes;
};

static NonetHistory *
history_new (const NonetPuzzle *states, guint length)
{
  NonetHistory *self = g_rc_box_new0 (NonetHistory);

  self->states = g_array_new (FALSE, FALSE, sizeof (NonetPuzzle));
  g_array_append_vals (self->states, states, length);
  return self;
}

NonetHistory *
nonet_history_new (const NonetPuzzle *start)
{
  return history_new (start, 1);
}

NonetHistory *
nonet_history_ref (NonetHistory *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_array_unref (((NonetHistory *) self)->states);
}

void
nonet_history_unref (NonetHistory *self)
{
  g_rc_box_release_full (self, clear);
}

NonetHistory *
nonet_history_copy (const NonetHistory *self, guint first, guint end)
{
  NonetHistory *copy = history_new (nonet_history_get_state (self, first), end - first);

  copy->current = CLAMP (self->current, first, end - 1) - first;
  return copy;
}

guint
nonet_history_get_length (const NonetHistory *self)
{
  return self->states->len;
}

guint
nonet_history_get_position (const NonetHistory *self)
{
  return self->current;
}

const NonetPuzzle *
nonet_history_get_current (const NonetHistory *self)
{
  return nonet_history_get_state (self, self->current);
}

const NonetPuzzle *
nonet_history_get_state (const NonetHistory *self, guint position)
{
  return &g_array_index (self->states, NonetPuzzle, position);
}

void
nonet_history_push (NonetHistory *self, const NonetPuzzle *next)
{
  g_array_set_size (self->states, ++self->current);
  g_array_append_vals (self->states, next, 1);
  self->n_pushes++;
}

guint
nonet_history_get_n_pushes (const NonetHistory *self)
{
  return self->n_pushes;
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
