#include "nonet-output.h"

#include "nonet-form.h"

#include <glib/gi18n.h>

/* All of a larger collection is seldom meant, so it has to be picked. */
#define MAX_PUZZLES_BY_DEFAULT 100

/* Pages are put together in memory. */
#define MAX_PUZZLES_ON_PAGES 10000

#define PROGRESS_LOSSES                                                                            \
  (NONET_LOSS_ENTRIES | NONET_LOSS_ENTRIES_AS_CLUES | NONET_LOSS_NOTES | NONET_LOSS_LONE_NOTES)

#define NONET_TYPE_OUTPUT_FORM (nonet_output_form_get_type ())
G_DECLARE_FINAL_TYPE (NonetOutputForm, nonet_output_form, NONET, OUTPUT_FORM, NonetForm)

struct _NonetOutputForm
{
  NonetForm parent_instance;

  NonetDocument *document;
  NonetOutputFunc func;
  const NonetFormat *formats[NONET_N_FORMATS];

  AdwComboRow *format; /* NULL for a printer */
  AdwComboRow *scope;
  AdwComboRow *per_page;
  GtkSwitch *progress;
};

G_DEFINE_FINAL_TYPE (NonetOutputForm, nonet_output_form, NONET_TYPE_FORM)

static const int layouts[] = { 1, 2, 4, NONET_PRINT_MAX_PER_PAGE };

guint
nonet_output_get_n_records (const NonetOutput *self, const NonetContents *contents)
{
  return self->all ? nonet_collection_get_n_puzzles (contents->collection) : 1;
}

NonetRecord
nonet_output_get_record (const NonetOutput *self, const NonetContents *contents, guint n)
{
  NonetRecord record =
      nonet_collection_get_record (contents->collection, self->all ? n : contents->index);

  if (self->options.clues_only)
    nonet_puzzle_clear_progress (&record.puzzle);
  return record;
}

static NonetLosses
get_losses (const NonetOutput *output, const NonetContents *contents)
{
  NonetRecord first = nonet_output_get_record (output, contents, 0);
  NonetLosses losses =
      output->all ? nonet_collection_get_losses (contents->collection, output->format) : 0;

  if (output->options.clues_only)
    losses &= ~PROGRESS_LOSSES;
  return losses | nonet_format_get_losses (output->format, &first);
}

/* Progress is what a format of bare clues would lose. */
static gboolean
has_progress (const NonetContents *contents, gboolean all)
{
  NonetOutput bare = { nonet_format_get (NONET_FORMAT_SDM), all };

  return (get_losses (&bare, contents) & PROGRESS_LOSSES) != 0;
}

static gboolean
is_on_pages (const NonetOutput *output)
{
  return output->format == NULL || output->format->kind == NONET_FORMAT_KIND_PAGE;
}

/* Returns: (transfer full) (nullable): why @output cannot be made. */
static char *
find_obstacle (const NonetOutput *output, guint n_records)
{
  const NonetFormat *format = output->format;

  if (!is_on_pages (output))
    return n_records > 1 && !(format->keeps & NONET_KEEPS_MANY)
               ? g_strdup (_ ("This format holds only one puzzle."))
               : NULL;
  if (format != NULL && format != nonet_format_get (NONET_FORMAT_PDF) &&
      n_records > (guint) output->options.per_page)
    return g_strdup (_ ("A picture holds only one page, and these puzzles need more. Use PDF."));
  if (n_records > MAX_PUZZLES_ON_PAGES)
    return g_strdup_printf (ngettext ("At most %d puzzle can be put on pages at once.",
                                      "At most %d puzzles can be put on pages at once.",
                                      MAX_PUZZLES_ON_PAGES),
                            MAX_PUZZLES_ON_PAGES);
  return NULL;
}

static NonetOutput
read_output (NonetOutputForm *self)
{
  NonetOutput output = { .all = adw_combo_row_get_selected (self->scope) == 1 };

  if (self->format != NULL)
    output.format = self->formats[adw_combo_row_get_selected (self->format)];
  output.options.per_page = output.all ? layouts[adw_combo_row_get_selected (self->per_page)] : 1;
  output.options.clues_only = !gtk_switch_get_active (self->progress);
  return output;
}

static void
nonet_output_form_update (NonetForm *form)
{
  NonetOutputForm *self = NONET_OUTPUT_FORM (form);
  const NonetContents *contents = nonet_document_get_contents (self->document);
  NonetOutput output = read_output (self);
  g_autofree char *remark = find_obstacle (&output, nonet_output_get_n_records (&output, contents));

  nonet_form_show_row (self->scope, nonet_document_get_n_puzzles (self->document) > 1);
  nonet_form_show_row (self->per_page, output.all && is_on_pages (&output));
  nonet_form_show_row (self->progress, has_progress (contents, output.all));
  nonet_form_set_acceptable (form, remark == NULL);

  if (remark == NULL && !is_on_pages (&output))
    {
      g_auto (GStrv) sentences = nonet_losses_describe (get_losses (&output, contents));

      remark = g_strjoinv ("\n", sentences);
    }
  nonet_form_set_remark (form, remark);
}

static void
nonet_output_form_accept (NonetForm *form, NonetWindow *window)
{
  NonetOutputForm *self = NONET_OUTPUT_FORM (form);
  NonetOutput output = read_output (self);

  self->func (window, &output);
}

static void
nonet_output_form_dispose (GObject *object)
{
  G_OBJECT_CLASS (nonet_output_form_parent_class)->dispose (object);

  g_clear_object (&NONET_OUTPUT_FORM (object)->document);
}

static void
nonet_output_form_class_init (NonetOutputFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_output_form_dispose;
  NONET_FORM_CLASS (klass)->update = nonet_output_form_update;
  NONET_FORM_CLASS (klass)->accept = nonet_output_form_accept;
}

static void
nonet_output_form_init (NonetOutputForm *self)
{
}

static void
add_formats (NonetOutputForm *self)
{
  static const NonetFormatKind kinds[] = { NONET_FORMAT_KIND_PAGE, NONET_FORMAT_KIND_TEXT };
  const char *labels[NONET_N_FORMATS + 1] = { NULL };
  int n_formats = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (NonetFormatId id = 0; id < NONET_N_FORMATS; id++)
      {
        const NonetFormat *format = nonet_format_get (id);

        if (format->kind != kinds[i] || !nonet_format_can_write (format))
          continue;
        self->formats[n_formats] = format;
        labels[n_formats++] = nonet_format_get_label (format);
      }
  self->format = nonet_form_add_choice (NONET_FORM (self), _ ("_Format"), labels, 0);
}

static void
add_options (NonetOutputForm *self)
{
  NonetForm *form = NONET_FORM (self);
  guint n_puzzles = nonet_document_get_n_puzzles (self->document), layout = 0;
  g_autofree char *all =
      g_strdup_printf (ngettext ("All %u puzzle", "All %u puzzles", n_puzzles), n_puzzles);

  while (layout + 1 < G_N_ELEMENTS (layouts) && (guint) layouts[layout] < n_puzzles)
    layout++;

  self->scope =
      nonet_form_add_choice (form, _ ("P_uzzles"), (const char *[]){ _ ("This puzzle"), all, NULL },
                             n_puzzles > 1 && n_puzzles <= MAX_PUZZLES_BY_DEFAULT);
  self->per_page = nonet_form_add_choice (form, _ ("Puzzles per P_age"),
                                          (const char *[]){ "1", "2", "4", "6", NULL }, layout);
  self->progress = nonet_form_add_switch (form, _ ("Include Entries and _Notes"), TRUE);
}

static NonetOutputForm *
create_form (NonetWindow *window, NonetOutputFunc func)
{
  NonetOutputForm *self = g_object_new (NONET_TYPE_OUTPUT_FORM, NULL);

  self->document = g_object_ref (nonet_window_get_document (window));
  self->func = func;
  return self;
}

void
nonet_output_ask_to_print (NonetWindow *window, NonetOutputFunc func)
{
  NonetDocument *document = nonet_window_get_document (window);

  if (nonet_document_get_n_puzzles (document) == 1 &&
      !has_progress (nonet_document_get_contents (document), FALSE))
    {
      func (window, &(NonetOutput){ NULL });
      return;
    }

  NonetOutputForm *self = create_form (window, func);

  add_options (self);
  nonet_form_present (NONET_FORM (self), window, _ ("Print Options"), _ ("_Print…"));
}

void
nonet_output_ask_to_export (NonetWindow *window, NonetOutputFunc func)
{
  NonetOutputForm *self = create_form (window, func);

  add_formats (self);
  add_options (self);
  nonet_form_present (NONET_FORM (self), window, _ ("Export Options"), _ ("_Export…"));
}
