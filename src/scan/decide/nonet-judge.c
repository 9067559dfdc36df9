#include "nonet-judge.h"

#include "nonet-close-readings.h"
#include "nonet-handwriting.h"
#include "nonet-ink.h"
#include "nonet-owners.h"
#include "nonet-partners.h"
#include "nonet-quick-solve.h"
#include "nonet-statistics.h"

/* A cell is in doubt below these confidences. Clues without a single solution suggest that one is
 * misread, so then more is asked of them. */
#define SURE 0.97F
#define SURE_OF_UNSOUND_CLUE 0.995F
#define SURE_OF_BLANK 0.9F
#define SURE_OF_UNTOUCHED_BLANK 0.5F /* on a page with no entries */

/* Most entries are right, so a written one that seems wrong is shown unless it is beyond doubt. */
#define SURE_OF_RIGHT_ENTRY 0.85F
#define SURE_OF_WRONG_WRITING 0.999F

/* Log odds past which a digit is plainly a clue, or plainly the player's. */
#define PLAIN_ODDS 3
#define WRITTEN_SHAPE_ODDS 5

/* With no more written than this, an unclear scrawl may be a stain. */
#define FEW_ENTRIES 3
#define SURE_OF_LONE_ENTRY 0.8F

/* Even the easiest have fewer. */
#define MOST_KILLER_CLUES 60

typedef struct
{
  const NonetCellReading *readings;
  NonetGrid digits;
  gboolean has_print;
  float written[NONET_N_CELLS]; /* log odds */
  float players[NONET_N_CELLS]; /* log odds that it is no clue, whether written or not */
} Page;

/* A smudge is of another ink too, but a real second ink has some clear digits. */
static void
forgive_smudges (Page *page)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (page->players[cell] > 0 && page->readings[cell].chances[page->digits.cells[cell]] > SURE)
      return;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    page->players[cell] = MIN (page->players[cell], -1);
}

/* A killer that is all but full of one type has been played, and its sums can judge the digits. */
static void
give_killer_to_player (Page *page)
{
  int n_clues = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_clues += page->digits.cells[cell] != 0 && page->players[cell] <= 0;
  for (int cell = 0; cell < NONET_N_CELLS && n_clues > MOST_KILLER_CLUES; cell++)
    page->players[cell] = MAX (page->players[cell], 2 * PLAIN_ODDS);
}

static void
weigh_owners (const NonetCellImages *cells, const NonetRules *rules, Page *page)
{
  NonetGrid typed = page->digits;

  page->has_print = nonet_weigh_handwriting (cells, page->readings, &page->digits, page->written);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      /* A killer is printed, so nobody has copied its clues out by hand. */
      if (!page->has_print && nonet_rules_have (rules, NONET_RULE_KILLER))
        page->written[cell] = 2 * PLAIN_ODDS;
      page->players[cell] = -INFINITY;
      if (page->written[cell] > 0)
        typed.cells[cell] = 0;
    }
  if (cells->is_screenshot && page->has_print)
    nonet_weigh_owners (cells, page->readings, rules, &typed, page->players);
  else
    nonet_weigh_inks (cells, rules, &typed, page->players);
  forgive_smudges (page);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    page->players[cell] = MAX (page->players[cell], page->written[cell]);
  nonet_weigh_partners (&page->digits, page->players);
  if (nonet_rules_have (rules, NONET_RULE_KILLER))
    give_killer_to_player (page);
}

/* Returns: the chances of each clue in @cell, and of none. Only a digit that is plainly a printed
 * clue may be read another way: the player may well have made a mistake. */
static NonetCellReading
list_clue_chances (const Page *page, int cell)
{
  const NonetCellReading *reading = &page->readings[cell];
  int digit = page->digits.cells[cell];
  float players = digit != 0 ? page->players[cell] : reading->handwritten;
  float share = nonet_odds_to_chance (-players);
  gboolean is_open = page->has_print && players < -PLAIN_ODDS && reading->handwritten < 0;
  NonetCellReading open = { 0 };

  for (int i = 1; i <= NONET_SIZE; i++)
    if (i == digit || is_open)
      open.chances[i] = reading->chances[i] * share;
  open.chances[0] = MAX (nonet_cell_reading_get_chance (reading, 0), 1 - share);
  return open;
}

/* Returns: whether the clues have a single solution. */
static gboolean
settle_clues (const Page *page, NonetPuzzle *puzzle, GCancellable *cancellable)
{
  NonetCellReading open[NONET_N_CELLS];
  gboolean is_sound;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      open[cell] = list_clue_chances (page, cell);
      puzzle->givens.cells[cell] = page->players[cell] <= 0 ? page->digits.cells[cell] : 0;
    }
  is_sound = nonet_choose_clues (open, &puzzle->rules, &puzzle->givens, cancellable);

  /* A digit that is no clue is an entry, unless it is likelier to be nothing at all. */
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->givens.cells[cell] == 0 &&
        nonet_odds_to_chance (page->players[cell]) >
            nonet_cell_reading_get_chance (&page->readings[cell], 0))
      puzzle->entries.cells[cell] = page->digits.cells[cell];
  return is_sound;
}

/* With little else written, a scrawl that may be nothing is left blank, though still in doubt. */
static void
drop_stains (const Page *page, NonetGrid *entries)
{
  if (nonet_grid_count_digits (entries) > FEW_ENTRIES)
    return;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (page->written[cell] > 0 &&
        page->readings[cell].chances[entries->cells[cell]] < SURE_OF_LONE_ENTRY)
      entries->cells[cell] = 0;
}

/* @solution is NULL unless there is exactly one. */
static float
find_needed_confidence (const Page *page,
                        const NonetPuzzle *puzzle,
                        const NonetGrid *solution,
                        int cell)
{
  int entry = puzzle->entries.cells[cell];

  if (puzzle->givens.cells[cell] != 0)
    return solution != NULL ? SURE : SURE_OF_UNSOUND_CLUE;
  if (solution == NULL)
    return SURE;
  if (entry == 0)
    return nonet_puzzle_has_entries (puzzle) ? SURE_OF_BLANK : SURE_OF_UNTOUCHED_BLANK;
  if (entry == solution->cells[cell])
    return SURE_OF_RIGHT_ENTRY;
  return page->written[cell] > 0 ? SURE_OF_WRONG_WRITING : SURE;
}

/* The one cell of pencil marks on a page may well be a digit, and a mistake. */
static gboolean
has_the_only_marks (const Page *page, int cell)
{
  for (int other = 0; other < NONET_N_CELLS; other++)
    if ((page->readings[other].chances[NONET_CONTENT_MARKS] > 0.5F) != (other == cell))
      return FALSE;
  return page->readings[cell].handwritten > 0;
}

static NonetDoubt
find_doubt (const Page *page, const NonetPuzzle *puzzle, const NonetGrid *solution, int cell)
{
  const NonetCellReading *reading = &page->readings[cell];
  int digit = nonet_puzzle_get_digit (puzzle, cell);
  float players = puzzle->givens.cells[cell] != 0 ? -page->players[cell] : page->players[cell];

  if (reading->corrected > 0 && reading->handwritten > 0)
    return NONET_DOUBT_CORRECTED;
  if (nonet_cell_reading_get_chance (reading, digit) <
      find_needed_confidence (page, puzzle, solution, cell))
    return NONET_DOUBT_UNCLEAR;
  if (digit == 0)
    return nonet_puzzle_has_entries (puzzle) && has_the_only_marks (page, cell)
               ? NONET_DOUBT_UNCLEAR
               : NONET_DOUBT_NONE;
  /* However much a clue is like the others, its own shape may be plainly a pen's. */
  if (puzzle->givens.cells[cell] != 0 && isfinite (page->written[cell]) &&
      reading->handwritten > WRITTEN_SHAPE_ODDS && nonet_puzzle_has_entries (puzzle))
    return NONET_DOUBT_HANDWRITING;
  if (page->digits.cells[cell] == 0 || players > PLAIN_ODDS + (solution == NULL))
    return NONET_DOUBT_NONE;
  return page->written[cell] > -PLAIN_ODDS - 1 ? NONET_DOUBT_HANDWRITING : NONET_DOUBT_SECOND_INK;
}

gboolean
nonet_judge_cells (const NonetCellImages *cells,
                   const NonetCellReading readings[NONET_N_CELLS],
                   NonetPuzzle *puzzle,
                   NonetDoubt doubts[NONET_N_CELLS],
                   GCancellable *cancellable)
{
  Page page = { .readings = readings };
  NonetGrid solution;
  gboolean is_sound;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    page.digits.cells[cell] = nonet_cell_reading_get_digit (&readings[cell]);
  weigh_owners (cells, &puzzle->rules, &page);
  is_sound = settle_clues (&page, puzzle, cancellable) &&
             nonet_solve_quickly (&puzzle->rules, &puzzle->givens, &solution, cancellable) ==
                 NONET_VERDICT_UNIQUE;
  drop_stains (&page, &puzzle->entries);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    doubts[cell] = find_doubt (&page, puzzle, is_sound ? &solution : NULL, cell);
  return is_sound;
}
