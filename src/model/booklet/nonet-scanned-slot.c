#include "nonet-scanned-slot.h"

#include "nonet-play.h"
#include "nonet-solver.h"

static int
find_first_doubt (const NonetScan *scan)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (scan->doubts[cell] != NONET_DOUBT_NONE)
      return cell;
  return NONET_NO_CELL;
}

static gboolean
needs_look (const NonetScan *scan, GCancellable *cancellable)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (scan->has_unread_marks[cell])
      return TRUE;
  return find_first_doubt (scan) != NONET_NO_CELL || nonet_puzzle_has_entries (&scan->puzzle) ||
         nonet_solve (&scan->puzzle.rules, &scan->puzzle.givens, NULL, cancellable) !=
             NONET_VERDICT_UNIQUE;
}

static void
start_review (NonetGame *game, const NonetScan *scan, NonetPageLink *link)
{
  nonet_game_add_cropped_reading (game, scan, &scan->puzzle, link);
  game->mode = NONET_MODE_CLUES;
  game->cursor = MAX (find_first_doubt (scan), 0);
}

NonetSlot *
nonet_slot_new_from_scan (const NonetScan *scan,
                          const char *title,
                          NonetPageLink *link,
                          GCancellable *cancellable)
{
  NonetPuzzle puzzle = scan->puzzle;
  NonetGame game = NONET_GAME_INIT;

  nonet_play_infer_hidden (&puzzle);
  nonet_game_set_title (&game, title);
  if (needs_look (scan, cancellable))
    start_review (&game, scan, link);
  return nonet_slot_new (nonet_history_new (&puzzle), game);
}
