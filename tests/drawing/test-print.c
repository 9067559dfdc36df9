/* Exported files are judged by what other programs read in them: Poppler for PDF, GMarkup for SVG
 * and cairo's decoder for PNG. */

#include "nonet-page.h"
#include "nonet-print.h"
#include "test-support.h"

#include <gio/gio.h>
#include <string.h>

#define CLUES "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
#define N_ITEMS 13

static NonetPrintItem items[N_ITEMS];

static GBytes *
make_file (NonetPrintFormat format, const NonetPrintItem *some, gsize n, NonetPrintOptions options)
{
  g_autoptr (GError) error = NULL;
  GBytes *file = nonet_print_export (format, some, n, &options, NULL, &error);

  g_assert_no_error (error);
  return file;
}

/* Returns: what a Poppler program prints of @pdf, or NULL after skipping the test. */
static char *
run_poppler (GBytes *pdf, const char *program, const char *first, const char *second)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        program, first, second, NULL);
  g_autoptr (GBytes) out = NULL;

  if (child == NULL)
    {
      g_test_skip_printf ("%s is not installed", program);
      return NULL;
    }
  g_assert_true (g_subprocess_communicate (child, pdf, NULL, &out, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (child));
  return g_strndup (g_bytes_get_data (out, NULL), g_bytes_get_size (out));
}

static int
count_char (const char *text, char c)
{
  int n = 0;

  for (; *text != '\0'; text++)
    n += *text == c;
  return n;
}

static void
test_pages (void)
{
  static const struct
  {
    int n_items, per_page, n_pages;
  } cases[] = {
    { 1, 0, 1 }, { 3, 0, 1 }, { 6, 0, 1 },  { 7, 0, 2 },  { 3, 1, 3 },
    { 5, 2, 3 }, { 8, 4, 2 }, { 13, 4, 4 }, { 13, 6, 3 }, { 1, 6, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NonetPrintOptions options = { .per_page = cases[i].per_page };
      g_autoptr (GBytes) pdf = make_file (NONET_PRINT_PDF, items, cases[i].n_items, options);
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");
      g_autofree char *last = g_strdup_printf ("Puzzle %d", cases[i].n_items);

      if (text == NULL)
        return;
      g_assert_cmpint (nonet_page_count (cases[i].n_items, &options), ==, cases[i].n_pages);
      g_assert_cmpint (count_char (text, '\f'), ==, cases[i].n_pages);
      g_assert_cmpint (count_char (text, 'P'), ==, cases[i].n_items > 1 ? cases[i].n_items : 0);
      g_assert_true (cases[i].n_items == 1 || strstr (text, last) != NULL);
    }
}

static void
test_paper (void)
{
  static const struct
  {
    const char *all, *paper, *lang;
    NonetPaper choice;
    const char *name;
  } cases[] = {
    { "", "", "", NONET_PAPER_LOCALE, "(A4)" },
    { "", "", "en_GB.UTF-8", NONET_PAPER_LOCALE, "(A4)" },
    { "", "", "en_US.UTF-8", NONET_PAPER_LOCALE, "(letter)" },
    { "", "de_DE@euro", "en_US.UTF-8", NONET_PAPER_LOCALE, "(A4)" },
    { "fr_CA", "de_DE", "de_DE", NONET_PAPER_LOCALE, "(letter)" },
    { "en_US", "", "", NONET_PAPER_A4, "(A4)" },
    { "C.UTF-8", "", "", NONET_PAPER_LETTER, "(letter)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) pdf = NULL;
      g_autofree char *info = NULL;

      g_setenv ("LC_ALL", cases[i].all, TRUE);
      g_setenv ("LC_PAPER", cases[i].paper, TRUE);
      g_setenv ("LANG", cases[i].lang, TRUE);
      pdf = make_file (NONET_PRINT_PDF, items, 1, (NonetPrintOptions){ .paper = cases[i].choice });
      if ((info = run_poppler (pdf, "pdfinfo", "-", NULL)) == NULL)
        return;
      g_assert_nonnull (strstr (info, cases[i].name));
    }
}

static void
test_progress (void)
{
  NonetPrintItem item = { .puzzle.givens = test_grid_from_rows ("1") };

  nonet_puzzle_set_entry (&item.puzzle, 40, 2);
  nonet_puzzle_toggle_note (&item.puzzle, 80, 3);

  for (int clues_only = FALSE; clues_only <= TRUE; clues_only++)
    {
      NonetPrintOptions options = { .clues_only = clues_only };
      g_autoptr (GBytes) pdf = make_file (NONET_PRINT_PDF, &item, 1, options);
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");

      if (text == NULL)
        return;
      g_assert_cmpint (count_char (text, '1'), ==, 1);
      g_assert_cmpint (count_char (text, '2'), ==, !clues_only);
      g_assert_cmpint (count_char (text, '3'), ==, !clues_only);
    }
}

static void
test_titles (void)
{
  g_autofree char *endless = g_strnfill (1000000, 'w');
  const char *cases[][2] = {
    { "<b>Tom & Jerry</b> 100%s", "<b>Tom & Jerry</b> 100%s" },
    { "Rätsel (für) \\n", "Rätsel (für) \\n" },
    { "two\nlines", "two lines" },
    { "bad \xff byte", "bad" },
    { endless, "www" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NonetPrintItem item = { .title = cases[i][0] };
      g_autoptr (GBytes) pdf = make_file (NONET_PRINT_PDF, &item, 1, (NonetPrintOptions){ 0 });
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");

      if (text == NULL)
        return;
      g_assert_nonnull (strstr (text, cases[i][1]));
    }
}

static void
test_answer_pages (void)
{
  static const struct
  {
    int n_items, per_page, n_pages;
  } cases[] = { { 1, 0, 2 }, { 12, 4, 4 }, { 13, 6, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NonetPrintOptions options = { cases[i].per_page, .heading = "Quiz", .answers = TRUE };
      g_autoptr (GBytes) pdf = make_file (NONET_PRINT_PDF, items, cases[i].n_items, options);
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");

      if (text == NULL)
        return;
      g_assert_cmpint (nonet_page_count (cases[i].n_items, &options), ==, cases[i].n_pages);
      g_assert_cmpint (count_char (text, '\f'), ==, cases[i].n_pages);
      g_assert_cmpint (count_char (text, 'Q'), ==, cases[i].n_pages);
      g_assert_cmpint (count_char (text, 'A'), ==, cases[i].n_items > 12 ? 2 : 1);
      g_assert_cmpint (count_char (text, 'P'), ==, cases[i].n_items > 1 ? 2 * cases[i].n_items : 0);
    }
}

static void
test_only_a_booklet_numbers_titles (void)
{
  const NonetPrintItem two[] = { { .title = "One" }, { .title = "<Two>", .key.level = "Hard" } };

  for (int levels = FALSE; levels <= TRUE; levels++)
    {
      g_autoptr (GBytes) pdf =
          make_file (NONET_PRINT_PDF, two, 2, (NonetPrintOptions){ .levels = levels });
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");

      if (text == NULL)
        return;
      g_assert_nonnull (strstr (text, levels ? "\n2. <Two>" : "\n<Two>"));
      g_assert_cmpint (strstr (text, "Hard") != NULL, ==, levels);
    }
}

static void
test_an_answer_ignores_entries (void)
{
  NonetPrintItem item = { .key = { 1, test_grid_from_rows ("7") } };

  nonet_puzzle_set_entry (&item.puzzle, 0, 9);
  for (item.key.n_solutions = 0; item.key.n_solutions <= 2; item.key.n_solutions++)
    {
      g_autoptr (GBytes) pdf =
          make_file (NONET_PRINT_PDF, &item, 1, (NonetPrintOptions){ .answers = TRUE });
      g_autofree char *text = run_poppler (pdf, "pdftotext", "-", "-");

      if (text == NULL)
        return;
      g_assert_cmpint (count_char (text, '9'), ==, 1);
      g_assert_cmpint (count_char (text, '7'), ==, item.key.n_solutions == 1);
      g_assert_cmpint (strstr (text, "has no") != NULL, ==, item.key.n_solutions == 0);
      g_assert_cmpint (strstr (text, "has several") != NULL, ==, item.key.n_solutions == 2);
    }
}

static void
test_pdf_is_vector (void)
{
  g_autoptr (GBytes) pdf = make_file (NONET_PRINT_PDF, items, 6, (NonetPrintOptions){ 0 });
  g_autofree char *images = run_poppler (pdf, "pdfimages", "-list", "-");

  if (images != NULL)
    g_assert_cmpint (count_char (images, '\n'), ==, 2); /* The heading and its rule. */
}

static void
count_element (GMarkupParseContext *context,
               const char *name,
               const char **attributes,
               const char **values,
               gpointer n_glyphs,
               GError **error)
{
  g_assert_cmpstr (name, !=, "image");
  *(int *) n_glyphs += g_str_equal (name, "use");
}

static void
test_svg (void)
{
  static const GMarkupParser parser = { .start_element = count_element };
  NonetPrintItem item = { items[0].puzzle, "<&>" };
  g_autoptr (GBytes) svg = make_file (NONET_PRINT_SVG, &item, 1, (NonetPrintOptions){ 0 });
  int n_glyphs = 0;
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, 0, &n_glyphs, NULL);

  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                               (gssize) g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_cmpint (n_glyphs, ==, nonet_grid_count_digits (&item.puzzle.givens) + 3);
}

static gboolean
has_ink (cairo_surface_t *image, int left, int top, int width, int height)
{
  const guint8 *data = cairo_image_surface_get_data (image);
  int stride = cairo_image_surface_get_stride (image);

  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      if (data[y * stride + x * 4 + 1] != 0xff)
        return TRUE;
  return FALSE;
}

static cairo_status_t
read_stream (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static void
test_png (void)
{
  g_autoptr (GBytes) png = make_file (NONET_PRINT_PNG, items, 1, (NonetPrintOptions){ 0 });
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_stream, stream);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1000);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 1000);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int left = 60 + 100 * nonet_cell_column (cell), top = 60 + 100 * nonet_cell_row (cell);

      g_assert_cmpint (has_ink (image, left, top, 80, 80), ==, CLUES[cell] != '.');
    }
  cairo_surface_destroy (image);
}

/* Printers cannot reach the outer 6 mm or so: 3% of the shorter side. */
static void
check_margins (int width, int height, const NonetPrintOptions *options, gsize page)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);
  int edge = MIN (width, height) * 3 / 100;
  g_autofree char *long_title = g_strnfill (100, 'w');
  NonetPrintItem titled[N_ITEMS];

  for (int i = 0; i < N_ITEMS; i++)
    titled[i] = (NonetPrintItem){ items[i].puzzle, long_title, { .level = "Expert" } };

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  nonet_page_draw (cr, width, height, (NonetPrintout){ titled, N_ITEMS, options }, page);
  cairo_surface_flush (image);

  g_assert_false (has_ink (image, 0, 0, width, edge));
  g_assert_false (has_ink (image, 0, height - edge, width, edge));
  g_assert_false (has_ink (image, 0, 0, edge, height));
  g_assert_false (has_ink (image, width - edge, 0, edge, height));
  g_assert_true (has_ink (image, 0, 0, width / 3, height / 3));
  g_assert_true (has_ink (image, width * 2 / 3, height * 2 / 3, width / 3, height / 3));
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_margins (void)
{
  static const int papers[][2] = { { 595, 842 }, { 612, 792 }, { 842, 595 } };
  static const int layouts[] = { 1, 2, 4, 6 };
  g_autofree char *long_heading = g_strnfill (NONET_PRINT_MAX_HEADING, 'W');
  NonetPrintOptions booklet = { .levels = TRUE, .answers = TRUE };

  g_assert_true (nonet_print_options_set_heading (&booklet, long_heading));
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      for (gsize j = 0; j < G_N_ELEMENTS (layouts); j++)
        {
          booklet.per_page = layouts[j];
          check_margins (papers[i][0], papers[i][1], &(NonetPrintOptions){ layouts[j] }, 0);
          check_margins (papers[i][0], papers[i][1], &booklet, 0);
        }
      /* The first of the two pages of answers. */
      check_margins (papers[i][0], papers[i][1], &booklet,
                     nonet_page_count (N_ITEMS, &booklet) - 2);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    NonetPrintFormat format;
    int n_items, per_page;
    gboolean cancelled;
    GIOErrorEnum code;
    gboolean answers;
  } cases[] = {
    { NONET_PRINT_PNG, 7, 0, FALSE, G_IO_ERROR_NOT_SUPPORTED },
    { NONET_PRINT_SVG, 3, 2, FALSE, G_IO_ERROR_NOT_SUPPORTED },
    { NONET_PRINT_PNG, 1, 0, FALSE, G_IO_ERROR_NOT_SUPPORTED, TRUE },
    { NONET_PRINT_PDF, 7, 0, TRUE, G_IO_ERROR_CANCELLED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NonetPrintOptions options = { .per_page = cases[i].per_page, .answers = cases[i].answers };
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      if (cases[i].cancelled)
        g_cancellable_cancel (cancellable);
      g_assert_null (nonet_print_export (cases[i].format, items, cases[i].n_items, &options,
                                         cancellable, &error));
      g_assert_error (error, G_IO_ERROR, (int) cases[i].code);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < N_ITEMS; i++)
    items[i].puzzle.givens = nonet_grid_from_string (CLUES);

  g_test_add_func ("/print/paper", test_paper);
  g_test_add_func ("/print/pages", test_pages);
  g_test_add_func ("/print/progress", test_progress);
  g_test_add_func ("/print/titles", test_titles);
  g_test_add_func ("/print/answer-pages", test_answer_pages);
  g_test_add_func ("/print/only-a-booklet-numbers-titles", test_only_a_booklet_numbers_titles);
  g_test_add_func ("/print/an-answer-ignores-entries", test_an_answer_ignores_entries);
  g_test_add_func ("/print/pdf-is-vector", test_pdf_is_vector);
  g_test_add_func ("/print/svg", test_svg);
  g_test_add_func ("/print/png", test_png);
  g_test_add_func ("/print/margins", test_margins);
  g_test_add_func ("/print/refusals", test_refusals);
  return g_test_run ();
}
