#include "nonet-decoder.h"

#include "nonet-row-block.h"
#include "nonet-arrays.h"
#include "nonet-link.h"
#include "nonet-fault.h"
#include "nonet-list.h"
#include "nonet-solo.h"
#include "nonet-text.h"
#include "nonet-xml.h"

#include <glib/gi18n-lib.h>

struct NonetDecoder
{
  NonetSource source;
  NonetResults results;
  NonetRecordBuilder builder;
  NonetRowBlock block;
  NonetList list;

  NonetRecord queued; /* the last one from the results */
  NonetRecord plain;  /* the last one from the fast path, which leaves most of it zero */
  char *plain_title;
  gint64 offset;

  gboolean has_text;
  gboolean is_finished;
};

NonetDecoder *
nonet_decoder_new (NonetReadFunc read, gpointer read_data)
{
  NonetDecoder *self = g_new0 (NonetDecoder, 1);

  nonet_source_init (&self->source, read, read_data);
  nonet_results_init (&self->results);
  nonet_record_builder_init (&self->builder, &self->results);
  nonet_row_block_init (&self->block, &self->builder);
  nonet_list_init (&self->list, &self->block);
  return self;
}

void
nonet_decoder_free (NonetDecoder *self)
{
  nonet_row_block_clear (&self->block);
  nonet_record_builder_clear (&self->builder);
  nonet_results_clear (&self->results);
  nonet_source_clear (&self->source);
  g_free (self->plain_title);
  g_free (self);
}

/* Passes on whatever is waiting for lines that will not come. */
static void
settle (NonetDecoder *self)
{
  nonet_list_finish (&self->list);
  nonet_row_block_finish (&self->block);
}

static void
fail (NonetDecoder *self, guint64 line, NonetFormatError code, const char *message)
{
  nonet_results_fail (&self->results, line,
                      g_error_new_literal (NONET_FORMAT_ERROR, code, message));
}

static void
finish (NonetDecoder *self)
{
  GError *error = g_steal_pointer (&self->source.error);

  self->is_finished = TRUE;
  if (error != NULL)
    {
      nonet_results_fail (&self->results, 0, error);
      return;
    }

  settle (self);
  nonet_record_builder_finish (&self->builder);
  if (self->results.n_added == 0 && !self->has_text)
    fail (self, 0, NONET_FORMAT_ERROR_NO_PUZZLE, _ ("The file is empty"));
  else if (self->results.n_added == 0)
    {
      nonet_fault_no_puzzle (&error);
      nonet_results_fail (&self->results, 0, error);
    }
}

/* ---- Lines of text ---- */

/* What follows a line of cells is a title or a rating, even if it looks like a link or JSON. */
static gboolean
starts_with_cells (const char *text)
{
  return strspn (text + (text[0] == '"'), "0123456789.") > NONET_N_CELLS / 2;
}

static gboolean
read_code (NonetDecoder *self, const char *text, guint64 number)
{
  NonetRecord record = { .line = number };
  GError *error = NULL;
  NonetReadResult result = starts_with_cells (text)
                               ? NONET_READ_END
                               : nonet_code_read (text, &record, &self->results.losses, &error);

  if (result == NONET_READ_END)
    return FALSE;
  nonet_row_block_finish (&self->block);
  if (result == NONET_READ_PUZZLE)
    nonet_record_builder_add_record (&self->builder, &record);
  else
    nonet_record_builder_add_error (&self->builder, number, error);
  return TRUE;
}

static void
read_text (NonetDecoder *self, const char *text, guint64 number)
{
  nonet_row_block_finish (&self->block);
  nonet_record_builder_add_text (&self->builder, text, number);
}

/* Returns: whether @text was a row, something between rows, or a damaged line of cells. */
static gboolean
read_row (NonetDecoder *self, const char *text, guint64 number)
{
  NonetRow row;
  NonetRowKind kind = nonet_row_parse (text, &row);

  if ((kind == NONET_ROW_TEXT || kind == NONET_ROW_CELLS) &&
      nonet_list_refuse (&self->list, text, number))
    return TRUE;
  if (kind == NONET_ROW_CELLS)
    {
      row.line = number;
      nonet_row_block_add_row (&self->block, &row);
    }
  else if (kind != NONET_ROW_TEXT)
    nonet_row_block_add_gap (&self->block, kind, text);
  return kind != NONET_ROW_TEXT;
}

static void
read_line (NonetDecoder *self, const NonetRawLine *line, guint64 number)
{
  g_autofree char *decoded = nonet_text_decode (line->text, line->length);
  g_autofree char *unwrapped = g_strdup (decoded);

  self->has_text |=
      decoded[strspn (decoded, " \t")] != '\0' && !g_str_equal (decoded, "\xef\xbb\xbf");
  nonet_text_unwrap (unwrapped);

  g_autofree char *folded = g_strdup (unwrapped);
  /* A comment or a code may hold anything, even what looks like a tag. */
  const char *text = g_strstrip (nonet_text_is_comment (g_strchug (decoded)) ? decoded : unwrapped);

  g_autofree char *code = g_strdup (text);

  nonet_text_fold (folded);
  nonet_text_fold (code);
  g_strstrip (code);
  if (nonet_record_builder_try_notes (&self->builder, folded, number) ||
      nonet_list_continue (&self->list, folded) || read_code (self, code, number))
    return;

  if (nonet_record_builder_is_history (code))
    read_text (self, code, number);
  else if (nonet_text_is_comment (text) ||
           (!nonet_list_read (&self->list, folded, decoded, number) &&
            !read_row (self, folded, number)))
    read_text (self, text, number);
}

/* ---- What a line can start ---- */

static gboolean
starts_with (const NonetRawLine *line, gsize start, const char *prefix)
{
  return line->length - start >= strlen (prefix) &&
         memcmp (line->text + start, prefix, strlen (prefix)) == 0;
}

typedef void (*DocumentFunc) (const char *text, guint64 line, NonetResults *results);

/* These formats take the rest of the input. */
static gboolean
read_document (NonetDecoder *self, const NonetRawLine *line)
{
  static const struct
  {
    const char *prefix;
    DocumentFunc read;
  } documents[] = {
    { "<?xml", nonet_xml_read },           { "<opensudoku", nonet_xml_read },
    { "<ksudoku", nonet_xml_read },        { "<!DOCTYPE ksudoku", nonet_xml_read },
    { "SAVEFILE:", nonet_solo_read_save },
  };
  gsize start = starts_with (line, 0, "\xef\xbb\xbf") ? 3 : 0;
  guint64 number = self->source.line;

  start += strspn (line->text + start, " \t");
  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    if (starts_with (line, start, documents[i].prefix))
      {
        GError *error = NULL;

        settle (self);
        nonet_record_builder_finish (&self->builder);
        nonet_source_skip (&self->source, start);

        g_autofree char *text = nonet_source_take_rest (&self->source, &error);

        if (text == NULL)
          nonet_results_fail (&self->results, 0, error);
        else if (self->source.error == NULL)
          documents[i].read (text, number, &self->results);
        return TRUE;
      }
  return FALSE;
}

/* Returns: the index of a bracket that follows another pair at once, or -1. */
static gssize
find_more_brackets (NonetSource *source)
{
  gsize start = 0;

  while (start < 4 && nonet_char_is_one_of ((char) nonet_source_peek (source, start), " ,"))
    start++;
  nonet_source_skip (source, start);
  return nonet_char_is_one_of ((char) nonet_source_peek (source, 0), "[{")
             ? nonet_brackets_find (source, 1)
             : -1;
}

/* Brackets may have been looked for in vain, so @line is peeked afresh. */
static gboolean
read_brackets (NonetDecoder *self, NonetRawLine *line)
{
  NonetSource *source = &self->source;
  gssize start = starts_with_cells (line->text) ? -1 : nonet_brackets_find (source, line->length);

  if (start < 0)
    {
      line->text = nonet_source_get_text (source);
      return FALSE;
    }

  settle (self);
  while (start >= 0)
    {
      nonet_brackets_read (source, start, &self->builder);
      start = self->results.has_failed || source->error != NULL ? -1 : find_more_brackets (source);
    }

  /* What is left of the line is the end of a statement. */
  if (!self->results.has_failed && nonet_source_peek_line (source, line) &&
      line->length <= NONET_MAX_LINE_SIZE)
    {
      if (strspn (line->text, " \t") < line->length)
        self->results.losses |= NONET_LOSS_COMMENTS;
      nonet_source_skip_line (source, line);
    }
  return TRUE;
}

/* Padding at the end of a file is harmless. */
static gboolean
is_binary (NonetDecoder *self, const NonetRawLine *line)
{
  if (!line->has_nul)
    return FALSE;
  for (gsize i = strlen (line->text); i < line->length; i++)
    if (line->text[i] != '\0')
      return TRUE;
  return !self->has_text && line->text[0] == '\0';
}

static void
refuse_binary (NonetDecoder *self, const NonetRawLine *line)
{
  GError *error = NULL;

  if (self->builder.list_line == 0)
    {
      fail (self, 0, NONET_FORMAT_ERROR_NO_PUZZLE, _ ("The file is not text, nor a picture"));
      return;
    }
  settle (self);
  nonet_fault (&error, _ ("This line is not text"));
  nonet_record_builder_add_error (&self->builder, self->source.line, error);
  nonet_source_skip_line (&self->source, line);
}

static void
read_slowly (NonetDecoder *self, NonetRawLine *line)
{
  guint64 number = self->source.line;

  if (line->length == 0)
    {
      nonet_list_finish (&self->list);
      nonet_row_block_add_gap (&self->block, NONET_ROW_EMPTY, "");
      nonet_source_skip_line (&self->source, line);
    }
  else if (is_binary (self, line) &&
           (line->length <= NONET_MAX_LINE_SIZE || self->builder.list_line == 0))
    refuse_binary (self, line);
  else if (read_document (self, line) || read_brackets (self, line))
    self->has_text = TRUE;
  else if (line->length > NONET_MAX_LINE_SIZE)
    {
      settle (self);
      nonet_record_builder_finish (&self->builder);
      fail (self, number, NONET_FORMAT_ERROR_LIMIT,
            _ ("The line is longer than the limit of 1 MiB"));
    }
  else
    {
      read_line (self, line, number);
      nonet_source_skip_line (&self->source, line);
    }
}

static gboolean
read_plainly (NonetDecoder *self, const NonetRawLine *line)
{
  NonetSource *source = &self->source;
  NonetPlainLine plain;

  if (line->length < NONET_N_CELLS || line->length > NONET_MAX_LINE_SIZE || line->has_nul ||
      !nonet_list_read_plain (&self->list, line, &self->plain.puzzle.givens, &plain))
    return FALSE;

  g_clear_pointer (&self->plain_title, g_free);
  if (plain.comment != 0)
    {
      g_autofree char *comment =
          nonet_text_decode (line->text + plain.comment, line->length - plain.comment);

      self->plain_title = nonet_text_to_title (comment);
    }
  self->plain.title = self->plain_title;
  self->plain.format = plain.format;
  self->plain.line = source->line;
  self->offset = self->plain_title == NULL
                     ? (gint64) (source->buffer_offset + source->start + plain.start)
                     : -1;
  self->results.losses |= plain.losses;
  nonet_source_skip_line (source, line);
  return TRUE;
}

/* Whether nothing is waiting that must come before a plain line, or that bears on it. */
static gboolean
is_idle (const NonetDecoder *self)
{
  return self->block.rows->len == 0 && self->list.n_parts == 0 &&
         nonet_record_builder_is_idle (&self->builder);
}

NonetReadResult
nonet_decoder_next (NonetDecoder *self, const NonetRecord **record, GError **error)
{
  while (nonet_results_is_empty (&self->results))
    {
      NonetRawLine line;

      if (self->is_finished || self->results.has_failed)
        return NONET_READ_END;

      if (!nonet_source_peek_line (&self->source, &line))
        finish (self);
      else if (!read_plainly (self, &line))
        read_slowly (self, &line);
      else if (G_LIKELY (is_idle (self)))
        {
          nonet_record_builder_pass_record (&self->builder, &self->plain);
          *record = &self->plain;
          return NONET_READ_PUZZLE;
        }
      else
        {
          settle (self);
          nonet_record_builder_add_record (&self->builder, &self->plain);
        }
    }

  self->offset = -1;
  *record = &self->queued;
  return nonet_results_pop (&self->results, &self->queued, error);
}

NonetLosses
nonet_decoder_get_losses (const NonetDecoder *self)
{
  return self->results.losses;
}

gint64
nonet_decoder_get_offset (const NonetDecoder *self)
{
  return self->offset;
}
