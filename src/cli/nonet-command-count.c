#include "nonet-command.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_LIMIT 1000000

/* GLib's own number options would read 010 as octal. */
static char *limit_option;

static gboolean
answer (const NonetQuestion *question, GString *out)
{
  if (question->json)
    nonet_json_add_number (out, "count", question->counted->n_solutions);
  else
    g_string_append_printf (out, "%" G_GUINT64_FORMAT "\n", question->counted->n_solutions);
  return TRUE;
}

static NonetExit
run (const NonetArguments *arguments)
{
  g_autofree char *text = g_steal_pointer (&limit_option);
  guint64 limit = DEFAULT_LIMIT;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &limit, NULL))
    return nonet_usage_error (_ ("--limit must be a whole number from 1 up, not “%s”"), text);
  return nonet_answer_all (arguments, answer, limit);
}

static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_option,
    N_ ("Stop at N solutions instead of a million"), "N" },
  G_OPTION_ENTRY_NULL,
};

const NonetCommand nonet_command_count = {
  .name = "count",
  .summary = N_ ("Count the solutions"),
  .takes = NONET_TAKES_ALL,
  .options = options,
  .run = run,
};
