#include "config.h"

#include "app/cli/swoop-cli.h"
#include "model/base/swoop-locale.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static const SwoopCliCommand *const commands[] = { &swoop_info_command,      &swoop_check_command,
                                                   &swoop_sample_command,    &swoop_events_command,
                                                   &swoop_particles_command, &swoop_export_command,
                                                   &swoop_connect_command,   &swoop_import_command };

static SwoopExit
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: swoop-cli COMMAND [OPTION…] FILE"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-8s %s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n", _ ("Run “swoop-cli COMMAND --help” for a command’s options."));
  return SWOOP_EXIT_OK;
}

static SwoopExit
run_command (const SwoopCliCommand *command, char **arguments)
{
  g_autofree char *program = g_strconcat ("swoop-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->arguments));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) rest = g_strdupv (arguments), files = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL }, G_OPTION_ENTRY_NULL
  };

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, remaining, NULL);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->prepare != NULL)
    command->prepare (context);
  if (!g_option_context_parse_strv (context, &rest, &error))
    return swoop_cli_usage ("%s", error->message);
  if (files == NULL)
    return swoop_cli_usage (_ ("%s needs a file"), command->name);
  if (files[1] != NULL && !command->many_files)
    return swoop_cli_usage (_ ("%s takes one file"), command->name);
  return command->run (files);
}

static SwoopExit
dispatch (char **arguments)
{
  if (arguments[0] == NULL)
    return swoop_cli_usage (_ ("no command was given"));
  if (g_str_equal (arguments[0], "--help") || g_str_equal (arguments[0], "-h"))
    return print_help ();
  if (g_str_equal (arguments[0], "--version"))
    {
      puts ("swoop-cli " PACKAGE_VERSION);
      return SWOOP_EXIT_OK;
    }
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (arguments[0], commands[i]->name))
      return run_command (commands[i], arguments);
  return swoop_cli_usage (_ ("there is no command “%s”"), arguments[0]);
}

int
main (int argc, char **argv)
{
  SwoopExit status;

  swoop_init_locale ();
  signal (SIGXFSZ, SIG_IGN); /* a file size limit should fail the write, not end the process */
  status = dispatch (argv + 1);
  if (fflush (stdout) != 0 || ferror (stdout))
    status = swoop_cli_fail (_ ("standard output"), g_strerror (errno));
  return (int) status;
}
