#include "app/cli/swoop-live-option.h"
#include "model/compiler/swoop-pack.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

static char **time_texts, *fps_text, *until_text, *actor_name;

/* As file names, so that the arguments' bytes arrive unconverted in any locale. */
static const GOptionEntry options[] = {
  { "time", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &time_texts,
    N_ ("Sample at this time instead of on each frame; may be repeated"), N_ ("SECONDS") },
  { "fps", 0, 0, G_OPTION_ARG_FILENAME, &fps_text, N_ ("Frames a second (default: the stage’s)"), N_ ("N") },
  { "until", 0, 0, G_OPTION_ARG_FILENAME, &until_text,
    N_ ("The last time to sample (default: the scene’s end)"), N_ ("SECONDS") },
  { "actor", 0, 0, G_OPTION_ARG_FILENAME, &actor_name, N_ ("Only this actor"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

/* With no @times, samples frames; a NAN @fps or @until stands for the motion's own. */
static SwoopExit
print_samples (const char *file, const SwoopMotion *motion, const GArray *times, double fps, double until)
{
  g_autoptr (GString) out = g_string_new (SWOOP_SAMPLES_HEADER);
  g_autoptr (GError) error = NULL;
  g_auto (SwoopLivePlayer) live = { 0 };
  SwoopExit status = swoop_live_player_start (&live, file, motion);
  guint count = times->len;
  int actor;

  if (status != SWOOP_EXIT_OK)
    return status;
  if (!swoop_cli_find_actor (file, motion, actor_name, &actor))
    return SWOOP_EXIT_FAILED;
  fps = isnan (fps) ? motion->fps : fps;
  if (count == 0 && !swoop_samples_count_frames (motion, actor, isnan (until) ? motion->duration : until, fps,
                                                 &count, &error))
    return swoop_cli_fail (file, error->message);
  for (guint i = 0; i < count; i++)
    {
      swoop_samples_append (out, &live.player, actor,
                            times->len > 0 ? g_array_index (times, double, i) : i / fps);
      swoop_cli_flush (out);
    }
  return SWOOP_EXIT_OK;
}

static SwoopExit
run (char **files)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (SwoopCompiled) compiled = NULL;
  g_autoptr (GBytes) packed = NULL;
  double fps = NAN, until = NAN, time = 0;
  SwoopMotion motion;

  if (time_texts != NULL && (fps_text != NULL || until_text != NULL))
    return swoop_cli_usage (_ ("--time cannot be combined with --fps or --until"));
  if (!swoop_cli_parse_number ("--fps", fps_text, 0.001, 1e6, &fps) ||
      !swoop_cli_parse_number ("--until", until_text, 0, SWOOP_CLI_MAX_TIME, &until))
    return SWOOP_EXIT_USAGE;
  for (char **text = time_texts; text != NULL && *text != NULL; text++)
    {
      if (!swoop_cli_parse_number ("--time", *text, -SWOOP_CLI_MAX_TIME, SWOOP_CLI_MAX_TIME, &time))
        return SWOOP_EXIT_USAGE;
      g_array_append_val (times, time);
    }
  compiled = swoop_cli_compile (files[0], SWOOP_USES_CLIPS, NULL);
  if (compiled == NULL)
    return SWOOP_EXIT_FAILED;
  packed = swoop_pack (compiled, &motion);
  return print_samples (files[0], &motion, times, fps, until);
}

const SwoopCliCommand swoop_sample_command = {
  "sample", N_ ("FILE"),          N_ ("Print poses from the runtime as CSV"), options, FALSE,
  run,      swoop_live_option_add
};
