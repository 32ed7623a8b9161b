#include "app/files/swoop-examples.h"

#include "app/common/swoop-dialogs.h"
#include "model/base/swoop-folders.h"
#include "model/project/swoop-project.h"

#include <glib/gi18n.h>

const SwoopExample swoop_examples[SWOOP_N_EXAMPLES] = {
  { "first-flight", N_ ("First Flight"), 2.4, TRUE },
  { "levels/archipelago", N_ ("Shooter Stage"), 45.4 },
  { "levels/lighthouse", N_ ("Lighthouse"), 3.05 },
  { "wave", N_ ("Shooter Wave"), 2.4 },
  { "patrol", N_ ("Patrol"), 4 },
  { "cutscene", N_ ("Cutscene"), 9.2 },
};

const SwoopExample swoop_starting_points[SWOOP_N_STARTING_POINTS] = {
  { "starts/wave", N_ ("A wave") },         { "starts/patrol", N_ ("A patrol") },
  { "starts/platform", N_ ("A platform") }, { "starts/cutscene", N_ ("A cutscene") },
  { "starts/boss", N_ ("A boss") },
};

SwoopScene *
swoop_example_load (const SwoopExample *example, GError **error)
{
  g_autofree char *path =
      g_strdup_printf ("%s/%s.swoop", swoop_get_folder (SWOOP_FOLDER_EXAMPLES), example->name);

  return swoop_project_load (path, NULL, error);
}

void
swoop_example_open (const SwoopExample *example, SwoopProjectFiles *files)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) scene = swoop_example_load (example, &error);

  if (scene == NULL)
    swoop_show_message (swoop_project_files_get_window (files), _ ("Could Not Open the Example"),
                        error->message);
  else
    swoop_project_files_open_untitled (files, scene);
}
