#include "nonet-pages.h"

#include "nonet-answers.h"
#include "nonet-fault.h"
#include "nonet-omissions.h"
#include "nonet-on-demand.h"
#include "nonet-pdf.h"

#include <glib/gi18n-lib.h>

/* In pixels. In a small cell, the digits of a cage's sum are under ten pixels high. */
#define SMALL_CELL 45
#define AMPLE_CELL 60

/* A puzzle or an error. */
typedef struct
{
  NonetReadResult result;
  guint page;
  NonetScan *scan;
  GError *error;
} Finding;

struct NonetPages
{
  const NonetOnDemand *on_demand;
  const NonetLongWork *work;
  GBytes *picture; /* one of these two is set */
  NonetPdf *pdf;
  guint n_pages;
  guint n_read;
  gboolean has_ended;

  GQueue findings;
  guint n_findings; /* those that were taken included */
  NonetScan *held;  /* see NONET_GRID_IS_ANSWER_UNLESS_ALONE */
  guint held_page;

  NonetAnswers *answers;
  NonetOmissions omissions;
  Finding first_odd; /* the error for a file that has nothing else */
};

/* Whatever Nonet has printed is a puzzle or an answer. */
static gboolean
is_by_nonet (NonetPages *self)
{
  return self->pdf != NULL && nonet_pdf_is_by_nonet (self->pdf);
}

/* Takes @pdf, which is NULL for a picture, unless it fails. */
static NonetPages *
pages_new (NonetPdf *pdf, const NonetLongWork *work, GError **error)
{
  const NonetOnDemand *on_demand = nonet_on_demand_get (error);
  NonetPages *self;

  if (on_demand == NULL)
    return NULL;
  self = g_new0 (NonetPages, 1);
  self->on_demand = on_demand;
  self->work = work;
  self->n_pages = 1;
  self->pdf = pdf;
  self->answers = nonet_answers_new (is_by_nonet (self));
  nonet_omissions_init (&self->omissions);
  return self;
}

NonetPages *
nonet_pages_new_from_picture (GBytes *bytes, const NonetLongWork *work, GError **error)
{
  NonetPages *self = pages_new (NULL, work, error);

  if (self == NULL)
    return NULL;
  self->picture = g_bytes_ref (bytes);
  self->omissions.has_unread_pages = self->on_demand->picture_has_more_pages (bytes);
  return self;
}

NonetPages *
nonet_pages_new_from_pdf (GBytes *bytes, const NonetLongWork *work, GError **error)
{
  g_autoptr (NonetPdf) pdf = nonet_pdf_open (bytes, work->cancellable, error);
  NonetPages *self = pdf != NULL ? pages_new (pdf, work, error) : NULL;

  if (self == NULL)
    return NULL;
  self->n_pages = nonet_pdf_get_n_pages (g_steal_pointer (&pdf));
  return self;
}

static void
drop_findings (NonetPages *self)
{
  for (Finding *finding; (finding = g_queue_pop_head (&self->findings)) != NULL; g_free (finding))
    {
      g_clear_pointer (&finding->scan, self->on_demand->scan_unref);
      g_clear_error (&finding->error);
    }
}

void
nonet_pages_free (NonetPages *self)
{
  drop_findings (self);
  g_clear_pointer (&self->held, self->on_demand->scan_unref);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_clear_pointer (&self->pdf, nonet_pdf_free);
  nonet_answers_free (self->answers);
  nonet_omissions_clear (&self->omissions);
  g_clear_error (&self->first_odd.error);
  g_free (self);
}

/* ---- Findings ---- */

static void
add_finding (NonetPages *self, Finding finding)
{
  g_queue_push_tail (&self->findings, g_memdup2 (&finding, sizeof finding));
  self->n_findings++;
  self->has_ended |= finding.result == NONET_READ_FAILED;
}

static void
add_puzzle (NonetPages *self, NonetScan *scan, guint page)
{
  GError *error = NULL;

  if (self->on_demand->signs_check (scan->signs, &error))
    add_finding (self, (Finding){ NONET_READ_PUZZLE, page, self->on_demand->scan_ref (scan) });
  else
    add_finding (self, (Finding){ NONET_READ_BAD, page, .error = error });
}

/* Takes @error. A crossword, a calendar or a price list is no failure, but a sudoku of another size
 * looks the same, so the page is named. */
static void
add_odd_page (NonetPages *self, GError *error, guint page)
{
  g_array_append_val (self->omissions.odd_pages, page);
  if (self->omissions.odd_pages->len == 1)
    self->first_odd = (Finding){ NONET_READ_FAILED, page, .error = error };
  else
    g_error_free (error);
}

/* Takes @error, which is why a page has given no grid. */
static void
add_error (NonetPages *self, GError *error, guint page)
{
  GQuark scan_error = self->on_demand->scan_error_quark ();
  gboolean is_of_page = error->domain == scan_error ||
                        g_error_matches (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_MALFORMED);
  gboolean is_odd = g_error_matches (error, scan_error, NONET_SCAN_ERROR_NOT_9X9) ||
                    g_error_matches (error, scan_error, NONET_SCAN_ERROR_GRID_CUT_OFF);

  if (self->pdf != NULL && g_error_matches (error, scan_error, NONET_SCAN_ERROR_NO_GRID))
    g_error_free (error);
  else if (self->pdf != NULL && is_odd)
    add_odd_page (self, error, page);
  else if (self->pdf != NULL && is_of_page)
    add_finding (self, (Finding){ NONET_READ_BAD, page, .error = error });
  else
    add_finding (self, (Finding){ NONET_READ_FAILED, error->domain == G_IO_ERROR ? 0 : page,
                                  .error = error });
}

/* ---- One page ---- */

/* Returns: (transfer full) (nullable): NULL without an @error for a blank page. */
static GdkPixbuf *
get_picture (NonetPages *self, guint page, float zoom, GError **error)
{
  NonetPdfPicture drawn;

  if (self->pdf == NULL)
    return self->on_demand->picture_load (self->picture, self->work->cancellable, error);
  if (!nonet_pdf_render (self->pdf, page, zoom, &drawn, error) || drawn.pixels == NULL)
    return NULL;
  return self->on_demand->picture_new_take (drawn.pixels, drawn.width, drawn.height);
}

/* Nobody aimed at a page's only grid, as they did at a photo's, so it may be a crossword. */
static gboolean
holds_sudokus (NonetPages *self, const GPtrArray *scans)
{
  return self->pdf == NULL || scans->len > 1 || is_by_nonet (self) ||
         self->on_demand->scan_is_sudoku (scans->pdata[0]);
}

/* @is_mixed: (out): whether the user should hear of another grid. The rim of a photo often has one.
 * Returns: (transfer full) (nullable): NULL without an @error for a blank page. */
static GPtrArray *
scan_at (NonetPages *self, guint page, float zoom, gboolean *is_mixed, GError **error)
{
  g_autoptr (GObject) picture = (GObject *) get_picture (self, page, zoom, error);
  g_autoptr (GPtrArray) all = NULL;
  GPtrArray *scans;
  gboolean has_odd_grid;

  if (picture == NULL)
    return NULL;
  all = self->on_demand->scan_survey ((GdkPixbuf *) picture, &has_odd_grid, self->work->cancellable,
                                      error);
  if (all == NULL)
    return NULL;
  scans = self->on_demand->arrange_scans (all, is_by_nonet (self), is_mixed);
  *is_mixed |= has_odd_grid && self->pdf != NULL;
  return scans;
}

/* Returns: how much larger to draw the page for the sake of its puzzles. Answers need no care. */
static float
choose_zoom (const GPtrArray *scans)
{
  float smallest = G_MAXFLOAT;

  for (guint i = 0; i < scans->len; i++)
    {
      const NonetScan *scan = scans->pdata[i];

      if (!nonet_answers_is_filled (&scan->puzzle))
        smallest = MIN (smallest, nonet_corners_size (&scan->corners) / NONET_SIZE);
    }
  return smallest < SMALL_CELL ? AMPLE_CELL / smallest : 1;
}

/* Returns: (transfer full) (nullable): NULL without an @error for a blank page. */
static GPtrArray *
find_grids (NonetPages *self, guint page, gboolean *is_mixed, GError **error)
{
  g_autoptr (GPtrArray) scans = scan_at (self, page, 1, is_mixed, error);

  if (scans == NULL || self->pdf == NULL || choose_zoom (scans) <= 1)
    return g_steal_pointer (&scans);

  gboolean is_larger_mixed = FALSE;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GPtrArray) larger =
      scan_at (self, page, choose_zoom (scans), &is_larger_mixed, &cause);

  if (cause != NULL && cause->domain != self->on_demand->scan_error_quark ())
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  if (larger == NULL || larger->len < scans->len)
    return g_steal_pointer (&scans);
  *is_mixed = is_larger_mixed;
  return g_steal_pointer (&larger);
}

/* Returns: (transfer full) (nullable): the role of each of @scans. */
static NonetPageGrid *
judge (NonetPages *self, GPtrArray *scans, guint page, GError **error)
{
  g_autofree NonetPageGrid *grids = g_new0 (NonetPageGrid, scans->len);
  g_autofree char *text = NULL;
  gboolean are_filled = TRUE;

  for (guint i = 0; i < scans->len; i++)
    {
      const NonetScan *scan = scans->pdata[i];
      int width, height;

      g_object_get (scan->picture, "width", &width, "height", &height, NULL);
      grids[i] = (NonetPageGrid){ &scan->puzzle,
                                  nonet_corners_size (&scan->corners) / (float) MIN (width, height),
                                  nonet_answers_is_played (scan) };
      are_filled &= nonet_answers_is_filled (&scan->puzzle);
    }
  if (self->pdf != NULL && are_filled &&
      (text = nonet_pdf_get_text (self->pdf, page, error)) == NULL)
    return NULL;
  nonet_answers_judge_page (self->answers, grids, scans->len, text);
  return g_steal_pointer (&grids);
}

static gboolean
read_page (NonetPages *self, guint page, GError **error)
{
  gboolean is_mixed = FALSE;
  g_autoptr (GPtrArray) scans = find_grids (self, page, &is_mixed, error);
  g_autofree NonetPageGrid *grids = NULL;

  if (scans == NULL || !holds_sudokus (self, scans))
    return *error == NULL;
  grids = judge (self, scans, page, error);
  if (grids == NULL)
    return FALSE;

  if (is_mixed)
    g_array_append_val (self->omissions.mixed_pages, page);
  if (self->held != NULL)
    g_array_append_val (self->omissions.answer_pages, self->held_page);
  g_clear_pointer (&self->held, self->on_demand->scan_unref);

  for (guint i = 0; i < scans->len; i++)
    if (grids[i].role == NONET_GRID_IS_PUZZLE)
      add_puzzle (self, scans->pdata[i], page);
    else if (grids[i].role == NONET_GRID_IS_ANSWER)
      g_array_append_val (self->omissions.answer_pages, page);
    else
      {
        self->held = self->on_demand->scan_ref (scans->pdata[i]);
        self->held_page = page;
      }
  return TRUE;
}

/* ---- The file ---- */

static void
finish (NonetPages *self)
{
  GError *error = NULL;

  self->has_ended = TRUE;
  g_clear_pointer (&self->pdf, nonet_pdf_free);
  if (self->held != NULL)
    add_puzzle (self, self->held, self->held_page);
  g_clear_pointer (&self->held, self->on_demand->scan_unref);
  if (self->n_findings > 0)
    return;
  if (self->first_odd.error != NULL)
    {
      add_finding (self, self->first_odd);
      self->first_odd.error = NULL;
      return;
    }

  nonet_refuse (&error, NONET_FORMAT_ERROR_NO_PUZZLE,
                self->omissions.answer_pages->len > 0
                    ? _ ("The file holds only answers, and no puzzle")
                    : _ ("No sudoku grid was found in the PDF"));
  add_finding (self, (Finding){ NONET_READ_FAILED, .error = error });
}

static void
advance (NonetPages *self)
{
  guint page = self->pdf != NULL ? self->n_read + 1 : 0;
  GError *error = NULL;

  nonet_long_work_report (self->work, self->n_read, self->n_pages);
  if (self->n_read == self->n_pages && !g_cancellable_is_cancelled (self->work->cancellable))
    {
      finish (self);
      return;
    }
  if (g_cancellable_set_error_if_cancelled (self->work->cancellable, &error) ||
      !read_page (self, page, &error))
    add_error (self, error, page);
  self->n_read++;
}

NonetReadResult
nonet_pages_next (NonetPages *self, NonetScan **scan, guint *page, GError **error)
{
  while (g_queue_is_empty (&self->findings) && !self->has_ended)
    advance (self);

  g_autofree Finding *finding = g_queue_pop_head (&self->findings);

  if (finding == NULL)
    return NONET_READ_END;
  *scan = finding->scan;
  *page = finding->page;
  if (finding->error != NULL)
    g_propagate_error (error, finding->error);
  return finding->result;
}

double
nonet_pages_get_fraction (NonetPages *self)
{
  return (double) MIN (self->n_read, self->n_pages) / self->n_pages;
}

gboolean
nonet_pages_may_have_several (NonetPages *self)
{
  return self->n_findings > 1 || self->n_read < self->n_pages;
}

guint
nonet_pages_count_answers (NonetPages *self)
{
  return self->omissions.answer_pages->len;
}

char *
nonet_pages_describe_left_out (NonetPages *self)
{
  return nonet_omissions_describe (&self->omissions);
}
