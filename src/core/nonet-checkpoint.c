#include "nonet-checkpoint.h"

G_LOCK_DEFINE_STATIC (positions);
static GPtrArray *positions; /* by number, less 1 */
static GHashTable *numbers;  /* by position, as GBytes */

static guint32
intern (const NonetPuzzle *position)
{
  g_autoptr (GBytes) bytes = g_bytes_new (position, sizeof *position);

  G_LOCK (positions);
  if (positions == NULL)
    {
      positions = g_ptr_array_new ();
      numbers = g_hash_table_new (g_bytes_hash, g_bytes_equal);
    }
  if (!g_hash_table_contains (numbers, bytes))
    {
      g_ptr_array_add (positions, (gpointer) g_bytes_get_data (bytes, NULL));
      g_hash_table_insert (numbers, g_bytes_ref (bytes), GUINT_TO_POINTER (positions->len));
    }

  guint32 number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, bytes));

  G_UNLOCK (positions);
  return number;
}

const NonetPuzzle *
nonet_puzzle_get_checkpoint (const NonetPuzzle *puzzle)
{
  if (puzzle->checkpoint == 0)
    return NULL;

  G_LOCK (positions);

  const NonetPuzzle *position = positions->pdata[puzzle->checkpoint - 1];

  G_UNLOCK (positions);
  return position;
}

int
nonet_puzzle_count_checkpoints (const NonetPuzzle *puzzle)
{
  int count = 0;

  while ((puzzle = nonet_puzzle_get_checkpoint (puzzle)) != NULL)
    count++;
  return count;
}

void
nonet_puzzle_set_checkpoint (NonetPuzzle *puzzle, const NonetPuzzle *position)
{
  const NonetPuzzle *kept[NONET_MAX_CHECKPOINTS];
  guint32 number = 0;
  int n_kept = 0;

  for (; position != NULL && n_kept < NONET_MAX_CHECKPOINTS;
       position = nonet_puzzle_get_checkpoint (position))
    kept[n_kept++] = position;
  while (n_kept-- > 0)
    {
      NonetPuzzle link = *kept[n_kept];

      link.checkpoint = number;
      number = intern (&link);
    }
  puzzle->checkpoint = number;
}

gboolean
nonet_puzzle_is_at_checkpoint (const NonetPuzzle *puzzle)
{
  return puzzle->checkpoint != 0 &&
         nonet_puzzle_first_difference (puzzle, nonet_puzzle_get_checkpoint (puzzle)) ==
             NONET_NO_CELL;
}

void
nonet_puzzle_mark_checkpoint (NonetPuzzle *puzzle)
{
  if (!nonet_puzzle_is_at_checkpoint (puzzle))
    nonet_puzzle_set_checkpoint (puzzle, puzzle);
}

void
nonet_puzzle_go_back (NonetPuzzle *puzzle)
{
  if (nonet_puzzle_is_at_checkpoint (puzzle))
    puzzle->checkpoint = nonet_puzzle_get_checkpoint (puzzle)->checkpoint;
  if (puzzle->checkpoint == 0)
    return;

  guint32 number = puzzle->checkpoint;

  *puzzle = *nonet_puzzle_get_checkpoint (puzzle);
  puzzle->checkpoint = number;
}
