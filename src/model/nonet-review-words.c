#include "nonet-review-words.h"

#include "nonet-mending.h"
#include "nonet-paper-words.h"
#include "nonet-rule-table.h"

#include <glib/gi18n-lib.h>

static const NonetPuzzle *
get_puzzle (NonetReview *review)
{
  return nonet_editor_get_puzzle (nonet_review_get_editor (review));
}

static int
get_cell (NonetReview *review)
{
  return nonet_editor_get_cursor (nonet_review_get_editor (review));
}

static gboolean
is_classic (NonetReview *review)
{
  return nonet_rules_are_classic (&get_puzzle (review)->rules);
}

static NonetRuleId
get_doubted_rule (NonetReview *review)
{
  return nonet_mending_find_switch (&nonet_review_get_scan (review)->puzzle.rules,
                                    get_cell (review));
}

static gboolean
has_doubted_rule (NonetReview *review)
{
  return nonet_rules_have (&get_puzzle (review)->rules, get_doubted_rule (review));
}

char *
nonet_review_write_heading (NonetReview *review)
{
  int n, n_entries, n_wrong;

  g_object_get (review, "n-doubtful", &n, "n-entries", &n_entries, "n-wrong", &n_wrong, NULL);
  switch (nonet_review_get_stage (review))
    {
    case NONET_REVIEW_DOUBTS:
      return g_strdup_printf (ngettext ("%d Doubtful Cell", "%d Doubtful Cells", n), n);
    case NONET_REVIEW_WAITING:
      return g_strdup (_ ("Checking the entries…"));
    case NONET_REVIEW_NO_SOLUTION:
      return g_strdup (is_classic (review) ? _ ("The clues have no solution")
                                           : _ ("The puzzle has no solution"));
    case NONET_REVIEW_SEVERAL_SOLUTIONS:
      return g_strdup (is_classic (review) ? _ ("The clues have several solutions")
                                           : _ ("The puzzle has several solutions"));
    case NONET_REVIEW_RIGHT:
    case NONET_REVIEW_WRONG:
      return nonet_paper_describe_entries (n_entries, n_wrong);
    default:
      return g_strdup (_ ("No Doubtful Cells"));
    }
}

static const char *
describe_doubt (NonetReview *review)
{
  static const char *const reasons[] = {
    [NONET_DOUBT_NONE] = N_ ("F8 goes to the next"),
    /* Translators: why the cell at the cursor is doubtful. Keep these short. */
    [NONET_DOUBT_UNCLEAR] = N_ ("This one is hard to read"),
    [NONET_DOUBT_HANDWRITING] = N_ ("Is it printed or written?"),
    [NONET_DOUBT_SECOND_INK] = N_ ("This one is in another ink"),
    [NONET_DOUBT_CORRECTED] = N_ ("Crossed out or written over?"),
    [NONET_DOUBT_SUM] = N_ ("Is the cage’s sum right?"),
    [NONET_DOUBT_CAGE] = N_ ("Is it in the right cage?"),
    [NONET_DOUBT_REGION] = N_ ("Is it in the right region?"),
    [NONET_DOUBT_SIGN] = N_ ("It may have an unknown mark"),
  };
  NonetDoubt doubt = nonet_review_get_doubt (review);

  if (doubt == NONET_DOUBT_RULE)
    return get_doubted_rule (review) == NONET_RULE_HYPER ? _ ("Do the windows count?")
                                                         : _ ("Do the diagonals count?");
  if (doubt == NONET_DOUBT_SUM &&
      nonet_rules_get_sum (&get_puzzle (review)->rules, get_cell (review)) == 0)
    return _ ("Does this cage have a sum?");
  return _ (reasons[doubt]);
}

static const char *
describe_suspects (NonetReview *review)
{
  if (nonet_rules_have (&get_puzzle (review)->rules, NONET_RULE_KILLER))
    return _ ("A sum or cage may be misread");
  return is_classic (review) ? _ ("A clue may be misread or missing")
                             : _ ("A clue or rule may be misread");
}

const char *
nonet_review_get_advice (NonetReview *review)
{
  int n_marked;
  gboolean can_hint;

  g_object_get (review, "n-marked", &n_marked, "can-hint", &can_hint, NULL);
  switch (nonet_review_get_stage (review))
    {
    case NONET_REVIEW_DOUBTS:
      return describe_doubt (review);
    case NONET_REVIEW_NO_SOLUTION:
    case NONET_REVIEW_SEVERAL_SOLUTIONS:
      return describe_suspects (review);
    case NONET_REVIEW_RIGHT:
      return can_hint ? _ ("No mistakes so far") : _ ("The puzzle is solved");
    case NONET_REVIEW_WRONG:
      return n_marked > 0 ? _ ("If one was misread, type over it")
                          : _ ("The right digits stay hidden");
    default:
      return _ ("Compare, then accept");
    }
}

char *
nonet_review_write_remark (NonetReview *review)
{
  const NonetScan *scan = nonet_review_get_scan (review);
  int n_unread = nonet_review_count_unread (review);
  g_autofree char *unread = n_unread > 0 ? nonet_paper_describe_unread (n_unread) : NULL;

  if (scan == NULL || nonet_rules_are_classic (&scan->puzzle.rules))
    return g_steal_pointer (&unread);

  g_autofree char *rules = nonet_rule_set_describe (scan->puzzle.rules.set);
  /* Translators: %s is the kind of sudoku in a picture, such as “Diagonal, Killer”. */
  g_autofree char *kind = g_strdup_printf (_ ("Read as %s"), rules);

  return g_strjoin (" · ", kind, unread, NULL);
}

static char *
write_keep_sum (NonetReview *review)
{
  NonetSketch sketch = nonet_editor_get_sketch (nonet_review_get_editor (review));
  int sum = nonet_rules_get_sum (&sketch.rules, get_cell (review));

  if (sketch.hand.first_digit != 0)
    return g_strdup_printf (_ ("Set Sum %d"), sketch.hand.first_digit);
  return sum != 0 ? g_strdup_printf (_ ("Keep Sum %d"), sum) : g_strdup (_ ("Keep No Sum"));
}

char *
nonet_review_write_keep (NonetReview *review)
{
  int clue = get_puzzle (review)->givens.cells[get_cell (review)];
  int entry = get_puzzle (review)->entries.cells[get_cell (review)];

  switch (nonet_review_get_doubt (review))
    {
    case NONET_DOUBT_SUM:
      return write_keep_sum (review);
    case NONET_DOUBT_CAGE:
      return g_strdup (_ ("Keep Cage"));
    case NONET_DOUBT_REGION:
      return g_strdup (_ ("Keep Region"));
    case NONET_DOUBT_RULE:
      /* Translators: buttons that answer “Do the diagonals count?”. Keep them short. */
      return g_strdup (has_doubted_rule (review) ? _ ("Keep On") : _ ("Keep Off"));
    case NONET_DOUBT_SIGN:
      return g_strdup (_ ("Ignore the Mark"));
    default:
      /* Translators: buttons that confirm how a cell was read from a picture. Keep them short. */
      return clue != 0    ? g_strdup_printf (_ ("Keep Clue %d"), clue)
             : entry != 0 ? g_strdup_printf (_ ("Keep Entry %d"), entry)
                          : g_strdup (_ ("Keep Empty"));
    }
}

const char *
nonet_review_get_switch (NonetReview *review)
{
  if (nonet_review_get_doubt (review) != NONET_DOUBT_RULE)
    return get_puzzle (review)->givens.cells[get_cell (review)] != 0 ? _ ("Make Entry")
                                                                     : _ ("Make Clue");
  /* Translators: buttons that answer “Do the diagonals count?”. Keep them short. */
  return has_doubted_rule (review) ? _ ("Turn Off") : _ ("Turn On");
}
