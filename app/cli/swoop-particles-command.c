#include "app/cli/swoop-live-option.h"
#include "app/cli/swoop-times-option.h"
#include "model/export/swoop-samples.h"
#include "model/preview/swoop-particle-list.h"

#include <glib/gi18n.h>

static const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };

/* Counting is quick, so a table past the limit is refused before any of it is printed. */
static gboolean
check_rows (const SwoopPlayer *player, const SwoopSampleTimes *times, guint count, GError **error)
{
  double rows = 0;

  for (guint i = 0; i < count; i++)
    {
      int alive;

      swoop_player_particles (player, swoop_sample_times_get (times, i), NULL, 0, &alive);
      rows += alive;
      if (!swoop_samples_check_rows (rows, error))
        return FALSE;
    }
  return TRUE;
}

static SwoopExit
print_particles (const char *file, const SwoopMotion *motion, SwoopSampleTimes *times)
{
  g_autoptr (GString) out = g_string_new (SWOOP_PARTICLES_HEADER);
  g_autoptr (GArray) particles = swoop_particle_list_new ();
  g_autoptr (GError) error = NULL;
  g_auto (SwoopLivePlayer) live = { 0 };
  SwoopExit status = swoop_live_player_start (&live, file, motion);
  guint count;

  if (status != SWOOP_EXIT_OK)
    return status;
  if (!swoop_sample_times_count (times, file, motion, 1, &count))
    return SWOOP_EXIT_FAILED;
  if (!check_rows (&live.player, times, count, &error))
    return swoop_cli_fail (file, error->message);
  for (guint i = 0; i < count; i++)
    {
      double time = swoop_sample_times_get (times, i);

      if (!swoop_particle_list_fill (particles, &live.player, time, &error))
        return swoop_cli_fail (file, error->message);
      for (guint k = 0; k < particles->len; k++)
        swoop_samples_append_particle (out, motion, time, &g_array_index (particles, SwoopParticle, k));
      swoop_cli_flush (out);
    }
  return SWOOP_EXIT_OK;
}

static SwoopExit
run (char **files)
{
  return swoop_sample_file (files[0], print_particles);
}

const SwoopCliCommand swoop_particles_command = {
  "particles", N_ ("FILE"),           N_ ("Print the particles that are alive as CSV"), options, FALSE,
  run,         swoop_times_option_add
};
