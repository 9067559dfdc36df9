#include "nonet-selection.h"

struct NonetSelection
{
  const NonetFindings *findings;
  guint8 *flags; /* by position */
  guint length;
};

static guint8 *
create_flags (const NonetFindings *findings)
{
  return g_malloc0 ((gsize) nonet_catalogue_get_length (findings->catalogue) + 1);
}

NonetSelection *
nonet_selection_new (const NonetFindings *findings)
{
  return g_memdup2 (&(NonetSelection){ findings, create_flags (findings) },
                    sizeof (NonetSelection));
}

void
nonet_selection_free (NonetSelection *self)
{
  g_free (self->flags);
  g_free (self);
}

void
nonet_selection_follow (NonetSelection *self, const NonetFindings *next)
{
  g_autofree guint8 *before = self->flags;
  guint n_before = nonet_catalogue_get_length (self->findings->catalogue);

  *self = (NonetSelection){ next, create_flags (next) };
  for (guint i = 0; i < n_before; i++)
    {
      guint position = next->moves != NULL ? next->moves[i] : i;

      if (!before[i] || position == NONET_NOWHERE)
        continue;
      self->flags[position] = TRUE;
      self->length += nonet_findings_get_row (next, position) != NONET_NOWHERE;
    }
}

gboolean
nonet_selection_has (const NonetSelection *self, guint row)
{
  return self->flags[nonet_findings_get_position (self->findings, row)];
}

guint
nonet_selection_get_length (const NonetSelection *self)
{
  return self->length;
}

void
nonet_selection_set (NonetSelection *self, guint a, guint b, gboolean is_selected)
{
  for (guint row = MIN (a, b); row <= MAX (a, b); row++)
    {
      guint8 *flag = &self->flags[nonet_findings_get_position (self->findings, row)];

      self->length += is_selected - *flag;
      *flag = is_selected;
    }
}
