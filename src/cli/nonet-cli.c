/* Finds the command, parses its options and runs it. */

#include "nonet-command.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>

#define PROGRAM "nonet-cli"
#define VERSION_LINE PROGRAM " " NONET_VERSION "\n"
#define MAX_THREADS 1024

extern const NonetCommand nonet_command_check, nonet_command_convert, nonet_command_solve,
    nonet_command_count, nonet_command_repair, nonet_command_hint, nonet_command_rate,
    nonet_command_generate;

/* In the order of --help. */
static const NonetCommand *const commands[] = {
  &nonet_command_check,  &nonet_command_convert, &nonet_command_solve, &nonet_command_count,
  &nonet_command_repair, &nonet_command_hint,    &nonet_command_rate,  &nonet_command_generate,
};

static NonetExit
print (const char *text)
{
  nonet_console_write (text, strlen (text));
  return NONET_EXIT_OK;
}

static NonetExit
print_overview (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n  " PROGRAM " %s\n\n%s\n\n%s\n", _ ("Usage:"),
                          _ ("COMMAND [OPTION…] [FILE…]"),
                          _ ("Check, solve and convert sudoku puzzles."), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-11s%s\n", commands[i]->name, _ (commands[i]->summary));

  g_string_append_printf (
      text, "\n%s\n  --help     %s\n  --version  %s\n\n%s\n%s\n", _ ("Options:"),
      _ ("Show this help, or after a command, its options"), _ ("Show the version"),
      _ ("With no file, or with -, puzzles are read from standard input."),
      _ ("The exit status is 2 for unreadable input, failed output or wrong usage,\n"
         "else 1 for a puzzle that is invalid or lacks a single solution, else 0."));
  return print (text->str);
}

/* The options that are not any one command's. */
static gboolean wants_help;
static gboolean wants_version;
static NonetArguments arguments;

static void
add_option (GOptionContext *context, GOptionEntry entry)
{
  const GOptionEntry entries[] = { entry, G_OPTION_ENTRY_NULL };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static GOptionContext *
create_context (const NonetCommand *command)
{
  GOptionContext *context = g_option_context_new (NULL);

  /* GLib's own --help would exit with 0 even if the text could not be written. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_summary (context, _ (command->summary));

  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->takes & NONET_TAKES_JSON)
    add_option (context, (GOptionEntry){ "json", 0, 0, G_OPTION_ARG_NONE, &arguments.json,
                                         N_ ("Print one JSON object a line") });
  if (command->takes & NONET_TAKES_THREADS)
    add_option (context, (GOptionEntry){ "threads", 0, 0, G_OPTION_ARG_INT, &arguments.n_threads,
                                         N_ ("Use N threads instead of one for each core"), "N" });
  if (command->takes & NONET_TAKES_FILES)
    add_option (context, (GOptionEntry){ G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                         &arguments.files, NULL, N_ ("[FILE…]") });
  add_option (context, (GOptionEntry){ "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help,
                                       N_ ("Show this help") });
  add_option (context, (GOptionEntry){ "version", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE,
                                       &wants_version });
  return context;
}

static NonetExit
print_help (const NonetCommand *command, GOptionContext *context)
{
  g_autofree char *description = command->describe != NULL ? command->describe () : NULL;
  g_autofree char *help = NULL;

  g_option_context_set_description (context, description);
  help = g_option_context_get_help (context, TRUE, NULL);
  return print (help);
}

/* Older versions of GLib also count the cores that this process is barred from. */
static int
count_cores (void)
{
  cpu_set_t cores;

  if (sched_getaffinity (0, sizeof cores, &cores) != 0)
    return (int) g_get_num_processors ();
  return CPU_COUNT (&cores);
}

/* @argv starts with the command's name. */
static NonetExit
run_command (const NonetCommand *command, int argc, char **argv)
{
  static const char *const standard_input[] = { "-", NULL };
  g_autoptr (GOptionContext) context = create_context (command);
  g_autoptr (GError) error = NULL;

  arguments.n_threads = MIN (count_cores (), MAX_THREADS);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return nonet_usage_error ("%s", error->message);
  if (wants_help)
    return print_help (command, context);
  if (wants_version)
    return print (VERSION_LINE);
  if (argc > 1)
    return nonet_usage_error (_ ("Unexpected argument “%s”"), argv[1]);
  if (arguments.n_threads < 1 || arguments.n_threads > MAX_THREADS)
    return nonet_usage_error (_ ("--threads must be from 1 to %d"), MAX_THREADS);

  if (arguments.files == NULL)
    arguments.files = standard_input;
  return command->run != NULL ? command->run (&arguments)
                              : nonet_answer_all (&arguments, command->answer, command->limit);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, NONET_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A closed pipe or a size limit is then a failed write, with the exit status of one. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  for (gsize i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      {
        g_autofree char *name = g_strconcat (PROGRAM " ", commands[i]->name, NULL);

        g_set_prgname (name);
        return run_command (commands[i], argc - 1, argv + 1);
      }

  g_set_prgname (PROGRAM);
  if (argc < 2)
    return nonet_usage_error (_ ("A command is needed"));
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    return print_overview ();
  if (g_str_equal (argv[1], "--version"))
    return print (VERSION_LINE);
  return nonet_usage_error (_ ("Unknown command “%s”"), argv[1]);
}
