#include "nonet-confirmations.h"

gboolean
nonet_confirmations_have (const NonetConfirmations *self, int cell, NonetQuestion question)
{
  for (int i = 0; i < self->n_standing; i++)
    if (self->items[i].cell == cell && self->items[i].question == question)
      return TRUE;
  return FALSE;
}

void
nonet_confirmations_add (NonetConfirmations *self,
                         const NonetHistory *history,
                         int cell,
                         NonetQuestion question,
                         gboolean is_step)
{
  g_return_if_fail (!nonet_confirmations_have (self, cell, question));

  self->items[self->n_standing++] =
      (NonetConfirmation){ nonet_history_get_position (history), cell, question, is_step };
  self->n_items = self->n_standing;
  self->n_pushes = nonet_history_get_n_pushes (history);
}

static gboolean
comes_by (const NonetConfirmation *item, guint position)
{
  return item->position < position || (item->position == position && !item->is_step);
}

void
nonet_confirmations_follow (NonetConfirmations *self, const NonetHistory *history)
{
  guint position = nonet_history_get_position (history);

  /* An edit leaves nothing to redo. */
  if (self->n_pushes != nonet_history_get_n_pushes (history))
    self->n_items = self->n_standing;
  self->n_pushes = nonet_history_get_n_pushes (history);

  while (self->n_standing > 0 && self->items[self->n_standing - 1].position > position)
    self->n_standing--;
  while (self->n_standing < self->n_items && comes_by (&self->items[self->n_standing], position))
    self->n_standing++;
}

void
nonet_confirmations_detach (NonetConfirmations *self)
{
  self->n_items = self->n_standing;
  for (int i = 0; i < self->n_items; i++)
    self->items[i] = (NonetConfirmation){ 0, self->items[i].cell, self->items[i].question };
}

static int
get_next (const NonetConfirmations *self, int step)
{
  return step < 0 ? self->n_standing - 1 : self->n_standing;
}

gboolean
nonet_confirmations_can_move (const NonetConfirmations *self, const NonetHistory *history, int step)
{
  int next = get_next (self, step);

  return next >= 0 && next < self->n_items && self->items[next].is_step &&
         self->items[next].position == nonet_history_get_position (history);
}

int
nonet_confirmations_move (NonetConfirmations *self, int step)
{
  int cell = self->items[get_next (self, step)].cell;

  self->n_standing += step;
  return cell;
}
