#include "app/cli/swoop-cli.h"
#include "model/export/swoop-game-finder.h"
#include "model/export/swoop-game-target.h"
#include "model/export/swoop-runtimes.h"
#include "model/export/swoop-target-export.h"
#include "model/exporters/swoop-exporters.h"
#include "model/project/swoop-project.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean replace, replace_runtime, keep_runtime;

static const GOptionEntry options[] = {
  { "replace-runtime", 0, 0, G_OPTION_ARG_NONE, &replace_runtime,
    N_ ("Update a runtime that has been changed, keeping a copy of the changes") },
  { "keep-runtime", 0, 0, G_OPTION_ARG_NONE, &keep_runtime, N_ ("Leave the game’s runtime as it is") },
  { "replace", 0, 0, G_OPTION_ARG_NONE, &replace,
    N_ ("Replace files that this project did not write as that export") },
  G_OPTION_ENTRY_NULL,
};

static SwoopExit
list_engines (const char *wanted)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SwoopDestination *destination = swoop_destinations; destination->id != NULL; destination++)
    if (swoop_destination_is_engine (destination))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", destination->id);
  return swoop_cli_usage (_ ("“%s” is not one of the engines: %s"), wanted, ids->str);
}

static SwoopExit
fail_to_install (const char *game, const GError *error)
{
  g_autofree char *message = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    message = g_strdup_printf (_ ("%s. Nothing was written; pass --replace-runtime or --keep-runtime"),
                               error->message);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    message = g_strdup_printf ("%s: swoop-cli export -f godot3", error->message);
  return swoop_cli_fail (game, message ? message : error->message);
}

static SwoopExit
install (const SwoopDestination *engine, const char *game)
{
  const SwoopRuntime *runtime = swoop_runtime_find (engine->runtime);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (runtime != NULL && keep_runtime)
    swoop_runtime_keep (runtime, game, notes, &error);
  else if (runtime != NULL)
    swoop_runtime_install (runtime, game, replace_runtime, notes, &error);
  for (guint i = 0; i < notes->len; i++)
    fprintf (stderr, "%s\n", (char *) g_ptr_array_index (notes, i));
  return error == NULL ? SWOOP_EXIT_OK : fail_to_install (game, error);
}

/* So that the editor writes the target on each save without asking. */
static void
give_consent (const char *project, const char *file)
{
  g_autoptr (GError) error = NULL;

  if (swoop_target_needs_consent (file, project) && !swoop_consent_give (project, file, &error))
    fprintf (stderr, _ ("%s: warning: %s\n"), project, error->message);
}

static void
print_snippet (const SwoopDestination *engine, const char *game, const char *file, const SwoopScene *scene)
{
  g_autofree char *name = swoop_game_dup_name (game, file);
  g_autofree char *snippet = swoop_game_dup_snippet (engine, game, file, scene, NULL);

  fprintf (stderr, _ ("Exported “%s”"), name);
  fputc ('\n', stderr);
  if (snippet == NULL)
    return;
  fprintf (stderr, "%s\n", swoop_snippet_get_advice (engine->snippet));
  fputs (snippet, stdout);
}

static SwoopExit
connect_game (const char *project, const SwoopScene *scene, const SwoopDestination *engine, const char *game)
{
  SwoopExportTarget target = swoop_game_choose_target (engine, swoop_exporter_find (engine->formats[0]), game,
                                                       scene->targets, project);
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopExport) export = NULL;
  g_autoptr (GError) error = NULL;

  if (!swoop_game_add_target (game, draft->targets, &target, &error))
    return swoop_cli_fail (project, error->message);
  if (install (engine, game) != SWOOP_EXIT_OK)
    return SWOOP_EXIT_FAILED;
  export = swoop_target_export (&target, draft, project, TRUE,
                                replace ? SWOOP_REPLACE_ANY : SWOOP_REPLACE_NOTHING, NULL, &error);
  if (export == NULL)
    return swoop_cli_fail_to_export (project, error);
  swoop_cli_warn_of_export (project, export);
  if (draft->targets->len > scene->targets->len && !swoop_project_save (draft, project, &error))
    return swoop_cli_fail (project, error->message);
  give_consent (project, target.file);
  print_snippet (engine, game, target.file, draft);
  return SWOOP_EXIT_OK;
}

static SwoopExit
run (char **arguments)
{
  const SwoopDestination *engine;
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *game = NULL;

  if (g_strv_length (arguments) != 3)
    return swoop_cli_usage (_ ("connect takes a project, an engine and the game’s folder"));
  if (keep_runtime && replace_runtime)
    return swoop_cli_usage (_ ("give only one of --keep-runtime and --replace-runtime"));
  engine = swoop_destination_find (arguments[1]);
  if (engine == NULL || !swoop_destination_is_engine (engine))
    return list_engines (arguments[1]);
  scene = swoop_cli_load (arguments[0], NULL);
  if (scene == NULL)
    return SWOOP_EXIT_FAILED;
  game = swoop_resolve_game (engine, arguments[2], &error);
  if (game == NULL)
    return swoop_cli_fail (arguments[0], error->message);
  return connect_game (arguments[0], scene, engine, game);
}

const SwoopCliCommand swoop_connect_command = {
  .name = "connect",
  .arguments = N_ ("FILE ENGINE FOLDER"),
  .summary = N_ ("Put the runtime and the motion into a game, and print the lines that play it"),
  .options = options,
  .many_files = TRUE,
  .run = run,
};
