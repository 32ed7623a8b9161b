#include "app/cli/swoop-live-option.h"
#include "app/cli/swoop-times-option.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

static char *actor_name;

/* As a file name, so that the argument's bytes arrive unconverted in any locale. */
static const GOptionEntry options[] = {
  { "actor", 0, 0, G_OPTION_ARG_FILENAME, &actor_name, N_ ("Only this actor"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static SwoopExit
print_samples (const char *file, const SwoopMotion *motion, SwoopSampleTimes *times)
{
  g_autoptr (GString) out = g_string_new (SWOOP_SAMPLES_HEADER);
  g_auto (SwoopLivePlayer) live = { 0 };
  SwoopExit status = swoop_live_player_start (&live, file, motion);
  guint count;
  int actor;

  if (status != SWOOP_EXIT_OK)
    return status;
  if (!swoop_cli_find_actor (file, motion, actor_name, &actor) ||
      !swoop_sample_times_count (times, file, motion, swoop_samples_count_copies (motion, actor), &count))
    return SWOOP_EXIT_FAILED;
  for (guint i = 0; i < count; i++)
    {
      swoop_samples_append (out, &live.player, actor, swoop_sample_times_get (times, i));
      swoop_cli_flush (out);
    }
  return SWOOP_EXIT_OK;
}

static SwoopExit
run (char **files)
{
  return swoop_sample_file (files[0], print_samples);
}

const SwoopCliCommand swoop_sample_command = {
  "sample", N_ ("FILE"),           N_ ("Print poses from the runtime as CSV"), options, FALSE,
  run,      swoop_times_option_add
};
