#include "config.h"

#include "app/cli/swoop-times-option.h"

#include "app/cli/swoop-live-option.h"
#include "model/compiler/swoop-pack.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

static char **time_texts, *fps_text, *until_text;

/* As file names, so that the arguments' bytes arrive unconverted in any locale. */
static const GOptionEntry options[] = {
  { "time", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &time_texts,
    N_ ("Sample at this time instead of on each frame; may be repeated"), N_ ("SECONDS") },
  { "fps", 0, 0, G_OPTION_ARG_FILENAME, &fps_text, N_ ("Frames a second (default: the stage’s)"), N_ ("N") },
  { "until", 0, 0, G_OPTION_ARG_FILENAME, &until_text,
    N_ ("The last time to sample (default: the scene’s end)"), N_ ("SECONDS") },
  G_OPTION_ENTRY_NULL,
};

void
swoop_times_option_add (GOptionContext *context)
{
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  swoop_live_option_add (context);
}

static SwoopExit
parse_times (SwoopSampleTimes *times)
{
  if (time_texts != NULL && (fps_text != NULL || until_text != NULL))
    return swoop_cli_usage (_ ("--time cannot be combined with --fps or --until"));
  if (!swoop_cli_parse_number ("--fps", fps_text, 0.001, 1e6, &times->fps) ||
      !swoop_cli_parse_number ("--until", until_text, 0, SWOOP_CLI_MAX_TIME, &times->until))
    return SWOOP_EXIT_USAGE;
  for (char **text = time_texts; text != NULL && *text != NULL; text++)
    {
      double time = 0;

      if (!swoop_cli_parse_number ("--time", *text, -SWOOP_CLI_MAX_TIME, SWOOP_CLI_MAX_TIME, &time))
        return SWOOP_EXIT_USAGE;
      g_array_append_val (times->given, time);
    }
  return SWOOP_EXIT_OK;
}

SwoopExit
swoop_sample_file (const char *file, SwoopSampleFunc print)
{
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (SwoopCompiled) compiled = NULL;
  g_autoptr (GBytes) packed = NULL;
  SwoopSampleTimes times = { given, NAN, NAN };
  SwoopExit status = parse_times (&times);
  SwoopMotion motion;

  if (status != SWOOP_EXIT_OK)
    return status;
  compiled = swoop_cli_compile (file, SWOOP_USES_CLIPS, NULL);
  if (compiled == NULL)
    return SWOOP_EXIT_FAILED;
  packed = swoop_pack (compiled, &motion);
  return print (file, &motion, &times);
}

gboolean
swoop_sample_times_count (SwoopSampleTimes *times, const char *file, const SwoopMotion *motion,
                          double rows_each, guint *count)
{
  g_autoptr (GError) error = NULL;

  if (isnan (times->fps))
    times->fps = motion->fps;
  if (isnan (times->until))
    times->until = motion->duration;
  *count = times->given->len;
  if (*count > 0 || swoop_samples_count_frames (rows_each, times->until, times->fps, count, &error))
    return TRUE;
  swoop_cli_fail (file, error->message);
  return FALSE;
}

double
swoop_sample_times_get (const SwoopSampleTimes *times, guint index)
{
  return times->given->len > 0 ? g_array_index (times->given, double, index) : index / times->fps;
}
